"""The timer and the trainer in the full-screen view: in tmux, where no key comes up, and in a
terminal with the kitty keyboard protocol."""

import json
import re
import resource
import signal
import time

import pytest

from harness import sleeps_through, wait_for
from kitty import CONTROL, PRESS, RELEASE, REPEAT, KittyTerminal

TO_PRESS = "Press Space to start"
TO_HOLD = "Hold Space"
MENU = "F2 menu"
MOVES = re.compile(r"(?: +\d?[URFDLB]w?['2]?)+")


@pytest.fixture
def open_kitty(home):
    terminals = []

    def open_kitty(*words, **options):
        terminals.append(KittyTerminal(home, *words, **options))
        return terminals[-1]

    yield open_kitty
    for terminal in terminals:
        terminal.close()


@pytest.fixture
def kitty(open_kitty):
    terminal = open_kitty("timer", "222")
    terminal.expect(TO_HOLD)
    return terminal


@pytest.fixture
def timer(terminal):
    terminal.start("timer", "222", expect=TO_PRESS)
    return terminal


def list_sessions(home):
    return [json.loads(line) for line in home.output("times", "--json").splitlines()]


def list_solves(home):
    """Those of all sessions, as csTimer has them: [penalty, time], scramble, comment and so on."""
    if not list_sessions(home):
        return []
    export = json.loads(home.output("times", "export"))
    return [solve for name in export if name.startswith("session") for solve in export[name]]


def expect_timings(home, *timings):
    wait_for(lambda: [tuple(solve[0]) for solve in list_solves(home)] == list(timings),
             lambda: list_solves(home))


def add_times(terminal, *times):
    for text in times:
        terminal.enter(f":add-time {text}")
    terminal.settled()


def read_scramble(terminal, left=0):
    rows = (" " + row[left:] for row in terminal.screen().splitlines()[1:12])
    return " ".join(word for row in rows if MOVES.fullmatch(row) for word in row.split())


def expect_only_clock(terminal):
    """Its digits are blanks in reverse video."""
    wait_for(lambda: not terminal.screen().strip(), terminal.screen)


def time_a_solve(terminal, stop="x", expect=TO_PRESS):
    terminal.keys("Space")
    expect_only_clock(terminal)
    terminal.send(stop)
    terminal.expect(expect)
    terminal.settled()


def start_by_holding(kitty):
    kitty.key(" ", PRESS)
    kitty.expect("Release to start")
    kitty.key(" ", RELEASE)
    expect_only_clock(kitty)


# Starting and leaving.


def test_refusals_come_before_the_screen(home):
    assert "no terminal" in home.run("timer").stderr
    result = home.run("timer", "nonsense")
    assert result.returncode != 0 and "nonsense" in result.stderr and result.stdout == ""
    assert home.run("timer", "444", "-p", "2").returncode == 2


def test_the_shell_says_where_the_timer_is(home):
    result = home.run("shell", "3", stdin="timer\nadd-time 12\ntrain pll\n")
    assert result.stderr.count("rubix-term timer") == 3


def test_it_opens_the_latest_session(timer):
    add_times(timer, "4.56")
    timer.keys("C-q")
    timer.expect_exit()
    timer.start("timer", expect="1 solve · mean 4.56")
    assert "2×2×2" in timer.screen()


def test_there_and_back_from_play(terminal):
    terminal.start(3)
    terminal.keys("r")
    terminal.enter(":timer")
    terminal.expect(TO_PRESS)
    terminal.keys("F2 Left End Enter")
    terminal.expect("3×3×3 — 1 move")
    terminal.enter(":train pll")
    terminal.expect("Ctrl+G algorithm")
    terminal.enter(":timer off")
    terminal.expect("3×3×3 — 1 move")


# Without releases.


def test_a_press_starts_and_any_key_stops(home, timer):
    scramble = read_scramble(timer)
    time_a_solve(timer)
    [solve] = list_solves(home)
    assert solve[1] == scramble != read_scramble(timer)
    timer.expect(f"1 solve · mean {solve[0][1] // 1000}.{solve[0][1] % 1000 // 10:02}")
    assert sleeps_through(timer.child(), 2)


def test_the_repeats_of_a_held_space_do_not_stop_it(home, timer):
    timer.send(" " * 20)
    expect_only_clock(timer)
    assert list_solves(home) == []
    timer.send("x")
    timer.expect("1 solve")


@pytest.mark.parametrize("stop", ["\x11", "\x03", "\x1a", "\x04", "\x1b", "\x1b[3~", "\x1b[99z",
                                  "asdq\r\x04\x1b[3~+\x11", "\x1b[200~R U\x1b[201~"])
def test_what_stops_the_clock_does_nothing_else(home, timer, stop):
    time_a_solve(timer, stop)
    assert MENU in timer.screen()
    assert [solve[0][0] for solve in list_solves(home)] == [0]


