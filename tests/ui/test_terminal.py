"""The full-screen view, in tmux."""

import os
import re
import signal

import pytest

from harness import SOURCE, classify, sleeps_through, wait_for


def is_restored(terminal):
    terminal.enter("clear; stty -a | grep -o -- '-*icanon'; echo done$?")
    terminal.expect("done0")
    modes = [terminal.ask(name) for name in ("alternate_on", "mouse_any_flag", "cursor_flag")]
    return modes == ["0", "0", "1"] and terminal.screen().startswith("icanon")


def picture(terminal):
    """The screen at rest, short of the lines of text at the bottom."""
    return terminal.settled().split("\n")[:-3]


def find_face(terminal, face):
    """The column and row, from 1, in the middle of the cells that have that face's true color."""
    cells, color = [], None
    for row, line in enumerate(picture(terminal), 1):
        column = 1
        for codes, text in re.findall(r"(?:\033\[([\d;]*)m)?([^\033]*)", line):
            if rgb := re.search(r"48;2;(\d+);(\d+);(\d+)", codes):
                color = classify(tuple(map(int, rgb.groups())))
            elif codes in ("0", "49"):
                color = None
            cells += [(column + i, row) for i in range(len(text)) if color == face]
            column += len(text)
    assert cells, terminal.screen()
    return [round(sum(axis) / len(cells)) for axis in zip(*cells)]


def test_setup_screen(terminal):
    terminal.start(expect="choose a size")
    terminal.keys("Left Down 0 Right Down Right Right")
    terminal.expect("2×10×5")
    terminal.keys("Enter")
    terminal.expect("2×10×5 — Solved")


@pytest.mark.parametrize("words, key", [("", "q"), ("", "Escape"), ("3", "q"), ("3", "Escape"),
                                        ("3", "C-q"), ("3", "C-c")])
def test_quitting_restores(terminal, words, key):
    terminal.start(*words.split(), expect="3×3×3")
    terminal.keys(key)
    terminal.expect_exit()
    assert is_restored(terminal)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT", "SIGABRT"])
def test_signals_restore(home, terminal, name):
    terminal.start(3)
    terminal.keys("r")
    terminal.expect("1 move")
    os.kill(terminal.child(), getattr(signal, name))
    wait_for(lambda: not terminal.children())
    assert is_restored(terminal)
    if name != "SIGABRT":
        home.expect_moves("R")


def test_suspend(terminal):
    terminal.start(3)
    terminal.keys("r C-z")
    terminal.expect("Stopped")
    assert is_restored(terminal)
    terminal.enter("fg")
    terminal.expect("1 move")
    terminal.keys("u")
    terminal.expect("2 moves")


def test_kill_while_suspended(terminal):
    terminal.start(3)
    program = terminal.child()
    terminal.keys("C-z")
    terminal.expect("Stopped")
    terminal.enter("kill %1")
    # This is gone even while bash has yet to reap the process.
    wait_for(lambda: not os.path.exists(f"/proc/{program}/exe"))


def test_play(home, terminal):
    terminal.start(4)
    terminal.keys("r U 2")
    terminal.expect("Layer 2")
    terminal.keys("f 3 Escape")
    terminal.expect_gone("Layer 3")
    terminal.keys("d BSpace BSpace C-y 9 r")
    terminal.expect("only 4 layers")
    home.expect_moves("R U' 2F", "4x4x4")
    terminal.keys("F4")
    terminal.expect("Solved · Rewind 3/3")
    terminal.keys("?")
    terminal.expect("Counterclockwise")
    terminal.keys("Escape")
    terminal.expect("4×4×4 — Solved")


def test_the_guides_keys_are_on_the_first_screen_of_the_help(terminal):
    terminal.start(3, "--scramble", expect="25 moves")
    terminal.keys("g")
    terminal.expect("Step 1 of")
    terminal.keys("?")
    terminal.expect("Esc close")
    screen = terminal.screen()
    assert screen.split()[0] == "Solving" and "Layer number" not in screen
    assert re.search("Space or Enter +Next move", screen) and "Play or pause" in screen


