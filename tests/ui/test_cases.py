"""`cases`, `scramble --case`, `analyze --setup`, and the learner's own algorithms in `solve`."""

import html
import json
import re
import shutil
import urllib.parse
from xml.etree import ElementTree

import pytest

from harness import SOURCE, find_code, find_table

SVG = "{http://www.w3.org/2000/svg}"
PAGE_HEIGHT = 2970
OWN_SUNE = "y' R' U2 R U R' U R y"
VECTORS = [line.split("\t") for line in (SOURCE / "tests/data/cases.tsv").read_text().splitlines()
           if not line.startswith("#")]

# The scramble is this solve backward.
STEPS = [("cross", "D R2 F' L D2"), ("f2l", "U R U' R' y R U R' U' R U R'"),
         ("oll", "R U R' U R U2 R'"), ("pll", "R U R' U' R' F R2 U' R' U' R U R' F' U")]
SOLUTION = " ".join(moves for _, moves in STEPS)
SCRAMBLE = f"({SOLUTION})'"


def objects(home, *words, **options):
    return [json.loads(line) for line in home.output(*words, "--json", **options).splitlines()]


def states(home, puzzle, algorithms):
    return home.output("apply", "-p", puzzle, stdin="\n".join(algorithms) + "\n").splitlines()


def keep_progress(home, text=None):
    path = home.path / ".local/share/rubix/learning.ini"
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(SOURCE / "tests/data/learning-1.ini", path)
    if text is not None:
        path.write_text(text)
    return path


def test_the_sets_are_as_documented(home):
    assert {(row["name"], row["puzzle"], row["count"]) for row in objects(home, "cases")} == {
        (find_code(row[0])[0], row[1].strip().replace("×", "x"), int(row[2]))
        for row in find_table("command-line.md", "Set")}
    assert [line.split()[0] for line in home.output("cases", "-p", "2").splitlines()] == [
        "ortega-oll", "ortega-pbl", "cll"]


@pytest.mark.parametrize("name", ["OLL", "PLL", "CMLL"])
def test_the_names_are_the_usual_ones(home, name):
    assert {row["name"] for row in objects(home, "cases", name)} == {
        f"{name}-{row[1]}".lower().replace(" ", "-") for row in VECTORS if row[0] == name}


def test_a_case_as_people_name_it(home):
    for words in [["T perm"], ["T", "Perm"], ["PLL-T"], ["-p", "333", "pll t"]]:
        assert home.output("cases", *words).split()[0] == "pll-t"


@pytest.mark.parametrize("words, status, message", [
    (["cases", "oll-58"], 1, "the sets are: f2l"),
    (["cases", "-p", "4", "pll"], 1, "is for a 3x3x3, not a 4x4x4"),
    (["cases", "-p", "skewb"], 1, "no cases for a skewb"),
    (["cases", "--sheet", "fast"], 1, "has no sheet"),
    (["cases", "--sheet", "zz"], 1, "cfop"),
    (["cases", "--sheet", "cfop", "-p", "2"], 1, "no method “cfop”"),
    (["cases", "--sheet", "cfop", "oll"], 2, "together"),
    (["scramble", "--case", "T"], 1, "no case or set “T”"),
    (["scramble", "--case", "cll", "-p", "3"], 1, "is for a 2x2x2"),
    (["scramble", "--case", "pll", "--moves", "5"], 2, "together"),
    (["analyze", "--setup", "R Q", "R'"], 1, "Scramble: “Q”"),
    (["analyze", "--setup", "R", "Q"], 1, "Solution: “Q”"),
    (["analyze", "--setup", "R", "R'", "-p", "4"], 1, "3×3×3"),
    (["analyze", "--setup", "R", "R'", "--method", "zz"], 1, "roux"),
    (["analyze", "--setup", "R", "(R U)2000"], 1, "2000"),
    (["analyze", "--setup", "R", "--state", "-"], 2, "not --state"),
    (["analyze", "--review", "R U"], 1, "both a scramble and a solution")])
def test_refusals(home, words, status, message):
    result = home.run(*words)
    assert (result.returncode, result.stdout) == (status, "") and message in result.stderr


@pytest.mark.parametrize("name, puzzle", [
    ("pll-aa", "3"), ("pll-h", "3"), ("cll-sune-x", "2"), ("ortega-pbl-diagonal-diagonal", "2"),
    ("parity-pll", "4")])
def test_the_algorithm_solves_the_scrambles(home, name, puzzle):
    algorithm = objects(home, "cases", name)[0]["algorithm"]
    scrambles = home.output("scramble", "--case", name, "-n", "3", "--seed", "1").splitlines()
    turns = ["", "U", "U2", "U'"]
    assert len(set(scrambles)) == 3
    for scramble in scrambles:
        assert re.fullmatch(r"([URFDLB]w?['2]? ?){11,}", scramble)
        outcomes = states(home, puzzle, [f"{scramble} {before} {algorithm} {after}"
                                         for before in turns for after in turns])
        assert any(len(re.findall(r"(.)\1*", state)) == 6 for state in outcomes)


