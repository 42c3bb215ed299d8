"""The command `cache`, and what happens while tables are missing. No test waits for large ones."""

import json
import os
import struct
import subprocess

import pytest

from harness import BUILD, NOBODY, end


def write_table(path, size, version=0):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(bytes(size - 32) + b"RubixTb1" + struct.pack("<3Q", version, size - 32, 0))


def list_cache(home, *words):
    return json.loads(home.output("cache", "--json", *words))


def test_only_own_files_count(home):
    cache = home.use_own_cache()
    assert list_cache(home) == dict(folder=str(cache), bytes=0, files=[])
    assert home.output("cache") == "There are no tables in ~/cache"
    own = {"3x3x3-optimal-7": 1000, "4x4x4.rubix-table": 2000, "5x5x5-2": 3000}
    for name, size in own.items():
        write_table(cache / name, size)
    own["fto-1.part-0badcafe"] = (cache / "fto-1.part-0badcafe").write_bytes(b"half")
    for name in ["4x4x4", "fto-notes", "film.part-0badcafe", "5x5x5-1.rubix-table"]:
        (cache / name).write_text("the user's own words, which are as long as a trailer")
    write_table(cache / "4x4x4.backup", 500)
    (cache / "fto-1").symlink_to("4x4x4.backup")
    (cache / "fto-2").mkdir()
    os.mkfifo(cache / "little-chop")
    others = set(os.listdir(cache)) - set(own)

    assert list_cache(home)["files"] == [dict(name=name, bytes=size) for name, size in own.items()]
    assert home.output("cache").replace("\xa0", " ").endswith("\nTotal: 6.0 kB in ~/cache")
    assert list_cache(home, "empty") == dict(folder=str(cache), bytes=0, files=[], freed=6004)
    assert set(os.listdir(cache)) == others


def test_a_file_that_cannot_be_removed_is_named(home):
    cache = home.use_own_cache()
    write_table(cache / "fto-1", 100)
    for folder in (home.path, cache):
        folder.chmod(0o555)
    # Root may remove anything, and nobody else may be able to reach the build folder.
    user = dict(user=NOBODY) if os.geteuid() == 0 else {}
    with open(BUILD / "rubix-term", "rb") as program:
        result = subprocess.run([f"/proc/self/fd/{program.fileno()}", "cache", "empty"],
                                pass_fds=[program.fileno()], env=home.env, capture_output=True,
                                text=True, **user)
    for folder in (home.path, cache):
        folder.chmod(0o700)
    assert (result.returncode, result.stdout) == (1, "")
    assert "Cannot remove “~/cache/fto-1”: Permission denied" in result.stderr


@pytest.mark.parametrize("words, cause", [
    ("purge", "“empty” or “build”, not “purge”"), ("build 5", "-p PUZZLE"),
    ("empty -p 4", "cache build"), ("build --threads 0", "--threads")])
def test_bad_usage_removes_nothing(home, words, cause):
    write_table(home.use_own_cache() / "fto-1", 100)
    result = home.run("cache", *words.split())
    assert result.returncode == 2 and cause in result.stderr
    assert list_cache(home)["bytes"] == 100


def test_building_ahead(home):
    cache = home.use_own_cache()
    cache.write_text("in the folder's place")
    result = home.run("cache", "build")
    assert result.returncode == 1 and "Cannot write “~/cache”: Not a directory" in result.stderr
    cache.unlink()
    assert [file["name"] for file in list_cache(home, "build")["files"]] == [
        "3x3x3-large", "3x3x3-small"]


def test_the_shell(home):
    cache = home.use_own_cache()
    write_table(cache / "fto-1", 2000)
    result = home.run("shell", "2", stdin="cache\ncache empty\ncache\ncache build\n")
    assert "\nfto-1 " in result.stdout and "There are no tables" in result.stdout
    assert "Removed 2.0" in result.stderr and "2×2×2 are ready" in result.stderr


def test_the_terminals_preferences(home, open_terminal):
    cache = home.use_own_cache()
    write_table(cache / "fto-1", 2000)
    terminal = open_terminal()
    terminal.start(2)
    terminal.keys("F8" + " Down" * 6 + " Right Down Right Space")
    terminal.expect("Enter empty it")
    terminal.settled()
    assert "kB of tables" in terminal.screen() and "5 seconds" in terminal.screen()
    terminal.keys("Enter")
    terminal.expect("No tables")
    assert os.listdir(cache) == [] and "search-time=5s" in home.preferences.read_text()


