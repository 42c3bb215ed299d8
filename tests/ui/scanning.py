"""What the tests of the window's scan share, and its screenshots."""

import pathlib

from cube_pictures import Scene, draw_photo
from harness import wait_for

SCRAMBLE = "R U F2 D' L B2 U' R2 F D2 L' B"

# The faces of a cube in this state fit together in several ways.
AMBIGUOUS = "R2 U2 R2 U2 R2 U2"


class Camera:
    """A camera that sees whatever was last shown to it."""

    def __init__(self, home):
        self.path = home.path / "frame.png"
        self.env = dict(RUBIX_CAMERA=f"multifilesrc location={self.path} caps=image/png "
                                     "! identity sleep-time=100000 ! pngdec")

    def show(self, image):
        image.save(self.path.with_name("next.png"), compress_level=1)
        self.path.with_name("next.png").replace(self.path)


def is_filming(window):
    try:
        return any(path.read_text() == "camera\n" for path in
                   pathlib.Path(f"/proc/{window.process.pid}/task").glob("*/comm"))
    except (FileNotFoundError, ProcessLookupError):
        return is_filming(window)  # A thread has just ended.


def draw(state, face, turns=0, size=(400, 300)):
    return draw_photo(state, face, Scene(size=size, yaw=8, pitch=6, roll=90 * turns + 5))


def load(window, *images):
    """Opens each image as a photo, from the folder `photos`."""
    folder = window.desktop.home.path / "photos"
    folder.mkdir(exist_ok=True)
    for image in images:
        path = folder / f"{len(list(folder.iterdir())) + 1}.jpg"
        image.save(path, quality=92)
        window.act("load-photo", path)


def tap(window, name, *roles):
    """Presses a control without waiting for rest, which a live picture never comes to."""
    window.click(*window.locate(name, *roles).at())


def get_draft(home, puzzle="3x3x3"):
    return home.game(puzzle).get("solving", {}).get("draft")


def expect_draft(home, state, puzzle="3x3x3"):
    wait_for(lambda: get_draft(home, puzzle) == state, lambda: f"{home.game(puzzle)} for {state}")
