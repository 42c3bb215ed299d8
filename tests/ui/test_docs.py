"""The manual's examples and tables, against the programs."""

import json
import re
import subprocess

import pytest

from harness import BUILD, SOURCE, find_block

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]
EXAMPLES = [example.split("\n", 1) for page in PAGES
            for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S)
            for example in re.split(r"^\$ ", block, flags=re.M)[1:]]


@pytest.mark.parametrize("command, output", EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_example(home, command, output):
    env = home.env | dict(PATH=f"{BUILD}:{home.env['PATH']}")
    assert subprocess.run(command, shell=True, env=env, text=True,
                          stdout=subprocess.PIPE).stdout == output


def test_every_command_is_documented():
    table = (SOURCE / "src/game/input/commands.c").read_text()
    names = re.findall(r'^  \{ "([a-z-]+)", (?:NULL|")', table, re.M)
    manual = "".join(page.read_text() for page in PAGES)
    assert len(names) > 30 and [name for name in names if f"`{name}" not in manual] == []


def test_links():
    links = [page.parent / target for page in PAGES
             for target in re.findall(r"\]\(([^)#]+)", page.read_text())]
    assert links and [link for link in links if not link.exists()] == []


def test_commands_after_a_colon(home, terminal):
    terminal.start(3)
    for line in find_block("playing.md", ":new").splitlines():
        terminal.enter(line)
    terminal.expect("Saved “practice.rubix”")
    terminal.keys("j")
    terminal.expect("4×4×4 — 14 moves")
    assert json.loads((home.path / "practice.rubix").read_text())["puzzle"] == "4x4x4"
    assert "colors=japanese" in home.preferences.read_text()
