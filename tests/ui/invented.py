"""Made-up solves, for tests, screenshots and benchmarks of the Timer view."""

import json
import math
import pathlib
import random

FIRST_DATE = 1767258000


def write_solves(path: pathlib.Path, count: int, name: str = "Evening practice") -> pathlib.Path:
    """A file in csTimer's format, with one session of a cuber who goes from 19 to 14 seconds."""
    chance = random.Random(count)
    solves = []
    for index in range(count):
        usual = 14000 + 5000 * math.exp(-3 * index / count)
        penalty = chance.choices([0, 2000, -1], [95, 3, 2])[0]
        moves = [face + chance.choice(["", "'", "2"])
                 for _ in range(3) for face in chance.sample("URFDLB", 6)]
        solves.append([[penalty, round(usual * chance.lognormvariate(0, 0.1))], " ".join(moves), "",
                       FIRST_DATE + 60 * index])
    sessions = {"1": {"name": name, "rank": 1, "opt": {}}}
    path.write_text(json.dumps({"session1": solves,
                                "properties": {"sessionData": json.dumps(sessions)}}))
    return path
