"""What goes wrong around the program, and input that is not what it seems."""

import json
import re
import resource
from urllib.parse import parse_qs, urlsplit

import pytest

from harness import BUILD

SANITIZED = b"__asan_init" in (BUILD / "rubix-term").read_bytes()
ESCAPE = "\033]0;x\a\x9b\x7f<b>&"


@pytest.mark.parametrize("command", ["apply", "solve --threads 1", "solve --threads 3"])
def test_a_full_disk(home, command):
    result = home.bash(f"yes R | rubix-term {command} >/dev/full; echo ${{PIPESTATUS[1]}}")
    assert result.stdout == "1\n" and "No space left" in result.stderr


@pytest.mark.parametrize("command", ["apply", "solve --threads 3"])
def test_a_closed_pipe(home, command):
    result = home.bash(f"yes R | rubix-term {command} | head -n 1; echo ${{PIPESTATUS[1]}}")
    assert result.stdout.endswith("\n1\n") and "Broken pipe" in result.stderr


def test_a_flatpak_refuses_folders_that_vanish(home):
    """Mounts as Flatpak does: a root in memory, a private /tmp, and what is granted."""
    if home.bash("unshare -rm true").returncode != 0:
        pytest.skip("this system allows no mounts of one's own")
    (home.path / "sandbox").write_text("""
        mkdir -p root run/.flatpak/app/tmp/"my games" granted
        mount -t tmpfs tmpfs root
        for folder in /*/; do mkdir root$folder; mount --rbind $folder root$folder; done
        mkdir root/house root/own-tmp
        ln -s own-tmp/"my games" root/granted
        touch root/.flatpak-info
        ln -s /house/e.rubix granted/link.rubix
        mount --bind run/.flatpak/app/tmp root/own-tmp
        mount --bind granted root/own-tmp/"my games"
        exec /usr/sbin/chroot root env -C /house rubix-term shell 2""")
    refused = ["save a.rubix", "save-svg b.svg", "save /house/Documents/c.rubix",
               "save /own-tmp/d.rubix", "save /granted/link.rubix"]
    (home.path / "lines").write_text("\n".join(refused + ["save /granted/f.rubix"]))
    messages = home.bash("unshare -rm sh -e sandbox <lines").stderr.splitlines()
    assert [re.findall(r"--filesystem='(.*)'", message) for message in messages] == [
        ["/house"], ["/house"], ["/house/Documents"], ["/own-tmp"], ["/house"], []]
    assert (home.path / "granted/f.rubix").exists()


def test_no_home(home):
    result = home.run("solve", "-p", "2", "R U", HOME="/proc/nowhere", RUBIX_CACHE="")
    assert (result.returncode, result.stdout) == (0, "U' R'\n")


def run_capped(home, *words, stdin="", gibibytes=1):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (gibibytes << 30, gibibytes << 30))

    return home.run(*words, stdin=stdin, preexec_fn=None if SANITIZED else cap)


@pytest.mark.parametrize("words, limit", [
    (["apply", "-p", "129", "R"], "128"),
    (["apply", "(R U)5000001"], "10,?000,?000"),
    (["apply", "(" * 257 + "R" + ")" * 257], "256"),
    (["apply", "-p", "i e 0.1 e 0.2 e 0.3 f 0.1 v 0.2", "U"], "5,000"),
    (["solve", "--method", "optimal", "--memory", "32769", "(R U F D L B)3"], "32768")])
def test_past_a_limit(home, words, limit):
    result = run_capped(home, *words)
    assert result.returncode == 1 and re.search(limit, result.stderr)


@pytest.mark.parametrize("words", [
    ["apply", "-p", "128", "R"], ["apply", "(R U)5000000"], ["apply", "(" * 256 + "R" + ")" * 256]])
def test_just_inside_a_limit(home, words):
    result = run_capped(home, *words)
    assert result.returncode == 0 and len(set(result.stdout.strip())) == 6


