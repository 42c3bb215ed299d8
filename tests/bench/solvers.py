"""The solvers' figures in docs/performance.md, which also says how a peer is run."""

import itertools
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass

from harness import BUILD, SOURCE

TERM = str(BUILD / "rubix-term")
SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
TURN = re.compile(r"(?<!\S)(?![xyz]|\S*v)[\d-]*[A-Za-z]\S*")


def format_time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{1000 * seconds:.2f} ms"


@dataclass
class Result:
    seconds: float  # of processor time, for each item
    answers: list[str]
    megabytes: float
    first_seconds: float  # for the first item, with whatever had to be built

    @property
    def length(self) -> float:
        return statistics.mean(len(TURN.findall(answer)) for answer in self.answers)

    def __str__(self) -> str:
        return f"{format_time(self.seconds)}, {self.length:.2f} moves, {self.megabytes:.0f} MB"


def report(what: str, figure: object) -> None:
    print(f"| {what} | {figure} |", flush=True)


def run(*words: str, stdin: str = "") -> list[str]:
    return subprocess.check_output([TERM, *words], input=stdin, text=True).splitlines()


def empty_cache() -> None:
    run("cache", "empty")


def read_memory(pid: int, name: str = "VmHWM") -> float:
    with open(f"/proc/{pid}/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith(name)) / 1024


def converse(command: Sequence[str], warm_up: Sequence[str], items: Sequence[str]) -> Result:
    """Gives one process a line for each item, and reads a line for each."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, text=True) as process:
        def ask(lines: Sequence[str]) -> tuple[list[str], float]:
            assert process.stdout is not None
            writer = threading.Thread(target=print, args=lines,
                                      kwargs=dict(sep="\n", file=process.stdin, flush=True))
            if lines:
                writer.start()
            answers = [process.stdout.readline() for _ in lines]
            if not all(answer and not answer.lower().startswith("error") for answer in answers):
                sys.exit(f"{command} failed: {answers[-1]}")
            return answers, time.clock_gettime(~process.pid << 3 | 2)  # its processor time

        _, first = ask(warm_up[:1])
        _, start = ask(warm_up[1:])
        answers, end = ask(items)
        return Result((end - start) / len(items), answers, read_memory(process.pid),
                      first if warm_up else end)


def solver(puzzle: str, *options: str) -> list[str]:
    return [TERM, "solve", "-p", puzzle, "--threads", "1", "--state", "-", *options]


def mix(puzzle: str, count: int, moves: int) -> list[str]:
    scrambles = run("scramble", "-p", puzzle, "-n", str(count), "--moves", str(moves))
    return run("apply", "-p", puzzle, stdin="\n".join(scrambles) + "\n")


def compare(what: str, ours: Result, peer: Sequence[str], warm_up: Sequence[str],
            items: Sequence[str]) -> None:
    report(what, ours)
    if peer:
        theirs = converse(peer, warm_up, items)
        report(f"{what}: the peer", f"{theirs}; {theirs.seconds / ours.seconds:.1f}× our time")


def solve_cold(state: str) -> Result:
    empty_cache()
    return converse(solver("3"), [], [state])


def time_batch(states: Sequence[str], threads: int) -> float:
    start = time.perf_counter()
    run("solve", "--state", "-", "--max-length", "19", "--threads", str(threads),
        stdin="\n".join(states))
    return time.perf_counter() - start


def bench_cube(peer: Sequence[str]) -> None:
    states = (SOURCE / "tests/data/random-3x3x3.txt").read_text().split()
    fresh = mix("3", 3000, 100)
    cold = sorted((solve_cold(state) for state in states[:21]), key=lambda result: result.seconds)
    report("One cube from cold, with no cache", cold[10])
    for title, moves in [("Superflip", ""), ("Superflip with six spots", " U D' R L' F B' U D'")]:
        report(f"{title}, from cold", solve_cold(run("apply", SUPERFLIP + moves)[0]))
    unbuilt, built = (converse(solver("3"), [], fresh).seconds * len(fresh) for _ in range(2))
    report("What having to build the large tables adds to a batch", f"{unbuilt - built:.1f} s")
    for bound, count in [(21, 1000), (20, 1000), (19, 200)]:
        for title, items in [("the vectors", states[:count]), ("fresh states", fresh[:count])]:
            warm_up = fresh[1000:1000 + (2 * count if bound > 19 else 30)]
            ours = converse(solver("3", "--max-length", str(bound)), warm_up, items)
            compare(f"To {bound} moves, {title}", ours,
                    [word.replace("{}", str(bound)) for word in peer], warm_up, items)
    report("After 100 ms", converse(solver("3", "--time", "100"), fresh[:3], states[:300]))
    ratios = [time_batch(states[:500], 1) / time_batch(states[:500], 2) for _ in range(3)]
    report("A batch on two threads against one", f"{statistics.median(ratios):.2f}×")


def bench_optimal(peer: Sequence[str]) -> None:
    ours = [TERM, "solve", "--method", "optimal", "--threads", "1", "--memory", "310"]
    for depth, count in [(15, 20), (16, 20), (17, 4)]:
        items = run("scramble", "-n", str(count + 1), "--moves", str(depth), "--seed", "optimal")
        result = converse(ours, items[:1], items[1:])
        if depth == 15:
            report("Building the table of 310 MiB", f"{result.first_seconds:.0f} s")
        compare(f"Scrambles of {depth} moves", result, peer, items[:1], items[1:])


def bench_puzzle(puzzle: str, count: int, moves: int, *options: str) -> None:
    empty_cache()
    states = mix(puzzle, count + 1, moves)
    result = converse(solver(puzzle, *options), states[:1], states[1:])
    report(" ".join([puzzle, *options]), f"{result}; {result.first_seconds:.2f} s from cold")


def bench_cuboids(peer: Sequence[str]) -> None:
    empty_cache()
    states = mix("4", 130, 300)
    result = converse(solver("4"), states[:30], states[30:])
    report("4x4x4 from cold", f"{result.first_seconds:.1f} s")
    compare("4x4x4", result, peer, states[:30], states[30:])
    for puzzle, count in [("2x2x2", 20), ("3x3x4", 20), ("3x3x5", 20), ("3x4x5", 20), ("10x9x8", 5),
                          ("20x20x20", 1)]:
        bench_puzzle(puzzle, count, 2000)
    for puzzle in "45":
        run("cache", "build", "-p", puzzle)
    report("128x128x128, from cold", converse(solver("128"), [], mix("128", 1, 20000)))
    names = ["x".join(map(str, size))
             for size in itertools.combinations_with_replacement(range(1, 11), 3)]
    times = {name: converse(solver(name), [], mix(name, 1, 1000)).seconds for name in names}
    slowest = max(times, key=lambda name: times[name])
    report(f"All {len(names)} shapes up to 10x10x10, from cold with the tables on disk",
           f"{sum(times.values()):.0f} s; at worst {times[slowest]:.1f} s, for {slowest}")


def describe(chance: random.Random) -> str:
    """A random description that makes a puzzle of up to 600 stickers."""
    while True:
        solid = chance.choice("tcodi")
        cuts = [f"{chance.choice('fve')} {chance.choice([0, chance.uniform(0, 1.3)]):.2f}"
                for _ in range(chance.randint(1, 3))]
        text = " ".join([solid, *cuts])
        state = subprocess.run([TERM, "apply", "-p", text, ""], capture_output=True, text=True)
        if state.returncode == 0 and len(state.stdout.strip()) <= 600:
            return text


def bench_shapes(peer: Sequence[str]) -> None:
    for puzzle in ("pyraminx", "skewb", "dino", "master-pyraminx", "helicopter"):
        bench_puzzle(puzzle, 30, 500)
    chance = random.Random(1)
    results = {text: converse(solver(text), [], mix(text, 1, 1000))
               for text in (describe(chance) for _ in range(60))}
    for what in ("seconds", "megabytes", "length"):
        worst = max(results, key=lambda text: float(getattr(results[text], what)))
        report(f"Of {len(results)} descriptions from cold, the most {what}",
               f"{results[worst]}, for `{worst}`")


def bench_lessons(peer: Sequence[str]) -> None:
    states = (SOURCE / "tests/data/random-3x3x3.txt").read_text().split()
    for method in ("cfop", "roux"):
        for color in ("white", "best"):
            ours = converse(solver("3", "--method", method, "--cross", color), states[:30], states)
            compare(f"{method} on {color}, {format_time(ours.first_seconds)} from cold", ours,
                    peer if (method, color) == ("cfop", "white") else [], states[:30], states)
        report(f"{method} with --time 1000",
               converse(solver("3", "--method", method, "--time", "1000"), states[:1], states[:30]))
    for puzzle, method, count in [
            ("2", "beginner", 1000), ("2", "ortega", 1000), ("3", "beginner", 1000),
            ("3", "cycles", 1000), ("4", "beginner", 300), ("5", "beginner", 300),
            ("7", "beginner", 30), ("pyraminx", "beginner", 1000), ("skewb", "beginner", 1000),
            ("megaminx", "beginner", 100)]:
        bench_puzzle(puzzle, count, 500, "--method", method)


SECTIONS = dict(cube=bench_cube, optimal=bench_optimal, cuboids=bench_cuboids, shapes=bench_shapes,
                lessons=bench_lessons)


def bench(section: str, peer: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as os.environ["RUBIX_CACHE"]:
        SECTIONS[section](peer)
