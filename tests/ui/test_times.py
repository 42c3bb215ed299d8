"""`rubix-term times`: listing, importing and exporting."""

import csv
import io
import json
import os
import re
import shutil
import unicodedata

import pytest

from harness import SOURCE

SAMPLES = SOURCE / "tests/data/times"
NAMES = sorted(path.name for path in SAMPLES.iterdir() if path.suffix != ".tsv")
EXPECTED = [line.split("\t") for line in (SAMPLES / "expected.tsv").read_text().splitlines()
            if not line.startswith("#")]
FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "\n=1", "'=1", '=HYPERLINK("a","b")']


def objects(home, *words, **options):
    return [json.loads(line)
            for line in home.output("times", *words, "--json", **options).split("\n") if line]


def counts(home, *paths, **options):
    return [(item["added"], item["known"]) for item in objects(home, "import", *paths, **options)]


def export(home, *words):
    result = home.run("times", "export", *words, stdin=b"")
    assert result.returncode == 0, result.stderr
    return result.stdout


def read_csv(home):
    text = export(home, "--format", "csv").decode()
    return list(csv.DictReader(io.StringIO(text, newline=""), strict=True))


def write_backup(home, sessions, scramble_type="333"):
    """`sessions` has pairs of a name and csTimer's solves."""
    backup = {f"session{i}": solves for i, (_, solves) in enumerate(sessions, 1)}
    details = {i: {"name": name, "opt": {"scrType": scramble_type}}
               for i, (name, _) in enumerate(sessions, 1)}
    backup["properties"] = {"sessionData": json.dumps(details)}
    (home.path / "backup.txt").write_text(json.dumps(backup))
    return "backup.txt"


def make_solves(*times, comment=""):
    return [[[0, time], "R U", comment, 1767225600 + time] for time in times]


def forget_all(home):
    shutil.rmtree(home.path / ".local/share/rubix")


@pytest.mark.parametrize("name", NAMES)
def test_sample_twice(home, name):
    rows = [row for row in EXPECTED if row[0] == name]
    assert counts(home, SAMPLES / name, SAMPLES / name) == [(len(rows), 0), (0, len(rows))]
    assert sorted((round(float(row["time"]) * 1000), row["comment"]) for row in read_csv(home)) == (
        sorted((int(row[3]), json.loads(row[6])) for row in rows))


@pytest.mark.parametrize("name", NAMES)
def test_as_windows_saves_it(home, name):
    home.output("times", "import", SAMPLES / name)
    plain = export(home)
    forget_all(home)
    text = (SAMPLES / name).read_text() + "\n\n"
    (home.path / name).write_text(text, encoding="utf-16", newline="\r\n")
    home.output("times", "import", name)
    assert export(home) == plain


@pytest.mark.parametrize("form", ["cstimer", "csv"])
def test_round_trip(home, form):
    home.output("times", "import", *(SAMPLES / name for name in NAMES))
    first, listed = export(home, "--format", form), objects(home)
    (home.path / "export").write_bytes(first)
    assert counts(home, "export") == [(0, len(EXPECTED))]
    forget_all(home)
    assert counts(home, "export") == [(len(EXPECTED), 0)]
    assert (export(home, "--format", form), objects(home)) == (first, listed)


def test_nothing_yet(home):
    assert "No sessions yet" in home.output("times") and objects(home) == []
    assert counts(home, "-", stdin=export(home).decode()) == [(0, 0)]


def test_statistics(home):
    solves = make_solves(10000, 11009, 12000, 13000, 62030)
    solves[0][0][0], solves[3][0][0] = 2000, -1
    home.output("times", "import", write_backup(home, [("A", solves)], "sqrs"))
    none = {"current": None, "best": None}
    assert objects(home) == [{
        "name": "A", "event": "sq1", "count": 5, "best": "11.00", "mean": "24.26", "number": 1,
        "mo3": {"current": "DNF", "best": "11.67"}, "ao5": {"current": "28.68", "best": "28.68"},
        "ao12": none, "ao50": none, "ao100": none, "ao1000": none}]
    assert re.search(r"single +1:02\.03 +11\.00", home.output("times", "show", "A"))


def test_newer_export(home):
    home.output("times", "import", write_backup(home, [("A", make_solves(1000, 2000))]))
    newer = write_backup(home, [("A", make_solves(1000, 2000, 3000)), ("B", make_solves(1000))])
    assert home.output("times", "import", newer) == "backup.txt: 2 new solves, 2 already known"
    assert [(item["name"], item["count"]) for item in objects(home)] == [("A", 3), ("B", 1)]