def test_scramble_and_solve(home, terminal):
    terminal.start(3, "--scramble", expect="25 moves")
    terminal.settled()
    home.expect_moves(re.search(r"(\w['2]? ){24}\w['2]?", terminal.screen())[0])
    terminal.keys("Enter")
    terminal.expect("Solved · Solution")
    terminal.keys("Home .")
    terminal.expect("Solution 1/")


def test_fast_typing_and_split_keys(home, terminal):
    terminal.start(3)
    terminal.send("ruFdl" * 61)
    home.expect_moves("R U F' D L " * 61)
    # A frame on its way would have tmux put its receipt in the middle of the key.
    terminal.settled()
    terminal.send("\033[")
    terminal.send("Cb")
    home.expect_moves("R U F' D L " * 61 + "B")


def test_paste_is_never_keys(home, terminal):
    terminal.start(3)
    terminal.send("\033[200~r U\rq\033[201~")
    terminal.expect(":r U q")
    terminal.keys("BSpace Enter")
    home.expect_moves("Rw U")


def test_fills_the_terminal_and_falls_back_to_the_net(terminal):
    def rows_with_half_blocks():
        return sum("▄" in line for line in terminal.screen().split("\n"))

    terminal.start(10, "--scramble", expect="scroll")
    assert rows_with_half_blocks() == 0
    before = picture(terminal)
    terminal.keys("Down")
    wait_for(lambda: picture(terminal) != before)
    terminal.tmux("resize-window", "-x", 200, "-y", 70)
    wait_for(lambda: rows_with_half_blocks() > 50)
    for width, height in [(1, 1), (12, 3), (80, 24)]:
        terminal.tmux("resize-window", "-x", width, "-y", height)
        terminal.settled()
    terminal.expect("10×10×10 — 160 moves")


def test_mouse(home, open_terminal):
    terminal = open_terminal(COLORTERM="truecolor")
    terminal.start(3)
    x, y = find_face(terminal, "F")
    terminal.send(f"\033[<0;{x};{y}M\033[<32;{x};{y - 3}M\033[<32;{x};{y - 6}M\033[<0;{x};{y - 6}m")
    home.expect_moves("M'")
    # A drag and a turn of the wheel, on the background in the corner.
    for events in ["\033[<0;2;2M\033[<32;12;2M\033[<0;12;2m", "\033[<64;2;2M"]:
        before = picture(terminal)
        terminal.send(events)
        wait_for(lambda: picture(terminal) != before)
    terminal.expect("1 move")


@pytest.mark.parametrize("env, wanted, unwanted", [
    (dict(COLORTERM="truecolor"), "48;2;", "48;5;"),
    ({}, "48;5;", "48;2;"),
    (dict(TERM="linux"), r"\[41m", "48;"),
    (dict(NO_COLOR="1"), "L L L   F F F", r"\[4[0-8]|▄"),
    (dict(LC_ALL="C"), "3x3x3 - Solved", "[^\0-\x7f]"),
])
def test_color_depths(terminal, env, wanted, unwanted):
    terminal.enter(" ".join(f"{name}={value}" for name, value in env.items()) + " rubix-term 3")
    terminal.expect("Solved")
    assert re.search(wanted, terminal.screen("-e"))
    assert not re.search(unwanted, terminal.screen("-e"))


def test_little_is_sent(home, open_terminal):
    terminal = open_terminal(COLORTERM="truecolor")
    terminal.start(3, "--scramble")
    terminal.settled()
    log = home.path / "log"
    terminal.tmux("pipe-pane", f"cat -u >> {log}")
    wait_for(log.exists)
    terminal.settled()
    assert log.stat().st_size == 0
    for key in "rfxyz":
        before = log.stat().st_size
        terminal.keys(key)
        wait_for(lambda: log.stat().st_size > before + 500)
        terminal.settled()
        assert log.stat().st_size < before + 30000


