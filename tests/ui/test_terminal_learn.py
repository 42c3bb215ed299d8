"""The Learn page and its cards in the full-screen view, used as the screen says to."""

import json
import re

from harness import wait_for

SCRAMBLE = "R U F2 D' L B2 U' R2 F D2 L' B"
PANEL = 45  # The column where a card's words start, at 80×24.


def words(terminal, left=0):
    """The text from that column on, without its line breaks and the two rows of keys."""
    return " ".join(word for row in terminal.screen().splitlines()[:-2]
                    for word in row[left:].split())


def expect_words(terminal, text, left=PANEL):
    wait_for(lambda: text in words(terminal, left), terminal.screen)


def paste(terminal, text):
    terminal.send(f"\033[200~{text}\033[201~")


def open_learn(terminal, keys="", expect="Choose a course"):
    terminal.start(3, expect="F9 learn")
    terminal.keys(f"F9 {keys}")
    terminal.expect(expect)


def open_pll(terminal):
    open_learn(terminal, "Right Down Down Down Down Enter", "PLL · 21 cases")


def test_a_newcomer_starts_from_the_first_screen(home, terminal):
    terminal.start(expect="Press L for the courses")
    terminal.keys("l Enter")
    terminal.expect("Enter start")
    terminal.keys("Enter")
    terminal.expect("Introduction · Step 1 of")
    terminal.keys("Space Space Space")
    expect_words(terminal, "Press u")
    terminal.keys("u")
    terminal.expect("Introduction · Step 5 of")
    terminal.keys("Escape")
    terminal.expect("Begun")
    terminal.keys("F9")
    terminal.expect("3×3×3 — Solved")


def test_hints_lead_through_a_stage_and_it_is_remembered(terminal):
    open_learn(terminal, "Enter End Up Up Up Up Enter", "Stage 6 of 7")
    terminal.expect("Goal")
    for hint in "123":
        terminal.keys("h")
        terminal.expect(f"Hint {hint} of 3")
    while "Well done" not in (screen := words(terminal, PANEL)):
        chips = next((row[PANEL:] for row in terminal.screen().splitlines()
                      if re.fullmatch(r"( ?[A-Zxyz]w?['2]?)+", row[PANEL:])), None)
        if chips:
            terminal.enter(f":{chips}")
        else:
            terminal.keys("h")
        wait_for(lambda: words(terminal, PANEL) != screen, terminal.screen)
        terminal.settled()
    terminal.keys("Space")
    terminal.expect("Stage 7 of 7")
    terminal.keys("Escape")
    terminal.expect("Place the last edges\n")
    terminal.keys("C-q")
    terminal.expect_exit()
    open_learn(terminal, "Enter", "✓ 6. Place the last corners")
    assert "1 of 8 done" in terminal.screen()


def test_no_key_reaches_the_game(home, terminal):
    terminal.start(3)
    terminal.keys("r F9 q Space F2 F3 u C-r Enter Down Enter")
    terminal.expect("h hint")
    terminal.keys("q Space Enter F2 F3 f Escape")
    terminal.expect("Enter practice")
    terminal.keys("Space q F9")
    terminal.expect("3×3×3 — 1 move")
    home.expect_moves("R")


def test_a_case_is_played_marked_and_practiced(terminal):
    open_pll(terminal)
    assert len(re.findall("[←↑→↓↖↗↘↙]", words(terminal, 27))) == 3
    terminal.keys("k")
    terminal.expect("✓ Aa perm")
    terminal.keys("Enter End")
    expect_words(terminal, "Those were all the moves.")
    terminal.keys("Enter")
    expect_words(terminal, "Ab perm")
    terminal.keys("Escape")
    terminal.expect("o own algorithm")
    terminal.keys("t")
    expect_words(terminal, "Ab perm Your turn")


def test_a_big_cube_stays_whole_while_its_case_is_shown(terminal):
    terminal.start(3)
    terminal.enter(":case parity-pll")
    terminal.expect("look around")
    assert "4×4×4" in terminal.screen() and "Looking at the side" not in terminal.screen()


