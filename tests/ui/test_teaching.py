"""Entering a real cube and being taught, and choosing other shapes, in both front ends."""

import json
import re
import shutil

import pytest

from harness import SOURCE, Window, wait_for

SCRAMBLE = "R U F2 D' L B2 U' R2 F D2 L' B"


def read_out(home):
    """The keys for the scrambled cube, in the order that the cursor takes."""
    state = home.output("apply", SCRAMBLE).translate(str.maketrans("URFDLB", "wrgyob"))
    return [key for face in (0, 4, 2, 1, 5, 3) for key in state[9 * face:9 * face + 9]]


def solving(home):
    return home.game().get("solving", {})


def test_terminal(home, terminal):
    keys = read_out(home)
    terminal.start("3")
    terminal.keys("c " + " ".join(keys[:20]) + " q C-q")
    terminal.expect_exit()
    terminal.start("3", expect="Hold the green center toward you")
    terminal.keys(" ".join(keys[20:-1]) + " w Enter")
    terminal.expect("10 white instead of 9")
    terminal.keys("Space d")
    terminal.expect("Give the whole puzzle a half turn")
    terminal.keys("Space q End")
    terminal.expect("Does yours look like this?")
    terminal.keys("y")
    terminal.expect("3×3×3 — Solved")


def test_terminal_mouse(home, terminal):
    terminal.start("3")
    terminal.keys("c")
    terminal.expect("[]")
    rows = terminal.screen().split("\n")
    for text in ("blue 8", "[]"):
        y = max(i for i, row in enumerate(rows) if text in row)
        x = rows[y].index(text)
        terminal.send(f"\033[<0;{x + 1};{y + 1}M\033[<0;{x + 1};{y + 1}m")
    wait_for(lambda: solving(home).get("draft", "").startswith("B???U"), terminal.screen)


def test_terminal_setup_lists_other_shapes(home, terminal):
    terminal.start(expect="Cuboid")
    terminal.keys("Up Right Enter")
    terminal.expect("Pyraminx — Solved")
    terminal.keys("u 2 r F3")
    terminal.expect("Solution")


def test_window(home, desktop):
    window = Window(desktop, "3")
    window.keys("ctrl+e")
    window.expect("3×3×3 — Enter Colors")
    # In the net, the orange and red centers are two faces apart. U1 is up and left of their middle.
    centers = window.colors(least_area=300)
    pitch = (centers["R"].x - centers["L"].x) / 6
    window.click(centers["L"].x + 2 * pitch, centers["L"].y - 4 * pitch)
    wait_for(lambda: solving(home).get("draft", "").startswith("R???U"), lambda: solving(home))
    window.keys("BackSpace " + " ".join(read_out(home)) + " Return")
    home.expect_moves(SCRAMBLE)
    window.expect_words("Give the whole puzzle a half turn")
    window.keys("space space q")
    home.expect_moves(SCRAMBLE + " x2")
    window.quit()
    assert solving(home)["mode"] == "guide"

    window = Window(desktop, "3")
    window.keys("End space")
    window.expect("3×3×3 — Solved")
    wait_for(lambda: "mode" not in solving(home))
    window.quit()


def test_window_survives_a_burst_of_messages(home, desktop):
    window = Window(desktop, "3")
    window.keys("c w w w w " + "r " * 60, delay=8)
    window.settled()
    wait_for(lambda: solving(home).get("cursor") == 4, lambda: solving(home))
    window.quit()


def test_window_takes_colors_from_a_file_and_the_clipboard(home, desktop):
    state = home.output("apply", SCRAMBLE)
    (home.path / "cube.txt").write_text(state[:50] + "????", encoding="utf-16")
    window = Window(desktop, "3")
    window.act("load-colors", home.path / "cube.txt")
    wait_for(lambda: solving(home).get("draft") == state[:50] + "????")
    window.set_clipboard(state.lower())
    window.keys("ctrl+v")
    wait_for(lambda: solving(home).get("draft") == state)


@pytest.mark.parametrize("puzzle, title", [("megaminx", "Megaminx"), ("c v 0.275", "Master Skewb")])
def test_window_plays_other_shapes(home, desktop, puzzle, title):
    window = Window(desktop, "3")
    window.act("puzzle", puzzle)
    window.expect(f"{title} — Solved")
    window.settled()
    window.drag(*window.puzzle_area().at(0.47, 0.5), 110, 0)
    window.expect(f"{title} — 1 move")
    window.act("competition-scramble")
    wait_for(lambda: window.title() != f"{title} — 1 move")
    window.act("solve")
    window.expect(f"{title} — Solved")
    window.act("change")
    window.locate("Helicopter")
    window.act("quit")
    window.expect_exit()


def test_the_words_of_a_saved_guide_stay_text(home, desktop, terminal):
    terminal.start(3, "--scramble")
    terminal.keys("g")
    wait_for(lambda: '"explanation"' in json.dumps(home.game()))
    terminal.keys("C-q")
    terminal.expect_exit()
    words = json.dumps("\033]2;taken\a<b>&")
    (home.games / "3x3x3.rubix").write_text(re.sub(
        r'("(?:title|stage_title|explanation)": )"(?:\\.|[^"\\])*"', lambda match: match[1] + words,
        json.dumps(home.game())))
    terminal.start(3, expect="]2;taken\ufffd<b>&")
    assert terminal.ask("pane_title") != "taken"
    # Text that was taken for markup would be a fatal warning.
    window = Window(desktop, "3")
    window.expect_words("<b>&")
    window.quit()


def test_a_released_game_that_was_left_in_the_guide_goes_on(home, terminal):
    home.games.mkdir(parents=True)
    shutil.copy(SOURCE / "tests/ui/left-in-guide.rubix", home.games / "3x3x3.rubix")
    terminal.start(3, expect="Guide: move 1 of 4")
    terminal.keys("Space")
    home.expect_moves("R U")
    terminal.keys("BSpace BSpace")
    home.expect_moves("R U F D")
    terminal.keys("End")
    home.expect_moves("")
