"""Entering the colors of a real puzzle, in both front ends."""

import json

import pytest

from harness import Box, Window, find_code, find_colors, find_table, wait_for

SCRAMBLE = "R U F2 D' L B2 U' R2 F D2 L' B"
MISREAD = "wwwwwwwwwrrrrrrrrrgggggggggyyyyyyyyyooooooooobbbbbbbbr"
# In reading order, with the eighth sticker wrong and the blue face backward.
MUDDLED = "woyrwygro" "bbwwogbrw" "owbygoroo" "ybgbrrbrr" "ryybbgrgo" "gwwwyyyog"


def read_out(home):
    """The keys for the scrambled cube, in the order that the cursor takes."""
    state = home.output("apply", SCRAMBLE).translate(str.maketrans("URFDLB", "wrgyob"))
    return [key for face in (0, 4, 2, 1, 5, 3) for key in state[9 * face:9 * face + 9]]


def solving(home, puzzle="3x3x3"):
    return home.game(puzzle).get("solving", {})


def expect_draft(home, start, puzzle="3x3x3"):
    wait_for(lambda: solving(home, puzzle).get("draft", "").startswith(start),
             lambda: solving(home, puzzle))


def click(terminal, text):
    """Clicks the middle of the last place where the screen has `text`."""
    rows = terminal.screen().split("\n")
    y = max(i for i, row in enumerate(rows) if text in row)
    x = rows[y].rindex(text) + len(text) // 2
    terminal.send(f"\033[<0;{x + 1};{y + 1}M\033[<0;{x + 1};{y + 1}m")


def test_terminal(home, terminal):
    keys = read_out(home)
    terminal.start("3")
    terminal.keys("c " + " ".join(keys[:20]) + " q C-q")
    terminal.expect_exit()
    terminal.start("3", expect="Hold the green center toward you")
    terminal.expect("The top right sticker of the green face")
    terminal.keys(" ".join(keys[20:-1]) + " w Enter")
    terminal.expect("10 white instead of 9")
    terminal.keys("Space d")
    home.expect_moves(SCRAMBLE)
    wait_for(lambda: solving(home).get("mode") == "guide")


def test_terminal_mouse(home, terminal):
    terminal.start("3")
    terminal.keys("c")
    terminal.expect("[.]")
    click(terminal, "blue 8")
    click(terminal, "blue 8")
    click(terminal, "[.]")
    expect_draft(home, "B???U")
    terminal.expect("[b]")
    rows = terminal.screen().split("\n")
    y = next(i for i, row in enumerate(rows) if "[b]" in row) + 1
    x = rows[y - 1].index("[b]") + 1
    terminal.send(f"\033[<0;{x};{y}M\033[<32;{x + 10};{y}M\033[<0;{x + 10};{y}m")
    expect_draft(home, "BB??U")
    # The net's last row is the bottom face's.
    click(terminal, ". . .")
    terminal.expect("Face 6 of 6")


def test_terminal_marks_suspects(terminal):
    terminal.start("3")
    terminal.keys("c " + " ".join(MUDDLED) + " PageUp")
    terminal.expect("Face 5 of 6")
    terminal.expect("red +1")
    assert "!" not in terminal.screen()
    terminal.keys("Enter")
    terminal.expect("read that face again")
    terminal.expect("!]")


@pytest.mark.parametrize("row", find_table("real-cube.md", "Language"), ids=lambda row: row[0])
def test_letters_are_as_documented(home, open_terminal, row):
    language = {"English": ("en", "US"), "German": ("de",), "Spanish": ("es",)}[row[0]]
    terminal = open_terminal(80, 24, **home.speak(*language))
    terminal.start("4")
    terminal.keys("C-e x")
    terminal.expect(f"({find_code(row[4])[0]})")
    typed = [(key, face) for cell, face in zip(row[1:], "URFDLB") for key in find_code(cell)]
    terminal.keys(" ".join(key for key, _ in typed))
    expect_draft(home, "".join(face for _, face in typed) + "?", "4x4x4")


@pytest.mark.parametrize("puzzle, stickers", [("megaminx", 10), ("pyraminx", 9), ("7", 48)])
def test_terminal_shows_a_whole_face(open_terminal, puzzle, stickers):
    terminal = open_terminal(80, 24, NO_COLOR="1")
    terminal.start(puzzle)
    terminal.keys("C-e " + "b " * 4)
    terminal.expect("Face 1 of")
    terminal.settled()
    picture = terminal.screen().split("The ")[0].replace("(b)", "")
    assert picture.count("b") == 4 and picture.count(".") >= stickers - 4, picture


def test_terminal_setup_offers_a_real_puzzle(terminal):
    terminal.start(expect="Have a real puzzle in your hand?")
    terminal.keys("Up PageDown PageDown c")
    terminal.expect("Face 1 of 12")


def test_terminal_setup_reaches_every_named_puzzle(home, terminal):
    names = [line.split()[0] for line in home.output("puzzles").splitlines()
             if line[:1].islower()]
    terminal.start(expect="Cuboid")
    terminal.keys("Up" + " Right" * len(names) + " Enter")
    terminal.expect("— Solved")
    terminal.enter(":scramble")
    wait_for(lambda: home.game(names[-1]), terminal.screen)


def test_check_keeps_the_short_names_for_scripts(home):
    error = json.loads(home.run("check", "--json", MISREAD).stdout)["error"]
    assert error["stickers"] == ["B9"] and error["repair"] == MISREAD[:-1].upper() + "B"
    assert "Is the bottom right sticker of the blue face really blue" in error["message"]


