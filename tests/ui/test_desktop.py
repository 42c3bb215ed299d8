"""The window as a desktop application: files, preferences, sizes and languages."""

import json
import xml.etree.ElementTree

import pytest
from PIL import Image

from harness import SOURCE, Window, find_block, find_code, find_colors, find_table, wait_for


def test_both_front_ends_share_the_game(home, desktop, terminal):
    window = Window(desktop)
    window.keys("r u")
    window.quit()
    terminal.start(3, expect="2 moves")
    terminal.keys("f q")
    terminal.expect_exit()
    window = Window(desktop)
    window.expect("3×3×3 — 3 moves")
    window.keys("d")
    home.expect_moves("R U F D")
    window.process.kill()
    window.process.wait()
    Window(desktop).keys("BackSpace BackSpace")
    home.expect_moves("R U")


def test_save_as_and_open(home, desktop):
    # GTK's chooser warns about the mount and search services that this desktop lacks.
    window = Window(desktop, "2", G_DEBUG="")
    window.keys("r u ctrl+s")
    window.choose_file("Save Game", home.path / "two.rubix")
    saved = json.loads(wait_for(lambda: (home.path / "two.rubix").exists()
                                and (home.path / "two.rubix").read_text()))
    assert [entry["moves"] for entry in saved["history"]] == ["R", "U"]
    window.act("new", "3")
    window.expect("3×3×3 — Solved")
    window.focus()
    window.keys("ctrl+o")
    window.choose_file("Open Game", home.path / "two.rubix")
    window.expect("2×2×2 — 2 moves")


def test_a_bad_file_from_the_desktop_is_reported_in_the_window(home, desktop):
    (home.path / "bad.rubix").write_text("{")
    window = Window(desktop, "--from-desktop", "bad.rubix")
    window.expect_words("bad.rubix")
    assert window.title() == "3×3×3 — Solved"
    window.act("load", SOURCE / "tests/data/version-1.rubix")
    window.expect("3×3×3 — 2 moves")


def test_exports(home, desktop):
    window = Window(desktop)
    window.settled()
    # The view is exported as it will be once this slow turn has been played.
    window.act("speed", 0.25)
    window.act("enter", "y2")
    window.act("save-png", "view.png")
    window.act("save-svg", "net.svg")
    image = Image.open(home.path / "view.png").convert("RGB")
    assert set(find_colors(image)) == {"B", "L"}
    shapes = xml.etree.ElementTree.parse(home.path / "net.svg").iter()
    fills = [shape.get("fill") for shape in shapes]
    assert fills.count("#14b04c") == 9


def test_copy_and_paste(home, desktop):
    window = Window(desktop)
    window.keys("r u ctrl+c")
    wait_for(lambda: window.get_clipboard() == "R U")
    window.keys("ctrl+v")
    home.expect_moves("R U R U")
    window.keys("ctrl+shift+c")
    wait_for(lambda: window.get_clipboard() == home.output("apply", "R U R U"))
    window.keys("ctrl+r")
    home.expect_moves("")
    window.keys("ctrl+v")
    home.expect_moves("R U R U")


def test_preferences_show(desktop):
    window = Window(desktop)
    plain = window.colors()["F"].area
    window.act("set", "letters on")
    assert window.colors()["F"].area < plain
    window.act("set", "color-F blue")
    window.expect_colors("BR")
    window.act("set", "colors standard")
    window.keys("n")
    window.expect_colors("RFDLB")


def test_size_is_remembered_down_to_360(desktop):
    window = Window(desktop)
    window.fold()
    whole = window.puzzle_area()
    window.keys("F9")
    assert window.settled() and window.puzzle_area().bottom <= window.locate("New Puzzle").top
    window.keys("Escape")
    wait_for(lambda: window.puzzle_area() == whole)
    window.quit()
    assert Window(desktop).size() == (370, 640)


def test_high_density(home, desktop):
    window = Window(desktop, GDK_SCALE="2")
    window.resize(1200, 780)
    _, x, y = window.colors()["F"]
    window.drag(x, y, 0, 120)
    home.expect_moves("M")


@pytest.mark.parametrize("language, title", [("de", "1 Zug"), ("es", "1 movimiento")])
def test_translations(home, desktop, language, title):
    window = Window(desktop, **home.speak(language))
    window.fold()
    window.keys("r")
    window.expect(f"3×3×3 — {title}")
    folded = window.settled()
    window.keys("F9")
    window.expect_change(folded)
    assert window.settled().size == (370, 640)


def test_right_to_left(home, desktop):
    # GTK mirrors only a program that is translated, so German stands in for the words.
    window = Window(desktop, LANGUAGE="he:de", **home.speak("he", "IL"))
    window.keys("r")
    window.expect("3×3×3 — 1 Zug")
    colors, area = window.expect_colors("FRD"), window.puzzle_area()
    # The sidebar changes sides, but the puzzle is no mirror image.
    assert area.left < window.size()[0] - area.right and colors["F"].x < colors["R"].x


def test_the_manuals_actions(home, desktop):
    window = Window(desktop)
    desktop.run("sh", "-ec", find_block("playing.md", "gapplication"), cwd=home.path, check=True)
    window.expect("3×3×3 — 28 moves")
    wait_for((home.path / "view.png").exists)


def test_the_manual_lists_every_action(desktop):
    rows = find_table("playing.md", "Commands") + find_table("playing.md", "Actions")
    documented = {usage.split()[0] for row in rows for usage in find_code(row[0])}
    assert set(Window(desktop).actions()) == documented
