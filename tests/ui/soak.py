"""Long random runs, for `./dev soak`. RUBIX_SOAK scales them, and RUBIX_BUILD picks the build."""

import json
import os
import random
import signal
import time

import pytest

from harness import Window, check_sanitizers, wait_for

SCALE = float(os.environ.get("RUBIX_SOAK", 1))
PUZZLES = ["3x3x3", "2x2x2", "3x3x4", "4x4x4", "5x5x5", "1x1x1", "pyraminx", "megaminx", "skewb",
           "square-1", "clock", "bicube", "shifting-2x2x4"]
LETTERS = list("rufldbmesxyzRUFLDBwgoy23.,pvnchg")
SHARED_KEYS = ["Home", "End", "Left", "Right", "Up", "Down", "F2", "F3", "F4", "F5", "F7"]


def assert_games_replay(home):
    """Opening a file replays its history, and refuses one that does not lead to its state."""
    games = sorted(home.games.glob("*.rubix"))
    result = home.run("shell", "1", stdin="".join(f"load {game}\n" for game in games))
    assert len(games) > 1 and (result.returncode, result.stderr) == (0, "")


def test_terminal(home, terminal):
    chance = random.Random(1)
    keys = LETTERS + SHARED_KEYS + "Space Enter BSpace C-y C-r C-e C-g C-t C-u C-k DC ?".split()
    terminal.enter("rubix-term 3 2>errors; echo status $?")
    terminal.expect("3×3×3")
    for _ in range(int(20000 * SCALE) // 20):
        kind = chance.random()
        if kind < 0.05:
            terminal.tmux("resize-window", "-x", chance.randint(1, 160), "-y",
                          chance.randint(1, 60))
        elif kind < 0.15:
            terminal.keys("F6")
            terminal.enter(f":{chance.choice(['puzzle ' + chance.choice(PUZZLES), 'dismiss'])}")
        if kind < 0.8:
            terminal.keys(" ".join(chance.choices(keys, k=20)))
        else:
            events = [(0, "M"), (32, "M"), (0, "m"), (64, "M")]
            terminal.send("".join(
                f"\033[<{button};{chance.randint(1, 90)};{chance.randint(1, 30)}{end}"
                for button, end in chance.choices(events, k=20)))
    terminal.tmux("resize-window", "-x", 80, "-y", 24)
    terminal.keys("C-q")
    terminal.expect("status 0")
    check_sanitizers((home.path / "errors").read_text())
    assert_games_replay(home)


def test_window(home, desktop):
    chance = random.Random(2)
    keys = ([{".": "period", ",": "comma"}.get(key, key) for key in LETTERS] + SHARED_KEYS +
            "space Return BackSpace Delete ctrl+y ctrl+r ctrl+e ctrl+g ctrl+t ctrl+u ctrl+k F9 "
            "alt+1 alt+2".split())
    window = Window(desktop, "3")
    for _ in range(int(20000 * SCALE) // 20):
        kind = chance.random()
        if kind < 0.05:
            desktop.xdotool("windowsize", window.id, chance.randint(370, 1200),
                            chance.randint(400, 790))
        elif kind < 0.15:
            window.act(*chance.choice([("puzzle", chance.choice(PUZZLES)), ("dismiss",)]))
        if kind < 0.8:
            window.keys(" ".join(chance.choices(keys, k=20)), delay=2)
        else:
            area = window.puzzle_area()
            moves = [("mousemove", *area.at(chance.uniform(0.05, 0.95), chance.uniform(0.05, 0.95)))
                     for _ in range(18)]
            window.pointer(*moves[0], "mousedown", 1, *sum(moves[1:], ()), "mouseup", 1)
        window.check_alive()
    window.act("quit")
    window.expect_exit()
    assert_games_replay(home)


def test_timer_view(home, desktop):
    chance = random.Random(3)
    keys = LETTERS[:18] + ("space space Escape Return Delete plus Up Down F3 F4 F9 Shift_L ctrl+d "
                           "ctrl+z ctrl+n ctrl+p ctrl+y ctrl+x ctrl+r ctrl+k ctrl+g").split()
    lines = ["add-time 12.34", "new-session", "delete-session", "train pll", "train off",
             "move-solves #1", "select-solves 1-2", *(f"timer {puzzle}" for puzzle in PUZZLES)]
    window = Window(desktop, "3")
    for _ in range(int(20000 * SCALE) // 40):
        window.act("page", "timer")
        kind = chance.random()
        if kind < 0.05:
            desktop.xdotool("windowsize", window.id, chance.randint(370, 1200),
                            chance.randint(400, 790))
        elif kind < 0.15:
            window.act("timer-tab", chance.choice(["solves", "statistics", "trainer", "options"]))
        elif kind < 0.5:
            window.act("run", chance.choice(lines))
        elif kind < 0.7:
            window.pointer("keydown", "space", "sleep", 0.35, "keyup", "space")
        window.keys(" ".join(chance.choices(keys, k=20)), delay=2)
        window.check_alive()
    window.act("quit")
    window.expect_exit()
    assert home.run("times").stderr == ""


@pytest.mark.parametrize("round_", range(int(200 * SCALE)))
def test_kill(request, home, round_):
    """One turn is typed every few milliseconds, and those typed a second earlier must be there."""
    chance = random.Random(round_)
    if round_ % 4 == 0:
        view = Window(request.getfixturevalue("desktop"), "5", "--scramble")
        pid = view.process.pid
    else:
        view = request.getfixturevalue("terminal")
        view.start("5", "--scramble")
        pid = view.child()
    wait_for(lambda: home.game("5x5x5"))
    typed, end = [], time.monotonic() + chance.uniform(0, 1.6)
    while time.monotonic() < end:
        view.keys(chance.choice("rufldb"))
        typed.append(time.monotonic())
    os.kill(pid, signal.SIGKILL)
    due = sum(moment < time.monotonic() - 1 for moment in typed)
    path = home.games / "5x5x5.rubix"
    assert len(json.loads(path.read_text())["history"]) > due
    assert home.run("shell", "1", stdin=f"load {path}\n").stderr == ""