def test_the_longest_line(home):
    lines = [" " * ((64 << 20) - 1) + "R", " " * (64 << 20) + "R", "U"]
    answers = run_capped(home, "alg", stdin="\n".join(lines)).stdout.split("\n")
    assert answers[0] == "R" and "64 MiB" in answers[1] and answers[2] == "U"


@pytest.mark.skipif(SANITIZED, reason="memory is the point, and the sanitizer cannot be capped")
@pytest.mark.parametrize("piece, count, limit", [
    ("R\n", 10_000_000, None), ("\n", 64 << 20, None), ("R", 64 << 20, "10,000,000"),
    ("()", 32 << 20, "16,000,000")])
def test_the_longest_file_of_moves(home, piece, count, limit):
    (home.path / "moves").write_text(piece * (count - 1) + "U")
    result = run_capped(home, "apply", "--file", home.path / "moves")
    if limit is None:
        assert result.stdout == home.output("apply", piece * ((count - 1) % 4) + "U") + "\n"
    else:
        assert result.returncode == 1 and limit in result.stderr


@pytest.mark.skipif(SANITIZED, reason="memory is the point, and the sanitizer cannot be capped")
def test_the_longest_game(home):
    path = home.path / "game.rubix"
    home.output("shell", "3", stdin=f"R\nsave {path}\n")
    game = json.loads(path.read_text())
    entry = json.dumps(game.pop("history")[0], separators=(",", ":"))
    count = ((63 << 20) // (len(entry) + 1)) // 4 * 4 + 1
    head = json.dumps(game | dict(position=count))[:-1]
    path.write_text(f'{head}, "history": [{",".join([entry] * count)}]}}')
    result = run_capped(home, "shell", "3", stdin=f"load {path}\nstate\n", gibibytes=2)
    assert result.stderr == "" and game["state"] in result.stdout

    path.write_text(f'{head}, "history": [], "other": [{"0," * (31 << 20)}0]}}')
    assert "limit of 500000 values" in run_capped(home, "shell", "3", stdin=f"load {path}\n").stderr


@pytest.mark.skipif(SANITIZED, reason="the sanitizer needs more address space than the cap")
def test_no_memory_for_a_table(home):
    result = run_capped(home, "solve", "--method", "optimal", "--memory", "2000", "(R U F D L B)3")
    assert result.returncode == 1 and "not enough memory for a table of 2.0" in result.stderr


@pytest.mark.parametrize("words", [
    ["apply", ESCAPE], ["apply", "-p", ESCAPE], ["apply", "-p", "c " + ESCAPE], [ESCAPE + "/x"],
    ["check", "--state", "\033" * 10 + "R" * 9 + "F" * 9 + "D" * 9 + "L" * 9 + "B" * 8],
    ["solve", "--method", ESCAPE, "R"], ["solve", "--cross", ESCAPE, "R"],
    ["solve", "--to", ESCAPE, "R"], ["solve", "--time", ESCAPE, "R"], ["solve", "--" + ESCAPE],
    ["apply", "--file", ESCAPE]])
def test_no_escape_reaches_the_terminal(home, words):
    result = home.run(*words)
    message = result.stdout + result.stderr
    assert result.returncode != 0 and message and not set("\033\a\x9b\x7f") & set(message)


def test_no_markup_reaches_a_link(home):
    link = home.output("alg", "--link", 'R // <b>"&x=1')
    assert not set('<>"') & set(link) and "&x=" not in link
    assert parse_qs(urlsplit(link).query)["alg"] == ['R // <b>"&x=1']


@pytest.mark.parametrize("command", ["solve", "check", "apply"])
def test_a_title_line_is_named(home, command):
    state = home.output("apply", "R U")
    rows = "\r\n".join(state[start:start + 9] for start in range(0, 54, 9))
    (home.path / "cube.txt").write_text(f"\ufeffMy cube, on Monday\r\n\r\n{rows}\r\n")
    result = home.run(command, "--file", "cube.txt")
    assert result.returncode == 1 and "first line" in result.stdout + result.stderr
    assert "My cube, on Monday" in result.stdout + result.stderr
