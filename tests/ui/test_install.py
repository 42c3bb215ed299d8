"""What `meson install` leaves, and the files that describe Rubix to the desktop."""

import json
import re
import shutil
import subprocess

import pytest

from harness import APPLICATION_ID, SOURCE, Window, find_options


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """An installation made from a copy of the sources, which is then removed."""
    folder = tmp_path_factory.mktemp("install")
    left_out = [".git", *(path.name for path in SOURCE.glob("build*"))]
    shutil.copytree(SOURCE, folder / "source",
                    ignore=lambda parent, names: left_out if SOURCE.samefile(parent) else [])
    run("meson", "setup", "--prefix", folder / "odd prefix", "--buildtype=plain", "-Dtests=false",
        "-Db_pch=true", "build", cwd=folder / "source")
    run("meson", "install", "-C", "build", cwd=folder / "source")
    shutil.rmtree(folder / "source")
    return folder / "odd prefix"


def test_programs_run_without_the_sources(home, desktop, prefix):
    window = Window(desktop, program=[prefix / "bin/rubix"], **home.speak("de"))
    window.expect("3×3×3 — Gelöst")
    window.expect_colors("FR")
    window.resize(500, 500)
    window.quit()
    assert "default-width" in (home.path / ".config/glib-2.0/settings/keyfile").read_text()
    assert run(prefix / "bin/rubix", "--tui", "solve", "R", env=home.env) == "R'\n"


def test_desktop_file_and_metainfo(prefix):
    desktop_file = prefix / f"share/applications/{APPLICATION_ID}.desktop"
    assert run("desktop-file-validate", desktop_file) == ""
    assert "Comment[es]=" in desktop_file.read_text()
    report = subprocess.run(
        ["appstreamcli", "validate", "--no-net", "--no-color",
         prefix / f"share/metainfo/{APPLICATION_ID}.metainfo.xml"],
        capture_output=True, text=True).stdout
    # The project has no address or named author to give.
    problems = set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M))
    assert "Validation" in report and problems <= {"url-homepage-missing"}


def test_icons_schema_and_mime_type(home, prefix):
    for icon in [f"scalable/apps/{APPLICATION_ID}.svg",
                 f"symbolic/apps/{APPLICATION_ID}-symbolic.svg"]:
        run("rsvg-convert", "-o", home.path / "icon.png", prefix / "share/icons/hicolor" / icon)
    env = home.env | dict(XDG_DATA_DIRS=str(prefix / "share"), GSETTINGS_BACKEND="memory")
    assert run("gsettings", "get", APPLICATION_ID, "maximized", env=env) == "false\n"
    sample = SOURCE / "tests/data/version-1.rubix"
    assert "application/x-rubix+json" in run("gio", "info", sample, env=env)
    home.output("shell", "2", stdin="save practice\n")
    assert "application/x-rubix+json" in run("gio", "info", home.path / "practice", env=env)


@pytest.mark.parametrize("program", ["rubix", "rubix-term"])
def test_man_pages(home, prefix, program):
    page = prefix / f"share/man/man6/{program}.6"
    assert run("groff", "-man", "-ww", "-z", page) == ""
    assert find_options(home.output("--help", program=program)) <= find_options(page.read_text())


@pytest.mark.parametrize("line, wanted", [
    ("rubix-term s", "solve scan scramble show shell starminx starminx-2 square-1 super-3x3x3 "
     "super-4x4x4 skewb shifting-2x2x4 shifting-3x3x5 shifting-4x4x6 skewb-diamond"),
    ("rubix-term solve --e", "--explain"), ("rubix-term cache e", "empty"),
    ("rubix-term times e", "export"), ("rubix-term times export --format cst", "cstimer"),
    ("rubix-term timer 333o", "333oh"),
    ("rubix-term show -p 4", "4x4x4"), ("rubix --s", "--scramble")])
def test_completion(home, prefix, line, wanted):
    words = line.split()
    script = (f". '{prefix}/share/bash-completion/completions/{words[0]}'; COMP_WORDS=({line});"
              f"COMP_CWORD={len(words) - 1}; _rubix {words[0]} {words[-1]} {words[-2]};"
              "echo ${COMPREPLY[*]}")
    assert run("bash", "-c", script, env=home.env, cwd=home.path) == wanted + "\n"


def test_flatpak_asks_for_little():
    manifest = json.loads((SOURCE / f"flatpak/{APPLICATION_ID}.json").read_text())
    assert manifest["id"] == APPLICATION_ID
    assert set(manifest["finish-args"]) == {"--socket=wayland", "--socket=fallback-x11",
                                            "--share=ipc", "--device=dri"}


@pytest.mark.parametrize("language", (SOURCE / "po/LINGUAS").read_text().split())
def test_translations_are_whole(tmp_path, language):
    run("xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2",
        "-D", SOURCE, "-f", SOURCE / "po/POTFILES", "-o", tmp_path / "rubix.pot")
    run("msgcmp", SOURCE / f"po/{language}.po", tmp_path / "rubix.pot")
    run("msgfmt", "--check-format", "-o", tmp_path / "rubix.mo", SOURCE / f"po/{language}.po")


def test_every_translatable_file_is_listed():
    marked = {str(path.relative_to(SOURCE)) for path in (SOURCE / "src").rglob("*.*")
              if re.search(r'\b(_|N_|C_|NC_|ngettext) ?\(\s*"|translatable=', path.read_text())}
    assert marked and marked <= set((SOURCE / "po/POTFILES").read_text().split())
