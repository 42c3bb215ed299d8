"""Playing in the real window."""

import json

import pytest
from PIL import Image

from harness import BUILD, Window, wait_for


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
    wait_for(lambda: window.keys("Escape") or window.process.poll() == 0)


@pytest.mark.parametrize("keys", ["F10", "question", "ctrl+d", "Tab", "c"])
def test_a_second_escape_does_not_quit(home, desktop, keys):
    window = Window(desktop)
    before = window.settled()
    window.keys(keys)
    window.expect_change(before)
    window.keys("Escape Escape", delay=200)
    window.settled()
    desktop.xdotool("windowfocus", "--sync", window.id)
    window.keys("r")
    home.expect_moves("R")


def block_saving(home):
    home.games.parent.mkdir(parents=True)
    home.games.touch()


def ask_to_quit(window):
    before = window.settled()
    window.keys("ctrl+q")
    window.expect_change(before)


def choose_file(window, title, path):
    desktop = window.desktop
    desktop.xdotool("windowfocus", "--sync", wait_for(lambda: desktop.find(title)))
    window.settled()
    window.set_clipboard(str(path))
    window.keys("ctrl+a ctrl+v")
    window.settled()
    window.keys("Return")


def test_quitting_offers_to_save_elsewhere(home, desktop):
    block_saving(home)
    # GTK's chooser warns about the mount and search services that this desktop lacks.
    window = Window(desktop, "2", G_DEBUG="")
    window.keys("r")
    window.expect("2×2×2 — 1 move")
    window.act("puzzle", "3")
    ask_to_quit(window)
    window.keys("Return")
    choose_file(window, "Save Game", home.path / "two.rubix")
    assert window.process.wait(30) == 0, window.log.read_text()
    assert json.loads((home.path / "two.rubix").read_text())["history"][0]["moves"] == "R"


def test_quitting_unsaved_is_a_failure(home, desktop):
    block_saving(home)
    window = Window(desktop)
    window.keys("r")
    window.expect("3×3×3 — 1 move")
    ask_to_quit(window)
    window.keys("alt+q")
    assert window.process.wait(30) == 1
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
    colors = window.colors()
    assert set(colors) == {"F", "R"} and colors["F"][1] < colors["R"][1]
    window.keys("u")
    assert set(window.colors()) == {"F", "R", "B"}
    window.keys("shift+u minus minus")
    smaller = window.colors()["F"][0]
    assert smaller < 0.7 * colors["F"][0]
    window.pointer("mousemove", 400, 100, "click", 4, "click", 4)
    assert window.colors()["F"][0] > 1.3 * smaller
    window.keys("v " + "Left " * 12)
    assert set(window.colors()) == {"B", "L"}
    window.drag(360, 660, 0, -200)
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
    wait_for(lambda: window.sleeps_through(1))


def test_shortcuts_window_and_escape(desktop):
    window = Window(desktop)
    before = window.settled()
    window.keys("question")
    window.expect_change(before)
    if dialog := desktop.find("Keyboard Shortcuts"):
        desktop.xdotool("windowfocus", "--sync", dialog)
    window.keys("r Escape")
    wait_for(lambda: not desktop.find("Keyboard Shortcuts"))
    window.expect("3×3×3 — Solved")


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