def test_stray_keys_do_nothing(timer):
    add_times(timer, "5.00")
    before = timer.settled()
    timer.send("qQ\r\tabcdefghijklmnopqrstuvwxyz0123456789,./;'-\x7f\x1b")
    assert timer.settled() == before
    timer.keys("Escape")
    assert timer.settled() == before
    timer.enter(":quit")
    timer.expect_exit()


# With releases.


def test_hold_and_release(home, kitty):
    kitty.type(" ")
    kitty.settled()
    assert TO_HOLD in kitty.screen()
    kitty.key(" ", PRESS)
    kitty.key(" ", REPEAT)
    kitty.expect("Release to start")
    kitty.key(" ", REPEAT)
    kitty.key(" ", RELEASE)
    expect_only_clock(kitty)
    kitty.send(kitty.encode(" ", PRESS) + kitty.encode(" ", REPEAT) * 30)
    kitty.expect("1 solve")
    kitty.settled()
    kitty.key(" ", RELEASE)
    kitty.settled()
    assert TO_HOLD in kitty.screen() and len(list_solves(home)) == 1


def test_a_terminal_with_only_part_of_the_protocol_starts_on_a_press(open_kitty):
    terminal = open_kitty("timer", "222", supported=1)
    terminal.expect(TO_PRESS)
    terminal.send(" ")
    expect_only_clock(terminal)
    terminal.send("\033[27u")
    terminal.expect("1 solve")


def test_a_hold_ends_with_the_focus(kitty):
    kitty.key(" ", PRESS)
    kitty.expect("Release to start")
    kitty.send("\033[O\033[I")
    kitty.expect(TO_HOLD)
    start_by_holding(kitty)
    kitty.send("\033[O\033[I")
    sent = len(kitty.output)
    wait_for(lambda: kitty.output[sent:].count("\033[5n") >= 3)
    assert not kitty.screen().strip() and "\033[2J" not in kitty.output[sent:]


def test_a_held_quit_key_that_stops_the_clock_never_quits(kitty):
    start_by_holding(kitty)
    kitty.send("\033[57442;5u" + kitty.encode("q", PRESS, CONTROL))
    kitty.expect("1 solve")
    kitty.settled()
    kitty.settled()
    kitty.key("q", REPEAT, CONTROL)
    kitty.key("q", RELEASE, CONTROL)
    kitty.settled()
    kitty.type("q", CONTROL)
    kitty.expect_restored(0)


def test_a_link_that_takes_no_frames_does_not_hold_up_a_solve(home, kitty):
    start_by_holding(kitty)
    kitty.answers = False
    kitty.type("x")
    wait_for(lambda: list_solves(home))
    kitty.answers = True
    kitty.expect("1 solve")


def test_half_a_sequence_stops_the_clock_at_its_first_byte(home, kitty):
    """Its rest is awaited for three seconds, which must not count."""
    began = time.monotonic()
    start_by_holding(kitty)
    kitty.answers, sent = False, len(kitty.output)
    wait_for(lambda: kitty.output[sent:].count("\033[5n") >= 2)
    kitty.send("\033[1;")
    [solve] = wait_for(lambda: list_solves(home))
    kitty.answers = True
    assert solve[0][1] / 1000 + 2.9 < time.monotonic() - began


def test_a_release_in_the_menu_starts_nothing(kitty):
    kitty.key(" ", PRESS)
    kitty.expect("Release to start")
    kitty.send("\033[Q" + kitty.encode(" ", RELEASE) + kitty.encode("\033"))
    kitty.expect(TO_HOLD)


def test_the_mouse_on_the_clock(kitty):
    kitty.send("\033[<0;40;7M")
    kitty.expect("Release to start")
    kitty.send("\033[<0;40;7m")
    expect_only_clock(kitty)
    kitty.send("\033[<0;2;2M\033[<0;2;2m")
    kitty.expect("1 solve")


def test_inspection_rings_the_bell(kitty):
    kitty.send("\033[13~")
    kitty.expect("to inspect")
    kitty.type(" ")
    kitty.expect("Inspection")
    assert MENU not in kitty.screen()
    wait_for(lambda: kitty.n_bells > 0)
    kitty.type("\033")
    kitty.expect("No solves yet")


def test_text_is_typed_through_the_protocol(home, kitty):
    kitty.type(":add-time 7.5\r")
    kitty.type("e", CONTROL)
    kitty.type("Großx\x7f: 1+1\r")
    wait_for(lambda: [solve[2] for solve in list_solves(home)] == ["Groß: 1+1"], kitty.screen)