def test_an_own_algorithm_is_checked_and_printed(home, terminal):
    own = "R' F R' B2 R F' R' B2 R2"
    open_pll(terminal)
    paste(terminal, "R U R'")
    terminal.keys("Enter")
    terminal.expect("These moves break")
    assert "Moves  R U R'" in terminal.screen()
    terminal.keys("C-u")
    terminal.enter(own)
    terminal.expect("This is your own algorithm.")
    terminal.keys("s Enter")
    sheet = home.path / "3x3x3-cfop.svg"
    wait_for(sheet.exists, terminal.screen)
    assert own in re.sub("&apos;|&#39;", "'", sheet.read_text())
    terminal.keys("o")
    terminal.expect(f"Moves  {own}")
    terminal.keys("C-u Enter")
    terminal.expect_gone("This is your own algorithm.")


def test_a_pasted_solve_is_reviewed_and_played(home, terminal):
    steps = json.loads(home.output("solve", "--json", "--method", "cfop", SCRAMBLE))["steps"]
    open_learn(terminal, "Left", "A pasted solve")
    paste(terminal, SCRAMBLE)
    terminal.keys("Enter")
    terminal.enter("R Q")
    terminal.expect("“Q”")
    terminal.keys("C-u")
    paste(terminal, "\r".join(f"{step['moves']} // {step['stage']}" for step in steps))
    terminal.keys("Enter")
    terminal.expect("Solved by CFOP")
    assert "Shortest cross" in terminal.screen()
    terminal.keys("Down Enter End")
    expect_words(terminal, "Those were all the moves.")
    terminal.keys("Escape")
    terminal.expect("Solved by CFOP")


def test_the_solve_on_screen_is_reviewed(terminal):
    terminal.start(3)
    terminal.enter(f":{SCRAMBLE}")
    terminal.enter(":solve roux")
    terminal.expect("Solved · Solution")
    terminal.keys("F9 Left Enter")
    terminal.expect("Solved by Roux")


def test_the_mouse_chooses_tabs_and_rows(terminal):
    def click(text):
        terminal.expect(text)
        y, row = next((y, row) for y, row in enumerate(terminal.screen().splitlines(), 1)
                      if text in row[:25])
        terminal.send("".join(f"\033[<0;{row.index(text) + 1};{y}{end}" for end in "Mm"))

    open_learn(terminal)
    click("Library")
    click("Ortega PBL")
    click("Ortega PBL")
    terminal.expect("Ortega PBL · 5 cases")


def test_tab_shows_the_rest_of_a_long_explanation(home, open_terminal):
    step = json.loads(home.output("solve", "--json", "--method", "beginner", SCRAMBLE))["steps"][1]
    terminal = open_terminal(80, 10)
    terminal.start(3)
    terminal.enter(f":{SCRAMBLE}")
    terminal.keys("g")
    terminal.expect("Step 1 of")
    terminal.keys("Space")
    terminal.expect("Step 2 of")
    n_leaves, read = int(re.search(r"Tab read on \(1/(\d)\)", terminal.screen())[1]), []
    for leaf in range(n_leaves):
        terminal.expect(f"({leaf + 1}/{n_leaves})")
        read.append(words(terminal, PANEL))
        terminal.keys("Tab")
    assert " ".join(step["explanation"].split()) in " ".join(read)


def test_plain_terminals_get_letters(open_terminal):
    terminal = open_terminal(NO_COLOR="1", LC_ALL="C")
    terminal.start(3, expect="F9 learn")
    terminal.keys("F9 Enter Down")
    terminal.expect("U U U")
    terminal.keys("Right Down Down Down Down Enter k")
    terminal.expect("* Aa perm")
    assert terminal.screen().isascii() and "?" not in terminal.screen()
    assert re.search("D[<>^v]", terminal.screen())
    terminal.keys("t")
    terminal.expect("U=white R=red")


def test_any_size_will_do(terminal):
    open_learn(terminal)
    for keys, shown in [("Enter Down Enter", "h hint"), ("F9 Right Enter o", "Moves")]:
        terminal.keys(keys)
        terminal.expect(shown)
        for width, height in [(1, 1), (70, 5), (3, 40), (200, 60)]:
            terminal.tmux("resize-window", "-x", width, "-y", height)
            terminal.settled()
        terminal.expect(shown)