def test_colors_inflect(home, open_terminal):
    german = home.speak("de")
    assert "das untere rechte Feld der blauen Seite" in home.run("check", MISREAD, **german).stdout
    lesson = home.output("solve", "--method", "beginner", "--explain", SCRAMBLE, **german)
    assert "die weiße Seite" in lesson and "Ihr weißes Feld" in lesson
    terminal = open_terminal(80, 24, **german)
    terminal.start("3")
    terminal.keys("c")
    terminal.expect("den weißen Mittelstein")


def split_area(window):
    """The parts of the puzzle's area for the solid, the thumbnail and the large face."""
    shot, area = window.settled(), window.puzzle_area()
    x, y = area.at(0.4, 0.53)
    return [find_colors(shot, box, least_area=20, step=1)
            for box in (Box(area.left, area.top, x, y), Box(area.left, y, x, area.bottom),
                        Box(x, area.top, area.right, area.bottom))]


@pytest.mark.parametrize("size", [(1000, 760), (360, 640)])
def test_window_paints_in_every_picture(home, desktop, size):
    window = Window(desktop, "3")
    window.resize(*size)
    window.keys("ctrl+e")
    window.expect("3×3×3 — Enter Colors")
    solid, thumbnail, face = split_area(window)
    # The white face has its neighbors around it.
    assert face["L"].x < face["B"].x < face["R"].x and face["B"].y < face["L"].y < face["F"].y
    window.press("red, 8 left")
    window.click(face["B"].x, (3 * face["B"].y + face["F"].y) / 4)
    expect_draft(home, "?R??U")

    window.click(thumbnail["D"].x, thumbnail["D"].y)
    window.expect_words("Hold the yellow center toward you")
    window.press("Next Face")
    window.expect_words("Face 1 of 6")
    window.press("blue, 8 left")
    solid = split_area(window)[0]
    window.click(solid["R"].x, solid["R"].y)
    expect_draft(home, "?B??U")
    window.quit()


def test_window(home, desktop):
    keys = read_out(home)
    window = Window(desktop, "3")
    window.keys("c " + " ".join(keys[:-1]) + " w")
    window.press("Done")
    window.expect_words("Is the bottom right sticker of the yellow face really green")
    window.press("Correct It")
    window.press("Done")
    home.expect_moves(SCRAMBLE)
    window.quit()
    assert solving(home)["mode"] == "guide"


def test_window_leads_the_mouse_from_face_to_face(home, desktop):
    def list_next_buttons():
        buttons = window.list_shown("push button", "button")
        assert "Done" not in dict(buttons)
        return [box for name, box in buttons if name == "Next Face"]

    window = Window(desktop, "3")
    window.keys("c")
    window.expect("3×3×3 — Enter Colors")
    face = split_area(window)[2]
    for i in range(9):
        if i < 2:
            window.press(f"green, {8 - i} left")
        window.click(face["B"].x + (i % 3 - 1) * (face["R"].x - face["L"].x) / 4,
                     face["L"].y + (i // 3 - 1) * (face["F"].y - face["B"].y) / 4)
    expect_draft(home, "FFFFUFFFF")
    window.expect_words("Go on to the next face")
    window.click(*list_next_buttons()[1].at())
    window.expect_words("Face 2 of 6")


def test_window_marks_suspects_and_keeps_the_colors(desktop):
    def count_colors():
        area = window.puzzle_area()
        face = window.settled().crop((area.at(0.4)[0], area.top, area.right, area.bottom))
        return {color: count for count, color in face.getcolors(1 << 24) if count > 4000}

    window = Window(desktop, "3")
    window.keys("c " + " ".join(MUDDLED) + " Prior")
    window.expect_words("Face 5 of 6")
    before = count_colors()
    window.keys("Return")
    window.expect_words("Most of the wrong pieces touch the blue face")
    assert window.says("Face 5 of 6")
    after = count_colors()
    assert len(before) >= 5 and after != before and after == pytest.approx(before, rel=0.15)


def test_window_keeps_the_grip_in_sight_of_a_long_refusal(home, desktop):
    window = Window(desktop, "3", **home.speak("de"))
    window.resize(360, 640)
    window.act("colors", "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB")
    window.expect_words("Ecke")
    labels = window.list_shown("label")
    grip = next(box for name, box in labels if name.startswith("Halten Sie"))
    refusal = next(box for name, box in labels if "Ecke" in name)
    # A scroll bar that lies over the words would be hidden until the pointer moves.
    bar, = (box for _, box in window.list_shown("scroll bar") if box.left >= refusal.right)
    assert grip.bottom <= refusal.top < bar.bottom < refusal.bottom


def test_the_back_view_takes_no_room(home, desktop):
    window = Window(desktop, "3")
    window.act("run", "enter-colors current")
    window.expect("3×3×3 — Enter Colors")
    before = split_area(window)[0]["F"].area
    window.act("toggle-back-view")
    wait_for(lambda: home.preferences.exists() and "back-view=on" in home.preferences.read_text())
    assert split_area(window)[0]["F"].area == pytest.approx(before, rel=0.02)


def test_window_survives_a_burst_of_messages(home, desktop):
    window = Window(desktop, "3")
    window.keys("c w w w w " + "r " * 60, delay=8)
    window.settled()
    wait_for(lambda: solving(home).get("cursor") == 4, lambda: solving(home))
    window.quit()


def test_window_takes_colors_from_a_file_and_the_clipboard(home, desktop):
    state = home.output("apply", SCRAMBLE)
    (home.path / "cube.txt").write_text(state[:50] + "????", encoding="utf-16")
    window = Window(desktop, "3")
    window.act("load-colors", home.path / "cube.txt")
    expect_draft(home, state[:50] + "????")
    window.set_clipboard(state.lower())
    window.keys("ctrl+v")
    expect_draft(home, state)
