"""Text as people paste it: in the one-shot commands, the shell and the terminal view."""

import json
import random
import select
import subprocess

import pytest

from harness import BUILD, SOURCE

SCRAMBLE = "R U2 F' L2 D B' R2 U' F2 D2 L B2"


def read_rows(name):
    lines = (SOURCE / "tests/data" / name).read_text().split("\n")
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def renamed(state):
    numbers = {}
    return [numbers.setdefault(symbol, len(numbers)) for symbol in state.upper()]


@pytest.mark.parametrize("kind, puzzle, given_as, text, meaning, note",
                         read_rows("pasted.tsv") + read_rows("pasted-variants.tsv"))
def test_vectors(home, kind, puzzle, given_as, text, meaning, note):
    options = [] if puzzle == "-" else ["-p", puzzle]
    words = [*options, *(["--state"] if given_as == "state" else []), json.loads(text)]
    if meaning.startswith("error: "):
        result = home.run("solve", *words)
        assert (result.returncode, result.stdout) == (1, "")
        assert meaning.removeprefix("error: ") in result.stderr
        return
    result = home.run("apply", *words)
    assert result.returncode == 0, result.stderr
    if given_as == "state":
        assert renamed(result.stdout.strip()) == renamed(meaning)
    else:
        assert result.stdout.strip() == home.output("apply", *options, meaning)
    assert result.stderr == "" if note == "-" else note in result.stderr


@pytest.mark.parametrize("puzzle", [
    "1", "1x2x3", "2", "3", "3x4x5", "7", "pyraminx", "master-pyraminx", "skewb", "dino",
    "helicopter", "megaminx", "gigaminx", "fto", "curvy-copter", "eitans-star", "c f 0.2 v 0.9"])
def test_what_is_printed_reads_back(home, puzzle):
    moves = "x y" if puzzle == "1" else home.output("scramble", "-p", puzzle, "--moves", "40",
                                                    "--seed", "1")
    state = home.output("apply", "-p", puzzle, moves)
    net = home.output("show", "--net", "-p", puzzle, moves)
    for text in [state, net, home.output("show", "--json", "-p", puzzle, moves),
                 home.output("show", "--net", "--color", "16", "-p", puzzle, moves, LANG="C")]:
        assert home.output("apply", "-p", puzzle, "--state", text) == state
    assert "--state" in home.run("solve", "-p", puzzle, net).stderr
    assert home.output("apply", "-p", puzzle, "--file", "-", stdin=net) == state
    assert home.output("apply", "-p", puzzle, "--state", "-", stdin=net) == state
    first_move = moves.split()[0].rstrip("'")
    script = f"{first_move}\n{net}\nstate\n"
    assert home.output("shell", puzzle, stdin=script).endswith("\n" + state)


def test_solutions_read_back(home):
    solved = home.output("apply", "")
    state = home.output("apply", SCRAMBLE)
    for options in [["--json"], ["--explain"], ["--explain", "--method", "cycles"]]:
        solution = home.output("solve", *options, SCRAMBLE)
        assert renamed(home.output("apply", "--state", state, solution)) == renamed(solved)


def test_a_net_in_a_batch_is_not_moves(home):
    net = home.output("show", SCRAMBLE)
    for text in [net, net.replace("U", "R", 1), net[:-1], "\n".join(net.split("\n")[:7])]:
        result = home.run("solve", stdin=f"R U\n{text}\nF'\n")
        lines = result.stdout.splitlines()
        assert result.returncode == 1 and len(lines) == 3
        assert (lines[0], lines[2]) == ("U' R'", "F") and "--state" in lines[1]


def test_short_lines_stay_items(home):
    choose = random.Random(1).choices
    lines = [first + second for first in "RUFDLB" for second in "RUFDLB"] + list("RUFDLB" * 12)
    lines += [" ".join(choose("RUFDLB", k=3)) for _ in range(3000)]
    assert len(home.output("alg", stdin="\n".join(lines)).split("\n")) == len(lines)


