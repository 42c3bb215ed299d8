"""The window's Algorithms view."""

import pytest
from PIL import Image, ImageChops

from harness import Window, find_colors, wait_for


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


def find_undimmed(window, plain):
    """The faces whose colors are still just as they were in the picture `plain`."""
    shot = window.settled()
    same = ImageChops.difference(shot, plain).convert("L").point(lambda change: 255 * (change < 4))
    return set(find_colors(Image.composite(shot, Image.new("RGB", shot.size), same),
                           window.puzzle_area()))


def test_highlights(window):
    window.act("algorithm-edit", "D")
    # D brings orange to the bottom row of the front, and green to that of the right.
    window.expect_colors("FRL")
    plain = window.settled()
    window.act("algorithm-highlight", "moved")
    wait_for(lambda: find_undimmed(window, plain) == set("FL"))
    window.act("algorithm-highlight", "RL")
    wait_for(lambda: find_undimmed(window, plain) == set("FR"))
    window.keys("alt+1")
    window.expect_colors("FR")
    window.keys("alt+3")
    window.expect_colors("FRL")
    assert find_undimmed(window, plain) == set("FRL")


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


def darkest_per_line(window, n_lines):
    """The darkest pixel on each line of the editor's text, from 0 for black to 255."""
    left, top, right, bottom = window.locate("Algorithm", "text")
    shot, margin = window.settled().convert("L"), 12
    height = (bottom - top - 2 * margin) / n_lines
    return [shot.crop((left + margin, top + margin + round(line * height), right - margin,
                       top + margin + round((line + 1) * height))).getextrema()[0]
            for line in range(n_lines)]


def test_comments_are_gray_even_beside_a_fault(window):
    lines = {"#3 R U": False, "// é R U": True, "# R U": True, "/* R U": True, "R U */": True,
             "F B": False, "(R U": False}
    window.keys("Escape")
    window.act("algorithm-edit", "\n".join(lines))
    window.expect_words("never closed")
    assert [ink > 95 for ink in darkest_per_line(window, len(lines))] == list(lines.values())


def test_the_editor_grows_and_the_caret_stays_in_view(window):
    def edges():
        window.settled()
        box = window.locate("Algorithm", "text")
        return box.top, box.bottom

    window.resize(1000, 420)
    first_top, _ = edges()
    window.keys("shift+r Return " * 40)
    top, bottom = edges()
    assert bottom - top > 420 and top < 0 < bottom < 420
    assert window.locate("Apply").bottom < 420
    window.click(window.locate("Algorithm", "text").at()[0], 200)
    assert edges() == (top, bottom)
    window.keys("ctrl+Home")
    assert abs(edges()[0] - first_top) < 16


def test_the_analysis_is_folded_under_its_summary(window):
    window.act("algorithm-edit", "R U")
    window.expect_words("2 moves, order 105")
    assert not window.says("twisted clockwise")
    window.press("2 moves, order 105", "label")
    window.expect_words("UFR (twisted clockwise)")
    window.act("algorithm-edit", "R U R' U'")
    window.expect_words("4 HTM")
    assert not window.says("2 HTM")


def test_a_folded_setup_is_named_and_opens_for_a_fault(window):
    window.act("algorithm-edit", "https://alpha.twizzle.net/edit/?setup-alg=M2+S&alg=U")
    window.locate("M2 S", "label")
    window.act("puzzle", "pyraminx")
    window.expect_words("In the setup")
    window.press("Setup moves", "text")
    assert copy(window) == "M2 S"


def test_patterns_fit_the_puzzle(window):
    for puzzle in "megaminx", "2", "3x3x4", "skewb":
        window.act("puzzle", "6")
        window.expect_words("Checkerboard")
        window.act("puzzle", puzzle)
        wait_for(lambda: not window.says("Checkerboard"))
    window.act("puzzle", "6")
    window.press("Checkerboard")
    window.press("Algorithm", "text")
    assert copy(window) == "Rw2 Lw2 Uw2 Dw2 Fw2 Bw2"


def test_shift_tab_passes_the_folded_rows(window):
    window.desktop.xdotool("type", "R U")
    window.expect_words("order 105")
    window.keys("Tab " * 9 + "shift+Tab " * 9)
    assert copy(window) == "R U"
