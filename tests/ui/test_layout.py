"""The window's views, its card and what floats over the puzzle, wide and narrow."""

import json

import pytest

from harness import CONTROLS, Window, sleeps_through, wait_for

BUTTON = ("push button", "button")
TAB = ("page tab",)


def open_window(desktop, narrow, *words, **env):
    window = Window(desktop, *words, **env)
    if narrow:
        window.fold()
    return window


def list_buttons(window):
    return [name for name, _ in window.list_shown(*BUTTON)]


@pytest.mark.parametrize("narrow", [False, True])
def test_the_puzzle_keeps_its_size_under_one_card(desktop, narrow):
    def measure_green():
        patch = window.colors()["F"]
        return pytest.approx(patch.area, rel=0.04), patch.y

    window = open_window(desktop, narrow)
    area, height = measure_green()
    # These moves change nothing but to bring up the playback bar.
    window.act("enter", "R R' " * 30)
    window.locate("Go to the start", *BUTTON)
    assert window.colors()["F"].area == area and measure_green()[1] < height
    window.act("scramble")
    window.act("enter-colors")
    window.locate("Next Face", *BUTTON)
    assert "Go to the start" not in list_buttons(window)
    window.act("dismiss")
    window.act("reset")
    window.expect("3×3×3 — Solved")
    assert window.colors()["F"].area == area


def test_solve_on_the_first_screen_leads_to_a_real_puzzle(desktop):
    window = Window(desktop)
    window.press("Solve", *BUTTON)
    window.locate("Enter Colors", *BUTTON)


def test_the_picture_says_where_it_looks_from(desktop):
    window = Window(desktop, "pyraminx")
    window.act("enter", "B")
    window.act("method", "fast")
    window.act("guide")
    window.expect_words("Seen from the")
    window.act("next")
    wait_for(lambda: not any("Seen" in name for name, _ in window.list_shown("label")))


def test_the_room_around_the_puzzle_orbits_and_zooms(desktop):
    window = Window(desktop)
    window.expect_colors("FR")
    area = window.puzzle_area()
    above = area.at(0.1, 0)[0], area.top - 20
    window.drag(*above, 400, 0)
    assert "L" in window.colors()
    window.pointer("mousemove", *above, "click", 4, "click", 4, "click", 4)
    wait_for(lambda: window.puzzle_area().top < above[1])


def test_the_guides_card_takes_the_playback_bars_place(desktop):
    def count_scrubbers():
        return [name for name, _ in window.list_shown("slider")].count("Go to a move")

    window = Window(desktop, "--scramble")
    assert count_scrubbers() == 1 and "Go to the start" in list_buttons(window)
    window.act("guide")
    window.locate("Next", *BUTTON)
    assert count_scrubbers() == 1 and "Go to the start" not in list_buttons(window)


def test_the_guides_diagram_has_the_color_blind_symbols(desktop):
    def take_diagram():
        picture = window.settled()
        x, y = window.locate("Now", "label").at(1)
        return picture.crop((x, y - 30, x + 60, y + 30))

    # The lesson starts by turning the cube over, with pictures of the two grips.
    window = Window(desktop)
    window.act("enter", "R U F2 D' L B2")
    window.act("guide")
    plain = take_diagram()
    window.act("set", "colors color-blind")
    # The colors are the same in both schemes.
    wait_for(lambda: take_diagram() != plain)
    window.act("set", "colors standard")
    wait_for(lambda: take_diagram() == plain)


@pytest.mark.parametrize("narrow", [False, True])
def test_scramble_and_solve_are_always_in_reach(desktop, narrow):
    # This cube has more move buttons than fit.
    window = open_window(desktop, narrow, "7")
    for _ in range(2):
        assert list_buttons(window).count("Scramble") == 1
        window.press("Scramble", *BUTTON)
        window.expect("7×7×7 — 100 moves")
        window.press("Solve", *BUTTON)
        window.expect("7×7×7 — Solved")
        window.keys("F9")


@pytest.mark.parametrize("narrow", [False, True])
def test_the_first_screen_leads_to_a_real_cube(desktop, narrow):
    window = open_window(desktop, narrow)
    window.press("Solve a Real Cube…")
    window.expect_words("Have a real puzzle in your hand?")
    window.press("Enter Colors", *BUTTON)
    window.expect("3×3×3 — Enter Colors")
    buttons = list_buttons(window)
    assert "Next Face" in buttons and not {"Guide Me", "Scramble", "Enter Colors"} & set(buttons)
    # The move buttons would have nothing to turn.
    window.press("Play", *TAB)
    window.expect("3×3×3 — Solved")


