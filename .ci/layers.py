#!/usr/bin/env python3
"""Checks the order of the layers in src/, and that no parts depend on one another in a circle.

Usage: .ci/layers.py [BUILD_FOLDER]

Includes are read from the sources, and calls from the symbols of the compiled objects, so the
folder must have been built. A table of function pointers counts as calling its functions.
"""

import json
import re
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

LIBRARIES = ("base", "engine", "notation", "theory", "check", "search", "solve", "scan", "store",
             "scene", "game")
FRONT_ENDS = ("app", "term")
# Holds the libraries' precompiled header, which neither includes nor is included by any layer.
PRECOMPILED = "pch"
GRAPHICAL_LAYER = "app"
COMPAT = "compat.c"

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')
GRAPHICAL_HEADER = re.compile(
    r"gtk|gdk(?!-pixbuf)|gsk|adwaita|epoxy|graphene|pango|cairo|E?GL(ES\d?)?/")
VERSION_CHECK = re.compile(r"\b(gtk|adw)_(check|(get_)?(major|minor|micro))_version\b", re.I)


@dataclass(frozen=True)
class Use:
    """One file's dependence on another. Paths are relative to src/."""

    user: PurePosixPath
    used: PurePosixPath
    symbols: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.symbols:
            return f"{self.user} uses {', '.join(self.symbols)} of {self.used}"
        return f"{self.user} includes {self.used}"


# For each node, the nodes that it depends on, each with one use to show for it.
Graph = dict[PurePosixPath, dict[PurePosixPath, Use]]
# The two nodes that a use joins in some graph, or None if it has no part in that graph.
Edge = tuple[PurePosixPath, PurePosixPath] | None


def read_lines(src: Path) -> Iterator[tuple[PurePosixPath, str]]:
    for path in sorted(src.rglob("*.[ch]")):
        name = PurePosixPath(path.relative_to(src))
        yield from ((name, line) for line in path.read_text(encoding="utf-8").splitlines())


def read_includes(src: Path) -> list[Use]:
    return [Use(file, PurePosixPath(match[2])) for file, line in read_lines(src)
            if (match := INCLUDE.match(line)) and (src / match[2]).is_file()]


def read_calls(src: Path, build: Path) -> list[Use]:
    # A source that is compiled for several instruction sets has several objects.
    sources: dict[str, PurePosixPath] = {}
    for command in json.loads((build / "compile_commands.json").read_text()):
        path = Path(command["directory"], command["file"]).resolve()
        if path.suffix == ".c" and path.is_relative_to(src):
            sources[command["output"]] = PurePosixPath(path.relative_to(src))
    if missing := [name for name in sources if not (build / name).exists()]:
        sys.exit(f"{build / missing[0]} is missing: run ninja -C {build} first")

    listing = subprocess.check_output(["nm", "-A", "-P", "-g", *sources], cwd=build, text=True)
    owners: dict[str, PurePosixPath] = {}
    wanted: set[tuple[PurePosixPath, str]] = set()
    for line in listing.splitlines():
        name, _, rest = line.rpartition(": ")
        symbol, kind = rest.split()[:2]
        if kind in "Uvw":
            wanted.add((sources[name], symbol))
        else:
            owners[symbol] = sources[name]

    symbols: dict[tuple[PurePosixPath, PurePosixPath], list[str]] = {}
    for user, symbol in sorted(wanted):
        if symbol in owners:
            symbols.setdefault((user, owners[symbol]), []).append(symbol)
    return [Use(user, used, tuple(names)) for (user, used), names in symbols.items()]


def check_folders(src: Path) -> Iterator[str]:
    for name in sorted({path.relative_to(src).parts[0] for path in src.rglob("*.[ch]")}):
        if name not in (*LIBRARIES, *FRONT_ENDS, PRECOMPILED):
            yield f"src/{name} is not in the order of the layers"


def check_lines(src: Path) -> Iterator[str]:
    for file, line in read_lines(src):
        if (file.parts[0], file.name) != (GRAPHICAL_LAYER, COMPAT) and VERSION_CHECK.search(line):
            yield (f"only a {COMPAT} in {GRAPHICAL_LAYER} may check the toolkit's version, "
                   f"but {file} has: {line.strip()}")
        if not (match := INCLUDE.match(line)):
            continue
        header = match[2]
        if file.parts[0] != GRAPHICAL_LAYER and GRAPHICAL_HEADER.match(header):
            yield f"only {GRAPHICAL_LAYER} may see GTK and GL, but {file} includes {header}"
        # Any other spelling would hide the include from the other checks.
        is_ours = match[1] == '"' and header != "config.h"
        if ".." in header or (is_ours and not (src / header).is_file()):
            yield f"{file} includes {header}, which is not a plain path from src/"


def check_order(uses: Iterable[Use]) -> Iterator[str]:
    for use in uses:
        user, used = use.user.parts[0], use.used.parts[0]
        earlier = (LIBRARIES[:LIBRARIES.index(user)] if user in LIBRARIES
                   else LIBRARIES if user in FRONT_ENDS else ())
        if used != user and used not in earlier:
            yield f"{user} may not use {used}, but {use}"


def between_files(use: Use) -> Edge:
    return use.user, use.used


def between_modules(use: Use) -> Edge:
    """A module is a source file together with the header of the same name."""
    return use.user.with_suffix(""), use.used.with_suffix("")


def between_siblings(use: Use) -> Edge:
    """The two folders inside one layer at which the paths of the files part."""
    for depth, (user, used) in enumerate(zip(use.user.parent.parts, use.used.parent.parts)):
        if user != used:
            parent = PurePosixPath(*use.user.parts[:depth])
            return (parent / user, parent / used) if depth > 0 else None
    return None


def find_circle(graph: Graph, start: PurePosixPath) -> dict[PurePosixPath, Use]:
    """The shortest circle through `start`, as its nodes with the use that leaves each."""
    paths: dict[PurePosixPath, dict[PurePosixPath, Use]] = {start: {}}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for following, use in graph.get(node, {}).items():
            if following == start:
                return paths[node] | {node: use}
            if following not in paths:
                paths[following] = paths[node] | {node: use}
                queue.append(following)
    return {}


def check_circles(what: str, uses: Iterable[Use], join: Callable[[Use], Edge]) -> Iterator[str]:
    """Names every node that is in a circle, with the shortest circles first."""
    graph: Graph = {}
    for use in uses:
        if (edge := join(use)) and edge[0] != edge[1]:
            graph.setdefault(edge[0], {}).setdefault(edge[1], use)
    shown: set[PurePosixPath] = set()
    for circle in sorted((find_circle(graph, node) for node in graph), key=len):
        if not shown.issuperset(circle):
            shown.update(circle)
            heading = f"{what} in a circle: {', '.join(map(str, circle))}"
            yield "\n    ".join([heading, *map(str, circle.values())])


def find_faults(src: Path, build: Path) -> list[str]:
    includes, calls = read_includes(src), read_calls(src, build)
    return [*check_folders(src), *check_lines(src), *check_order(includes + calls),
            *check_circles("files call one another", calls, between_files),
            *check_circles("modules include one another", includes, between_modules),
            *check_circles("sibling folders use one another", includes + calls, between_siblings)]


def main() -> int:
    build = Path(sys.argv[1] if len(sys.argv) > 1 else "build")
    information = build / "meson-info/meson-info.json"
    if len(sys.argv) > 2 or not information.exists():
        sys.exit(__doc__)
    source = Path(json.loads(information.read_text())["directories"]["source"])
    faults = find_faults(source.resolve() / "src", build)
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
