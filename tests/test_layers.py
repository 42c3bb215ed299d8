"""Runs .ci/layers.py on small made-up trees, to show that each of its checks can fail."""

import json
import pathlib
import subprocess
import sys

import pytest

SCRIPT = pathlib.Path(__file__).resolve().parents[1] / ".ci/layers.py"


def include(header):
    return f'#include "{header}"\n'


def function(name, *callees):
    declarations = "".join(f"void {callee} (void);\n" for callee in callees)
    return f"{declarations}void {name} (void) {{ {''.join(f'{c} ();' for c in callees)} }}\n"


def unread(text):
    """Text that the script reads and the compiler skips."""
    return f"#if 0\n{text}\n#endif\n"


SOUND = {
    "base/text.h": "",
    "base/text.c": include("base/text.h") + function("text"),
    "solve/method.h": include("base/text.h"),
    "solve/registry.c": include("solve/fast/fast.h") + function("registry", "fast"),
    "solve/cube/cube.h": include("solve/method.h"),
    "solve/fast/fast.h": include("solve/cube/cube.h"),
    "solve/fast/fast.c": include("solve/fast/fast.h") + function("fast", "text"),
    "app/window.h": unread("#include <gtk/gtk.h>"),
    "app/compat.c": unread("GTK_CHECK_VERSION (4, 10, 0)") + function("compat", "registry"),
    "app/dialogs/compat.c": unread("ADW_CHECK_VERSION (1, 5, 0)") + function("dialog"),
    "term/screen.h": include("solve/method.h") + unread(include("config.h")),
}


@pytest.fixture
def check(tmp_path):
    def check(changes):
        src, build, commands = tmp_path / "src", tmp_path / "build", []
        for name, text in (SOUND | changes).items():
            (src / name).parent.mkdir(parents=True, exist_ok=True)
            (src / name).write_text("#pragma once\n" * name.endswith(".h") + text)
        (build / "meson-info").mkdir(parents=True)
        (build / "meson-info/meson-info.json").write_text(
            json.dumps({"directories": {"source": str(tmp_path)}}))
        for index, path in enumerate(src.rglob("*.c")):
            subprocess.run(["cc", "-I", src, "-c", path, "-o", build / f"{index}.o"], check=True)
            commands.append(dict(directory=str(build), file=str(path), output=f"{index}.o"))
        (build / "compile_commands.json").write_text(json.dumps(commands))
        return run(build)

    return check


def run(build):
    return subprocess.run([sys.executable, SCRIPT, build], text=True, capture_output=True)


def test_a_sound_tree_passes(check):
    result = check({})
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


@pytest.mark.parametrize("changes, report", [
    ({"extra/extra.h": ""}, "src/extra is not in the order of the layers"),
    ({"base/late.h": include("solve/method.h")},
     "base may not use solve, but base/late.h includes solve/method.h"),
    ({"base/late.h": "#include <solve/method.h>\n"},
     "base may not use solve, but base/late.h includes solve/method.h"),
    ({"base/late.c": function("late", "fast")},
     "base may not use solve, but base/late.c uses fast of solve/fast/fast.c"),
    ({"app/x.h": include("term/screen.h")},
     "app may not use term, but app/x.h includes term/screen.h"),
    ({"term/x.h": include("app/window.h")},
     "term may not use app, but term/x.h includes app/window.h"),
    ({"term/x.h": "#include <adwaita.h>\n"},
     "only app may see GTK and GL, but term/x.h includes adwaita.h"),
    ({"scene/x.h": "#include <GL/gl.h>\n"},
     "only app may see GTK and GL, but scene/x.h includes GL/gl.h"),
    ({"app/x.h": "ADW_CHECK_VERSION"},
     "only a compat.c in app may check the toolkit's version, but app/x.h has: ADW_CHECK_VERSION"),
    ({"term/compat.c": "// ADW_CHECK_VERSION"},
     "only a compat.c in app may check the toolkit's version, "
     "but term/compat.c has: // ADW_CHECK_VERSION"),
    ({"base/x.h": include("text.h")},
     "base/x.h includes text.h, which is not a plain path from src/"),
    ({"base/x.h": include("base/../term/screen.h")},
     "base/x.h includes base/../term/screen.h, which is not a plain path from src/"),
    ({"game/a.c": function("a", "b"), "game/b.c": function("b", "c"),
      "game/c.c": "void a (void); void (*table[]) (void) = { a };" + function("c")},
     "files call one another in a circle: game/a.c, game/b.c, game/c.c\n"
     "    game/a.c uses b of game/b.c\n"
     "    game/b.c uses c of game/c.c\n"
     "    game/c.c uses a of game/a.c"),
    ({"game/a.h": include("game/b.h"), "game/b.h": include("game/a.h")},
     "modules include one another in a circle: game/a, game/b\n"
     "    game/a.h includes game/b.h\n"
     "    game/b.h includes game/a.h"),
    ({"game/a.h": "", "game/a.c": include("game/b.h"), "game/b.h": include("game/a.h")},
     "modules include one another in a circle: game/a, game/b\n"
     "    game/a.c includes game/b.h\n"
     "    game/b.h includes game/a.h"),
    ({"solve/cube/deep/x.h": include("solve/fast/fast.h")},
     "sibling folders use one another in a circle: solve/cube, solve/fast\n"
     "    solve/cube/deep/x.h includes solve/fast/fast.h\n"
     "    solve/fast/fast.h includes solve/cube/cube.h"),
    ({"solve/cube/x.c": function("x", "fast")},
     "sibling folders use one another in a circle: solve/fast, solve/cube\n"
     "    solve/fast/fast.h includes solve/cube/cube.h\n"
     "    solve/cube/x.c uses fast of solve/fast/fast.c"),
])
def test_a_fault_is_reported_alone(check, changes, report):
    result = check(changes)
    assert (result.returncode, result.stdout) == (1, report + "\n")


def test_the_shortest_circle_comes_first(check):
    result = check({"game/a.c": function("a", "b"), "game/b.c": function("b", "c"),
                    "game/c.c": function("c", "a", "b")})
    headings = [line.split(": ")[1] for line in result.stdout.splitlines() if "circle" in line]
    assert headings == ["game/b.c, game/c.c", "game/a.c, game/b.c, game/c.c"]


def test_a_folder_that_is_not_built_does_not_pass(check, tmp_path):
    check({})
    (tmp_path / "build/0.o").unlink()
    result = run(tmp_path / "build")
    assert result.returncode == 1 and "0.o is missing" in result.stderr