@pytest.fixture
def mixed(home):
    """A state of the 5x5x5, whose tables are missing."""
    home.use_own_cache()
    return home.output("apply", "-p", "5", home.output("scramble", "-p", "5", "--seed", "tables"))


def list_large_tables(home):
    return [name for name in os.listdir(home.env["RUBIX_CACHE"]) if name.startswith("5x5x5")]


@pytest.mark.parametrize("ending, threads", [(None, "2"), ("", "2"), ("\r\n\n", "1")])
def test_a_single_solve_does_without(home, mixed, ending, threads):
    result = home.run("solve", "-p", "5", "--json", "--threads", threads, "--state",
                      mixed if ending is None else "-", stdin=mixed + (ending or ""))
    answer = json.loads(result.stdout.split("\n")[0])
    assert answer["notes"][0].endswith("run: rubix-term cache build -p 5x5x5")
    assert result.stderr == f"rubix-term: note: {answer['notes'][0]}\n"
    assert list_large_tables(home) == []


def test_easy_and_bad_states_need_no_tables(home, mixed):
    result = home.run("solve", "-p", "5", "--time", "50", stdin="Rw U\nF\n")
    assert (result.stdout, result.stderr) == ("U' Rw'\nF'\n", "")
    solved = home.output("apply", "-p", "5", "")
    result = home.run("solve", "-p", "5", "--time", "50", "--state",
                      solved[:24] + "FU" + solved[26:54] + "R" + solved[55:])
    assert result.stderr.startswith("rubix-term: twist") and "Building" not in result.stderr


@pytest.mark.parametrize("options, n_lines, closes", [
    ([], 2, True), (["--threads", "1"], 2, True), ([], 1, False), (["--time", "10"], 1, True)])
def test_a_batch_or_a_time_builds_them_first(home, mixed, options, n_lines, closes):
    with subprocess.Popen([BUILD / "rubix-term", "solve", "-p", "5", "--state", "-", *options],
                          env=home.env, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE) as process:
        try:
            print(*[mixed] * n_lines, sep="\n", file=process.stdin, flush=True)
            if closes:
                process.stdin.close()
            assert process.stderr.readline().endswith("Building them now.\n")
        finally:
            end(process)
        assert process.stdout.read() == ""


def test_the_terminal_view_builds_them_meanwhile(home, mixed, open_terminal):
    terminal = open_terminal(RUBIX_BACKGROUND_TABLES="on")
    terminal.start(5, "--scramble")
    terminal.enter(":set search-time 30s")
    terminal.keys("Enter")
    terminal.expect("Improving the solver")
    terminal.expect("Solved")
    terminal.keys("r")
    terminal.expect("1 move")
    terminal.keys("q")
    terminal.expect_exit()
    assert not any(".part-" in name for name in list_large_tables(home))


@pytest.mark.parametrize("lines", [[":solve --time 60000"], [":set search-time 30s", ":solve"],
                                   [":set search-time 30s", ":method fast", ":guide"]])
def test_a_longer_search_shows_its_best(terminal, lines):
    terminal.start(3, "--scramble")
    for line in lines:
        terminal.enter(line)
    terminal.expect("best so far")


@pytest.mark.parametrize("puzzle", ["3", "megaminx", "master-pyraminx", "3x4x5"])
def test_solving_again_takes_the_best_so_far(terminal, puzzle):
    terminal.start(puzzle, "--scramble")
    terminal.enter(":solve --time 6000000")
    terminal.expect("Enter use this")
    terminal.keys("Enter")
    terminal.expect("Solved")


def test_a_time_with_a_unit(home):
    result = home.run("solve", "--time", "5s", "R")
    assert result.returncode == 2 and "milliseconds, such as 5000, not “5s”" in result.stderr


@pytest.mark.parametrize("line, cause", [
    ("solve --time", "Usage"), ("solve fast --time soon", "soon"), ("solve --time=5 slow", "slow"),
    ("set search-time 7s", "quick, 5s, 30s")])
def test_bad_times(home, line, cause):
    result = home.run("shell", "2", stdin=f"R\n{line}\n")
    assert cause in result.stderr and "Total" not in result.stdout
