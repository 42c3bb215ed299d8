"""Prints the figures in docs/performance.md. `./dev help` gives the arguments."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence

from against import bench_against
from growth import bench_growth
from harness import BUILD, Desktop, Home, Terminal, Window, classify, end
from mods import bench_mods
from scan import bench_scan
from screen import open_desktop, spread, watch_screen
from search import bench_search
from solvers import SECTIONS, TERM, bench, read_memory, report
from specialists import bench_specialists
from times import bench_times
from timer_view import bench_timer_view
from wca_puzzles import bench_wca_puzzles

RUNS = 9

# The clock of a solve by hand ticks for 30 seconds after the latest turn.
CLOCK_SECONDS = 31


def time_command(*words: str) -> float:
    start = time.perf_counter()
    subprocess.run([TERM, *words], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def bench_engine() -> None:
    output = subprocess.check_output([BUILD / "tests/bench-engine"], text=True)
    costs = {line.split()[0]: float(line.split()[1]) for line in output.splitlines()}
    for kind, title in [("outer", "An outer turn"), ("any", "A turn of any layer")]:
        small, large = costs[f"{kind}-25"], costs[f"{kind}-100"]
        report(f"{title}, 100 layers against 25",
               f"{large / small:.1f}× ({large:.0f} ns, {small:.0f} ns)")


def bench_algorithms(home: Home) -> None:
    path = home.path / "million"
    path.write_bytes(subprocess.check_output([TERM, "scramble", "--moves", "1000000"]))
    report("Parsing and applying a million moves",
           spread([time_command("apply", "--file", str(path)) for _ in range(RUNS)], "s"))
    for size in (3, 7):
        layers = [f"{depth}{face}" for depth in range(1, size // 2 + 1) for face in "URFDLB"]
        times = [time_command("group", "-p", str(size), *layers) for _ in range(RUNS)]
        report(f"The order of the whole {size}×{size}×{size} group",
               spread(times, "s", 3))


def bench_terminal(home: Home) -> None:
    terminal = Terminal(home, COLORTERM="truecolor")
    start = time.perf_counter()
    terminal.start(128)
    report("Opening 128×128×128 in the terminal view",
           f"{time.perf_counter() - start:.2f} s, {read_memory(terminal.child(), 'VmHWM'):.0f} MB")
    terminal.enter(":puzzle 3")
    terminal.keys("Space")
    terminal.expect("25 moves")
    terminal.settled()
    log = home.path / "log"
    log.touch()
    terminal.tmux("pipe-pane", f"cat -u >> {log}")
    sizes = []
    for key in "rlufdbmesxyz":
        before = log.stat().st_size
        terminal.keys(key)
        terminal.settled()
        sizes.append((log.stat().st_size - before) / 1000)
    report("An animated turn at 80×24, in truecolor", spread(sizes, "KB", 0))
    for pause, condition in [(0, "with the clock running"), (CLOCK_SECONDS, "at rest")]:
        time.sleep(pause)
        before = log.stat().st_size
        time.sleep(2)
        report(f"The terminal view {condition}, for 2 s", f"{log.stat().st_size - before} bytes")
    terminal.keys("q")
    terminal.expect_exit()
    terminal.close()


def shows_stickers(row: bytes) -> bool:
    return len({classify(row[x:x + 3][::-1]) for x in range(0, len(row), 32)} - {None}) >= 2


def measure_start(desktop: Desktop, command: Sequence[str]) -> tuple[float, float]:
    """Seconds until stickers of two colors are on screen, and peak memory a little later."""
    read_row = watch_screen(desktop.home)
    start = time.perf_counter()
    process = desktop.start(*command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while not any(shows_stickers(read_row(y)) for y in (250, 320, 390)):
        if process.poll() is not None or time.perf_counter() > start + 30:
            sys.exit(f"{command[0]} showed no puzzle")
        time.sleep(0.004)
    seconds = time.perf_counter() - start
    time.sleep(1.5)
    memory = read_memory(process.pid, "VmHWM")
    end(process)
    time.sleep(0.3)
    return seconds, memory


def bench_start(desktop: Desktop, peer: Sequence[str]) -> None:
    commands = [[str(BUILD / "rubix")], *([list(peer)] if peer else [])]
    # In turns, so that both meet the same noise. The first round fills the caches.
    rounds = [[measure_start(desktop, command) for command in commands] for _ in range(RUNS + 1)]
    medians = []
    for command, results in zip(commands, zip(*rounds[1:])):
        seconds, memory = zip(*results)
        medians.append((statistics.median(seconds), statistics.median(memory)))
        report(f"First frame of `{os.path.basename(command[0])}`",
               f"{spread(seconds, 's')}, {medians[-1][1]:.0f} MB")
    if peer:
        report("Ours against the peer", f"{medians[0][0] / medians[1][0]:.2f}× the time, "
               f"{medians[0][1] / medians[1][1]:.2f}× the memory")
    seconds_128, memory_128 = measure_start(desktop, [*commands[0], "128"])
    report("First frame of `rubix 128`", f"{seconds_128:.2f} s, {memory_128:.0f} MB")


def read_processor_time(pid: int) -> float:
    with open(f"/proc/{pid}/stat") as stat:
        return sum(map(int, stat.read().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def bench_frames(desktop: Desktop) -> None:
    read_row = watch_screen(desktop.home)
    window = Window(desktop, "10", "--scramble")
    window.resize(800, 600)
    window.act("set", "turn-time 2000")
    window.keys("r F9")
    time.sleep(2.5)
    rates = []
    for key in "ryf":
        window.keys(key)
        time.sleep(0.2)
        frames, last, start = 0, b"", time.perf_counter()
        while time.perf_counter() < start + 1.5:
            row = read_row(250)
            frames, last = frames + (row != last), row
            time.sleep(0.003)
        rates.append(frames / 1.5)
        time.sleep(1)
    report("A 10×10×10 turning, in an 800×600 window", spread(rates, "frames a second", 0))
    for pause, condition in [(1, "with the clock running"), (CLOCK_SECONDS, "at rest")]:
        time.sleep(pause)
        before = read_processor_time(window.process.pid)
        time.sleep(5)
        report(f"The window {condition}, for 5 s",
               f"{read_processor_time(window.process.pid) - before:.2f} s of processor time")


def bench_app(peer: Sequence[str]) -> None:
    bench_engine()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Home(folder)
        bench_algorithms(home)
        bench_terminal(home)
    with open_desktop() as desktop:
        bench_start(desktop, peer)
        bench_frames(desktop)


# These sections take options, and print tables of their own.
OWN_TABLES = {"specialists": bench_specialists, "wca-puzzles": bench_wca_puzzles,
              "mods": bench_mods, "times": bench_times}


def main() -> None:
    if sys.argv[1:2] == ["against"]:
        bench_against("".join(sys.argv[2:3]), sys.argv[3:])
        return
    if sys.argv[1:2] == ["scan"]:
        bench_scan(sys.argv[2:])
        return
    if sys.argv[1:] and sys.argv[1] in OWN_TABLES:
        OWN_TABLES[sys.argv[1]](sys.argv[2:])
        return
    names = ["app", "growth", "search", "timer-view", *SECTIONS]
    if not set(sys.argv[1:2]) <= set(names):
        sys.exit(f"The sections are: {' '.join([*names, *OWN_TABLES, 'scan'])}")
    print("| What | Measured |\n|---|---|")
    for name in sys.argv[1:2] or names:
        if name == "app":
            bench_app(sys.argv[2:])
        elif name == "growth":
            bench_growth()
        elif name == "timer-view":
            bench_timer_view()
        elif name == "search":
            bench_search("".join(sys.argv[2:3]))
        else:
            bench(name, sys.argv[2:])
    if not sys.argv[1:]:
        for bench_table in OWN_TABLES.values():
            print()
            bench_table([])


if __name__ == "__main__":
    main()
