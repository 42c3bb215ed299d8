"""The window as a screen reader finds it, which is also how these tests find its controls."""

import functools
import json
import re
import sys

import pytest

from harness import SOURCE, Window, wait_for

CONTROLS = {"push button", "toggle button", "slider", "text", "entry", "spin button", "check box",
            "combo box", "switch", "button", "image"}


class Reader:
    def __init__(self, desktop, *words):
        self.desktop = desktop
        desktop.env["AT_SPI_BUS_ADDRESS"] = desktop.env["DBUS_SESSION_BUS_ADDRESS"]
        desktop.env["GTK_A11Y"] = "atspi"
        desktop.start("/usr/libexec/at-spi2-registryd")
        desktop.run("gdbus", "wait", "--session", "org.a11y.atspi.Registry")
        self.window = Window(desktop, *words)

    def nodes(self, *names):
        text = self.desktop.run(sys.executable, SOURCE / "tests/ui/read_tree.py", *names)
        return json.loads(text or "[]")

    def find(self, name, *roles):
        return wait_for(lambda: [node for node in self.nodes(name)
                                 if node["role"] in (roles or CONTROLS)], lambda: name)[-1]

    @functools.cached_property
    def corner(self):
        return self.find("Sidebar")["box"][:2]

    def locate(self, name, *roles):
        """GTK versions disagree on the origin, so this measures from the button in the corner."""
        x, y, width, height = self.find(name, *roles)["box"]
        corner_x, corner_y = self.corner
        return x - corner_x + 11 + width / 2, y - corner_y + 11 + height / 2

    def click(self, name, *roles):
        self.window.click(*self.locate(name, *roles))

    def hears(self, words):
        return wait_for(lambda: any(words in node["name"] + node["description"]
                                    for node in self.nodes()), lambda: words)


@pytest.mark.parametrize("action", ["scramble", "preferences", "page"])
def test_every_control_has_a_name(desktop, action):
    reader = Reader(desktop, "12")
    reader.window.act(action, "algorithm" if action == "page" else None)
    reader.find(dict(scramble="Go to a move", preferences="Flat net", page="Anaconda")[action])
    controls = [node for node in reader.nodes() if node["role"] in CONTROLS and node["focusable"]
                and node["box"][2] > 0]
    assert len(controls) > 20
    # Old GTK falls back on the name of the class.
    assert [node for node in controls if re.match("$|Gtk|Adw|Rubix", node["name"])] == []


def test_moves_and_faces_can_be_heard(desktop):
    reader = Reader(desktop)
    reader.window.keys("shift+r")
    reader.hears("R'. 3×3×3 — 1 move")
    reader.window.keys("ctrl+d")
    reader.hears("Row 1: white, white, blue")


def test_buttons_and_then_keys(home, desktop):
    reader = Reader(desktop, "4")
    reader.click("2R'")
    reader.window.keys("u")
    reader.click("Wide")
    reader.click("Fw")
    reader.click("y")
    home.expect_moves("2R' U Fw y", "4x4x4")
    reader.window.keys("space")
    reader.window.expect("4×4×4 — 40 moves")
    reader.click("Rewind")
    reader.window.expect("4×4×4 — Solved")


def test_sliders_change_nothing_until_new_puzzle(home, desktop):
    reader = Reader(desktop)
    reader.window.drag(*reader.locate("Z (depth)", "slider"), 200, 0)
    reader.window.keys("r")
    reader.window.expect("3×3×3 — 1 move")
    reader.click("X (width)", "text", "entry")
    reader.window.keys("ctrl+a 1 2 9 Return")
    reader.hears("1 to 128 layers")
    reader.window.keys("BackSpace")
    reader.click("New Puzzle")
    reader.window.expect("12×3×10 — Solved")
    reader.window.keys("f")
    home.expect_moves("F2", "12x3x10")


def test_new_puzzle_from_another_shape(desktop):
    reader = Reader(desktop, "skewb")
    reader.click("New Puzzle")
    reader.window.expect("3×3×3 — Solved")


def test_keyboard_alone(home, desktop):
    reader = Reader(desktop)
    for _ in range(60):
        reader.window.keys("shift+Tab")
        if any(node["focused"] for node in reader.nodes("z'")):
            break
    reader.window.keys("space Return")
    home.expect_moves("z2")
    reader.window.keys("Escape space")
    reader.window.expect("3×3×3 — 25 moves")


def test_shortcuts_cover_solving_and_follow_the_mode(desktop):
    reader = Reader(desktop)
    reader.window.act("enter-colors")
    reader.window.act("help")
    reader.hears("Check the colors")


def test_a_pasted_net_is_solved_and_a_note_has_a_button(home, desktop):
    reader = Reader(desktop, "4")
    reader.window.set_clipboard("r U")
    reader.window.keys("ctrl+v")
    reader.hears("the slice 2R")
    reader.click("Read It That Way", "push button", "button")
    home.expect_moves("2R U", "4x4x4")
    reader.window.act("puzzle", "3")
    reader.window.set_clipboard(home.output("show", "R U F"))
    reader.window.keys("ctrl+v")
    home.expect_moves("R U F")
    reader.window.act("solve")
    home.expect_moves("")
