"""Colors from photos, in the window."""

import math
import re
import subprocess

from PIL import ImageOps

from cube_pictures import Scene, draw_background, draw_photo, locate_face
from harness import CONTROLS, SOURCE, Box, Window, find_colors, wait_for
from scanning import AMBIGUOUS, SCRAMBLE, draw, expect_draft, get_draft, load


def copy(window, media_type, path):
    subprocess.run(["xclip", "-selection", "clipboard", "-t", media_type, path], check=True,
                   env=window.desktop.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for(lambda: media_type in window.desktop.run("xclip", "-o", "-selection", "clipboard",
                                                      "-t", "TARGETS"))
    window.settled()


def drop(window, media_type, path):
    desktop = window.desktop
    source = desktop.start("/usr/bin/python3", SOURCE / "tests/ui/drag_source.py", media_type, path,
                           env=dict(GTK_A11Y="none", GSK_RENDERER="cairo", G_DEBUG=""))
    handle = wait_for(lambda: desktop.find("drag source"))
    desktop.xdotool("windowmove", "--sync", handle, 1100, 200)
    picture = window.settled()
    window.drag(1150, 250, -500, 0, release=False)
    # The window is outlined once it has agreed to take the drop.
    wait_for(lambda: window.pointer("mousemove", 640, 250, "mousemove", 650, 250)
             or window.screenshot() != picture)
    window.settled()
    window.pointer("mouseup", 1)
    return source


def save(home, state, faces, suffix="jpg"):
    paths = [home.path / f"{face} side.{suffix}" for face in faces]
    for turns, (face, path) in enumerate(zip(faces, paths)):
        draw(state, face, turns).save(path)
    return paths


def list_uris(home, paths):
    (home.path / "uris").write_text("".join(f"{path.as_uri()}\r\n" for path in paths))
    return home.path / "uris"


def test_photos_are_chosen_and_pasted_in_any_order(home, desktop):
    state, window = home.output("apply", SCRAMBLE), Window(desktop)
    window.act("page", "solve")
    window.press("Open Photos…", "push button", "button")
    window.choose_file("Open Photos", *save(home, state, "L"))
    window.expect("3×3×3 — Photos")
    window.expect_words("Missing centers: white, red, green, yellow and blue")
    names = [name for name, _ in window.list_shown(*CONTROLS - {"image"})]
    assert "Face 1" in names and [name for name in names if re.match("$|Gtk|Adw|Rubix", name)] == []
    window.focus()
    copy(window, "image/png", *save(home, state, "D", "png"))
    window.keys("ctrl+v")
    window.expect_words("2 of 6 faces")
    copy(window, "text/uri-list", list_uris(home, save(home, state, "BUFR")))
    window.keys("ctrl+v")
    expect_draft(home, state)
    window.expect("3×3×3 — Enter Colors")
    window.keys("BackSpace")
    wait_for(lambda: get_draft(home).count("?") == 48)
    assert not window.says("Take Again")


def test_dropping(home, desktop):
    state, window = home.output("apply", SCRAMBLE), Window(desktop)
    source = drop(window, "image/png", *save(home, state, "D", "png"))
    window.expect_words("1 of 6 faces")
    source.terminate()
    wait_for(lambda: not desktop.find("drag source"))
    drop(window, "text/uri-list", list_uris(home, save(home, state, "BLUFR")))
    expect_draft(home, state)


def test_faces_that_wait_give_way(home, desktop):
    old, state = home.output("apply", "R U"), home.output("apply", SCRAMBLE)
    window = Window(desktop)
    load(window, draw(old, "D"))
    window.press("Start Over", "push button", "button")
    window.expect_words("0 of 6 faces")
    load(window, *(draw(old, face) for face in "URF"))
    window.expect_words("3 of 6 faces")
    window.focus()
    window.keys("Escape")
    copy(window, "text/uri-list", list_uris(home, save(home, state, "BLUFRD")))
    window.keys("ctrl+v")
    expect_draft(home, state)


def test_photos_of_another_cube_offer_to_switch(home, desktop):
    state, window = home.output("apply", "-p", "4", f"{SCRAMBLE} 2R U 2F' L 2D"), Window(desktop)
    window.keys("r")
    home.expect_moves("R")
    load(window, draw(state, "U"))
    window.press("Trace")
    window.press("Skip")
    window.expect_words("Drop Photos Here")
    load(window, *(draw(state, face) for face in "UFDLBR"))
    window.expect_words("This looks like a 4×4×4, not a 3×3×3")
    window.settled()
    window.press("Switch to 4×4×4")
    expect_draft(home, state, "4x4x4")
    home.expect_moves("R")


def test_the_photo_follows_the_cursor_upright(home, desktop):
    state, window = home.output("apply", SCRAMBLE), Window(desktop)
    load(window, *(draw(state, face, 1) for face in "DRFLBU"))
    expect_draft(home, state)
    button = window.settled() and window.locate("Take Again")
    x = button.at()[0]
    photo = Box(x - 95, button.top - 225, x + 95, button.top - 35)
    # The top face has its one red sticker on the left, and the left face has its own at the bottom.
    colors = find_colors(window.settled(), photo)
    assert colors["R"].x < x - 40 and abs(colors["R"].y - photo.at()[1]) < 20
    window.keys("Next")
    colors = find_colors(window.settled(), photo, least_area=800)
    assert abs(colors["R"].x - x) < 20 and colors["R"].y > photo.at()[1] + 40


def test_a_repeated_face_and_bad_files_are_named(home, desktop):
    state, window = home.output("apply", SCRAMBLE), Window(desktop)
    (home.path / "<b>&.jpg").write_text("no picture")
    window.act("load-photo", home.path / "<b>&.jpg")
    window.expect_words("<b>&.jpg: This is not a photo")
    (damaged,) = save(home, state, "U")
    damaged.write_bytes(damaged.read_bytes()[:900])
    window.act("load-photo", damaged)
    window.expect_words("U side.jpg: This JPEG file is damaged")
    load(window, *(draw(state, face, turns) for turns, face in enumerate("FURFLB")))
    window.expect_words("Face 4 looks the same as face 1")
    window.expect_words("5 of 6 faces")
    window.expect_words("Missing center: yellow")
    load(window, draw(state, "D"))
    expect_draft(home, state)


def test_a_question_is_asked(home, desktop):
    state, window = home.output("apply", AMBIGUOUS), Window(desktop)
    load(window, *(draw(state, face, 1) for face in "DBFULR"))
    window.expect_words("Which of these is on your puzzle?")
    window.resize(360, 640)
    while window.title() != "3×3×3 — Enter Colors":
        answers = [(name, box) for name, box in window.list_shown("push button", "button")
                   if name.count(", ") == 17]
        assert len(dict(answers)) > 1 and all(box.right <= 360 for _, box in answers)
        window.click(*answers[0][1].at())
        window.settled()
    wait_for(lambda: sorted(get_draft(home) or "") == sorted(state))
    assert not window.says("in other ways")


def test_mirrored_photos_are_flipped(home, desktop):
    state, window = home.output("apply", SCRAMBLE), Window(desktop)
    load(window, *(ImageOps.mirror(draw(state, face)) for face in "FDRULB"))
    window.press("Flip")
    expect_draft(home, state)


def locate_in_view(window, scene, point):
    """Where a point of the photo that is being traced is on the screen."""
    box = window.puzzle_area()
    scale = min((box.right - box.left - 24) / scene.size[0],
                (box.bottom - box.top - 24) / scene.size[1])
    return [middle + scale * (along - length / 2)
            for middle, along, length in zip(box.at(), point, scene.size)]


def test_corners_are_dragged_onto_a_face(home, desktop):
    """The finder does not know a cube of eight layers."""
    state, window = home.output("apply", "-p", "8", "R 3U F2 2L"), Window(desktop, "8")
    square = Scene(span=0.6)
    tilted = Scene(center=(0.42, 0.5), yaw=20, pitch=10, roll=12)
    load(window, draw_photo(state, "U", tilted))
    window.expect_words("Drag the corners")
    window.settled()
    for start, end in zip(locate_face(square), locate_face(tilted)):
        (x, y), (to_x, to_y) = (locate_in_view(window, square, point) for point in (start, end))
        assert math.dist((x, y), (to_x, to_y)) > 10
        window.drag(x, y, to_x - x, to_y - y)
    window.press("Accept")
    load(window, *(draw_photo(state, face, square) for face in "LFRBD"))
    for count in range(1, 6):
        window.expect_words(f"{count} of 6 faces")
        window.locate("Accept")
        window.keys("Return")
    expect_draft(home, state, "8x8x8")


def choose_for_face(window, keys):
    window.press("Face 1")
    window.find_box(lambda node: node.role == "menu item", lambda: "there is no menu")
    window.settled()
    window.keys(f"{keys} Return")


def test_a_face_is_skipped_traced_by_keys_and_removed(home, desktop):
    window = Window(desktop)
    load(window, draw_background(Scene()))
    window.expect_words("1.jpg: No face of a 3×3×3 was found")
    window.keys("Escape")
    window.expect_words("Drop Photos Here")
    load(window, draw(home.output("apply", SCRAMBLE), "F"))
    window.expect_words("1 of 6 faces")
    choose_for_face(window, "Down")
    window.locate("Accept")
    window.settled()
    window.focus()
    window.keys("ctrl+Right " * 14)
    window.expect_words("must not cross itself")
    window.press("Skip")
    choose_for_face(window, "Down Down")
    window.expect_words("0 of 6 faces")


def test_a_puzzle_without_colors_is_not_offered(home, desktop):
    window = Window(desktop, "clock")
    window.act("page", "solve")
    window.locate("Enter Dials")
    assert "Use Camera" not in dict(window.list_shown(*CONTROLS))
    load(window, draw_background(Scene()))
    window.expect_words("cannot be read from photos")
