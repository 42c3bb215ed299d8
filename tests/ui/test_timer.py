"""The window's Timer view."""

import json
import re
import resource
import signal
import time

import pytest

from harness import CONTROLS, Window, sleeps_through, wait_for
from invented import write_solves

BUTTON = ("push button", "button", "toggle button")
TAB = ("page tab",)
READY = "Hold Space"


def open_timer(desktop, *words, **env):
    window = Window(desktop, *words, **env)
    window.act("page", "timer")
    window.expect_words(READY)
    return window


def list_solves(home, session=1):
    """As csTimer has them: the penalty and the time, the scramble, the comment and so on."""
    return json.loads(home.output("times", "export")).get(f"session{session}", [])


def expect_solves(home, describe, wanted, session=1):
    def read():
        return [describe(solve) for solve in list_solves(home, session)]

    wait_for(lambda: read() == wanted, lambda: f"wanted {wanted}, got {read()}")


def expect_times(home, wanted, session=1):
    expect_solves(home, lambda solve: solve[0][1], wanted, session)


def expect_count(home, count):
    expect_solves(home, bool, [True] * count)


def add_times(window, *times):
    for text in times:
        window.expect_words(READY)
        window.act("run", f"add-time {text}")


def start(window, down=("keydown", "space"), up=("keyup", "space")):
    window.expect_words(READY)
    window.pointer(*down)
    window.expect_words("Release to start")
    window.pointer(*up)
    wait_for(lambda: not window.says("Release to start"))
    assert not window.says(READY)


def read_scramble(window):
    pattern = re.compile(r"([URFDLB]['2]? ){3,}[URFDLB]['2]?")
    return wait_for(lambda: window.read(lambda nodes: next(
        (node.name for node in nodes if pattern.fullmatch(node.name)), None)))


def focus_dialog(window):
    """It may be a window of its own."""
    window.settled()
    for other in window.desktop.xdotool("search", "--onlyvisible", "--name", "").split():
        if other != window.id and window.desktop.xdotool("getwindowpid", other):
            window.desktop.xdotool("windowfocus", "--sync", other)


def answer(window, name, text):
    """Types into the dialog whose field has that name."""
    window.locate(name, "text", "entry")
    focus_dialog(window)
    window.set_clipboard(text)
    window.keys("ctrl+a ctrl+v")
    window.settled()
    window.keys("Return")
    wait_for(lambda: not window.says("Cancel"))
    window.focus()


def test_only_a_hold_starts_the_clock(home, desktop):
    window = open_timer(desktop)
    scramble = read_scramble(window)
    window.keys("space")
    window.settled()
    assert window.says(READY)
    start(window)
    window.keys("space")
    expect_solves(home, lambda solve: solve[1], [scramble])
    window.expect_words(READY)
    assert read_scramble(window) != scramble
    wait_for(lambda: sleeps_through(window.process.pid, 2), lambda: "an idle timer ticks")


def test_any_key_stops_the_clock_and_does_nothing_else(home, desktop):
    window = open_timer(desktop)
    keys = ["q", "Shift_L", "Tab", "F10", "Escape", "Delete", "alt+1", "ctrl+q", "Caps_Lock"]
    for count, key in enumerate(keys, 1):
        start(window)
        window.keys(key)
        expect_count(home, count)
    window.expect("3×3×3 — Timer")


def test_a_stopped_window_changes_no_time(home, desktop):
    window = open_timer(desktop)
    window.settled()
    window.process.send_signal(signal.SIGSTOP)
    try:
        window.pointer("keydown", "space", "sleep", 0.5)
        before = time.monotonic()
        window.pointer("keyup", "space", "sleep", 1, "key", "x")
        longest = time.monotonic() - before
        time.sleep(2)
    finally:
        window.process.send_signal(signal.SIGCONT)
    expect_count(home, 1)
    assert 990 <= list_solves(home)[0][0][1] <= 1000 * longest + 10


