"""Compares the solvers of this build with those of another, on the same items."""

import fnmatch
import os
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass

from solvers import TERM, Result, converse, format_time, run

ROUNDS = 3


@dataclass(frozen=True)
class Case:
    puzzle: str
    count: int
    options: str = ""
    warm_up: int = 1  # items that are solved first, and not timed
    moves: int = 1000  # in each scramble

    def __str__(self) -> str:
        return f"{self.puzzle} {self.options}".strip()


CASES = [
    Case("3x3x3", 2000, warm_up=2000, moves=100),
    Case("3x3x3", 200, "--max-length 19", warm_up=30, moves=100),
    Case("3x3x3", 12, "--method optimal --memory 310", moves=16),
    Case("3x3x3", 300, "--method beginner"),
    Case("3x3x3", 300, "--method cycles"),
    Case("2x2x2", 300, "--method ortega"),
    Case("4x4x4", 50, warm_up=30),
    *(Case(puzzle, count) for puzzle, count in [
        ("2x2x2", 2000), ("3x3x4", 20), ("3x3x5", 10), ("3x4x5", 50), ("5x5x5", 20), ("7x7x7", 6),
        ("10x9x8", 50), ("10x10x10", 2), ("20x20x20", 2), ("pyraminx", 2000), ("skewb", 2000),
        ("dino", 50), ("master-pyraminx", 20), ("helicopter", 20), ("fto", 15), ("megaminx", 8),
        ("gigaminx", 2)]),
]


def measure(case: Case, programs: Sequence[str]) -> list[list[Result]]:
    """Each program's rounds. They take turns, so that both meet the same noise."""
    scrambles = run("scramble", "-p", case.puzzle, "-n", str(case.warm_up + case.count),
                    "--moves", str(case.moves), "--seed", "against")
    states = run("apply", "-p", case.puzzle, stdin="\n".join(scrambles) + "\n")
    words = ["solve", "-p", case.puzzle, "--threads", "1", "--state", "-", *case.options.split()]
    results: list[list[Result]] = [[] for _ in programs]
    with tempfile.TemporaryDirectory() as caches:
        for _ in range(ROUNDS):
            for index, program in enumerate(programs):
                # Each builds its own tables, in the first round.
                command = ["env", f"RUBIX_CACHE={caches}/{index}", program, *words]
                results[index].append(
                    converse(command, states[:case.warm_up], states[case.warm_up:]))
    return results


def compare_times(theirs: float, ours: float) -> str:
    return f"{format_time(theirs)} → {format_time(ours)} ({ours / theirs:.2f}×)"


def bench_against(other: str, patterns: Sequence[str]) -> None:
    cases = [case for case in CASES
             if any(fnmatch.fnmatch(str(case), pattern) for pattern in patterns or ["*"])]
    if not os.access(other, os.X_OK) or not cases:
        sys.exit("Name another rubix-term, and then any patterns for these cases:\n"
                 + "\n".join(map(str, CASES)))
    print("| The other → this build | Time for one | From cold | Mean length | Same answers | MB |")
    print("|---|---|---|---|---|---|")
    for case in cases:
        theirs, ours = measure(case, [other, TERM])
        same = sum(a == b for a, b in zip(theirs[-1].answers, ours[-1].answers))
        cells = [str(case),
                 compare_times(*(min(one.seconds for one in rounds) for rounds in (theirs, ours))),
                 compare_times(theirs[0].first_seconds, ours[0].first_seconds),
                 f"{theirs[-1].length:.2f} → {ours[-1].length:.2f}",
                 f"{same} of {case.count}",
                 f"{theirs[0].megabytes:.0f} → {ours[0].megabytes:.0f}"]
        print(f"| {' | '.join(cells)} |", flush=True)
