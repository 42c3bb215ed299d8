"""The one-shot commands, as a script sees them."""

import json
import re
import subprocess

import pytest

from harness import BUILD, SOURCE, find_options

SOLVED = "".join(face * 9 for face in "URFDLB")
SCRAMBLED = "FUDDUBULLFURBRBBDBLUDRFLFFRLRDLDRBFDULBDLUUFUFFRRBBLDR"
TWISTED = "BRFBUULRBDBDDRLLLUUDRUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL"


def test_apply_keeps_symbols_and_composes(home):
    state = SCRAMBLED.translate(str.maketrans("URFDLB", "512304"))
    halfway = home.output("apply", "--state", state, "R U x")
    assert sorted(halfway) == sorted(state) and halfway != state
    assert home.output("apply", "--state", halfway, "M2", "F") == home.output(
        "apply", "--state", state, "R U x M2 F")
    assert home.output("-p", "1", "apply", "y") == "UBRDFL"


def test_solve(home):
    solution = home.output("solve", "--state", SCRAMBLED)
    assert home.output("apply", "--state", SCRAMBLED, solution) == SOLVED
    assert home.run("solve", "x y").stdout == "\n"
    assert home.output("solve", "--explain", "R U").endswith("Total: 2 moves")
    assert not home.games.exists()


def test_solve_json(home):
    result = json.loads(home.output("solve", "--json", "R U F"))
    assert " ".join(step["moves"] for step in result.pop("steps")) == "F' U' R'"
    assert result == dict(solution="F' U' R'", length=3, obtm=3, method="fast", optimal=True)


def test_rewind_goes_by_its_name(home):
    assert home.output("solve", "-p", "4", "--method", "rewind", "R 2U") == "2U' R'"
    assert json.loads(home.output("solve", "--method", "rewind", "--json", "R"))["length"] == 1
    result = home.run("solve", "--method", "rewind", "--state", home.output("apply", "R"))
    assert result.returncode == 1 and "needs the moves" in result.stderr