def test_the_pointer_starts_on_the_clock_and_stops_anywhere(home, desktop):
    window = open_timer(desktop)
    window.settled()
    play = window.locate("Play", *TAB)
    start(window, ("mousemove", *window.locate("Stopwatch", "timer").at(), "mousedown", 1),
          ("mouseup", 1))
    window.click(*play.at())
    expect_count(home, 1)
    window.settled()
    assert window.title() == "3×3×3 — Timer"


def test_no_key_of_play_gets_through(home, desktop):
    window = open_timer(desktop)
    for title in ["3×3×3", "2×2×2"]:
        window.expect(f"{title} — Timer")
        # For two seconds after a mode has ended, Esc would not quit anyway.
        time.sleep(2.1)
        window.keys("Escape Escape q Return space r s BackSpace")
        window.act("puzzle", "2")
    window.act("page", "play")
    window.expect("2×2×2 — Solved")
    window.act("puzzle", "3")
    window.expect("3×3×3 — Solved")
    window.keys("r")
    home.expect_moves("R")


def test_another_puzzle_stays_in_the_timer_though_left_in_the_guide(desktop):
    window = Window(desktop, "2", "--scramble")
    window.act("guide")
    window.locate("Next", *BUTTON)
    window.act("puzzle", "3")
    window.act("page", "timer")
    window.expect("3×3×3 — Timer")
    window.act("puzzle", "2")
    window.expect("2×2×2 — Timer")


def test_only_the_clock_is_shown_while_it_runs(desktop):
    def count_colors():
        picture = window.screenshot()
        width, height = picture.size
        return [len(picture.crop(box).getcolors(1 << 24)) for box in [
            (10, 10, width - 10, clock.top - 10), (10, 10, clock.left, height - 10),
            (10, clock.bottom + 20, width - 10, height - 10)]]

    window = open_timer(desktop)
    add_times(window, "12.34")
    window.keys("Delete")
    window.expect_words("Deleted")
    window.settled()
    clock = window.locate("Stopwatch", "timer")
    assert min(count_colors()) > 50
    start(window)
    wait_for(lambda: count_colors() == [1, 1, 1], count_colors)
    assert window.locate("Stopwatch", "timer") == clock
    assert len(window.screenshot().crop(clock).getcolors(1 << 24)) > 10
    window.keys("x")
    wait_for(lambda: min(count_colors()) > 50)


def test_inspection_comes_first(home, desktop):
    window = open_timer(desktop)
    window.keys("F3")
    window.expect_words("Press Space to inspect")
    window.keys("space")
    start(window)
    window.keys("x")
    expect_count(home, 1)
    window.expect_words("Press Space to inspect")


def test_penalties_and_space_after_a_click(home, desktop):
    window = open_timer(desktop)
    add_times(window, "12.34")
    for name, penalty, text in [("+2", 2000, "14.34+"), ("DNF", -1, "DNF(12.34)"),
                                ("DNF", 0, "12.34")]:
        window.press(name, *BUTTON)
        expect_solves(home, lambda solve: solve[0], [[penalty, 12340]])
        window.expect_words(f"Solve 1: {text},")
    window.press("Stats", *TAB)
    start(window)
    window.keys("x")
    expect_count(home, 2)


def test_space_after_a_stray_tab_starts_the_clock(home, desktop):
    window = open_timer(desktop)
    add_times(window, "12.34")
    window.keys("Tab")
    start(window)
    window.keys("x")
    expect_solves(home, lambda solve: solve[0][0], [0, 0])
    window.expect_words(READY)
    window.settled()
    window.keys("Tab Return")
    expect_solves(home, lambda solve: solve[0][0], [0, 2000])


def test_times_are_typed_in_one_after_another(home, desktop):
    window = open_timer(desktop)
    window.keys("ctrl+t 1 2 3 4 Return")
    expect_times(home, [12340])
    window.keys("9 period 5 d n f Return 1 q Return")
    expect_solves(home, lambda solve: solve[0], [[0, 12340], [-1, 9500]])
    window.expect_words("1q")
    window.keys("BackSpace period 5 Return")
    expect_times(home, [12340, 9500, 1500])
    window.keys("ctrl+w")
    answer(window, "Time", "11.5")
    expect_times(home, [12340, 9500, 11500])


