"""How quickly the window's Timer view opens, shows a new solve and scrolls, with many solves."""

import time
from collections.abc import Callable

from harness import Desktop, Window
from invented import write_solves
from screen import open_desktop, spread, watch_screen
from solvers import report

RUNS = 7
WATCH_SECONDS = 2

# In a window of the usual size, these rows of pixels cross the list of solves.
LIST_ROWS = range(400, 640, 13)
SIDEBAR_WIDTH = 290


def watch_list(desktop: Desktop, start_input: Callable[[], object]) -> list[float]:
    """The seconds from the input to each change of the list's picture."""
    read_row = watch_screen(desktop.home)

    def look() -> list[bytes]:
        return [read_row(y)[:4 * SIDEBAR_WIDTH] for y in LIST_ROWS]

    changes, last, start = [], look(), time.perf_counter()
    start_input()
    while time.perf_counter() < start + WATCH_SECONDS:
        if (picture := look()) != last:
            changes.append(time.perf_counter() - start)
            last = picture
        time.sleep(0.003)
    return changes


def time_key(window: Window, key: str) -> float:
    """Seconds until the list has its final picture. They include starting xdotool."""
    window.settled()
    return watch_list(window.desktop, lambda: window.desktop.start("xdotool", "key", key))[-1]


def time_opening(desktop: Desktop, key: str) -> float:
    """In a window that has not shown that view before."""
    window = Window(desktop, "3")
    seconds = time_key(window, key)
    window.quit()
    return seconds


def time_new_solve(window: Window) -> float:
    window.keys("ctrl+t 1 4 5 6")
    return time_key(window, "Return")


def measure_scrolling(window: Window) -> float:
    """Frames a second, while the wheel turns about 100 times a second."""
    window.pointer("mousemove", 150, 500)
    window.settled()
    changes = watch_list(window.desktop, lambda: window.desktop.start(
        "xdotool", "click", "--repeat", str(100 * WATCH_SECONDS), "--delay", "10", "5"))
    # A look may catch a frame that is half drawn.
    return sum(after - before > 0.006 for before, after in zip([0, *changes], changes)
               ) / WATCH_SECONDS


def bench_session(desktop: Desktop, count: int) -> None:
    desktop.home.output("times", "import", write_solves(desktop.home.path / "times.txt", count))
    report(f"Opening the Timer view with {count:,} solves",
           spread([time_opening(desktop, "alt+5") for _ in range(RUNS)], "s"))
    window = Window(desktop, "3")
    window.keys("alt+5")
    window.settled()
    report("A new solve among them, until it is saved and listed",
           spread([time_new_solve(window) for _ in range(RUNS)], "s"))
    window.keys("Escape")
    report("Scrolling through them",
           spread([measure_scrolling(window) for _ in range(3)], "frames a second", 0))


def bench_timer_view() -> None:
    with open_desktop() as desktop:
        for what, key in [("the Learn view, to compare", "alt+4"),
                          ("the Timer view with no solves", "alt+5")]:
            report(f"Opening {what}",
                   spread([time_opening(desktop, key) for _ in range(RUNS)], "s"))
    for count in (1000, 100_000):
        with open_desktop() as desktop:
            bench_session(desktop, count)
