"""The manual's examples and tables, against the programs."""

import json
import re

import pytest

from harness import SOURCE, find_block, find_code, find_table

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]
EXAMPLES = [example.split("\n", 1) for page in PAGES
            for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S)
            for example in re.split(r"^\$ ", block, flags=re.M)[1:]]


@pytest.mark.parametrize("command, output", EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_example(home, command, output):
    result = home.bash(command)
    is_refusal = re.search(r'^(error: |\{"error")', output, re.M)
    assert (result.returncode, result.stdout) == (1 if is_refusal else 0, output), result.stderr


def test_there_are_examples():
    assert len(EXAMPLES) == sum(page.read_text().count("\n$ ") for page in PAGES) > 0


def read_usages(lines):
    """Maps each command in a help text to its other names and its argument, or ""."""
    rows = [re.match(r" *((?:\S+, )*\S+)"
                     r"(?: ((?:\[[a-z|]+\] (?=\[))?[A-Z[](?:[][A-Z -]|--[a-z]+)*[]A-Z]"
                     r"|\S+\|\S+))? ", line)
            for line in lines]
    return {row[1].split(", ")[0]: (row[1].split(", ")[1:], row[2] or "") for row in rows}


def test_every_command_is_documented(open_terminal):
    # The terminal view's help is the one that lists them all.
    terminal = open_terminal(120, 200)
    terminal.start(3)
    terminal.keys("?")
    terminal.expect("Esc close")
    terminal.settled()
    listing = terminal.screen().split("Commands, typed after a colon\n")[1].split("\n\n")[0]
    commands = read_usages(listing.splitlines())
    assert {f"{name} {argument}".strip() for name, (_, argument) in commands.items()} == {
        usage for row in find_table("playing.md", "Commands") for usage in find_code(row[0])}
    assert {name: others for name, (others, _) in commands.items() if others} == {
        find_code(row[0])[0]: find_code(row[1]) for row in find_table("playing.md", "Command")}


def test_the_shells_commands_are_documented(home):
    listing = home.output("shell", "3", stdin="help\n").split("Solved\n")[1].split("\n\n")[0]
    names = {name for first, (others, _) in read_usages(listing.splitlines()).items()
             for name in [first, *others]}
    assert "scramble" in names and names <= {usage.split()[0]
                                             for row in find_table("shell.md", "Command")
                                             for usage in find_code(row[0])}


def test_the_one_shot_commands_are_documented(home):
    names = set(re.findall(r"^  ([a-z]+)  ", home.output("--help"), re.M))
    assert names - {"shell"} == {find_code(row[0])[0].split()[0]
                                 for row in find_table("command-line.md", "Command")}


def find_anchors(page):
    return {re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-"))
            for heading in re.findall(r"^#+ (.*)", page.read_text(), re.M)}


def test_links():
    links = [(page.parent / target if target else page, anchor) for page in PAGES
             for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text())]
    assert links and [(path, anchor) for path, anchor in links
                      if not path.exists() or anchor and anchor not in find_anchors(path)] == []


def test_commands_after_a_colon(home, terminal):
    terminal.start(3)
    for line in find_block("playing.md", ":new").splitlines():
        terminal.enter(line)
    terminal.expect("Saved “practice.rubix”")
    terminal.keys("j")
    terminal.expect("4×4×4 — 14 moves")
    assert json.loads((home.path / "practice.rubix").read_text())["puzzle"] == "4x4x4"
    assert "colors=japanese" in home.preferences.read_text()