@pytest.mark.parametrize("name, size", [("parity-oll", 4), ("parity-edge", 5)])
def test_big_cubes_keep_their_grip(home, name, size):
    scramble = home.output("scramble", "--case", name, "--seed", "1")
    state, = states(home, str(size), [scramble])
    assert re.fullmatch(r"(3?[URFDLB]w?['2]? ?)+", scramble)
    assert state[size + 1::size * size] == "URFDLB"


def test_a_set_leaves_its_case_on_top(home):
    solved = home.output("apply", "")
    scrambles = home.output("scramble", "--case", "oll", "-n", "12", "--seed", "2")
    assert scrambles == home.output("scramble", "--case", "OLL", "-n", "12", "--seed", "2")
    below = [*range(27, 36), *(face + i for face in (9, 18, 36, 45) for i in range(3, 9))]
    for state in states(home, "3", scrambles.splitlines()):
        assert state[:9] != solved[:9] and all(state[i] == solved[i] for i in below)


def test_a_lesson_meets_the_scrambled_case(home):
    scrambles = home.output("scramble", "--case", "oll-33", "-n", "4", "--seed", "3") + "\n"
    lessons = objects(home, "solve", "--method", "cfop", "--cross", "yellow", stdin=scrambles)
    assert [[step["case"] for step in lesson["steps"] if step["stage"] == "oll" and "case" in step]
            for lesson in lessons] == [["oll-33"]] * 4


def test_the_best_cross(home):
    lesson, = objects(home, "solve", "--method", "beginner", "--cross", "best", "R U R' U R U2 R'")
    assert lesson["length"] < 15


def test_own_algorithms(home):
    path = keep_progress(home)
    before = path.read_bytes()
    assert objects(home, "cases", "Sune") == [dict(
        name="oll-27", title="OLL 27", family="Cross", algorithm=OWN_SUNE, own=True, learned=True)]
    assert f"{OWN_SUNE}  // learned, your own algorithm" in home.output("cases", "2-look-oll")
    assert "R' U2 R U R' U R" in home.output("solve", "--method", "cfop", "(R U R' U R U2 R')'")
    assert path.read_bytes() == before


@pytest.mark.parametrize("text, message", [
    ("[rubix]\nversion=1\n[case oll-27]\nalgorithm=R U\n", "oll-27 does not solve it"),
    ("[rubix]\nversion=9\n", "learning.ini: This file is from a newer Rubix")])
def test_a_bad_file_is_named_and_passed_over(home, text, message):
    path = keep_progress(home, text)
    result = home.run("cases", "oll-27")
    assert result.returncode == 0 and message in result.stderr
    assert result.stdout.endswith("  R U R' U R U2 R'\n") and path.read_text() == text
    assert home.output("solve", "--method", "cfop", "(R U R' U R U2 R')'") == "R U R' U R U2 R'"


def read_sheet(home, *words, **options):
    sheet = ElementTree.fromstring(home.output("cases", "--sheet", *words, **options))
    for text in sheet.iter(f"{SVG}text"):
        assert 130 < int(text.get("y")) % PAGE_HEIGHT < PAGE_HEIGHT - 100
    return sheet, " ".join(text.text for text in sheet.iter(f"{SVG}text"))


@pytest.mark.parametrize("method, puzzle, sets", [
    ("cfop", [], ["f2l", "2-look-oll", "2-look-pll", "oll", "pll"]), ("roux", [], ["cmll"]),
    ("ortega", [], ["ortega-oll", "ortega-pbl", "cll"]), ("beginner", [], []),
    ("beginner", ["-p", "2"], []), ("beginner", ["-p", "4"], ["parity"]),
    ("beginner", ["-p", "6"], ["parity", "edge-parity"]),
    ("beginner", ["-p", "7"], ["edge-parity"]), ("beginner", ["-p", "pyraminx"], []),
    ("beginner", ["-p", "skewb"], []), ("beginner", ["-p", "megaminx"], [])])
def test_sheets(home, method, puzzle, sets):
    sheet, words = read_sheet(home, method, *puzzle)
    cases = [case for name in sets for case in objects(home, "cases", name)]
    assert "1. " in words and "{" not in words
    assert all(case["title"] in words and case["algorithm"] in words for case in cases)
    assert len(list(sheet.iter(f"{SVG}circle"))) == len(cases)