def test_comments_and_names_stay_text(home, desktop):
    text = "<b>PLL</b> skip &amp; a_pop %s"
    window = open_timer(desktop)
    add_times(window, "12.34")
    window.press("Comment", *BUTTON)
    answer(window, "Comment", text)
    expect_solves(home, lambda solve: solve[2], [text])
    window.press("Details", *BUTTON)
    window.locate(text, "label")
    window.act("timer-ask", "rename-session")
    answer(window, "Name", "<i>Mine & yours")
    window.locate("<i>Mine & yours", "label")
    window.keys("ctrl+o")
    window.expect_words("1 solve")
    window.locate("<i>Mine & yours", "list item")


def test_many_sessions_are_searched(home, desktop):
    window = open_timer(desktop)
    for name in ["Übung", *range(12)]:
        window.act("run", f"new-session {name} day")
    window.keys("ctrl+o")
    window.locate("1 day", "list item")
    window.press("Search sessions", "text", "entry")
    focus_dialog(window)
    window.keys("u b")
    wait_for(lambda: not window.says("3 day"))
    window.press("Übung day", "list item")
    wait_for(lambda: not window.says("Search sessions"))
    add_times(window, "1.00")
    expect_times(home, [1000])
    assert json.loads(home.output("times", "show", "Übung day", "--json"))["count"] == 1


def test_a_range_is_deleted_brought_back_and_moved(home, desktop):
    def locate_solve(number):
        return window.find_box(lambda node: node.name.startswith(f"Solve {number}:"), lambda: "")

    window = open_timer(desktop)
    add_times(window, "1.00", "2.00", "3.00", "4.00")
    window.settled()
    window.click(*locate_solve(3).at())
    window.pointer("keydown", "shift", "mousemove", *locate_solve(2).at(), "click", 1,
                   "keyup", "shift")
    window.expect_words("solves 2 to 3")
    window.press("Delete the selected solves")
    expect_times(home, [1000, 4000])
    window.expect_words("Solve 2: 4.00")
    window.settled()
    toast = window.find_box(lambda node: node.name.startswith("Undo") and node.role in BUTTON
                            and node.box[1] > 200, lambda: "the toast has no Undo")
    window.click(*toast.at())
    expect_times(home, [1000, 2000, 3000, 4000])
    for line in ["new-session Other", "session #1", "select-solves 1-2"]:
        window.act("run", line)
    window.press("Move to another session")
    window.press("Other", "list item")
    expect_times(home, [1000, 2000], session=2)


def test_import_statistics_and_export(home, desktop):
    window = open_timer(desktop)
    window.press("Import Times…")
    window.choose_file("Import Times", write_solves(home.path / "times.txt", 1200))
    window.focus()
    window.expect_words("Solve 1200:")
    best = json.loads(home.output("times", "--json"))["ao1000"]["best"]
    window.press("Stats", *TAB)
    window.press(f"Best ao1000: {best}")
    wait_for(lambda: best in window.get_clipboard()[:100])
    window.press("Options", *TAB)
    window.press("Export as CSV…", "list item")
    window.choose_file("Export Times", home.path / "table")
    wait_for((home.path / "table").exists)
    assert len((home.path / "table").read_text().splitlines()) == 1201


def test_a_quick_wheel_does_not_jump_to_the_end(home, desktop):
    home.output("times", "import", write_solves(home.path / "times.txt", 5000))
    window = open_timer(desktop)
    row = window.find_box(lambda node: node.name.startswith("Solve 4998:"), lambda: "")
    window.pointer("mousemove", *row.at(), "click", "--repeat", 150, "--delay", 1, 5)
    window.settled()
    window.click(*row.at())
    window.expect_words("Selected: solve")
    selected = window.read(lambda nodes: next(node.name for node in nodes
                                              if node.name.startswith("Selected: solve")))
    assert 4000 < int(re.search(r"\d+", selected)[0]) < 4900