def test_a_typed_scramble_starts_from_solved(home, desktop):
    window = Window(desktop, "--scramble")
    window.keys("alt+2")
    window.press("Type a Scramble…")
    window.expect_words("the top is white and the front is green")
    for text, answer in [("R Q", "column 3"), ("R R'", "leaves the puzzle solved"),
                         ("R U2 F'", "Step 1 of")]:
        window.settled()
        window.keys("ctrl+a")
        window.desktop.xdotool("type", text)
        window.keys("Return")
        window.expect_words(answer)
    home.expect_moves("R U2 F'")


def test_a_narrow_editor_leaves_the_preview_in_view(desktop):
    window = open_window(desktop, True)
    window.press("Algorithms", *TAB)
    window.press("Algorithm", "text")
    window.desktop.xdotool("type", "U")
    wait_for(lambda: set(window.colors(least_area=400)) == set("FRB"))
    assert window.puzzle_area().bottom <= window.locate("Algorithm", "text").top
    # The view's own tab brings back a sidebar that was put away.
    window.act("toggle-sidebar")
    window.locate("Scramble", *BUTTON)
    window.press("Algorithms", *TAB)
    wait_for(lambda: "Scramble" not in list_buttons(window))


@pytest.mark.parametrize("width", [370, 720, 900])
def test_nothing_is_cut_off_in_german(home, desktop, width):
    window = Window(desktop, "--scramble", **home.speak("de"))
    window.resize(width, 640)
    for line in ["dismiss", "page play", "page solve", "page algorithm", "guide", "page solve",
                 "enter-colors", "page solve", "puzzle megaminx", "page play"]:
        window.act(*line.split())
        shown = window.list_shown("label", *CONTROLS, *TAB)
        assert len(shown) > 10 and window.size() == (width, 640)
        assert [name for name, box in shown if box.left < 0 or box.right > width] == [], line


def test_controls_fit_the_puzzle(desktop):
    window = Window(desktop)
    assert window.locate("Size", "label").bottom <= window.locate("X (width)", "slider").top
    window.act("puzzle", "skewb")
    window.locate("Solve a Real Puzzle…")
    assert window.list_shown("slider") == [] and "Size" not in dict(window.list_shown("label"))
    window.press("New Puzzle…")
    window.expect_words("Pyraminx")


@pytest.mark.parametrize("name, beside", [("Choose a puzzle", 1.5), ("Wide", -1), ("Rewind", -1)])
def test_buttons_stand_out_from_what_is_beside_them(desktop, name, beside):
    window = Window(desktop, "--scramble")
    picture = window.settled()
    box = window.locate(name)
    button = picture.crop(box)
    backgrounds = {color for area, color in button.getcolors(1 << 24)
                   if area > 0.2 * button.width * button.height}
    assert backgrounds - {picture.getpixel(box.at(beside))}


def test_the_header_opens_the_picker(desktop):
    window = Window(desktop)
    assert not window.says("Pyraminx")
    window.press("Choose a puzzle")
    window.expect_words("Pyraminx")


def test_help(desktop):
    window = Window(desktop)
    window.act("how-to")
    window.expect_words("Reading Moves")


def test_a_search_shows_progress_and_can_be_canceled(desktop):
    def has_bar():
        return window.read(lambda nodes: any(node.role == "progress bar" and node.box[2] > 0
                                             for node in nodes))

    def has_back_view_button():
        return window.read(lambda nodes: any(node.name == "Back View" and node.box[2] > 0
                                             for node in nodes))

    window = Window(desktop, "--scramble", RUBIX_CACHE=str(desktop.home.path / "cache"))
    assert not has_bar() and has_back_view_button()
    window.act("run", "solve optimal")
    wait_for(has_bar)
    assert not has_back_view_button()
    window.click(*window.locate("Cancel", *BUTTON).at())
    wait_for(lambda: not has_bar())
    window.settled()
    assert window.title() == "3×3×3 — 25 moves" and has_back_view_button()


def test_a_solve_by_hand_is_counted_in_both_front_ends(home, desktop, terminal):
    window = Window(desktop)
    window.act("run", "scramble 2")
    scramble = wait_for(home.game)["history"][0]["moves"]
    window.keys("y shift+y r")
    window.expect_words(" · 1 turn")
    window.quit()
    terminal.start(3, expect=" · 1 turn")
    terminal.keys("R")
    terminal.expect(" · 2 turns")
    terminal.enter(f":({scramble})'")
    terminal.expect(" with 4 turns")
    terminal.keys("q")
    terminal.expect_exit()
    Window(desktop).expect_words(" with 4 turns")


def test_a_paused_solve_uses_no_processor(home, desktop):
    window = Window(desktop, "--scramble")
    window.keys("r")
    window.quit()
    game = home.game()
    game["history"][-1]["time"] = "2020-01-01T00:00:00Z"
    (home.path / "old.rubix").write_text(json.dumps(game))
    window = Window(desktop, "old.rubix")
    window.locate("1 turn", "label")
    wait_for(lambda: sleeps_through(window.process.pid, 1.5))