def test_notes_come_once_but_in_every_object(home):
    result = home.run("alg", "-p", "4", "--json", stdin="r U\nR U\nl [U]\n")
    notes = [json.loads(line).get("notes", []) for line in result.stdout.splitlines()]
    assert result.returncode == 0 and [len(some) for some in notes] == [1, 0, 2]
    assert result.stderr.count("--dialect slices") == 1 and result.stderr.count("note:") == 2


@pytest.mark.parametrize("puzzle, dialect, text, plain", [
    ("5", "slices", "r 3l' Uw fw", "2R M' Uw Fw"),
    ("3", "slices", "r", "Rw"),
    ("megaminx", "cstimer", "DR DL'", "FR FL'"),
    ("master-pyraminx", "cstimer", "u R", "U r"),
    ("skewb", "rubikskewb", "R B", "UR U"),
    ("4", "slices", "https://alg.cubing.net/?alg=r", "Rw"),
])
def test_dialects(home, puzzle, dialect, text, plain):
    result = home.run("alg", "-p", puzzle, "--dialect", dialect, text)
    assert (result.stdout, result.stderr) == (plain + "\n", "")
    link = home.output("alg", "-p", puzzle, "--dialect", dialect, "--link", text)
    assert home.output("alg", link) == plain


def test_an_unknown_dialect_is_bad_usage(home):
    result = home.run("alg", "--dialect", "wide", "R")
    assert result.returncode == 2 and "slices" in result.stderr


def test_generators_keep_their_commas(home):
    assert home.output("group", "R U R', D") == home.output("group", "['R U R\\'', 'D']") != "4"


def test_goals_and_checks_take_other_layouts(home):
    net = home.output("show", "R U F")
    assert home.output("solve", "--to", net, "R U") == "F"
    assert home.output("check", net) == "ok"
    assert "really" in home.run("check", net.replace("U", "D", 1)).stdout


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_needs_its_mark(home, encoding):
    (home.path / "marked").write_bytes("\ufeffR U’\r\n".encode(encoding))
    (home.path / "bare").write_bytes("R U’\r\n".encode(encoding))
    assert home.output("alg", "--file", "marked") == "R U'"
    assert home.run("alg", stdin=(home.path / "marked").read_bytes()).stdout == b"R U'\n"
    assert "byte-order mark" in home.run("alg", "--file", "bare").stderr
    result = home.run("alg", stdin=(home.path / "bare").read_bytes())
    assert result.returncode == 1 and b"byte-order mark" in result.stdout


def test_a_program_can_converse_in_utf16(home):
    with subprocess.Popen([BUILD / "rubix-term", "alg", "--invert"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, env=home.env, bufsize=0) as process:
        for line, answer in [("\ufeffR\r\n", b"R'\n"), ("U’\r\n", b"U\n")]:
            process.stdin.write(line.encode("utf-16-le"))
            assert select.select([process.stdout], [], [], 60)[0]
            assert process.stdout.readline() == answer


def test_the_shell_rereads_and_refuses_words(home):
    result = home.run("shell", "4", stdin="r U\nreread\nbye\nl\nstate\n")
    assert result.stdout.endswith(home.output("apply", "-p", "4", "2R U Lw") + "\n")
    assert result.stderr.count("reread") == 1 and "bye" in result.stderr


def test_a_net_pasted_into_the_shell(home, terminal):
    terminal.start("shell", "3", expect="3x3x3>")
    terminal.tmux("set-buffer", home.output("show", "R U F") + "\n")
    terminal.tmux("paste-buffer", "-p")
    terminal.enter("solve fast")
    terminal.expect("F' U' R'")


def test_the_terminal_view_takes_a_net_and_rereads(home, terminal):
    terminal.start("4")
    terminal.tmux("set-buffer", home.output("show", "-p", "4", "R 2U"))
    terminal.tmux("paste-buffer", "-p")
    terminal.keys("Enter")
    home.expect_moves("R 2U", "4x4x4")
    terminal.enter(":r F")
    terminal.expect("Ctrl+F")
    terminal.keys("C-f")
    home.expect_moves("R 2U 2R F", "4x4x4")
