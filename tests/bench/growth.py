"""How time and memory grow when a job is made ten times as large."""

import os
import pathlib
import subprocess
import tempfile
from collections.abc import Callable

from solvers import TERM, report, run

Job = tuple[list[str], str]  # the arguments and the input


def measure(job: Job, folder: pathlib.Path) -> tuple[float, float]:
    """The processor time and the peak resident size."""
    (folder / "input").write_text(job[1])
    with (folder / "input").open() as source:
        subprocess.run(["/usr/bin/time", "-o", folder / "usage", "-f", "%U %S %M", TERM, *job[0]],
                       stdin=source, stdout=subprocess.DEVNULL, check=True)
    user, system, kilobytes = map(float, (folder / "usage").read_text().split())
    return user + system, kilobytes / 1024


def apply_moves(count: int) -> Job:
    return ["apply"], run("scramble", "--moves", str(count))[0]


def solve_lines(count: int) -> Job:
    return ["solve", "--json"], "\n".join(run("scramble", "--moves", "40", "-n", str(count)))


def keep_history(count: int) -> Job:
    turns = run("scramble", "-p", "2", "--moves", str(count))[0].split()
    path = os.path.join(os.environ["RUBIX_CACHE"], f"{count}.rubix")
    return ["shell", "2"], "\n".join([*turns, f"save {path}", f"load {path}"])


def solve_layers(count: int) -> Job:
    return ["solve", "-p", str(count)], run("scramble", "-p", str(count))[0]


JOBS: list[tuple[str, Callable[[int], Job], int]] = [
    ("Moves in an algorithm", apply_moves, 1_000_000),
    ("Lines for `solve --json`", solve_lines, 10_000),
    ("Entries made, saved and opened", keep_history, 10_000),
    ("Layers of a cube to solve, with 100 times the stickers", solve_layers, 12),
]


def bench_growth() -> None:
    with tempfile.TemporaryDirectory() as name:
        os.environ["RUBIX_CACHE"] = name
        measure(solve_lines(10_000), pathlib.Path(name))
        for title, make, size in JOBS:
            small, large = (measure(make(n), pathlib.Path(name)) for n in (size, 10 * size))
            report(f"{title}: {size:,} and {10 * size:,}",
                   f"{large[0] / small[0]:.1f}× the time ({large[0]:.1f} s), "
                   f"{large[1] / small[1]:.1f}× the memory ({large[1]:.0f} MB)")
