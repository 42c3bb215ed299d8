"""Colors from the camera, which is always a stand-in here."""

import pathlib
import subprocess

import pytest

from cube_pictures import Scene, draw_background, draw_photo
from harness import SOURCE, Window, find_colors, wait_for
from scanning import SCRAMBLE, Camera, draw, expect_draft, is_filming, tap

PICTURE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")


def list_files(home):
    return {path for path in home.path.rglob("*") if path.is_file()}


def test_six_faces_are_taken_and_no_picture_is_stored(home, desktop):
    state, camera = home.output("apply", SCRAMBLE), Camera(home)
    camera.show(draw_background(Scene(size=(400, 300))))
    (home.path / "tmp").mkdir()
    before = list_files(home)
    window = Window(desktop, TMPDIR=str(home.path / "tmp"), **camera.env)
    window.act("page", "solve")
    window.press("Use Camera", "push button", "button")
    window.expect_words("No face of a 3×3×3 was found")
    for count, face in enumerate("FDRUL", 1):
        camera.show(draw(state, face, count))
        window.expect_words(f"{count} of 6 faces")
    camera.show(draw(state, "D"))
    window.expect_words("You have shown this face")
    assert window.says("5 of 6 faces") and window.says("Missing center: blue")
    camera.show(draw(state, "B"))
    expect_draft(home, state)
    wait_for(lambda: not is_filming(window))

    window.press("Take Again")
    window.expect_words("Take the white face again")
    camera.show(draw(state, "U", 2))
    window.expect("3×3×3 — Enter Colors")
    window.keys("Return")
    home.expect_moves(SCRAMBLE)
    window.quit()
    # The others are the caches of GStreamer's plugins, of shaders and of fonts.
    written = [path for path in list_files(home) - before if path.relative_to(home.path).parts[0]
               != ".cache" or "rubix" in path.parts]
    assert home.games / "3x3x3.rubix" in written
    assert [path for path in written if path.stat().st_size > 50_000] == []
    assert [path for path in list_files(home) - before
            if path.read_bytes().startswith(PICTURE_SIGNATURES)] == []


def test_the_picture_is_mirrored_and_a_face_can_be_taken_twice(home, desktop):
    camera = Camera(home)
    camera.show(draw_photo(home.output("apply", "R L"), "U", Scene(size=(400, 300))))
    window = Window(desktop, **camera.env)
    window.act("use-camera")
    window.expect_words("Got it. Now turn to another face")
    # The face is blue on its left and green on its right.
    colors = wait_for(lambda: find_colors(window.screenshot(), window.puzzle_area()))
    assert colors["B"].x > colors["F"].x
    tap(window, "Take")
    window.expect_words("2 of 6 faces")


def test_the_camera_runs_only_on_its_page(home, desktop):
    camera = Camera(home)
    camera.show(draw_background(Scene(size=(160, 120))))
    window = Window(desktop, **camera.env)
    assert "libgstcoreelements" not in pathlib.Path(f"/proc/{window.process.pid}/maps").read_text()
    for leave in [lambda: window.keys("Escape"), lambda: window.act("page", "play"),
                  lambda: window.act("page", "timer"), lambda: window.act("enter-colors"),
                  lambda: window.act("puzzle", "2")]:
        window.act("use-camera")
        window.expect_words("No face of a")
        assert is_filming(window)
        leave()
        wait_for(lambda: not is_filming(window))
    window.act("use-camera")
    window.expect_words("No face of a 2×2×2")
    window.quit()


def test_without_a_camera_the_other_ways_are_offered(home, desktop):
    # GStreamer finds no device without its plugins, whatever this machine has.
    window = Window(desktop, GST_PLUGIN_SYSTEM_PATH_1_0=str(home.path / "nowhere"))
    window.act("use-camera")
    window.expect_words("No camera was found")
    window.locate("Open Photos…")
    window.locate("Try Again")
    window.press("Enter Colors")
    window.expect("3×3×3 — Enter Colors")


def test_a_camera_that_fails(desktop):
    window = Window(desktop, RUBIX_CAMERA="videotestsrc is-live=true ! identity error-after=3")
    window.act("use-camera")
    window.expect_words("The camera does not work: ")
    wait_for(lambda: not is_filming(window))


def start_portal(desktop, attitude):
    log = desktop.home.path / f"{attitude}.log"
    with log.open("w") as stdout:
        desktop.start("/usr/bin/python3", SOURCE / "tests/ui/portal.py", attitude,
                      stdout=stdout, stderr=subprocess.STDOUT)
    wait_for(lambda: "ready" in log.read_text(), log.read_text)
    return lambda: log.read_text().split("ready\n")[1].split()


@pytest.mark.parametrize("attitude, words, calls", [
    ("absent", "No camera was found", []),
    ("deny", "no permission", ["AccessCamera"]),
    ("locked", "no permission", ["AccessCamera"]),
])
def test_the_portal(desktop, attitude, words, calls):
    window = Window(desktop, RUBIX_CAMERA="portal")
    list_calls = start_portal(desktop, attitude)
    window.act("use-camera")
    window.expect_words(words)
    assert list_calls() == calls


def test_the_portal_grants(desktop):
    window = Window(desktop, RUBIX_CAMERA="portal")
    list_calls = start_portal(desktop, "grant")
    window.act("use-camera")
    # Not every GStreamer has the plugin that speaks to the socket.
    wait_for(lambda: "spoken" in list_calls() or window.says('no element "pipewiresrc"'),
             list_calls)
    assert list_calls()[:2] == ["AccessCamera", "OpenPipeWireRemote"]
    window.quit()


def test_leaving_closes_the_portals_question(desktop):
    window = Window(desktop, RUBIX_CAMERA="portal")
    list_calls = start_portal(desktop, "ponder")
    window.act("use-camera")
    wait_for(list_calls)
    window.keys("Escape")
    wait_for(lambda: list_calls() == ["AccessCamera", "Close"] and not is_filming(window),
             list_calls)