def test_batch_goes_on_after_a_bad_line(home):
    result = home.run("solve", "--state", "-", stdin=f"{SOLVED}\n{TWISTED}\n\n{SCRAMBLED}")
    lines = result.stdout.splitlines()
    assert result.returncode == 1 and len(lines) == 4
    assert lines[0] == "" and lines[1].startswith("error: twist: ")
    assert lines[2].startswith("error: length: ") and not lines[3].startswith("error")
    result = home.run("apply", "--json", stdin=f"Q\n{SOLVED}\n")
    errors = [json.loads(line)["error"] for line in result.stdout.splitlines()]
    assert errors[0]["code"] == "notation" and "--state" in errors[1]["message"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_batch_as_people_save_it(home, encoding, end):
    result = home.run("solve", stdin=f"R{end}U’ F {end}".encode(encoding))
    assert result.stdout == b"R'\nF' U\n"


def test_batch_answers_each_line_at_once(home):
    with subprocess.Popen([BUILD / "rubix-term", "solve"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True, env=home.env) as process:
        for move in "RU":
            print(move, file=process.stdin, flush=True)
            assert process.stdout.readline() == move + "'\n"


def test_file_spans_lines(home):
    (home.path / "moves").write_text("R\r\nU\r\n")
    (home.path / "state").write_text("\n".join(re.findall("." * 9, SCRAMBLED)))
    assert home.output("solve", "--file", "moves") == "U' R'"
    assert home.output("apply", "--file", "state") == SCRAMBLED


def test_scramble(home):
    scrambles = home.output("scramble", "-n", "3", "--seed", "7").split("\n")
    assert [15 < len(line.split()) <= 21 for line in set(scrambles)] == [True] * 3
    assert home.output("scramble", "--seed", "7") == scrambles[0]
    assert home.output("scramble", "--seed", "8") != scrambles[0]
    assert len(home.output("scramble", "-p", "7").split()) == 100
    assert len(home.output("scramble", "--moves", "4").split()) == 4


def test_show(home):
    assert home.output("show", "-p", "2", "R").split("\n") == [
        "      U F", "      U F", "", "L L   F D   R R   U B", "L L   F D   R R   U B", "",
        "      D B", "      D B"]
    assert "▄" in home.output("show", "--color", "256")
    assert "48;2;" in home.output("show", "--net", "--color", "truecolor")
    assert home.output("show", "--color", "16", LANG="C").isascii()


def test_alg(home):
    assert home.output("alg", "--invert", "--mirror", "[R: U2] x") == "x' L' U2 L"
    assert home.output("alg", "--simplify", stdin="R L R\nU U'\n") == "R2 L\n"
    assert json.loads(home.output("alg", "--json", "M2 x"))["length"] == dict(
        htm=2, qtm=4, stm=1, etm=2)


def test_links_name_their_puzzle_and_setup(home):
    link = home.output("alg", "-p", "4", "--link", "--setup", "F", "[r, U] // note")
    assert home.output("alg", "--link", link) == link
    assert home.output("apply", link) == home.output("apply", "-p", "4", "F [r, U]")
    result = home.run("apply", "-p", "3", link)
    assert result.returncode == 1 and "4x4x4" in result.stderr


def test_analyze(home):
    result = json.loads(home.output("analyze", "--json", "F"))
    assert result["order"] == "4" and result["bad_edges"]["FB"] == ["UF", "FR", "FL", "DF"]
    assert dict(piece="UF", place="FR", orientation=1) in result["pieces"]
    assert [orbit["parity"] for orbit in result["orbits"]] == ["odd", "odd", "even"]
    del result["length"]
    assert json.loads(home.output("analyze", "--json", "--state", home.output("apply", "F"))) \
        == result
    state = home.output("apply", "-p", "4", "2R")
    assert not json.loads(home.output("analyze", "-p", "4", "--json", "--state", state))["exact"]


def test_group(home):
    assert home.output("group", "R", "U") == "73483200"
    result = home.run("group", "--json", stdin="R2,U2\nR,Q\n")
    assert result.returncode == 1 and result.stdout.startswith('{"order":"12"}\n{"error"')


def test_puzzles(home):
    assert re.search(r"^3x3x3 +fast", home.output("puzzles"), re.M)
    assert "4x4x4" in [json.loads(line)["name"]
                       for line in home.output("puzzles", "--json").split("\n")]


@pytest.mark.parametrize("words, status, cause", [
    ("apply R Q", 1, "column 3"),
    ("apply -p 3x3x5 R", 1, "R2"),
    ("apply -p 129 R", 1, "128"),
    ("apply --file missing", 1, "missing"),
    (f"solve --state {TWISTED}", 1, "twist"),
    ("solve --method guess R", 1, "fast"),
    (f"solve R --state {SOLVED}", 2, "not both"),
    ("solve --frob", 2, "--frob"),
    ("solve --state", 2, "--state"),
    ("scramble -n many", 2, "many"),
    ("scramble -n -1", 2, "-1"),
    ("scramble --moves 10000001", 1, "10000000"),
    ("scramble 4", 2, "-p"),
    ("show --color loud", 2, "loud"),
    ("slove", 2, "slove"),
    ("show 4x4x4", 1, "-p"),
    ("3 3", 2, "three sizes"),
    ("3 -1 3", 1, "1 to 128"),
    ("3", 1, "ssh -t"),
    ("missing.rubix", 1, "missing.rubix"),
])
def test_refusals(home, words, status, cause):
    result = home.run(*words.split())
    assert (result.returncode, result.stdout) == (status, "")
    assert cause in result.stderr


@pytest.mark.parametrize("command", ["", "apply", "solve", "scramble", "show", "puzzles", "alg",
                                     "analyze", "group", "check", "scan", "shell"])
def test_help_version_and_manuals(home, command):
    assert re.fullmatch(r"rubix-term \d+\.\d+\.\d+", home.output(*command.split(), "--version"))
    options = find_options(home.output(*command.split(), "--help"))
    for page in ["data/man/rubix-term.6", "docs/command-line.md"]:
        assert options <= find_options((SOURCE / page).read_text()), page


def test_links_no_toolkit():
    libraries = subprocess.check_output(["ldd", BUILD / "rubix-term"], text=True)
    assert "libglib" in libraries and not re.search("gtk|epoxy|libGL", libraries)


@pytest.mark.parametrize("language, words", [("de", "kein Zug"), ("es", "no es un movimiento")])
def test_only_people_get_translations(home, language, words):
    env = home.speak(language)
    assert words in home.run("apply", "Q", **env).stderr
    assert "this is not a move" in home.run("apply", stdin="Q", **env).stdout
    assert home.output("solve", "--json", "R", **env) == home.output("solve", "--json", "R")
