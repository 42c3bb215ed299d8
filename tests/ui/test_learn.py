"""The window's Learn view: a course, the library and the review of a solve."""

import json
import re
from xml.etree import ElementTree

import pytest

from harness import CONTROLS, Window, sleeps_through, wait_for

BUTTON = ("push button", "button")
ROW = ("label",)  # A row's own role differs between toolkits, so it is found by its title.
TAB = ("page tab",)
SCRAMBLE = "R U F2 D' L B2 U' R2 F D2 L' B"
MOVES = re.compile(r"[RLUDFBMESxyz]w?[2']*( [RLUDFBMESxyz]w?[2']*)*")
H_PERM = "R2 U2 R U2 R2 U2 R2 U2 R U2 R2"


def read_chips(window):
    """The moves on the card. Their group is named by them, as are buttons and labels elsewhere."""
    window.settled()
    return window.read(lambda nodes: next(
        (node.name.split() for node in nodes if MOVES.fullmatch(node.name)
         and node.role not in CONTROLS | {"label"} and node.box[2] > 0), []))


def push(window, name):
    """GTK 4.22 leaves a card's padding out of the places that it reports, and buttons are small."""
    window.settled()
    window.click(*window.locate(name, *BUTTON).at(0.75, 0.8))


def type_into(window, field, text):
    window.press(field, "text")
    window.keys("ctrl+a")
    window.desktop.xdotool("type", text)
    window.keys("Return")


def test_the_introduction_needs_no_keys_and_leaves_the_game_alone(home, desktop):
    window = Window(desktop, "3")
    window.act("enter", "R U")
    window.fold()
    window.press("Learn", *TAB)
    push(window, "Start the Course")
    window.expect("3×3×3 — Introduction")
    while not (asked := read_chips(window)):
        push(window, "Next")
    push(window, "B'")
    window.expect_words("That was B'.")
    push(window, asked[0])
    window.expect_words(f"Your {asked[0]} was right.")
    push(window, "Go back")
    window.expect("3×3×3 — 2 moves")
    home.expect_moves("R U")
    # The sidebar is back, to choose what comes next.
    window.locate("Pieces and moves", *ROW)


def test_hints_lead_through_a_stage_and_progress_is_remembered(desktop):
    window = Window(desktop, "3")
    window.keys("alt+4")
    window.press("Orient the last edges", *ROW)
    push(window, "Practice")
    push(window, "Hint")
    for level in (1, 2):
        window.expect_words(f"Hint {level} of 3")
        assert read_chips(window) == []
        push(window, "Next Hint")
    while window.settled() and not window.says("Next Stage"):
        moves = read_chips(window)
        for move in moves:
            window.act("enter", move)
        if not moves:
            window.act("hint")
    window.quit()

    window = Window(desktop, "3")
    window.act("learn")
    window.expect_words("Done with hints")
    window.locate("Continue: Orient the last corners", *BUTTON)


def test_a_lesson_gives_way_to_a_puzzle_with_a_move_that_has_no_inverse(desktop):
    window = Window(desktop, "3", MALLOC_PERTURB_="64")
    window.act("run", "drill pll-t")
    window.locate("All Moves")
    window.act("run", "puzzle square-1")
    window.expect("Square-1 — Solved")
    window.quit()


def test_another_course_opens_its_puzzle_by_keyboard_alone(desktop):
    def tab_to(name):
        for _ in range(40):
            window.keys("Tab")
            wait_for(lambda: sleeps_through(window.process.pid, 0.05))
            if window.read(lambda nodes: any(node.focused and node.name == name for node in nodes)):
                return
        pytest.fail(f"Tab never reaches {name}")

    window = Window(desktop, "2")
    window.keys("alt+4")
    tab_to("2×2×2 · Beginner")
    window.keys("Return")
    tab_to("CFOP")
    window.keys("Return")
    window.expect("3×3×3 — Solved")
    window.locate("3×3×3 · CFOP", *ROW)
    tab_to("Start the Course")
    window.keys("Return")
    window.expect("3×3×3 — Introduction")


def test_an_own_algorithm_is_checked_and_goes_on_the_sheet(home, desktop):
    window = Window(desktop, "3")
    window.act("learn-tab", "library")
    window.press("Two-look PLL", *ROW)
    window.press("H perm", *ROW)
    window.press("Learned: H perm", "check box")
    window.expect_words("1 of 6 learned")
    usual = read_chips(window)
    type_into(window, "Your algorithm", "R U R'")
    window.expect_words("These moves")
    # The refused text is still there to be mended, and has turned nothing.
    window.keys("ctrl+a ctrl+c")
    wait_for(lambda: window.get_clipboard() == "R U R'")
    assert usual and read_chips(window) == usual
    type_into(window, "Your algorithm", H_PERM)
    wait_for(lambda: read_chips(window) == H_PERM.split())

    window.act("export-sheet", "3x3x3 cfop")
    window.choose_file("Export Sheet", home.path / "my sheet.svg")
    wait_for((home.path / "my sheet.svg").exists)
    assert H_PERM in " ".join(" ".join(
        ElementTree.parse(home.path / "my sheet.svg").getroot().itertext()).split())


def test_a_pasted_solve_is_reviewed_and_a_stage_plays(home, desktop):
    solve = json.loads(home.output("solve", "--method", "cfop", "--json", SCRAMBLE))
    window = Window(desktop, "3")
    window.act("learn-tab", "review")
    push(window, "Review the Solve on Screen")
    window.expect_words("There is no solve to review")
    type_into(window, "Scramble", SCRAMBLE)
    type_into(window, "Solution", "R Q")
    window.expect_words("column 3")
    type_into(window, "Solution", solve["solution"])
    window.expect_words(f"Solved by CFOP in {solve['length']} turns")
    assert window.says("Shortest cross on") and window.title() == "3×3×3 — Solved"
    window.press("Permute the last layer (PLL)", *ROW)
    window.expect_words("Those were all the moves.")
    assert read_chips(window) == solve["steps"][-1]["moves"].split()


def test_the_best_color_is_offered_to_methods_that_can_find_it(desktop):
    window = Window(desktop, "--scramble")
    window.act("page", "solve")
    window.act("method", "cfop")
    window.press("Start on", *ROW)
    window.settled()
    window.keys("End Return")
    window.expect_words("the best color")
    window.act("cross", "white")
    window.act("method", "beginner")
    wait_for(lambda: not window.says("the best color"))


def test_every_page_fits_in_german_and_has_names(home, desktop):
    window = Window(desktop, "3", **home.speak("de"))
    window.resize(360, 640)
    for action, argument in [("page", "learn"), ("run", "practice cross"),
                             ("learn-set", "2-look-pll"), ("run", "case 2-look-pll pll-h"),
                             ("next", None), ("run", "review R U | U' R'")]:
        window.act(action, argument)
        shown = window.list_shown("label", *CONTROLS, *TAB)
        assert len(shown) > 10 and window.size() == (360, 640)
        assert [name for name, box in shown if box.left < 0 or box.right > 360] == [], argument
        assert window.read(lambda nodes: [
            node.role for node in nodes if node.role in CONTROLS and node.focusable
            and node.box[2] > 0 and re.match("$|Gtk|Adw|Rubix", node.name)]) == [], argument
