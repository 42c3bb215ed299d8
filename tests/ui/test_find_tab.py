"""The Find tab of the window's Algorithms view."""

import pytest

from harness import Window, wait_for


@pytest.fixture
def window(desktop):
    window = Window(desktop)
    window.resize(1000, 780)
    window.act("algorithm-tab", "find")
    return window


def list_solutions(window):
    rows = sorted(window.list_shown("list item"), key=lambda row: row[1].top)
    return [name for name, _ in rows if "'" in name]


def test_find_play_and_apply(home, window):
    window.act("enter", "R U R' U R U2 R'")
    for name in "LDFB":
        window.press(name)
    window.press("Find Algorithms")
    window.expect_words("50 solutions")
    solutions = list_solutions(window)
    assert solutions[0] == "R U2 R' U' R U' R'"
    assert set("".join(solutions)) == set("RU2' ")
    window.press(solutions[0], "list item")
    window.expect_words("move 7 of 7")
    assert window.title() == "3×3×3 — 7 moves"
    window.press("Apply")
    window.expect("3×3×3 — Solved")


def test_order(window):
    def is_by_length():
        lengths = [len(moves.split()) for moves in list_solutions(window)]
        return lengths == sorted(lengths)

    window.act("enter", "B U B' U B U2 B'")
    window.act("run", "find --using R,U,B --count 12")
    window.expect_words("12 solutions")
    assert is_by_length()
    # Newer GTKs name a drop-down list after its choice.
    window.click(*window.find_box(
        lambda node: node.role == "combo box" and node.name in ("Order", "Shortest First"),
        lambda: "there is no list of orders").at())
    window.settled()
    window.keys("Down Return")
    wait_for(lambda: not is_by_length())


def test_clicks_say_what_matters(window):
    window.press("Choose what matters", "list item")
    window.expect("3×3×3 — Goal")
    window.settled()
    window.click(*window.puzzle_area().at(0.74, 0.5))
    wait_for(lambda: not window.says("54 of 54 stickers"))
    window.press("Clear All")
    window.expect_words("0 of 54 stickers")
    window.press("Single Stickers")
    window.click(*window.puzzle_area().at(0.25, 0.55))
    window.expect_words("1 of 54 stickers")
    window.press("Done")
    window.expect("3×3×3 — Solved")
    window.press("Find Algorithms")
    window.expect_words("at the goal already")


def test_stop_keeps_what_was_found(window):
    window.act("enter", "R U F' L2 D B' R2 U' F L")
    window.act("run", "find --count 1000")
    window.expect_words("L' F' U R2 B D' L2 F U' R'")
    window.click(*window.locate("Stop").at())
    window.expect_words("there may be more solutions")
    assert window.says("L' F' U R2 B D' L2 F U' R'")


def test_a_goal_out_of_reach(window):
    window.act("enter", "F")
    window.press("F")
    window.press("B")
    window.press("Find Algorithms")
    window.expect_words("These moves can never solve this state")


def test_other_moves_take_the_keys(window):
    window.act("enter", "F2 R")
    for name in "RLUDFB":
        window.press(name)
    window.press("Find Algorithms")
    window.expect_words("Choose at least one move")
    window.press("Other moves", "list item")
    window.settled()
    window.desktop.xdotool("type", "F2, R")
    window.press("Find Algorithms")
    window.expect_words("R' F2")
    assert window.title() == "3×3×3 — 2 moves"
    window.act("enter", "U")
    window.expect_words("as it was before")


def test_a_narrow_window_scrolls_to_the_solutions(window):
    window.act("enter", "R U")
    window.resize(360, 640)
    window.act("algorithm-tab", "find")
    window.press("Find Algorithms")
    button = window.locate("Find Algorithms")
    wait_for(lambda: window.locate("U' R'", "list item").bottom < button.top)
