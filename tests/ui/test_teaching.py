"""Entering a real cube and being taught, and choosing other shapes, in both front ends."""

import json

import pytest

from harness import Window, wait_for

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
    terminal.expect("prompt>")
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
    window.settled()
    window.click(682, 156)
    wait_for(lambda: solving(home).get("draft", "").startswith("R???U"), lambda: solving(home))
    window.keys("BackSpace " + " ".join(read_out(home)) + " Return")
    home.expect_moves(SCRAMBLE)
    wait_for(lambda: solving(home).get("steps"))
    window.keys("space space q")
    home.expect_moves(SCRAMBLE + " x2")
    window.quit()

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
    window.drag(640, 400, 110, 0)
    window.expect(f"{title} — 1 move")
    window.act("competition-scramble")
    wait_for(lambda: window.title() != f"{title} — 1 move")
    window.act("solve")
    window.expect(f"{title} — Solved")
    window.act("change")
    window.settled()
    window.act("quit")
    assert window.process.wait(30) == 0, window.log.read_text()


def test_the_words_of_a_saved_guide_stay_text(home, desktop, terminal):
    terminal.start(3, "--scramble")
    terminal.keys("g")
    wait_for(lambda: "steps" in home.game().get("solving", {}))
    terminal.keys("C-q")
    terminal.expect("prompt>")
    game = home.game()
    for step in game["solving"]["steps"]:
        step.update(dict.fromkeys(["title", "stage_title", "explanation"], "\033]2;taken\a<b>&"))
    (home.games / "3x3x3.rubix").write_text(json.dumps(game))
    terminal.start(3, expect="]2;taken\ufffd<b>&")
    assert terminal.ask("pane_title") != "taken"
    # Text that was taken for markup would be a fatal warning.
    window = Window(desktop, "3")
    window.settled()
    window.quit()
