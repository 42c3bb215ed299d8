"""`rubix-term scan`, on photos that are drawn for the purpose."""

import dataclasses
import io
import json
import math
import os
import random
import struct
import zlib

import pytest
from PIL import Image

from cube_pictures import (BACKGROUNDS, BUILDS, CASTS, FACES, INITIALS, SHADES, Scene,
                           choose_scenes, draw_background, draw_flat, draw_photo, get_face,
                           locate_face, save_photo, save_photos)

SCRAMBLED = "FUDDUBULLFURBRBBDBLUDRFLFFRLRDLDRBFDULBDLUUFUFFRRBBLDR"
FRONT = get_face(SCRAMBLED, "F").translate(INITIALS)
GRIPS = [f"{top} {side}" for top in ("", "x", "x2", "x'", "z", "z'")
         for side in ("", "y", "y2", "y'")]
TILTED = Scene(center=(0.4, 0.55), yaw=18, pitch=-12, roll=8)


def mix(home, puzzle):
    moves = home.output("scramble", "-p", puzzle, "--moves", "200", "--seed", "photos")
    return home.output("apply", "-p", puzzle, moves)


def list_grips(home, puzzle, state):
    return {home.output("apply", "-p", puzzle, "--state", state, grip) for grip in GRIPS}


def shuffle(home, state, scenes=(Scene(),) * 6):
    rng = random.Random(1)
    return [save_photo(draw_photo(state, face, scene).rotate(90 * rng.randrange(4), expand=True),
                       home.path / f"{face}.jpg") for face, scene in zip("FUBLDR", scenes)]


def write_corners(points):
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def are_near(points, others, reach):
    return all(math.dist(*pair) < reach for pair in zip(points, others, strict=True))


def refuse(home, *words):
    """The `error` of a refusal, which must say the same without --json."""
    plain, result = home.run("scan", *words), home.run("scan", "--json", *words)
    assert (plain.returncode, plain.stdout, result.returncode, result.stderr) == (1, "", 1, "")
    error = json.loads(result.stdout)["error"]
    assert error["code"] == "scan" and plain.stderr
    for line in plain.stderr.splitlines():
        assert line.removeprefix("rubix-term: ").removeprefix("scan: ") in error["message"]
    return error


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("layers", range(2, 8))
def test_photos_in_order_give_the_state(home, layers, build):
    state = mix(home, str(layers))
    scenes = choose_scenes(10 * layers + BUILDS.index(build), build, layers)
    assert home.output("scan", "-p", str(layers), *save_photos(state, home.path, scenes)) == state


@pytest.mark.parametrize("shades", SHADES)
def test_light_that_changes_from_face_to_face(home, shades):
    casts = [*CASTS.values()] * 2
    scenes = [dataclasses.replace(TILTED, shades=shades, cast=casts[number], logo=True, noise=4,
                                  exposure=1 - number / 16, glare=0.6 * (number % 2), seed=number)
              for number in range(6)]
    assert home.output("scan", *save_photos(SCRAMBLED, home.path, scenes)) == SCRAMBLED


@pytest.mark.threaded
@pytest.mark.parametrize("layers", [3, 4, 7])
def test_any_order_and_any_way_up(home, layers):
    state = mix(home, str(layers))
    photos = shuffle(home, state, choose_scenes(layers, layers=layers))
    result = json.loads(home.output("scan", "--json", "-p", str(layers), *photos))
    assert result["state"] in list_grips(home, str(layers), state)
    assert result["photos"][0] == str(photos[0]) and set(result["photos"]) == set(map(str, photos))


def test_faces_that_fit_in_several_ways(home):
    state = home.output("apply", "R2 U2 R2 U2 R2 U2")
    error = refuse(home, *shuffle(home, state))
    assert "U R F D L B" in error["message"] and error["states"][0] in error["message"]
    assert len(error["states"]) > 1 and list_grips(home, "3", state) & set(error["states"])
    result = home.run("scan", "--json", *save_photos(state, home.path))
    answer = json.loads(result.stdout)
    assert answer["state"] == state and "order given" in answer["notes"][0]
    assert (result.returncode, result.stderr) == (0, f"rubix-term: note: {answer['notes'][0]}\n")


def test_mirrored_photos_are_asked_about(home):
    error = refuse(home, *(
        save_photo(draw_photo(SCRAMBLED, face).transpose(Image.Transpose.FLIP_LEFT_RIGHT),
                   home.path / f"{face}.jpg") for face in FACES))
    assert len(error["states"]) == 2 and error["states"][0] == SCRAMBLED
    assert "mirror image" in error["message"]


def test_a_puzzle_with_mirrored_colors_is_read_in_order(home):
    state = SCRAMBLED.translate(str.maketrans("FB", "BF"))
    result = home.run("scan", *save_photos(state, home.path))
    assert result.stdout == state + "\n" and "mirror image" in result.stderr


def test_tiles_in_line_with_the_stickers(home):
    state = home.run("apply", "R U F2 D' L B2 U' R2 F D2 L' B").stdout.strip()
    photo = draw_photo(state, "D", choose_scenes(3, roughness=0.5)[5])
    result = home.run("scan", "--face", save_photo(photo, home.path / "D.png"))
    assert result.stdout == "GWWWYYYOG\n"


