"""The general search beside twsearch, from cold, on the jobs in tests/data/search.tsv."""

import itertools
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import SOURCE
from solvers import TERM, converse, format_time, mix, report, run, solver

RUNS = 9
LONG_JOB = "R U F' L2 D B' R2 U' F L D2 B"

Vector = tuple[int, ...]

# In the order in which a piece's faces come first.
NORMALS: dict[str, Vector] = dict(U=(0, 1, 0), D=(0, -1, 0), F=(0, 0, 1), B=(0, 0, -1),
                                  R=(1, 0, 0), L=(-1, 0, 0))

# Gives a piece, by its faces, the name of its class, or None if it does not matter.
Goal = Callable[[str], str | None]

GOALS: dict[str, Goal] = {
    "solved": lambda piece: piece,
    "oll": lambda piece: "U" if "U" in piece else piece,
    "cross": lambda piece: piece if len(piece) == 2 and "D" in piece else None,
    "xcross": lambda piece: piece if piece in ("DF", "DR", "DB", "DL", "DFR", "FR") else None,
}


def dot(a: Vector, b: Vector) -> int:
    return sum(x * y for x, y in zip(a, b))


def cross(a: Vector, b: Vector) -> Vector:
    return tuple(a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3))


def list_pieces(n_faces: int) -> list[str]:
    """Each by its faces, which for a corner go the same way round."""
    pieces = ["".join(faces) for faces in itertools.combinations(NORMALS, n_faces)
              if all(dot(NORMALS[a], NORMALS[b]) == 0 for a, b in itertools.combinations(faces, 2))]
    return [piece[0] + piece[:0:-1] if n_faces == 3 and dot(
        cross(NORMALS[piece[1]], NORMALS[piece[2]]), NORMALS[piece[0]]) < 0 else piece
        for piece in pieces]


def turn(piece: str, move: str) -> str:
    if ("L" in piece or "R" in piece) if move == "M" else move not in piece:
        return piece
    axis = NORMALS["L" if move == "M" else move]
    faces = {normal: face for face, normal in NORMALS.items()}
    return "".join(faces.get(cross(NORMALS[face], axis), face) for face in piece)


def describe_move(pieces: list[str], move: str) -> tuple[list[int], list[int]]:
    """Which piece comes to each place, from 1, and how each piece is twisted."""
    turned = [turn(piece, move) for piece in pieces]
    sources = [[set(image) for image in turned].index(set(piece)) for piece in pieces]
    return ([i + 1 for i in sources],
            [pieces[sources.index(i)].index(image[0]) for i, image in enumerate(turned)])


def define_cube(generators: str, goal: Goal) -> str:
    """A definition in the KSolve format, without the pieces and twists that never change."""
    moves = generators.split(",")
    sets = {f"SET{n}": [piece for piece in list_pieces(n)
                        if any(turn(piece, move) != piece for move in moves)]
            for n in ((1, 2, 3) if "M" in moves else (2, 3))}
    lines = ["Name cube"]
    for name, pieces in sets.items():
        twists = any(any(describe_move(pieces, move)[1]) for move in moves)
        lines.append(f"Set {name} {len(pieces)} {len(pieces[0]) if twists else 1}")
    lines.append("Solved")
    for name, pieces in sets.items():
        classes = [goal("".join(sorted(piece, key="UDFBRL".index))) for piece in pieces]
        numbers = list(dict.fromkeys(classes))
        lines += [name, " ".join(str(numbers.index(kind) + 1) for kind in classes),
                  " ".join("?" if kind is None else "0" for kind in classes)]
    for move in moves:
        lines += ["End", f"Move {move}"]
        for name, pieces in sets.items():
            lines += [name, *(" ".join(map(str, row)) for row in describe_move(pieces, move))]
    return "\n".join([*lines, "End\n"])


@dataclass
class Job:
    title: str
    ours: list[str]
    theirs: list[str]
    definition: str  # or "" for the peer's own Megaminx
    scrambles: str = ""
    count: Callable[[str], int] = lambda output: len(re.findall(r"(?m)^ ?[A-Z]\d?'?( |$)", output))


def list_vector_jobs() -> list[Job]:
    titles = ["A U permutation in R, U, to 21", "An H permutation in M, U, to 13",
              "An OLL in R, U, F, to 14", "A T permutation, every shortest", "One cross",
              "One XCross", "Three Megaminx edges in R, U, to 19"]
    goals = ["solved", "solved", "oll", "solved", "cross", "xcross", "solved"]
    lines = (SOURCE / "tests/data/search.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    return [Job(title,
                ["find", "-p", puzzle, setup, "--using", moves, "--to", text, "--all",
                 "--max-length", longest],
                ["--moves", moves, "--scramblealg", setup, "-c", "1000000", "--maxdepth", longest,
                 "--noearlysolutions"],
                define_cube(moves, GOALS[goal]) if puzzle == "3x3x3" else "")
            for title, goal, (puzzle, setup, moves, text, longest, _) in zip(titles, goals, rows)]