def test_a_solve_on_screen_is_kept_and_replayed(home, desktop):
    window = open_timer(desktop)
    scramble = read_scramble(window)
    window.keys("F4")
    window.expect_words("The first turn starts the clock")
    for move in reversed(scramble.split()):
        key = move[0].lower()
        window.keys({"": f"shift+{key}", "'": key, "2": f"{key} {key}"}[move[1:]])
    expect_solves(home, lambda solve: solve[1], [scramble])
    assert "@" in list_solves(home)[0][4][0]
    window.press("Details", *BUTTON)
    window.expect_words("a second")
    window.act("show-replay")
    window.expect("3×3×3 — Replay")
    window.settled()
    window.keys("Escape")
    window.expect("3×3×3 — Timer")
    window.act("show-cross")
    window.expect("3×3×3 — Replay")
    window.press("Play", *TAB)
    window.expect("3×3×3 — Solved")


def test_a_lesson_leads_back_to_the_timer(desktop):
    window = open_timer(desktop)
    add_times(window, "12.34")
    window.act("show-lesson")
    window.locate("Next", *BUTTON)
    window.keys("Escape")
    window.expect("3×3×3 — Timer")
    start(window)


def test_the_trainer(desktop):
    window = open_timer(desktop)
    window.keys("ctrl+k")
    window.press("Two-look PLL", "list item")
    window.press("T perm", *BUTTON)
    window.press("Train 1 Case")
    window.expect_words("Not seen yet")
    window.press("Show Algorithm")
    window.expect_words("R U R' U' R' F")
    start(window)
    window.keys("x")
    window.expect_words("1 solve · 1 missed")
    window.press("Stop Training")
    window.locate("Start Training")


def test_a_damaged_database_is_named_and_restored(home, desktop):
    home.output("times", "import", write_solves(home.path / "times.txt", 3))
    database = home.games.parent / "times.db"
    damage = b"This is no database. " * 500
    database.write_bytes(damage)
    window = Window(desktop)
    window.act("page", "timer")
    window.expect_words(database.name)
    window.keys("space q Return Escape")
    window.settled()
    assert database.read_bytes() == damage
    window.press("Restore the Latest Backup")
    start(window)
    window.keys("x")
    wait_for(lambda: list_solves(home))
    window.act("page", "play")
    window.expect("3×3×3 — Solved")


def test_unsaved_solves_are_told_of_and_asked_about(home, desktop):
    window = open_timer(desktop)
    add_times(window, "1.00")
    expect_count(home, 1)
    window.settled()
    usual = resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (100, usual[1]))
    add_times(window, "2.00")
    window.expect_words("1 solve is not saved yet")
    window.act("quit")
    window.expect_words("Quit Without Saving?")
    resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, usual)
    expect_times(home, [1000, 2000])
    wait_for(lambda: not window.says("1 solve is not saved yet"))


def test_the_window_opens_in_the_timer_if_it_was_closed_there(desktop):
    window = open_timer(desktop, "2")
    add_times(window, "3.21")
    window.expect_words("Solve 1: 3.21")
    window.quit()
    window = Window(desktop)
    window.expect("2×2×2 — Timer")
    window.quit()
    Window(desktop, "4").expect("4×4×4 — Solved")


@pytest.mark.parametrize("width", [360, 1000])
def test_everything_fits_and_has_a_name(home, desktop, width):
    home.output("times", "import", write_solves(home.path / "times.txt", 20, "A long name " * 9))
    window = Window(desktop, **home.speak("de"))
    window.resize(width, 700)
    for tab in ["solves", "statistics", "trainer", "options"]:
        window.act("timer-tab", tab)
        shown = window.list_shown("label", *CONTROLS, *TAB)
        assert len(shown) > 20 and window.size() == (width, 700)
        assert [name for name, box in shown if box.left < 0 or box.right > width] == [], tab
        names = [name for name, _ in window.list_shown(*CONTROLS - {"image"})]
        assert [name for name in names if re.match("$|Gtk|Adw|Rubix", name)] == [], tab