def test_comes_back_after_a_crash(home, terminal):
    terminal.start(3)
    terminal.keys("r u")
    home.expect_moves("R U")
    os.kill(terminal.child(), signal.SIGKILL)
    wait_for(lambda: not terminal.children())
    terminal.enter("reset; rubix-term 3 --new")
    terminal.expect("Solved")
    terminal.keys("BSpace BSpace")
    home.expect_moves("R")


def test_files_and_clipboard(home, terminal):
    terminal.start(SOURCE / "tests/data/version-1.rubix", expect="2 moves")
    terminal.enter(":save ~/my game.rubix")
    terminal.expect("Saved “my game.rubix”")
    assert '"practice"' in (home.path / "my game.rubix").read_text()
    terminal.enter(":copy-state")
    wait_for(lambda: terminal.tmux("show-buffer") == home.output("apply", "F D B L"))
    terminal.expect(home.output("apply", "F D B L"))
    assert "asked the terminal" in terminal.screen() and "copied" not in terminal.screen()


def test_a_game_opens_under_any_name(home, terminal):
    home.output("shell", "2", stdin="R\nsave practice\nsave skewb\n")
    terminal.start("practice", expect="2×2×2 — 1 move")
    terminal.keys("q")
    terminal.expect_exit()
    terminal.start("skewb", expect="Skewb — Solved")


@pytest.mark.parametrize("key, shown", [(":", "or a command"), ("?", "Esc close"),
                                        ("F8", "Esc close"), ("c", "Esc leave")])
def test_a_second_escape_does_not_quit(home, terminal, key, shown):
    terminal.start(3)
    terminal.keys(key)
    terminal.expect(shown)
    terminal.keys("Escape Escape")
    terminal.expect_gone(shown)
    terminal.settled()
    terminal.keys("r")
    home.expect_moves("R")


def test_escape_quits_again_after_a_while(terminal):
    def has_quit():
        terminal.keys("Escape")
        wait_for(lambda: not (children := terminal.children())
                 or sleeps_through(int(children[0]), 0.4))
        return not terminal.children()

    terminal.start(3)
    terminal.keys(":")
    terminal.expect("or a command")
    wait_for(has_quit)
    terminal.expect_exit()


def test_a_full_disk_stops_no_play(home, terminal):
    terminal.enter("(ulimit -f 0; rubix-term 3); echo status $?")
    terminal.expect("Solved")
    terminal.keys("r")
    terminal.expect("not being saved")
    terminal.keys("u")
    terminal.expect("2 moves")
    terminal.enter(":puzzle 2")
    terminal.expect("2×2×2")
    terminal.keys("q")
    terminal.expect("status 1")
    assert "game of 3×3×3 are not saved" in terminal.screen()
    assert [path.name for path in home.games.iterdir()] == ["3x3x3.rubix.lock"]


def test_preferences(home, terminal):
    terminal.start(3)
    terminal.keys("F8 Down Down Down Down Right")
    terminal.expect("csTimer style")
    terminal.keys("q")
    terminal.expect("F2 scramble")
    terminal.keys("i j Space Enter q Escape")
    home.expect_moves("R U z'")
    assert "keys=cstimer" in home.preferences.read_text()
    terminal.expect("2 moves")


def test_a_long_search_says_how_to_cancel_it(terminal):
    terminal.start(3, "--scramble")
    terminal.enter(":solve optimal")
    terminal.expect("Esc cancel")
    terminal.keys("Escape")
    terminal.expect_gone("Esc cancel")
    terminal.expect("25 moves")


def test_the_help_follows_the_mode(terminal):
    terminal.start(3)
    terminal.keys("c ?")
    terminal.expect("Check and finish")
    assert "Turns" not in terminal.screen() and "Turn its layer" not in terminal.screen()


def test_preferences_page(home, terminal):
    terminal.start(3)
    terminal.keys("F8 Right Down Space")
    terminal.expect("Japanese")
    terminal.keys("Up Up Left Escape")
    terminal.expect("Solved")
    text = home.preferences.read_text()
    assert "colors=japanese" in text and "letters=on" in text and "B=orange" in text
