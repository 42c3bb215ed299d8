"""`rubix-term find`, `group --depths`, and `find` in the shell and the terminal view."""

import json
import os
import signal
import subprocess

import pytest

from harness import BUILD, wait_for

SUNE = "R U R' U R U2 R'"
T_PERMUTATION = "R U R' U' R' F R2 U' R' U' R U R' F'"


def find(home, *words, **options):
    result = home.run("find", "--json", *words, **options)
    return result.returncode, [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("words, lengths", [
    ([], [7]), (["--count", "3"], [7, 7, 8]), (["--all"], [7, 7]),
    (["--all", "--max-length", "8"], [7, 7, 8, 8, 8, 8]),
    (["--count", "9", "--max-length", "7"], [7, 7])])
def test_how_many(home, words, lengths):
    output = home.output("find", "M2 U M2 U2 M2 U M2", "--using", "<M, U>", *words)
    assert [len(line.split()) for line in output.splitlines()] == lengths


def test_quarter_turns(home):
    setup = ["--using", "R,U", "R2 U2 R2 U2 R2 U2"]
    assert find(home, *setup, "--metric", "QTM", "--max-length", "11") == (
        1, [{"solutions": [], "complete": True}])
    assert home.output("find", *setup, "--metric", "qtm") == "R2 U2 R2 U2 R2 U2"


def test_an_algorithm_as_a_generator(home):
    assert home.output("find", "U2 (R U R')2 F", "--using", "U, R U R', F") == "F' R U2 R' U2"


@pytest.mark.threaded
def test_batches(home):
    lines = "R U\nR Q\n\nF\n"
    result = home.run("find", "--using", "R,U", "--threads", "3", stdin=lines)
    assert [line[:18] for line in result.stdout.split("\n")] == [
        "U' R'", "error: notation: “", "", "error: unreachable", ""]
    assert result.returncode == 1
    assert home.run("find", "--all", stdin="R L\nU2 F\n").stdout == "R' L'\n\nF' U2\n\n"


@pytest.mark.threaded
def test_threads_agree(home):
    words = ["find", SUNE, "--using", "R,U", "--all", "--max-length", "21", "--threads"]
    assert home.output(*words, "1") == home.output(*words, "4")


def test_time_keeps_what_was_found(home):
    status, [answer] = find(home, "R U", "--count", "1000000", "--time", "500")
    assert (status, answer["solutions"][0], answer["complete"]) == (0, "U' R'", False)
    result = home.run("find", T_PERMUTATION + " F B2 L D", "--time", "1")
    assert (result.returncode, result.stdout) == (1, "") and "stopped" in result.stderr


def test_ctrl_c_keeps_what_was_found(home):
    with subprocess.Popen([BUILD / "rubix-term", "find", "--json", "--count", "1000000", "R U"],
                          stdout=subprocess.PIPE, env=home.env, preexec_fn=heed_ctrl_c) as search:
        wait_for(lambda: read_seconds(search.pid) > 0.5)
        search.send_signal(signal.SIGINT)
        answer = json.load(search.stdout)
    assert (answer["solutions"][0], answer["complete"]) == ("U' R'", False)
    assert search.returncode == -signal.SIGINT


def heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def read_seconds(pid):
    with open(f"/proc/{pid}/stat") as stat:
        return int(stat.read().split()[13]) / os.sysconf("SC_CLK_TCK")


@pytest.mark.parametrize("words, status, message", [
    (["--count", "2", "--all"], 2, "not both"), (["--count", "0"], 2, "at least 1"),
    (["--metric", "stm"], 2, "htm or qtm"), (["--to", "crosss"], 1, "one of these: solved, cross"),
    (["--using", "R,Q"], 1, "In --using"), (["--using", ""], 1, "none of them moves"),
    (["--using", ",".join(["R"] * 257)], 1, "limit is 256"), (["--memory", "32769"], 1, "32768"),
    (["--max-length", "1"], 1, "at most 1 move")])
def test_refusals(home, words, status, message):
    result = home.run("find", "R U", *words)
    assert (result.returncode, result.stdout) == (status, "") and message in result.stderr


def test_depths(home):
    assert home.output("group", "--depths", "--json", "R2,U2") == '{"depths":[1,2,2,2,2,2,1]}'
    assert home.output("group", "--depths", stdin="R\nR,L\n") == "1 3\n1 6 9"


def test_shell(home):
    output = home.output("shell", "3", stdin=f"{SUNE}\nfind --using R,U\nuse 1\n")
    assert "\n1. R U2 R' U' R U' R' (7)\n" in output and output.endswith("Solved")


def test_terminal_view(terminal):
    terminal.start(3)
    terminal.enter(":" + T_PERMUTATION)
    terminal.enter(":find --count 1000")
    terminal.expect(" found")
    terminal.keys("Escape")
    terminal.expect("1. R2 U R2 U' R2 F2 U' F2 D R2 D' (11)")
    terminal.enter(":use 1")
    terminal.expect("Solved")