def test_bad_file_changes_nothing(home):
    home.output("times", "import", SAMPLES / "cubetime.csv")
    before = export(home)
    (home.path / "bad.csv").write_text((SAMPLES / "cstimer.csv").read_text().replace("14.00", "x"))
    result = home.run("times", "import", "bad.csv")
    assert (result.returncode, result.stdout) == (1, "") and "bad.csv: line 9: " in result.stderr
    assert export(home) == before

    result = home.run("times", "import", "--json", "bad.csv", "missing", SAMPLES / "cstimer.txt")
    bad, missing, good = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1 and good["added"] == 12
    assert bad["error"]["code"] == missing["error"]["code"] == "input"


def test_choosing_sessions(home):
    sessions = [("A", make_solves(1000)), ("B c", make_solves(2000)), ("A", make_solves(3000))]
    home.output("times", "import", write_backup(home, sessions))

    def exported(*words):
        backup = json.loads(export(home, *words))
        return [solves[0][0][1] for key, solves in backup.items() if key != "properties"]

    assert (exported("A"), exported("#3", "B c", "#2")) == ([1000, 3000], [2000, 3000])
    for unknown in ["B", "#4", "#0"]:
        result = home.run("times", "export", "A", unknown)
        assert (result.returncode, result.stdout) == (1, "") and f"“{unknown}”" in result.stderr


def test_puzzle_option(home):
    home.output("times", "import", "-p", "333oh", SAMPLES / "cstimer.csv", SAMPLES / "cstimer.txt")
    assert [item["name"] for item in objects(home, "-p", "333oh")] == ["cstimer"]
    assert [item["event"] for item in objects(home, "-p", "3x3x3")] == ["333oh", "333", "333"]


def test_unknown_puzzle_is_noted(home):
    [item] = objects(home, "import", write_backup(home, [("A", make_solves(1000))], "gearso"))
    assert item["added"] == 1 and "gearso" in item["notes"][0]


def test_local_dates(home):
    home.output("times", "import", SAMPLES / "cstimer.csv", TZ="CET-1")
    assert read_csv(home)[0]["date"] == "2025-12-31T23:00:00.000Z"


@pytest.mark.parametrize("words", [["import"], ["show"], ["frobnicate"], ["restore", "now"],
                                   ["export", "--format", "xml"], ["--format", "csv"]])
def test_bad_usage(home, words):
    assert home.run("times", *words).returncode == 2


def test_no_formulas(home):
    sessions = [(text, [[[2000, 1000], text, text, 1]]) for text in FORMULAS]
    home.output("times", "import", write_backup(home, sessions))
    rows, before = read_csv(home), export(home)
    assert [row["comment"] for row in rows] == ["'" + text for text in FORMULAS]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for row in rows for cell in row.values())
    (home.path / "export").write_bytes(export(home, "--format", "csv"))
    forget_all(home)
    home.output("times", "import", "export")
    assert export(home) == before


def test_table_is_safe_and_tidy(home):
    names = ["\x1b[2J\x07\x1f\x9b\r\nA", "魔方" * 50, "e\u0301" * 100, "%s%n"]
    long_times = make_solves(*range(36000000, 36000100))
    home.output("times", "import", write_backup(home, [(name, long_times) for name in names]))
    lines = home.output("times").split("\n")
    widths = {sum(2 if unicodedata.east_asian_width(c) == "W" else not unicodedata.combining(c)
                  for c in line) for line in lines}
    assert len(lines) == 5 and len(widths) == 1 and widths.pop() <= 80
    assert [item["name"] for item in objects(home)] == names
    for words in [[], ["--json"], ["show", "#1"], ["export"]]:
        assert not re.search("[\0-\t\v-\x1f\x7f-\x9f]", home.output("times", *words))


def test_file_name_is_text(home):
    name = os.fsdecode(b"\xff\x1b[2J.csv")
    shutil.copy(SAMPLES / "cubetime.csv", home.path / name)
    assert "\x1b" not in home.output("times", "import", name)
    assert objects(home)[0]["name"] == "\ufffd\x1b[2J"


def test_damaged_database(home):
    home.output("times", "import", SAMPLES / "cstimer.txt")
    before = export(home)
    [database] = [path for path in (home.path / ".local/share/rubix").iterdir()
                  if path.is_file() and path.read_bytes().startswith(b"SQLite")]
    database.write_bytes(b"damaged" * 1000)
    for words in [[], ["export"], ["import", SAMPLES / "cubetime.csv"]]:
        result = home.run("times", *words)
        assert result.returncode == 1 and database.name in result.stderr
        assert "times restore" in result.stderr and database.read_bytes() == b"damaged" * 1000
    home.output("times", "restore")
    assert export(home) == before