def test_releases_are_asked_for_only_while_the_timer_is_on(open_kitty):
    terminal = open_kitty("2")
    terminal.expect("Solved")
    assert terminal.flags() == 0
    terminal.send(":timer\r")
    terminal.expect(TO_HOLD)
    assert terminal.flags() == 31 and 1004 in terminal.modes
    terminal.type(":timer off\r")
    terminal.expect("Solved")
    assert terminal.flags() == 0 and 1004 not in terminal.modes
    terminal.send("\x11")
    terminal.expect_restored(0)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGSYS])
def test_a_signal_restores_the_terminal(kitty, number):
    resource.prlimit(kitty.process.pid, resource.RLIMIT_CORE, (0, 0))
    kitty.process.send_signal(number)
    kitty.expect_restored(-number)


def test_suspending_restores_the_terminal(kitty):
    """With no shell to stop for, it goes straight on."""
    kitty.type("z", CONTROL)
    wait_for(lambda: kitty.n_pushes == 2)
    assert kitty.stacks == {False: [], True: [31]}
    assert re.search(r"\033\[<u.*\033\[\?1049l.*\033\[\?1049h.*\033\[>31u", kitty.output, re.S)
    start_by_holding(kitty)


# Solves and sessions.


def test_typed_times_penalties_and_undo(home, timer):
    timer.keys("C-t")
    timer.enter("soon")
    timer.expect("“soon”")
    timer.keys("C-u")
    timer.enter("12.34")
    add_times(timer, "10.00")
    timer.keys("+ Down C-d")
    expect_timings(home, (-1, 12340), (2000, 10000))
    timer.keys("C-d Up C-w C-u")
    timer.enter("9.87")
    expect_timings(home, (0, 12340), (0, 9870))
    timer.keys("DC")
    expect_timings(home, (0, 12340))
    timer.expect("Backspace undo")
    timer.keys("BSpace")
    expect_timings(home, (0, 12340), (0, 9870))


def test_averages_and_graphs(timer):
    timer.keys("F5")
    timer.expect("until you have finished a solve")
    timer.keys("F2")
    add_times(timer, "10.00", "11.00", "12.00", "13.00", "19.00", "9.00")
    timer.expect("New best: single 9.00")
    for row in [r"single +9.00 +9.00", r"ao5 +12.00 +12.00", r"next ao5 +11.33 +14.67",
                r"6 +9.00 +12.00 +–"]:
        assert re.search(row, timer.screen()), row
    timer.keys("F5")
    timer.expect("Solve 1")
    assert "──" in timer.screen().split("\n", 4)[4]
    timer.keys("Right")
    timer.expect("▇")
    assert sum(map(int, re.findall(r"▇ (\d+)", timer.screen()))) == 6


def test_a_comment_is_only_text_and_is_shown_whole(home, timer):
    comment = "\x1b[2J<b>%s</b> " + "日本語" * 20 + " https://example.org/" + "0123456789" * 9
    add_times(timer, "5.00")
    timer.keys("C-e")
    timer.send(f"\033[200~{comment}\033[201~\r")
    timer.expect("<b>%s</b> 日本語")
    assert list_solves(home)[0][2] == comment
    timer.keys("F2")
    timer.expect("Solve 1 of 1")
    shown = "".join(re.findall(r"[日本語]+|\d{5,}", timer.screen()))
    assert "日本語" * 20 + "0123456789" * 9 in shown
    timer.keys("Enter C-u Enter")
    wait_for(lambda: list_solves(home)[0][2] == "")


def test_sessions(home, timer):
    def expect_sessions(*sessions):
        wait_for(lambda: [(each["name"], each["event"], each["count"])
                          for each in list_sessions(home)] == list(sessions), timer.screen)

    add_times(timer, "5.00", "6.00")
    timer.keys("C-o r C-u")
    timer.enter("早い")
    timer.keys("n")
    timer.enter("Slow")
    timer.expect("Slow · 2×2×2")
    timer.keys("C-o Up Enter")
    timer.expect("早い · 2×2×2")
    timer.keys("C-o Down m")
    expect_sessions(("早い", "222", 1), ("Slow", "222", 1))
    timer.keys("C-o Down e Home Enter")
    expect_sessions(("早い", "222", 1), ("Slow", "333", 1))
    timer.keys("C-o Up DC")
    expect_sessions(("Slow", "333", 1))
    timer.keys("BSpace")
    expect_sessions(("早い", "222", 1), ("Slow", "333", 1))
    timer.keys("Right /")
    timer.enter("pyraminx")
    timer.expect(TO_PRESS)
    timer.expect("Pyraminx")


def test_two_programs_at_once(timer, open_terminal):
    add_times(timer, "5.00")
    other = open_terminal()
    other.start("timer", expect="1 solve")
    add_times(other, "7.00")
    timer.expect("2 solves · mean 6.00")
    time_a_solve(timer)
    other.expect("3 solves")


