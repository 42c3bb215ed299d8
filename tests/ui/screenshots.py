"""Retakes the screenshots in the manual, or takes one of every view to look through."""

import argparse
import contextlib
import itertools
import json
import pathlib
import tempfile
from collections.abc import Callable, Iterator

from PIL import Image, ImageDraw, ImageFilter

import cube_pictures
from harness import BUILD, SOURCE, Desktop, Home, Window, sleeps_through, wait_for
from invented import write_solves
from scanning import load

SCRAMBLE = "R U F2 D' L B2 U' R2 F D2 L' B"
MANUAL_SIZE = (1000, 720)
SURVEY_SIZES = [(360, 680), (1000, 720), (1600, 1000)]


@contextlib.contextmanager
def open_desktop() -> Iterator[Desktop]:
    with tempfile.TemporaryDirectory(prefix="rubix-") as folder:
        with contextlib.closing(Desktop(Home(folder), "1700x1100")) as desktop:
            yield desktop


def paste(window: Window, text: str) -> None:
    window.set_clipboard(text)
    window.keys("ctrl+v")
    window.settled()


def show_scramble(window: Window) -> None:
    paste(window, SCRAMBLE)


def show_solve(window: Window) -> None:
    window.act("page", "solve")


def show_entry(window: Window) -> None:
    """With the first two faces and a row of the third filled in."""
    state = window.desktop.home.output("apply", SCRAMBLE)
    letters = state.translate(str.maketrans("URFDLB", "wrgyob"))
    window.act("enter-colors")
    window.keys(" ".join(letters[0:9] + letters[36:45] + letters[18:21]))


def show_photos(window: Window) -> None:
    """With glare on one sticker of the front face."""
    state = window.desktop.home.output("apply", SCRAMBLE)
    scene = cube_pictures.Scene(yaw=14, pitch=-10, roll=8, hand=True, shades="bright",
                                gradient=0.15, blur=0.6, noise=3)
    photos = [cube_pictures.draw_photo(state, face, scene) for face in "FDRULB"]
    x, y = cube_pictures.Plane(scene).project((2 / 3, 0))
    glare = Image.new("L", scene.size)
    ImageDraw.Draw(glare).ellipse((x - 38, y - 42, x + 38, y + 42), 245)
    photos[0].paste("white", mask=glare.filter(ImageFilter.GaussianBlur(9)))
    load(window, *photos)


def show_guide(window: Window) -> None:
    show_scramble(window)
    window.act("guide")
    window.act("seek", 30)


def show_learn(window: Window) -> None:
    """With the introduction done, and the moves of a hint for the middle edges."""
    window.act("intro")
    introduction = window.settled() and window.title()
    while window.title() == introduction:
        window.act("next")
    window.act("run", "practice 3")
    for _ in range(3):
        window.settled()
        window.act("hint")


def show_library(window: Window) -> None:
    window.act("learn-set", "pll")
    window.act("run", "learned pll-ua")
    window.act("case", "pll-h")


def show_review(window: Window) -> None:
    solution = window.desktop.home.output("solve", "--method", "cfop", "--json", SCRAMBLE)
    window.act("run", f"review {SCRAMBLE} | {json.loads(solution)['solution']}")


def show_timer(window: Window) -> None:
    """Just after a personal best."""
    window.act("page", "timer")
    window.act("import-times", write_solves(window.desktop.home.path / "times.txt", 140))
    window.settled()
    window.act("run", "add-time 11.42")
    wait_for(lambda: not window.says("140 "))


def show_statistics(window: Window) -> None:
    show_timer(window)
    window.act("timer-tab", "statistics")


def show_trainer(window: Window) -> None:
    window.act("run", "train pll")
    window.act("timer-tab", "trainer")
    window.act("show-algorithm")


def show_algorithms(window: Window) -> None:
    window.act("page", "algorithm")