def test_another_size_is_named(home):
    assert "add -p 3" in refuse(home, "-p", "4", *save_photos(SCRAMBLED, home.path))["message"]


def test_missing_and_repeated_faces(home):
    photos = [path.name for path in save_photos(SCRAMBLED, home.path)]
    error = refuse(home, *photos[:4])
    assert error["missing"] == ["orange", "blue"]
    assert "6, not 4" in error["message"] and "the blue center" in error["message"]
    save_photo(draw_photo(SCRAMBLED, "R", TILTED).rotate(180), home.path / "again.jpg")
    error = refuse(home, *photos[:5], "again.jpg")
    assert (error["photos"], error["missing"]) == (["R.jpg", "again.jpg"], ["blue"])
    assert "again.jpg: This shows the same face as R.jpg" in error["message"]
    assert "6, not 18" in refuse(home, *photos * 3)["message"]


def test_a_twisted_corner_is_not_explained_away(home):
    twisted = list(SCRAMBLED)
    twisted[8], twisted[9], twisted[20] = SCRAMBLED[9], SCRAMBLED[20], SCRAMBLED[8]
    error = refuse(home, *save_photos("".join(twisted), home.path))
    assert error["colors"] == "".join(twisted) and error["colors"] in error["message"]
    assert "twisted" in error["message"]


def test_a_wrong_sticker_is_named_as_it_lies_in_its_photo(home):
    state = SCRAMBLED[:18] + "B" + SCRAMBLED[19:]
    photos = [path.name for path in save_photos(state, home.path)]
    save_photo(draw_photo(state, "F", Scene(roll=90)), home.path / "F.jpg")
    result = home.run("scan", "--json", *photos)
    answer = json.loads(result.stdout)
    assert answer.get("state", SCRAMBLED) == SCRAMBLED
    sticker = next(row for row in answer.get("error", answer)["stickers"] if row["name"] == "F1")
    assert (sticker["photo"], sticker["row"], sticker["column"]) == ("F.jpg", 1, 3)
    assert are_near([(sticker["x"], sticker["y"])], [(408, 152)], 15)
    assert "F.jpg, row 1, column 3" in result.stdout


def test_every_bad_photo_is_named(home):
    photos = [path.name for path in save_photos(SCRAMBLED, home.path)]
    save_photo(draw_background(Scene()), home.path / "R.jpg")
    save_photo(draw_photo(mix(home, "5"), "D"), home.path / "D.jpg")
    (home.path / "B.jpg").write_text("hello")
    assert refuse(home, *photos)["photos"] == ["R.jpg", "D.jpg", "B.jpg"]
    lines = home.run("scan", *photos).stderr.splitlines()
    assert len(lines) == 3 and "D.jpg" in lines[1] and "5×5×5" in lines[1]


@pytest.mark.parametrize("background", BACKGROUNDS)
def test_no_cube(home, background):
    save_photo(draw_background(Scene(background=background)), home.path / "room.jpg")
    assert refuse(home, "--face", "room.jpg")["photos"] == ["room.jpg"]


