"""Importing, listing and exporting many solves, beside programs that do the bare minimum of it."""

import json
import pathlib
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from harness import BUILD, Home
from solvers import format_time

RUNS = 5
TIMES = [str(BUILD / "rubix-term"), "times"]
PARSE = "JSON.parse(fs.readFileSync(process.argv[1], 'utf8'))"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def write_backup(path: pathlib.Path, count: int) -> None:
    """One session of csTimer's, with a penalty or a comment now and then."""
    chance = random.Random(count)
    moves = [face + amount for face in "URFDLB" for amount in ("", "'", "2")]
    solves = [[[chance.choices([0, 2000, -1], [96, 3, 1])[0], chance.randint(8000, 20000)],
               " ".join(chance.choices(moves, k=20)), "lockup" if i % 50 == 0 else "",
               1_600_000_000 + 60 * i] for i in range(count)]
    details = json.dumps({"1": {"name": "Practice", "opt": {}, "rank": 1}})
    path.write_text(json.dumps({"session1": solves, "properties": {"sessionData": details}},
                               separators=(",", ":")))


def forget_times(home: Home) -> None:
    shutil.rmtree(home.path / ".local/share/rubix", ignore_errors=True)
    (home.path / "peer.db").unlink(missing_ok=True)


def run(home: Home, command: Sequence[str], output: str = "output") -> Cost:
    with open(home.path / output, "wb") as file:
        start = time.perf_counter()
        subprocess.run(["time", "-f", "%M", "-o", "memory", *command], env=home.env, cwd=home.path,
                       stdout=file, check=True)
        seconds = time.perf_counter() - start
    return Cost(seconds, int((home.path / "memory").read_text()) / 1024)


def compare(home: Home, what: str, ours: Sequence[str], peers: Sequence[Sequence[str]],
            prepare: Callable[[Home], None] = lambda home: None) -> None:
    """The programs take turns. A peer that is not installed is left out."""
    commands = [ours, *(peer for peer in peers if shutil.which(peer[0]))]
    rounds = []
    for _ in range(RUNS):
        prepare(home)
        rounds.append([run(home, command) for command in commands])
    own, *others = [Cost(statistics.median(cost.seconds for cost in costs),
                         max(cost.megabytes for cost in costs)) for costs in zip(*rounds)]
    ratios = {command[0]: f"{cost.seconds / own.seconds:.2f}×, {cost.megabytes:.0f} MB"
              for command, cost in zip(commands[1:], others)}
    print(f"| {what} | {format_time(own.seconds)}, {own.megabytes:.0f} MB "
          f"| {ratios.get('sqlite3', '')} | {ratios.get('node', '')} |", flush=True)


def fill(home: Home, count: int) -> None:
    """Leaves the solves in the database, in backup.txt and in rows.csv."""
    forget_times(home)
    write_backup(home.path / "backup.txt", count)
    run(home, [*TIMES, "import", "backup.txt"])
    run(home, [*TIMES, "export", "--format", "csv"], "rows.csv")


def bench_importing(home: Home, count: int) -> None:
    fill(home, count)
    load = ["sqlite3", "peer.db", ".import --csv rows.csv solves"]
    parse = ["node", "-e", PARSE, "backup.txt"]
    compare(home, f"Importing {count:,} from CSV", [*TIMES, "import", "rows.csv"], [load],
            forget_times)
    compare(home, f"Importing {count:,} from csTimer's JSON", [*TIMES, "import", "backup.txt"],
            [load, parse], forget_times)
    compare(home, "The same again, when all are known", [*TIMES, "import", "backup.txt"], [parse])


def bench_reading(home: Home, count: int) -> None:
    fill(home, count)
    if shutil.which("sqlite3"):
        run(home, ["sqlite3", "peer.db", ".import --csv rows.csv solves"])
    compare(home, f"`times --json` on {count:,}", [*TIMES, "--json"],
            [["sqlite3", "peer.db", "SELECT count(*), min(time + 0), avg(time) FROM solves"]])
    for form, option in [("cstimer", "-json"), ("csv", "-csv")]:
        compare(home, f"Exporting them, with `--format {form}`",
                [*TIMES, "export", "--format", form],
                [["sqlite3", option, "peer.db", "SELECT * FROM solves"]])


def bench_times(arguments: Sequence[str]) -> None:
    print("| What | Measured | sqlite3 takes | node takes |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        home = Home(folder)
        # As users run it: with GLib's own allocator.
        del home.env["G_SLICE"]
        bench_importing(home, 20_000)
        bench_importing(home, 200_000)
        bench_reading(home, 100_000)