def show_find(window: Window) -> None:
    paste(window, "R2 U R U R' U' R' U' R' U R'")
    window.act("algorithm-tab", "find")
    for name in "LDFB":
        window.press(name)
    window.click(*window.find_box(lambda node: node.role.endswith("button") and node.box[2] > 200,
                                  lambda: "there is no button to find with").at())
    window.expect_words("50 ")


def show_square_1(window: Window) -> None:
    window.act("puzzle", "square-1")
    paste(window, "(1,0) / (3,-3) / (-1,2) / (3,0) / (-2,0) / (0,-3) /")


def show_picker(window: Window) -> None:
    window.act("change")


def show_preferences(window: Window) -> None:
    window.act("preferences")


Scene = Callable[[Window], None]
SCENES: dict[str, Scene] = {
    "play": show_scramble, "solve": show_solve, "entry": show_entry, "guide": show_guide,
    "learn": show_learn, "library": show_library, "review": show_review,
    "timer": show_timer, "statistics": show_statistics, "trainer": show_trainer,
    "algorithms": show_algorithms, "find": show_find, "picker": show_picker,
    "preferences": show_preferences, "photos": show_photos, "square-1": show_square_1,
}


def take_window(scene: Scene, size: tuple[int, int], language: str = "en",
                style: str = "light") -> Image.Image:
    with open_desktop() as desktop:
        env = desktop.home.speak(language) if language != "en" else {}
        window = Window(desktop, "3", ADW_DEBUG_COLOR_SCHEME=f"prefer-{style}", **env)
        window.resize(*size)
        scene(window)
        picture: Image.Image = window.settled()
        return picture


def take_terminal() -> Image.Image:
    """The guide at 80×24."""
    with open_desktop() as desktop:
        desktop.start("xterm", "-u8", "-fa", "DejaVu Sans Mono", "-fs", "11", "-bg", "#16161a",
                      "-fg", "#f0f0f0", "-b", "8", "-geometry", "80x24+0+0", "-T", "terminal",
                      "-e", BUILD / "rubix-term", "3", "--color", "truecolor")
        window = wait_for(lambda: desktop.find("terminal"))
        program = int(wait_for(lambda: desktop.run("pgrep", "-P", desktop.processes[-1].pid)))
        desktop.xdotool("windowfocus", "--sync", window)
        for text in [f":{SCRAMBLE}\r", "g", ":seek 30\r"]:
            wait_for(lambda: sleeps_through(program, 0.5))
            desktop.xdotool("type", text)
        wait_for(lambda: sleeps_through(program, 0.5))
        # xterm leaves slivers of the blocks that it has drawn over.
        desktop.xdotool("key", "ctrl+l")
        wait_for(lambda: sleeps_through(program, 0.5))
        size = desktop.xdotool("getwindowgeometry", window).split()[-1].split("x")
        screen: Image.Image = desktop.screenshot()
        return screen.crop((0, 0, int(size[0]), int(size[1])))


def retake_manual(folder: pathlib.Path) -> None:
    for name in ["play", "entry", "photos", "guide", "learn", "timer", "find", "square-1"]:
        take_window(SCENES[name], MANUAL_SIZE).save(folder / f"{name}.png", optimize=True)
    take_terminal().save(folder / "terminal.png", optimize=True)


def take_survey(folder: pathlib.Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, size, language, style in itertools.product(SCENES, SURVEY_SIZES, ["en", "de"],
                                                         ["light", "dark"]):
        picture = take_window(SCENES[name], size, language, style)
        picture.save(folder / f"{name}-{size[0]}-{language}-{style}.png")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev screenshots", description=__doc__)
    parser.add_argument("folder", nargs="?", type=pathlib.Path,
                        help="for every view at three widths, in two languages and both styles")
    folder = parser.parse_args().folder
    if folder is None:
        retake_manual(SOURCE / "data/screenshots")
    else:
        take_survey(folder)


if __name__ == "__main__":
    main()
