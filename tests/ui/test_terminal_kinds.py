"""The terminal program in other terminals and locales than those of test_terminal.py."""

import re
import subprocess

import pytest

from harness import BUILD, classify, wait_for

TRUECOLOR, INDEXED = "48;2;", "48;5;"


def show(terminal, settings):
    """The picture of a one-shot command, with its colors."""
    terminal.enter(f"clear; env {settings} rubix-term show R; echo done$?")
    terminal.expect("done0")
    screen = terminal.screen("-e")
    terminal.enter("clear")
    terminal.expect_gone("done0")
    return screen


def test_the_locale_decides_the_charset(home, terminal):
    for name, charset in [("en_IN", "UTF-8"), ("en_US", "ISO-8859-1")]:
        subprocess.run(["localedef", "-i", "POSIX", "-f", charset, home.path / name],
                       capture_output=True)  # It warns of the categories that POSIX lacks.
    for settings, is_utf8 in [("LANG=en_IN", True), ("LANG=C LC_CTYPE=en_IN", True),
                              ("LANG=en_IN LC_TIME=missing", True), ("LANG=missing.utf8", True),
                              ("LANG=en_IN LC_ALL=C", False), ("LANG=en_US", False),
                              ("LANG=missing", False)]:
        assert ("▄" in show(terminal, f"LOCPATH={home.path} {settings}")) == is_utf8, settings


def test_the_environment_decides_the_colors(terminal):
    for settings, wanted in [
            ("TERM=vte-256color", {INDEXED}), ("TERM=vte COLORTERM=truecolor", {TRUECOLOR}),
            ("TERM=vt100", set()), ("TERM=vt220 COLORTERM=truecolor", set()),
            ("TERM=screen-256color COLORTERM=truecolor", {TRUECOLOR}),
            ("TERM=tmux-256color STY=1.outer COLORTERM=truecolor", {TRUECOLOR}),
            ("-u TMUX TERM=screen.xterm-256color COLORTERM=truecolor", {INDEXED}),
            ("-u TMUX TERM=xterm-256color STY=1.inner COLORTERM=24bit", {INDEXED})]:
        assert set(re.findall("48;[25];", show(terminal, settings))) == wanted, settings


def test_gnu_screen(home, open_terminal):
    terminal = open_terminal(COLORTERM="truecolor", SCREENDIR=str(home.path / "run"))
    terminal.enter("screen -c /dev/null rubix-term 3")
    try:
        terminal.expect("3×3×3 — Solved")
        assert len(set(re.findall(INDEXED + r"\d+", terminal.screen("-e")))) >= 4
    finally:
        # Otherwise screen would detach, and outlive the test.
        terminal.keys("C-q q")
        terminal.expect("screen is terminating")


def find_extent(image):
    """The first and last x at which a colored sticker shows."""
    columns = [index % image.width for index, pixel in enumerate(image.getdata())
               if classify(pixel)]
    return (min(columns), max(columns)) if columns else (0, 0)


@pytest.mark.parametrize("words", [["3"], ["show", "R"]], ids=["view", "show"])
def test_wide_half_blocks_do_not_shear_the_picture(desktop, words):
    def measure():
        shot = desktop.screenshot()
        return [find_extent(shot.crop((0, y, 640, y + 400))) for y in (0, 400)]

    def agree():
        narrow, wide = measure()
        # A column is 7 pixels.
        return narrow[1] - narrow[0] > 150 and all(abs(a - b) < 10 for a, b in zip(narrow, wide))

    for widths, y in [("+cjk_width", 0), ("-cjk_width", 400)]:
        desktop.start("xterm", "-u8", widths, "-fa", "DejaVu Sans Mono", "-fs", "8", "-geometry",
                      f"80x24+0+{y}", "-hold", "-e", BUILD / "rubix-term", *words)
    wait_for(agree, measure)


def test_a_paste_that_never_ends_leaves_the_keys_alive(home, terminal):
    terminal.start(3)
    terminal.send("\033[200~R U")
    terminal.expect(":R U")
    terminal.keys("Enter")
    home.expect_moves("R U")
    terminal.keys("f")
    home.expect_moves("R U F")


def test_a_paste_that_never_ends_is_given_up_during_an_animation(terminal):
    terminal.start(3)
    terminal.enter(":(R U)500")
    terminal.keys("Home p")
    terminal.expect("p pause")
    terminal.send("\033[200~F D")
    terminal.expect(":F D")


def test_the_rest_of_a_slow_paste_is_not_keys(home, terminal):
    terminal.start(3)
    terminal.send("\033[200~R U")
    terminal.expect(":R U")
    terminal.send("\rF\rD\033[201~")
    terminal.expect(":R U F D")
    terminal.keys("Enter")
    home.expect_moves("R U F D")
    assert [entry["moves"] for entry in home.game()["history"]] == ["R U F D"]


def test_a_paste_that_never_ends_leaves_the_shell_alive(terminal):
    terminal.start("shell", 3, expect="3x3x3>")
    terminal.send("\033[200~R \033[201~U \033[200~F")
    terminal.keys("Enter")
    terminal.expect("3 moves")
