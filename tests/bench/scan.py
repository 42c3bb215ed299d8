"""Reading cubes from photos: how often it is right, and how long it takes."""

import argparse
import json
import random
import shlex
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from cube_pictures import (BACKGROUNDS, BUILDS, FACES, Build, Scene, choose_scenes,
                           draw_background, save_photo, save_photos)
from harness import BUILD
from labelled_faces import rate_face, read_labels, read_stickers
from solvers import TERM, format_time, report, run

GRIPS = [f"{top} {side}" for top in ("", "x", "x2", "x'", "z", "z'")
         for side in ("", "y", "y2", "y'")]
SIZES = range(2, 8)
SHUFFLES = 5
RUNS = 5
NEAR_TIE = 0.85
OUTCOMES = ("right", "a question", "refused", "WRONG")


@dataclass(frozen=True)
class Cube:
    name: str
    puzzle: str
    state: str
    photos: Sequence[Path]
    has_true_letters: bool = False  # U is white, and so on

    def normalize(self, state: str) -> str:
        return state if self.has_true_letters else rename(state)


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    is_right: bool


def scan(*words: str | Path) -> Any:
    result = subprocess.run([TERM, "scan", "--json", *words], capture_output=True, text=True)
    if not result.stdout:
        raise RuntimeError(f"{result.args} ended with {result.returncode}: {result.stderr}")
    return json.loads(result.stdout)


def rename(state: str) -> str:
    """The same for any two states that differ only in their letters."""
    letters = "".join(dict.fromkeys(state))
    return " ".join(str(letters.index(letter)) for letter in state)


def shuffle(photos: Sequence[Path], folder: Path, seed: str) -> list[Path]:
    rng = random.Random(seed)
    return [save_photo(Image.open(path).rotate(90 * rng.randrange(4), expand=True),
                       folder / f"{number}-{path.stem}.png")
            for number, path in enumerate(rng.sample(photos, len(photos)))]


def is_among(states: Sequence[str], cube: Cube, grips: Sequence[str]) -> bool:
    normal = set(map(cube.normalize, states))
    return bool(normal) and any(
        cube.normalize(run("apply", "-p", cube.puzzle, "--state", cube.state, grip)[0]) in normal
        for grip in grips)


def judge(cube: Cube, photos: Sequence[Path], options: argparse.Namespace) -> str:
    """One of OUTCOMES. Any grip is right for photos that are out of order."""
    answer = scan("-p", cube.puzzle, *photos)
    if "state" in answer:
        is_right = is_among([answer["state"]], cube, [""] if photos == cube.photos else GRIPS)
        outcome = "right" if is_right else "WRONG"
    else:
        is_offered = is_among(answer["error"].get("states", []), cube, GRIPS)
        outcome = "a question" if is_offered else "refused"
    if outcome != "right" and options.verbose:
        said = answer.get("state") or answer["error"]["message"].replace(
            f"{photos[0].parent}/", "")
        print(f"{cube.name}, {'in order' if photos == cube.photos else 'shuffled'}: {outcome}: "
              f"{said[:400]}", flush=True)
    if outcome in ("refused", "WRONG") and options.keep:
        kept = options.keep / cube.name
        kept.mkdir(parents=True, exist_ok=True)
        (kept / "state").write_text(f"{cube.state}\n")
        for path in photos:
            shutil.copy(path, kept)
    return outcome


def tally(outcomes: Sequence[str]) -> str:
    counts = Counter(outcomes)
    return f"of {len(outcomes)}: " + ", ".join(f"{counts[name]} {name}" for name in OUTCOMES)


def read_cubes(folder: Path) -> list[Cube]:
    rows = [line.split("\t") for line in (folder / "cubes/states.tsv").read_text().splitlines()
            if line and not line.startswith("#")]
    return [Cube(name, puzzle, state, [folder / "cubes" / name / f"{face}.jpg" for face in FACES])
            for name, puzzle, state in rows]


def bench_cubes(options: argparse.Namespace, scratch: Path) -> None:
    cubes = read_cubes(options.folder)
    report("Real cubes, in order", tally([judge(cube, cube.photos, options) for cube in cubes]))
    rounds = [[judge(cube, shuffle(cube.photos, scratch, f"{cube.name} {seed}"), options)
               for cube in cubes] for seed in range(SHUFFLES)]
    report(f"The same, shuffled and turned {SHUFFLES} times",
           f"{tally(sum(rounds, []))}; at worst {min(row.count('right') for row in rounds)} of "
           f"{len(cubes)} right without a question")


def bench_faces(options: argparse.Namespace, scratch: Path) -> None:
    labels = read_labels(options.folder / "faces")
    shares, matches = [], []
    for path, boxes in labels.items():
        answer = scan("--face", path)
        if "error" in answer:
            shares.append(0.0)
            fault = answer["error"]["message"]
        else:
            shares.append(rate_face(answer["corners"], boxes))
            labelled = read_stickers(answer["corners"], boxes)
            if shares[-1] >= NEAR_TIE:
                matches += [ours == theirs for ours, theirs in zip(answer["colors"], labelled)]
            fault = "" if shares[-1] == 1 and labelled == answer["colors"] else (
                f"{path.name}: {answer['colors']} for {labelled} at {answer['corners']}, a face "
                f"with {shares[-1]:.0%} of the largest one's area")
        if fault and options.verbose:
            print(fault, flush=True)
    for title, least in [("The face most in view, or one nearly as large", NEAR_TIE),
                         ("Strictly the largest", 1), ("Any labelled face", 0.01)]:
        count = sum(share >= least for share in shares)
        report(title, f"{count} of {len(shares)}, {count / len(shares):.1%}")
    report("Stickers right, on the faces of the first of those rows",
           f"{sum(matches)} of {len(matches)}, {sum(matches) / max(1, len(matches)):.1%}")


