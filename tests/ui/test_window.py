"""Playing in the real window."""

import json
import time

import pytest
from PIL import Image

from harness import BUILD, Window, sleeps_through, wait_for


def test_keys_turn_scramble_and_solve(home, desktop):
    window = Window(desktop)
    window.expect("3×3×3 — Solved")
    window.keys("r shift+u m x f BackSpace ctrl+z ctrl+y ctrl+z ctrl+shift+z")
    home.expect_moves("R U' M x")
    window.keys("space")
    window.expect("3×3×3 — 25 moves")
    window.keys("Return")
    window.expect("3×3×3 — Solved")
    window.keys("Home period")
    window.expect("3×3×3 — 26 moves")
    window.act("speed", 50)
    window.keys("p")
    window.expect("3×3×3 — Solved")
    window.quit("q")


def test_digits_and_escape(home, desktop):
    window = Window(desktop, "3", "3", "5")
    plain = window.settled()
    window.keys("3")
    window.expect_change(plain)
    window.keys("Escape r 2 f")
    home.expect_moves("R2 2F", "3x3x5")
    # Esc quits only when nothing has been dismissed for a while.
    wait_for(lambda: window.keys("Escape") or window.process.poll() is not None)
    window.expect_exit()


@pytest.mark.parametrize("keys", ["F10", "question", "ctrl+d", "Tab", "c"])
def test_a_second_escape_does_not_quit(home, desktop, keys):
    window = Window(desktop)
    before = window.settled()
    window.keys(keys)
    window.expect_change(before)
    # A dialog that is still closing would swallow a single further press.
    deadline = time.monotonic() + 0.8
    window.keys("Escape Escape")
    while time.monotonic() < deadline:
        window.focus()
        window.keys("Escape")
    window.settled()
    window.focus()
    window.keys("r")
    home.expect_moves("R")


def block_saving(home):
    home.games.parent.mkdir(parents=True)
    home.games.touch()


def ask_to_quit(window):
    window.keys("ctrl+q")
    window.expect_words("Save Elsewhere Before Quitting?")
    window.settled()


def test_quitting_offers_to_save_elsewhere(home, desktop):
    block_saving(home)
    # GTK's chooser warns about the mount and search services that this desktop lacks.
    window = Window(desktop, "2", G_DEBUG="")
    window.keys("r")
    window.expect("2×2×2 — 1 move")
    window.act("puzzle", "3")
    ask_to_quit(window)
    window.keys("Return")
    window.choose_file("Save Game", home.path / "two.rubix")
    window.expect_exit()
    assert json.loads((home.path / "two.rubix").read_text())["history"][0]["moves"] == "R"


def test_quitting_unsaved_is_a_failure(home, desktop):
    block_saving(home)
    window = Window(desktop)
    window.keys("r")
    window.expect("3×3×3 — 1 move")
    ask_to_quit(window)
    window.keys("alt+q")
    window.expect_exit(1)
    assert "game of 3×3×3 are not saved" in window.log.read_text()


def test_a_view_replaces_only_an_earlier_view(home, desktop):
    view, photo = home.path / "view.png", home.path / "photo.png"
    Image.new("RGB", (9, 9)).save(photo)
    window = Window(desktop)
    window.settled()
    window.act("save-png", view)
    first = view.read_bytes()
    window.keys("u")
    window.expect("3×3×3 — 1 move")
    window.settled()
    window.act("save-png", view)
    window.act("save-png", photo)
    assert view.read_bytes() != first and Image.open(view).info["Software"] == "Rubix"
    assert Image.open(photo).size == (9, 9)


def test_fast_typing(home, desktop):
    Window(desktop).keys("r u shift+f d l " * 40, delay=0)
    home.expect_moves("R U F' D L " * 40)


@pytest.mark.parametrize("layout", ["us", "ru", "gr", "il"])
def test_caps_lock_and_layouts(home, desktop, layout):
    desktop.run("setxkbmap", layout, check=True)
    window = Window(desktop)
    # These are the hardware codes of Caps Lock, R and U.
    window.keys("27 66 30 shift+27 66")
    home.expect_moves("R U R'")


def test_pixels_and_camera(desktop):
    window = Window(desktop)
    colors = window.expect_colors("FR")
    assert colors["F"].x < colors["R"].x
    window.keys("u")
    window.expect_colors("FRB")
    window.keys("shift+u minus minus")
    smaller = window.expect_colors("FR")["F"].area
    assert smaller < 0.7 * colors["F"].area
    background = window.puzzle_area().at(0.05, 0.85)
    window.pointer("mousemove", *background, "click", 4, "click", 4)
    assert window.colors()["F"].area > 1.3 * smaller
    window.keys("v " + "Left " * 12)
    window.expect_colors("BL")
    window.drag(*background, 0, -200)
    assert "D" in window.colors()
    window.expect("3×3×3 — Solved")


def test_sticker_drags(home, desktop):
    window = Window(desktop)
    _, x, y = window.colors()["F"]
    still = window.settled()
    window.drag(x, y, 0, 90, release=False)
    window.expect_change(still)
    assert window.title() == "3×3×3 — Solved"
    window.pointer("mouseup", 1)
    home.expect_moves("M")
    window.keys("BackSpace " + "Left " * 12)
    _, x, y = window.colors()["B"]
    window.drag(x, y, 0, 90)
    home.expect_moves("M'")


def test_idle_uses_no_processor(desktop):
    window = Window(desktop)
    window.keys("r")
    window.expect("3×3×3 — 1 move")
    wait_for(lambda: sleeps_through(window.process.pid, 1))


def test_the_shortcuts_take_the_keys_until_escape(home, desktop):
    """They are a window of their own on libadwaita 1.2, and a part of the main one on 1.9."""
    def are_shown():
        return window.read(lambda nodes: any(
            node.name == "Keyboard Shortcuts" and node.role in ("dialog", "frame")
            for node in nodes))

    window = Window(desktop)
    window.keys("question")
    wait_for(are_shown)
    window.settled()
    # F2 would scramble. Tab first leaves any search field, which keeps keys for its own reasons.
    window.keys("Tab F2")
    window.settled()
    window.keys("Escape")
    wait_for(lambda: not are_shown())
    window.focus()
    window.keys("u")
    home.expect_moves("U")


def test_second_launch_switches_the_window(desktop):
    window = Window(desktop, "--scramble")
    window.expect("3×3×3 — 25 moves")
    assert desktop.start(BUILD / "rubix", "4", "4", "4").wait() == 0
    window.expect("4×4×4 — Solved")
    assert desktop.start(BUILD / "rubix", "3").wait() == 0
    window.expect("3×3×3 — 25 moves")


@pytest.mark.parametrize("words, status, cause", [
    ("0", 1, "1 to 128"), ("3 3", 2, "three sizes"), ("--frob", 2, "--frob"),
    ("gone.rubix", 1, "gone.rubix"), ("", 1, "--tui"), ("--tui 3", 1, "ssh -t")])
def test_refusals_need_no_display(home, words, status, cause):
    result = home.run(*words.split(), program="rubix")
    assert result.returncode == status and cause in result.stderr