def test_a_sheet_is_the_learners_own(home):
    keep_progress(home)
    sheet, words = read_sheet(home, "CFOP")
    assert words.count(OWN_SUNE) == words.count("your own algorithm") == 2
    assert len(sheet.findall(".//*[@class='learned']")) == 2


def assert_is_the_solve(review):
    assert [(stage["stage"], stage["moves"]) for stage in review["stages"]] == STEPS
    assert [stage["length"] for stage in review["stages"]] == [5, 11, 7, 15]
    assert [stage["cases"] for stage in review["stages"][2:]] == [["oll-27"], ["pll-t"]]
    assert (review["method"], review["solved"], review["left_over"]["length"]) == ("cfop", True, 0)


def test_review(home):
    review, = objects(home, "analyze", "--setup", SCRAMBLE, SOLUTION)
    assert_is_the_solve(review)
    assert objects(home, "analyze", SOLUTION)[0].items() < review.items()
    assert review["shortest_cross"]["color"] == "yellow"
    assert review["best_cross"]["length"] <= review["shortest_cross"]["length"] <= 5
    state, = states(home, "3", [f"{SCRAMBLE} {review['shortest_cross']['moves']}"])
    assert {state[i] for i in (28, 30, 31, 32, 34)} == {"D"}
    assert re.search("CFOP.*OLL 27.*T perm.*Shortest cross",
                     home.output("analyze", "--setup", SCRAMBLE, SOLUTION), re.S)


def test_review_as_it_is_pasted(home):
    commented = "".join(f"{moves} // {stage}\r\n" for stage, moves in STEPS).replace("'", "’")
    (home.path / "solution.txt").write_text(commented)
    (home.path / "whole.txt").write_text(f"Scramble: {SCRAMBLE}\n\nSolution:\n{commented}")
    link = "https://alg.cubing.net/?" + urllib.parse.urlencode(
        dict(setup=SCRAMBLE, alg=SOLUTION), quote_via=urllib.parse.quote)
    for words in [["--setup", SCRAMBLE, "--file", "solution.txt"], ["--setup", SCRAMBLE, commented],
                  ["--setup", home.output("apply", SCRAMBLE), SOLUTION], ["--review", link],
                  ["--review", "--file", "whole.txt"], ["--review", f"{SCRAMBLE} | {SOLUTION}"]]:
        assert_is_the_solve(*objects(home, "analyze", *words))


def test_review_of_a_batch(home):
    result = home.run("analyze", "--json", "--setup", SCRAMBLE,
                      stdin=f"{STEPS[0][1]} U2\nQ\n{SOLUTION}\n")
    unfinished, bad, whole = map(json.loads, result.stdout.splitlines())
    assert (unfinished["solved"], unfinished["left_over"]["moves"]) == (False, "U2")
    assert (result.returncode, bad["error"]["code"]) == (1, "notation")
    assert_is_the_solve(whole)


def test_review_by_roux(home):
    scramble = home.output("scramble", "--seed", "4")
    solution = home.output("solve", "--method", "roux", scramble)
    review, = objects(home, "analyze", "--setup", scramble, solution)
    assert [stage["stage"] for stage in review["stages"]] == [
        "first-block", "second-block", "cmll", "lse"]
    assert " ".join(stage["moves"] for stage in review["stages"]) == solution
    assert objects(home, "analyze", "--setup", scramble, solution, "--method", "CFOP")[0][
        "method"] == "cfop"


@pytest.mark.parametrize("line, words", [
    ("scramble --case pll-u", ["pll-ua", "pll-ub"]), ("cases 2", ["2-look-oll", "2-look-pll"]),
    ("analyze --method r", ["roux"]), ("solve --method r", ["roux", "rewind"])])
def test_completion(home, line, words):
    typed = line.split()
    result = home.bash(f"""
        . {SOURCE}/data/completion.bash
        COMP_WORDS=(rubix-term {line}) COMP_CWORD={len(typed)}
        _rubix rubix-term {typed[-1]} {typed[-2]}; echo "${{COMPREPLY[@]}}" """)
    assert set(result.stdout.split()) == set(words)


@pytest.mark.parametrize("puzzle", ["2", "3", "4", "5"])
def test_a_beginners_sheet_has_the_last_layer(home, puzzle):
    sheet = html.unescape(home.output("cases", "-p", puzzle, "--sheet", "beginner"))
    assert "R U R' U R U2 R'" in sheet and "R' F R' B2 R F' R' B2 R2" in sheet
    assert ("F2 U L R' F2 L' R U F2" in sheet) == (puzzle != "2")
    assert ("5×5×5 parity" in sheet) == (puzzle == "5") and "OLL”" not in sheet


def test_a_method_may_be_in_capitals(home):
    assert home.output("solve", "--json", "--method", "CFOP", "R U F") == home.output(
        "solve", "--json", "--method", "cfop", "R U F")