def list_jobs() -> list[Job]:
    states = (SOURCE / "tests/data/random-3x3x3.txt").read_text().split()[:100]
    solutions = "\n".join(run("solve", "--state", "-", stdin="\n".join(states)))
    scrambles = "\n".join(run("alg", "--invert", stdin=solutions)) + "\n"
    return [*list_vector_jobs(),
            *(Job(f"Every shortest {title} of 100 states", ["find", "--to", goal, "--all"],
                  ["-s", "--alloptimal"], define_cube("R,L,U,D,F,B", GOALS[goal]), scrambles)
              for title, goal in [("cross", "cross"), ("XCross", "xcross")]),
            Job("Distances in R, U", ["group", "--depths", "R,U"], ["--moves", "R,U", "-g"],
                define_cube("R,U", GOALS["solved"]),
                count=lambda output: int("24231019" in output))]


def measure(command: Sequence[str], stdin: str = "") -> tuple[float, float, str]:
    """The wall time, the peak megabytes and the output."""
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as output:
        given.write(stdin)
        given.seek(0)
        start = time.perf_counter()
        memory = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdin=given, check=True,
                                stdout=output, stderr=subprocess.PIPE, text=True).stderr
        seconds = time.perf_counter() - start
        output.seek(0)
        return seconds, int(memory.split()[-1]) / 1024, output.read()


def compare(job: Job, peer: str, folder: Path) -> list[float]:
    commands = [[TERM, *job.ours, *(["--threads", "1"] if job.ours[0] == "find" else [])]]
    if peer:
        (folder / "cube.tws").write_text(job.definition)
        definition = folder / "cube.tws" if job.definition else f"{peer}/samples/main/megaminx.tws"
        commands.append([f"{peer}/build/bin/twsearch", "-M", "256", "-t", "1", "--nowrite",
                         *job.theirs, str(definition)])
    # In turns, so that both meet the same noise.
    results = list(zip(*([measure(command, job.scrambles) for command in commands]
                         for _ in range(RUNS))))
    counts = [job.count(runs[0][2]) for runs in results]
    # The peer skips a first move that leaves the position as it was.
    if not 0 < counts[-1] <= counts[0]:
        sys.exit(f"{job.title}: the answers differ in number: {counts}")
    times = [statistics.median(seconds for seconds, _, _ in runs) for runs in results]
    report(job.title, f"{counts[0]} in {format_time(times[0])}, {results[0][0][1]:.0f} MB" + (
        f"; the peer {counts[1]} in {times[1] / times[0]:.1f}×, {results[1][0][1]:.0f} MB"
        if peer else ""))
    return times


def bench_threads() -> None:
    command = [TERM, "find", LONG_JOB, "--all", "--max-length", "14", "--threads"]
    pairs = [[measure([*command, threads]) for threads in "12"] for _ in range(3)]
    report("Every solution of up to 14 moves for a scramble of 12",
           f"{format_time(pairs[0][0][0])}, {pairs[0][0][1]:.0f} MB")
    report("The same on two threads against one",
           f"{statistics.median(one[0] / two[0] for one, two in pairs):.2f}×")


def bench_warm_cross() -> None:
    scrambles = "\n".join(run("scramble", "-n", "10000", "--moves", "40", "--seed", "cross"))
    seconds, _, _ = measure([TERM, "find", "--to", "cross", "--threads", "1"], scrambles)
    report("One cross in a batch of 10,000", format_time(seconds / 10000))


def bench_short_way() -> None:
    """A search that finds nothing within five turns is what a random state pays for the look."""
    for puzzle, count in [("5x5x5", 20), ("7x7x7", 5), ("gigaminx", 3)]:
        near, far = mix(puzzle, 21, 5), mix(puzzle, count + 1, 1000)
        found = converse(solver(puzzle), near[:1], near[1:])
        look = converse([TERM, "find", "-p", puzzle, "--max-length", "5", "--threads", "1",
                         "--json", "--state", "-"], far[:1], far[1:])
        whole = converse(solver(puzzle), far[:1], far[1:])
        report(f"Five turns of a {puzzle}",
               f"{found}; looking takes {look.seconds / whole.seconds:.1%} of a random solve")


def bench_search(peer: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RUBIX_CACHE"] = folder
        totals = [sum(times) for times in
                  zip(*(compare(job, peer, Path(folder)) for job in list_jobs()))]
        report("All of them", format_time(totals[0]) +
               (f"; the peer takes {totals[1] / totals[0]:.1f}×" if peer else ""))
        bench_threads()
        bench_warm_cross()
        bench_short_way()