@pytest.mark.parametrize("name", ["face.jpg", "face.png"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation(home, name, orientation):
    save_photo(draw_photo(SCRAMBLED, "F", TILTED), home.path / name, orientation)
    result = json.loads(home.output("scan", "--json", "--face", name))
    assert result["colors"] == FRONT and are_near(result["corners"], locate_face(TILTED), 15)


def test_corners_count_the_pixels_of_a_large_photo(home):
    scene = dataclasses.replace(TILTED, size=(2400, 1800))
    save_photo(draw_photo(SCRAMBLED, "F", scene), home.path / "large.jpg", 6)
    for words in [], ["--corners", write_corners(locate_face(scene))]:
        result = json.loads(home.output("scan", "--json", "--face", "large.jpg", *words))
        assert result["colors"] == FRONT and are_near(result["corners"], locate_face(scene), 55)


@pytest.mark.parametrize("name, mode, options", [
    ("a.jpg", "CMYK", {}), ("a.jpg", "RGB", dict(progressive=True)), ("a.png", "RGBA", {}),
    ("a.png", "P", {}), ("misnamed.jpg", "RGB", dict(format="PNG"))])
def test_kinds_of_file(home, name, mode, options):
    draw_photo(SCRAMBLED, "F").convert(mode, dither=Image.Dither.NONE).save(home.path / name,
                                                                            **options)
    assert home.output("scan", "--face", name) == FRONT


@pytest.mark.parametrize("name, mode, white", [("a.jpg", "L", 235), ("a.png", "I;16", 60000)])
def test_gray_photos(home, name, mode, white):
    Image.new(mode, (90, 90), white).save(home.path / name)
    assert home.output("scan", "--face", name, "--corners", "0,0 90,0 90,90 0,90") == "W" * 9


def test_corners_for_a_face_that_is_not_found(home):
    photos = save_photos(SCRAMBLED, home.path)
    colors = [SHADES["classic"][FACES.index(letter)] for letter in get_face(SCRAMBLED, "B")]
    tiny = Image.new("RGB", (3, 3))
    tiny.putdata(colors)
    photos[5] = save_photo(tiny.resize((18, 18), Image.Resampling.NEAREST), home.path / "B.png")
    corners = ["--corners=auto"] * 5 + ["--corners=0,0 18,0 18,18 0,18"]
    assert home.output("scan", *corners, *photos) == SCRAMBLED
    error = refuse(home, "--face", photos[5], "--corners=0,0 50,0 50,50 0,50")
    assert "outside" in error["message"]


def test_corners_for_a_cuboid(home):
    state, words = mix(home, "2x3x2"), []
    letters = iter(state)
    for face, rows in zip(FACES, [2, 3, 3, 2, 3, 3]):
        cells = [[(100 * (x + dx), 100 * (y + dy)) for dx, dy in [(1, 1), (2, 1), (2, 2), (1, 2)]]
                 for y in range(rows) for x in range(2)]
        colors = [SHADES["classic"][FACES.index(next(letters))] for _ in cells]
        words += [save_photo(draw_flat(cells, colors), home.path / f"{face}.jpg"), "--corners",
                  write_corners([cells[0][0], cells[1][1], cells[-1][2], cells[-2][3]])]
    assert home.output("scan", "-p", "2x3x2", *words) == state
    assert "--corners" in refuse(home, "-p", "2x3x2", *words[::3])["message"]


def encode(kind):
    file = io.BytesIO()
    draw_photo(SCRAMBLED, "F").save(file, kind)
    return file.getvalue()


def enlarge_png(side):
    file = encode("PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


def enlarge_jpeg(side):
    return encode("JPEG").replace(struct.pack(">BHH", 8, 480, 640),
                                  struct.pack(">BHH", 8, side, side), 1)


BAD_FILES = {
    "empty": (lambda: b"", "empty"),
    "text": (lambda: b"R U R' U'\n", "not a photo"),
    "drawing": (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a photo"),
    "half a JPEG": (lambda: encode("JPEG")[:-4000], "damaged or incomplete"),
    "a JPEG's start": (lambda: encode("JPEG")[:5], "damaged or incomplete"),
    "half a PNG": (lambda: encode("PNG")[:-2000], "damaged or incomplete"),
    "a PNG with a hole": (lambda: encode("PNG")[:900] + bytes(99) + encode("PNG")[999:], "damaged"),
    "a huge PNG": (lambda: enlarge_png(10001), "100 megapixels"),
    "a huge JPEG": (lambda: enlarge_jpeg(60000), "100 megapixels"),
    "HEIC": (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_bad_files(home, kind):
    make, cause = BAD_FILES[kind]
    (home.path / "bad.jpg").write_bytes(make())
    message = refuse(home, "--face", "bad.jpg")["message"]
    assert message.startswith("bad.jpg: ") and cause in message


def test_what_is_no_file_to_read(home):
    os.mkfifo(home.path / "pipe")
    with open(home.path / "long", "wb") as file:
        file.truncate(64 * 2**20 + 1)
    for name, cause in [("pipe", "not an ordinary file"), ("run", "folder"), ("long", "64 MiB"),
                        ("missing", "No such file")]:
        assert cause in refuse(home, "--face", name)["message"]


def test_names_are_shown_safely(home):
    name = b"a\x1b[2J\xff\n%s.jpg"
    assert refuse(home, "--face", name)["photos"] == ["a\x1b[2J\ufffd\n%s.jpg"]
    for words in [], ["--json"]:
        result = home.run("scan", "--face", name, *words)
        assert (result.stdout + result.stderr).removesuffix("\n").isprintable()


@pytest.mark.parametrize("words, status, cause", [
    ([], 2, "PHOTO"),
    (["--face", "a", "b"], 2, "--face PHOTO"),
    (["a", "b", "--corners", "auto"], 2, "once for each photo"),
    (["a", "--corners", "0,0 9,0 9,9"], 2, "4 points"),
    (["a", "--corners", "0,0 0,9 9,9 9,0"], 2, "clockwise"),
    (["a", "--corners", "0,0 9,0 inf,9 0,9"], 2, "inf"),
    (["a", "-p", "pyraminx", "--corners", "0,0 9,0 9,9 0,9"], 2, "3 points"),
    (["a", "-p", "8"], 1, "--corners"),
    (["a", "-p", "23"], 1, "limit of 3000"),
    (["a", "-p", "square-1"], 1, "cannot be read from photos"),
])
def test_bad_usage(home, words, status, cause):
    result = home.run("scan", *words)
    assert (result.returncode, result.stdout) == (status, "") and cause in result.stderr


def test_a_build_without_the_library(home):
    program = "tests/rubix-term-without-photos"
    result = home.run("scan", "--json", "a.jpg", program=program)
    error = json.loads(result.stdout)["error"]
    assert (result.returncode, error["code"]) == (1, "scan") and "gdk-pixbuf" in error["message"]
    assert home.output("solve", "R", program=program) == "R'"