def test_a_long_scramble_can_be_read_to_its_end(home, open_terminal):
    terminal = open_terminal(50, 16)
    terminal.start("timer", "777", expect="Tab read on")
    count, moves = int(re.search(r"\(1/(\d+)\)", terminal.screen())[1]), []
    for leaf in range(count):
        terminal.expect(f"({leaf + 1}/{count})")
        moves += read_scramble(terminal).split()
        terminal.keys("Tab")
    terminal.expect("Tab back")
    add_times(terminal, "3:00")
    assert list_solves(home)[0][1].split() == moves


@pytest.mark.parametrize("size", [(1, 1), (12, 4), (40, 12), (200, 60)])
def test_every_page_survives_any_size(timer, size):
    add_times(timer, "1:02.03", "DNF", "5.00", "6.00", "7.00", "8.00")
    timer.tmux("resize-window", "-x", size[0], "-y", size[1])
    for keys in ["Tab", "C-e", "Enter F4", "F2", *["Right"] * 6, "F2 F4"]:
        timer.keys(keys)
        timer.settled()
    timer.tmux("resize-window", "-x", 80, "-y", 24)
    timer.expect("6 solves")


def test_in_ascii_without_colors(open_terminal):
    terminal = open_terminal(LANG="C", NO_COLOR="1")
    terminal.start("timer", "222", expect=TO_PRESS)
    add_times(terminal, "5.00", "6.00", "7.00", "8.00", "9.00")
    assert "\033[7m" in "".join(terminal.screen("-e").splitlines()[3:10])
    for keys in ["F5", "Right", "F2"]:
        terminal.keys(keys)
        assert terminal.settled().isascii() and "?" not in terminal.screen().rsplit("Timer")[0]


# Never losing a solve.


def test_unsaved_solves_hold_up_quitting_and_are_printed(timer):
    add_times(timer, "5.00")
    scramble = read_scramble(timer)
    resource.prlimit(timer.child(), resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    timer.enter(":add-time 6.78")
    timer.expect("Rubix keeps trying")
    timer.keys("C-q")
    timer.expect("Quit again")
    timer.keys("C-q")
    timer.expect_exit(1)
    assert re.search(rf"6\.78 .* {scramble}", timer.screen("-J"))


def test_a_damaged_database_is_named(home, timer):
    add_times(timer, "5.00")
    timer.keys("C-q")
    timer.expect_exit()
    [path] = home.games.parent.glob("*.db")
    path.write_text("This is no database. " * 100)
    timer.start("timer", expect=":restore-times")
    assert path.name in timer.screen()
    for keys in ["Space", "F2", *["Right"] * 6]:
        timer.keys(keys)
        timer.settled()
    timer.expect("Restore a backup")
    assert path.read_text().startswith("This is no database")


# On screen, and the trainer.


def test_a_solve_on_screen_and_its_replay(home, timer):
    timer.keys("F4")
    timer.expect("The first turn starts the clock")
    solution = home.output("alg", "--invert", "-p", "2", read_scramble(timer, left=40)).split()
    keys = "".join(move[0] if move.endswith("'") else move[0].lower() * (1 + move.endswith("2"))
                   for move in solution)
    timer.send(keys[0])
    timer.expect("Esc gives up")
    assert MENU not in timer.screen()
    timer.send(keys[1:])
    timer.expect("1 solve")
    assert list_solves(home)[0][4][0].count("@") == len(keys)
    timer.keys("F2")
    timer.expect("turns  pauses")
    timer.keys("End Enter")
    timer.expect("next move")
    timer.settled()
    timer.keys("Escape")
    timer.expect(MENU)


def test_the_trainer(home, timer):
    timer.keys("C-k Down Down Down Down c Space Down Space")
    timer.expect("PLL · 2 marked")
    timer.keys("Enter")
    timer.expect("Ctrl+G algorithm")
    timer.expect(TO_PRESS)
    assert " perm" not in timer.screen()
    timer.keys("C-g")
    name = wait_for(lambda: re.search(r"(A[ab] perm): \w", timer.screen()), timer.screen)[1]
    time_a_solve(timer, expect=f"That was {name}")
    timer.keys("C-k Enter" + " Down" * (name == "Ab perm"))
    timer.expect("1 solve, 1 missed")
    timer.keys("Escape Down Enter")
    timer.expect_gone("Trainer")
    timer.expect(TO_PRESS)


def test_a_long_message_leaves_the_scramble_in_sight(timer):
    timer.settled()
    top = timer.screen().splitlines()[:3]
    assert any(MOVES.fullmatch(line.rstrip()) for line in top)
    timer.keys(":")
    timer.send("export-times /" + "far/" * 30 + "away")
    timer.keys("Enter")
    timer.expect("No such")
    assert timer.screen().splitlines()[:3] == top
