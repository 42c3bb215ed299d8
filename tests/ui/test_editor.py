"""The window's Algorithm page."""

import pytest

from harness import Window, wait_for


@pytest.fixture
def window(desktop):
    window = Window(desktop)
    window.keys("alt+3")
    window.press("Algorithm", "text")
    return window


def copy(window, keys="ctrl+a ctrl+c"):
    window.set_clipboard("")
    window.keys(keys) if " " in keys else window.act(keys)
    return wait_for(window.get_clipboard)


def test_typing_previews_and_only_apply_plays(home, window):
    window.desktop.xdotool("type", "U // quit")
    window.keys("Return shift+u")
    window.expect_colors("FRBL")
    window.keys("Up")
    window.expect_colors("FRB")
    assert window.title() == "3×3×3 — Solved"
    window.act("algorithm-apply")
    home.expect_moves("U2")


def test_faults_are_underlined(window):
    def has_red():
        editor = window.settled().crop(window.locate("Algorithm", "text"))
        return any(red > green + 25 for _, (red, green, _) in editor.getcolors(1 << 24))

    window.desktop.xdotool("type", "(R U")
    wait_for(has_red)
    window.keys("parenright")
    wait_for(lambda: not has_red())


def test_rewriting_keeps_brackets_and_comments(window):
    window.desktop.xdotool("type", "[R, U] F F // hi")
    assert copy(window) == "[R, U] F F // hi"
    window.act("algorithm-invert")
    window.act("algorithm-mirror")
    assert copy(window) == "F F [U', L'] // hi"
    window.act("algorithm-simplify")
    assert copy(window) == "F2 U' L' U L"


def test_links_round_trip(home, window):
    link = home.output("alg", "-p", "4", "--link", "--setup", "F", "r U // a") + "&setup-anchor=end"
    window.act("algorithm-edit", link)
    window.expect("4×4×4 — Solved")
    assert copy(window, "algorithm-copy-link") == link


def test_a_pasted_link_can_be_undone(window):
    window.desktop.xdotool("type", "F")
    window.set_clipboard("https://alpha.twizzle.net/edit/?alg=U")
    window.keys("ctrl+a ctrl+v")
    window.expect_colors("FRB")
    window.keys("ctrl+z")
    window.settled()
    window.keys("ctrl+z")
    assert copy(window) == "F"


def test_highlights(window):
    window.act("algorithm-edit", "D")
    # D brings orange to the bottom row of the front, and green to that of the right.
    plain = window.expect_colors("FRL")
    window.act("algorithm-highlight", "moved")
    assert window.expect_colors("FL")["F"].area < plain["F"].area / 2
    window.act("algorithm-highlight", "RL")
    window.expect_colors("FR")
    window.keys("alt+1")
    wait_for(lambda: window.colors()["R"].area > 1.2 * plain["R"].area)


def test_the_other_reading_is_spelled_out(window):
    window.act("puzzle", "4")
    window.act("algorithm-edit", "(r U)2 // parity")
    window.act("algorithm-reread")
    assert copy(window) == "(2R U)2 // parity"


def test_a_state_is_not_applied_as_moves(home, window):
    window.act("algorithm-edit", home.output("show", "R U"))
    window.act("algorithm-apply")
    window.act("turn", "F")
    home.expect_moves("F")
