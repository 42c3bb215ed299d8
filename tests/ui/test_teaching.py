"""Being guided through a solve, in both front ends and in JSON."""

import json
import re
import shutil

import pytest

from harness import SOURCE, Window, wait_for

SCRAMBLE = "R U F2 D' L B2 U' R2 F D2 L' B"


def solving(home):
    return home.game().get("solving", {})


def solve(home, puzzle, scramble, *options):
    return json.loads(home.output("solve", "-p", puzzle, "--json", *options, scramble))


def flatten(screen, left):
    """The words in the terminal's panel, which starts at that column."""
    return " ".join(word for row in screen.split("\n")[:-2] for word in row[left:].split())


@pytest.mark.parametrize("puzzle, method", [
    ("3", "fast"), ("3", "beginner"), ("3", "rewind"), ("2", "ortega"), ("5", "fast"),
    ("2x3x4", "fast"), ("pyraminx", "fast"), ("skewb", "fast"), ("megaminx", "fast"),
])
def test_every_move_has_its_instruction(home, puzzle, method):
    scramble = home.output("scramble", "-p", puzzle, "--seed", "1")
    moves_of = {}
    for step in solve(home, puzzle, scramble, "--method", method)["steps"]:
        for move, sentence in zip(step["moves"].split(), step["instructions"], strict=True):
            assert sentence.endswith(".") and not re.search(r"\b[A-Z]+[w2']*\b", sentence), sentence
            moves_of.setdefault(sentence, set()).add(home.output("apply", "-p", puzzle, move))
    assert moves_of and all(len(states) == 1 for states in moves_of.values())


def test_instructions_name_the_colors_that_were_given(home):
    state = home.output("apply", "z2 R").translate(str.maketrans("URFDLB", "wrgyob"))
    step, = json.loads(home.output("solve", "--json", "--state", state))["steps"]
    assert step["instructions"] == [
        "Turn the right face (orange center) a quarter turn, "
        "so that the stickers facing you go down."]


def test_terminal_says_what_scripts_get(home, terminal):
    steps = solve(home, "3", SCRAMBLE, "--method", "beginner")["steps"]
    terminal.start("3")
    terminal.enter(":" + SCRAMBLE)
    terminal.keys("g")
    for sentence in [sentence for step in steps[:3] for sentence in step["instructions"]]:
        wait_for(lambda: sentence in flatten(terminal.screen(), 45), terminal.screen)
        terminal.keys("Space")
    terminal.keys("q End")
    terminal.expect("Does yours look like this?")
    terminal.keys("y")
    terminal.expect("Solved. Well done!")
    terminal.keys("Space Space Enter Escape")
    terminal.expect("3×3×3 — Solved")


def test_terminal_shows_the_side_to_turn(home, terminal):
    terminal.start("megaminx", "--color", "256")
    terminal.enter(":B2")
    terminal.enter(":method fast")
    terminal.keys("g")
    terminal.expect("Looking at the side at the lower back ● ○ ○")
    terminal.expect("2×")


def start_with_real_cube(home, desktop):
    window = Window(desktop, "3")
    window.set_clipboard(home.output("apply", SCRAMBLE))
    window.keys("ctrl+v")
    home.expect_moves(SCRAMBLE)
    window.keys("g")
    window.expect_words("the whole puzzle upside down")
    return window


def test_window_guides_to_the_end(home, desktop):
    window = start_with_real_cube(home, desktop)
    window.expect_words("After")
    window.press("Next")
    home.expect_moves(SCRAMBLE + " x2")
    window.press("Why?")
    window.expect_words("Hold the puzzle with yellow on top")
    # This closes the explanation, and not the guide.
    window.keys("Escape")
    window.quit()
    assert solving(home)["mode"] == "guide"

    window = Window(desktop, "3")
    window.press("Back")
    home.expect_moves(SCRAMBLE)
    window.keys("End space space space Return")
    window.expect_words("Solved. Well done!")
    window.press("Done")
    wait_for(lambda: "mode" not in solving(home))
    assert window.title() == "3×3×3 — Solved"


def test_window_offers_to_undo_a_stray_drag(home, desktop):
    window = start_with_real_cube(home, desktop)
    window.settled()
    window.drag(*window.puzzle_area().at(0.45, 0.55), 0, 110)
    window.expect_words("The screen may no longer match your puzzle")
    window.keys("space")
    window.expect_words("the whole puzzle upside down")
    home.expect_moves(SCRAMBLE)


def test_window_goes_to_a_stage_that_is_clicked(home, desktop):
    window = start_with_real_cube(home, desktop)
    window.act("to-end")
    box = window.find_box(lambda node: node.name.startswith("The cross"), lambda: "no stage")
    window.settled()
    window.click(*box.at())
    home.expect_moves(SCRAMBLE)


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
    terminal.start(3, expect="Guide: 1 of 4 made")
    terminal.keys("Space")
    home.expect_moves("R U")
    terminal.keys("BSpace BSpace")
    home.expect_moves("R U F D")
    terminal.keys("End")
    home.expect_moves("")