def draw_cube(name: str, layers: int, scenes: Sequence[Scene], folder: Path) -> Cube:
    puzzle = str(layers)
    moves = run("scramble", "-p", puzzle, "--moves", str(40 * layers), "--seed", name)[0]
    state = run("apply", "-p", puzzle, moves)[0]
    return Cube(name, puzzle, state, save_photos(state, folder, scenes), has_true_letters=True)


def judge_drawn(build: Build, number: int, options: argparse.Namespace) -> str:
    layers = SIZES[number % len(SIZES)]
    name = f"{build}-{layers}-{number}"
    scenes = choose_scenes(random.Random(name).getrandbits(32), build, layers)
    with tempfile.TemporaryDirectory() as folder:
        cube = draw_cube(name, layers, scenes, Path(folder))
        is_shuffled = number // len(SIZES) % 2 == 1
        return judge(cube, shuffle(cube.photos, Path(folder), name) if is_shuffled else cube.photos,
                     options)


def bench_drawn(options: argparse.Namespace, scratch: Path) -> None:
    with ProcessPoolExecutor() as pool:
        for build in BUILDS:
            jobs = [pool.submit(judge_drawn, build, number, options)
                    for number in range(options.count)]
            report(f"Drawn cubes, {build}", tally([job.result() for job in jobs]))


def time_cube(command: Sequence[str], cube: Cube, scratch: Path) -> Timing:
    words = [word.replace("{}", cube.puzzle) for word in command]
    start = time.perf_counter()
    result = subprocess.run(["time", "-q", "-f", "%M", "-o", scratch / "memory", *words,
                             *cube.photos], capture_output=True, text=True)
    return Timing(time.perf_counter() - start, int((scratch / "memory").read_text()) / 1024,
                  rename(result.stdout.strip()) == rename(cube.state))


def compare_times(title: str, cubes: Sequence[Cube], peer: str, scratch: Path) -> None:
    commands = [[TERM, "scan", "-p", "{}"], *([shlex.split(peer)] if peer else [])]
    # In turns, so that both meet the same noise.
    rounds = [[time_cube(command, cube, scratch) for command in commands] for cube in cubes]
    ours = statistics.median(row[0].seconds for row in rounds)
    for number, timings in enumerate(zip(*rounds)):
        seconds = [timing.seconds for timing in timings]
        report(f"{title}{': the peer' if number else ''}",
               f"{format_time(statistics.median(seconds))}, at worst {format_time(max(seconds))}; "
               f"{max(timing.megabytes for timing in timings):.0f} MB; "
               f"{sum(timing.is_right for timing in timings)} of {len(timings)} right"
               + (f"; {statistics.median(seconds) / ours:.1f}× our time" if number else ""))


def draw_cubes(layers: int, size: tuple[int, int], scratch: Path) -> list[Cube]:
    return [draw_cube(str(seed), layers, choose_scenes(seed, "black", layers, size),
                      Path(tempfile.mkdtemp(dir=scratch))) for seed in range(RUNS)]


def time_frames(title: str, puzzle: str, frames: Sequence[Path]) -> None:
    output = subprocess.check_output([BUILD / "tests/bench-frame", puzzle, *frames], text=True)
    seconds, found = zip(*(map(float, line.split()) for line in output.splitlines()))
    report(title, f"{format_time(statistics.median(seconds))}, at worst "
           f"{format_time(max(seconds))}; a face in {sum(found):.0f} of {len(found)}")


def bench_speed(options: argparse.Namespace, scratch: Path) -> None:
    compare_times("Six photos of a real cube", read_cubes(options.folder), options.peer, scratch)
    for layers in 3, 7:
        name = "×".join([str(layers)] * 3)
        compare_times(f"Six drawn 1080p photos of a {name}",
                      draw_cubes(layers, (1920, 1080), scratch), options.peer, scratch)
        time_frames(f"A 720p frame of a {name}", str(layers),
                    [path for cube in draw_cubes(layers, (1280, 720), scratch)
                     for path in cube.photos])
    time_frames("A 720p frame with no cube", "3", [
        save_photo(draw_background(Scene((1280, 720), background=kind, seed=seed)),
                   scratch / f"{kind}-{seed}.jpg") for kind in BACKGROUNDS for seed in range(RUNS)])


PARTS = {"cubes": bench_cubes, "faces": bench_faces, "drawn": bench_drawn, "speed": bench_speed}


def bench_scan(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(prog="./dev bench scan", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER",
                        help="with cubes/ and faces/, as docs/performance.md describes them")
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part")
    parser.add_argument("--peer", default="", metavar="COMMAND",
                        help="gets six photos in order, and prints state text; {} is the puzzle")
    parser.add_argument("--count", type=int, default=72, help="draw this many cubes of each kind")
    parser.add_argument("--verbose", "-v", action="store_true", help="list each failure")
    parser.add_argument("--keep", type=Path, metavar="FOLDER",
                        help="copy the photos of each cube that is refused or misread to here")
    options = parser.parse_args(arguments)
    print("| What | Measured |\n|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.only or PARTS:
            PARTS[name](options, Path(scratch))
