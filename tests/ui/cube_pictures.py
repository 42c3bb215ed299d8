"""Draws photos of cubes, for the tests and benchmarks of scanning.

A state is state text, in the letters URFDLB. The same arguments always give the same picture.
"""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from PIL import Image, ImageChops, ImageDraw, ImageFilter

Color = tuple[int, int, int]
Point = tuple[float, float]
Vector = tuple[float, float, float]
Build = Literal["black", "white", "stickerless"]
Background = Literal["plain", "clutter", "tiles", "keyboard"]

FACES = "URFDLB"
INITIALS = str.maketrans(FACES, "WRGYOB")
BUILDS: tuple[Build, ...] = ("black", "white", "stickerless")
BACKGROUNDS: tuple[Background, ...] = ("plain", "clutter", "tiles", "keyboard")

# White, red, green, yellow, orange and blue.
SHADES: dict[str, tuple[Color, ...]] = {
    "classic": ((235, 235, 232), (183, 18, 52), (0, 155, 72), (250, 213, 0), (250, 100, 10),
                (0, 70, 173)),
    "bright": ((240, 242, 245), (228, 36, 40), (50, 205, 70), (228, 240, 45), (252, 130, 30),
               (20, 125, 232)),
    "faded": ((222, 218, 204), (168, 48, 48), (52, 138, 84), (222, 196, 70), (220, 118, 56),
              (48, 82, 152)),
    "deep": ((226, 228, 236), (150, 20, 26), (10, 112, 62), (236, 196, 20), (232, 88, 24),
             (18, 42, 128)),
}

# How much red, green and blue are left.
CASTS: dict[str, Vector] = {"neutral": (1, 1, 1), "warm": (1, 0.87, 0.68), "cool": (0.8, 0.91, 1),
                            "green": (0.88, 1, 0.84)}

# The directions right, down and out of each face, as the net has it.
FRAMES: dict[str, tuple[Vector, Vector, Vector]] = {
    "U": ((1, 0, 0), (0, 0, 1), (0, 1, 0)), "R": ((0, 0, -1), (0, -1, 0), (1, 0, 0)),
    "F": ((1, 0, 0), (0, -1, 0), (0, 0, 1)), "D": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "L": ((0, 0, 1), (0, -1, 0), (-1, 0, 0)), "B": ((-1, 0, 0), (0, -1, 0), (0, 0, -1)),
}
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
BODIES: dict[Build, Color] = {"black": (20, 20, 22), "white": (222, 222, 216),
                              "stickerless": (38, 34, 32)}
SKINS = ((226, 178, 150), (198, 140, 104), (132, 88, 62))
DISTANCE = 7  # from the camera to the middle of a cube whose edges are 2 long
OVERSAMPLING = 2
EXIF_ORIENTATION = 0x112

# What a camera does to an upright picture when it writes each of EXIF's orientations.
STORED = {2: Image.Transpose.FLIP_LEFT_RIGHT, 3: Image.Transpose.ROTATE_180,
          4: Image.Transpose.FLIP_TOP_BOTTOM, 5: Image.Transpose.TRANSPOSE,
          6: Image.Transpose.ROTATE_90, 7: Image.Transpose.TRANSVERSE,
          8: Image.Transpose.ROTATE_270}


@dataclass(frozen=True)
class Scene:
    """Everything about a photo but the cube's state. Angles are in degrees."""

    size: tuple[int, int] = (640, 480)
    center: Point = (0.5, 0.5)  # of the cube, as shares of the width and the height
    span: float = 0.55  # the face's width, as a share of the picture's shorter side
    yaw: float = 0  # positive toward a view of the face on the right
    pitch: float = 0  # positive toward a view of the face on top
    roll: float = 0  # clockwise

    build: Build = "black"
    outer: float = 1  # how much wider the outer layers are than the others
    shades: str = "classic"
    logo: bool = False  # on the white center

    background: Background = "plain"
    hand: bool = False

    glare: float = 0  # how white its middle is, up to 1
    cast: Vector = CASTS["neutral"]
    exposure: float = 1
    gradient: float = 0  # the share of the light that is lost across the picture
    blur: float = 0  # in pixels
    noise: float = 0  # the standard deviation, out of 255
    seed: int = 0


def choose_scenes(seed: int, build: Build = "black", layers: int = 3,
                  size: tuple[int, int] = (640, 480), roughness: float = 1) -> list[Scene]:
    """Six photos of one cube in one room, as somebody might take them by hand. `roughness` scales
    the tilt and the faults of the light and the camera."""
    rng = random.Random(seed)
    shades, cast = rng.choice(list(SHADES)), rng.choice(list(CASTS.values()))
    background, hand, logo = rng.choice(BACKGROUNDS), rng.random() < 0.6, rng.random() < 0.6
    outer = rng.uniform(1, 1.4) if layers > 3 else 1

    def rough(low: float, high: float) -> float:
        return roughness * rng.uniform(low, high)

    def tint(share: float) -> float:
        return 1 - roughness * (1 - share) + rough(-0.04, 0.04)

    return [Scene(size=size, center=(rng.uniform(0.4, 0.6), rng.uniform(0.45, 0.55)),
                  span=rng.uniform(0.42, 0.62), yaw=rough(-22, 22), pitch=rough(-22, 22),
                  roll=rough(-15, 15), build=build, outer=outer, shades=shades, logo=logo,
                  background=background, hand=hand, glare=max(0, rough(-0.5, 0.6)),
                  cast=(tint(cast[0]), tint(cast[1]), tint(cast[2])),
                  exposure=1 + rough(-0.3, 0.08), gradient=rough(0, 0.35), blur=rough(0, 1.2),
                  noise=rough(1, 6), seed=rng.getrandbits(32)) for _ in FACES]


def get_face(state: str, face: str) -> str:
    count = len(state) // len(FACES)
    return state[FACES.index(face) * count:][:count]


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def turn(a: float, b: float, degrees: float) -> Point:
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return a * cosine - b * sine, a * sine + b * cosine


def dim(color: Color, share: float) -> Color:
    red, green, blue = (min(255, round(value * share)) for value in color)
    return red, green, blue


class Plane:
    """The face `side`, in a photo of the face `front`. Its points run from -1 to 1."""

    def __init__(self, scene: Scene, front: str = "F", side: str = "F") -> None:
        def view(direction: Vector) -> Vector:
            x, y, z = (dot(direction, axis) for axis in FRAMES[front])
            x, z = turn(x, z, scene.yaw)
            z, y = turn(z, y, scene.pitch)
            x, y = turn(x, y, scene.roll)
            return x, y, z

        self.right, self.down, self.out = map(view, FRAMES[side])
        self.focus = scene.span * min(scene.size) / 2 * (DISTANCE - 1)
        self.center = scene.center[0] * scene.size[0], scene.center[1] * scene.size[1]
        self.is_visible = self.out[2] * DISTANCE > 1
        self.light = 0.55 + 0.45 * self.out[2]

    def project(self, point: Point) -> Point:
        x, y, z = (point[0] * right + point[1] * down + out
                   for right, down, out in zip(self.right, self.down, self.out))
        scale = self.focus / (DISTANCE - z)
        return self.center[0] + x * scale, self.center[1] + y * scale


def locate_face(scene: Scene) -> list[Point]:
    """The corners of the face in its photo, clockwise from the one that the net has top left."""
    return [Plane(scene).project(corner) for corner in CORNERS]


def round_off(low: Point, high: Point, inset: float, radii: Sequence[float]) -> Iterator[Point]:
    """The outline of a box, with a radius for each of CORNERS."""
    for number, ((across, down), radius) in enumerate(zip(CORNERS, radii)):
        x = (high if across > 0 else low)[0] - across * (inset + radius)
        y = (high if down > 0 else low)[1] - down * (inset + radius)
        for step in range(5):
            dx, dy = turn(-radius, 0, 90 * number + 22.5 * step)
            yield x + dx, y + dy


def shape_face(letters: str, scene: Scene) -> Iterator[tuple[Iterator[Point], Color]]:
    """The patches of color that make up a face, from the bottom up."""
    layers = math.isqrt(len(letters))
    widths = [scene.outer if layer in (0, layers - 1) else 1 for layer in range(layers)]
    cuts = [2 * sum(widths[:layer]) / sum(widths) - 1 for layer in range(layers + 1)]
    unit = 2 * min(widths) / sum(widths)
    middle = layers // 2
    yield round_off((-1, -1), (1, 1), 0, [0.04 * unit] * 4), BODIES[scene.build]
    for number, letter in enumerate(letters):
        row, column = divmod(number, layers)
        low, high = (cuts[column], cuts[row]), (cuts[column + 1], cuts[row + 1])
        color = SHADES[scene.shades][FACES.index(letter)]
        if scene.build == "stickerless":
            is_corner = {row, column} <= {0, layers - 1}
            radii = [unit * (0.04 if is_corner or not (0 < column + (across > 0) < layers
                                                       and 0 < row + (down > 0) < layers) else 0.26)
                     for across, down in CORNERS]
            yield round_off(low, high, 0, radii), dim(color, 0.68)
            yield round_off(low, high, 0.018 * unit, radii), color
        else:
            if scene.build == "white":
                yield round_off(low, high, 0, [0] * 4), dim(BODIES["white"], 0.55)
                yield round_off(low, high, 0.015 * unit, [0.06 * unit] * 4), BODIES["white"]
            yield round_off(low, high, 0.08 * unit, [0.1 * unit] * 4), color
        if scene.logo and letter == "U" and row == column == middle and layers % 2 == 1:
            yield round_off(low, high, 0.24 * unit, [0.2 * unit] * 4), (24, 70, 170)
            yield round_off(low, high, 0.33 * unit, [0.12 * unit] * 4), color
            yield round_off(low, high, 0.42 * unit, [0] * 4), (200, 30, 40)


def draw_cube(image: Image.Image, state: str, face: str, scene: Scene) -> None:
    polygons = [([plane.project(point) for point in outline], dim(color, plane.light))
                for side in FACES if (plane := Plane(scene, face, side)).is_visible
                for outline, color in shape_face(get_face(state, side), scene)]
    xs, ys = zip(*(point for outline, _ in polygons for point in outline))
    left, top = int(min(xs)) - 1, int(min(ys)) - 1
    part = image.crop((left, top, int(max(xs)) + 2, int(max(ys)) + 2))
    part = part.resize((part.width * OVERSAMPLING, part.height * OVERSAMPLING),
                       Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(part)
    for outline, color in polygons:
        pen.polygon([((x - left) * OVERSAMPLING, (y - top) * OVERSAMPLING) for x, y in outline],
                    color)
    image.paste(part.reduce(OVERSAMPLING), (left, top))


def draw_clutter(pen: ImageDraw.ImageDraw, size: tuple[int, int], rng: random.Random) -> None:
    for _ in range(70):
        x, y = rng.uniform(-0.1, 1) * size[0], rng.uniform(-0.1, 1) * size[1]
        box = x, y, x + rng.uniform(0.02, 0.3) * size[1], y + rng.uniform(0.02, 0.3) * size[1]
        color = rng.randint(20, 235), rng.randint(20, 225), rng.randint(20, 215)
        rng.choice([pen.rectangle, pen.ellipse, pen.line])(box, fill=color, width=3)


def draw_tiles(pen: ImageDraw.ImageDraw, size: tuple[int, int], rng: random.Random) -> None:
    step = round(rng.uniform(0.09, 0.2) * size[1])
    color = rng.choice([(215, 215, 208), (110, 150, 185), (176, 104, 72)])
    for x in range(0, size[0], step):
        for y in range(0, size[1], step):
            pen.rectangle((x, y, x + step, y + step), dim(color, rng.uniform(0.92, 1.04)),
                          (84, 80, 76), max(1, step // 24))


def draw_keyboard(pen: ImageDraw.ImageDraw, size: tuple[int, int], rng: random.Random) -> None:
    step, top = round(rng.uniform(0.08, 0.12) * size[1]), rng.uniform(0.25, 0.5) * size[1]
    key, legend = rng.choice([((58, 58, 62), (220, 220, 220)), ((226, 226, 222), (60, 60, 60))])
    pen.rectangle((0, top - step / 4, size[0], top + 5.1 * step), (24, 24, 26))
    for row, shift in enumerate((0, 0.5, 0.75, 0.25, 0.25)):
        for x in range(round(-shift * step), size[0], step):
            y = top + row * step
            pen.rounded_rectangle((x, y, x + 0.86 * step, y + 0.86 * step), step // 10, key)
            pen.text((x + step / 4, y + step / 5), rng.choice("ASDFGHJKL"), legend)


def draw_background(scene: Scene) -> Image.Image:
    """A photo with no cube in it, before the light and the camera have had their effect."""
    rng = random.Random(scene.seed)
    image = Image.new("RGB", scene.size,
                      rng.choice([(150, 140, 126), (128, 96, 66), (176, 180, 184), (74, 80, 90)]))
    painters: dict[Background, Callable[[ImageDraw.ImageDraw, tuple[int, int], random.Random],
                                        None]] = {
        "clutter": draw_clutter, "tiles": draw_tiles, "keyboard": draw_keyboard}
    if scene.background in painters:
        painters[scene.background](ImageDraw.Draw(image), scene.size, rng)
    return image


def draw_limb(image: Image.Image, scene: Scene, start: Point, end: Point, radius: float) -> None:
    """The points and the radius are in the plane of the face."""
    pen, plane = ImageDraw.Draw(image), Plane(scene)
    ends = plane.project(start), plane.project(end)
    for share, light in (1, 0.75), (0.85, 0.9), (0.55, 1):
        reach = share * radius * scene.span * min(scene.size) / 2
        color = dim(SKINS[scene.seed % len(SKINS)], light)
        pen.line(ends, color, round(2 * reach))
        for x, y in ends:
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), color)


def add_glare(image: Image.Image, scene: Scene, rng: random.Random) -> None:
    x, y = Plane(scene).project((rng.uniform(-0.7, 0.7), rng.uniform(-0.7, 0.7)))
    width, height = (round(rng.uniform(0.3, 0.6) * scene.span * min(scene.size)) for _ in "xy")
    spot = Image.radial_gradient("L").point(
        [round(255 * scene.glare * math.exp(-(far / 80) ** 2)) for far in range(256)])
    image.paste((255, 255, 255), (round(x - width / 2), round(y - height / 2)),
                spot.resize((width, height), Image.Resampling.BILINEAR))


def expose(image: Image.Image, scene: Scene, rng: random.Random) -> Image.Image:
    if scene.gradient:
        slope = Image.new("L", (2, 2))
        across = rng.random()
        slope.putdata([round(255 * (1 - scene.gradient * loss))
                       for loss in (0, across, 1 - across, 1)])
        slope = slope.rotate(90 * rng.randrange(4)).resize(image.size, Image.Resampling.BILINEAR)
        image = ImageChops.multiply(image, slope.convert("RGB"))
    image = image.point([min(255, round(value * share * scene.exposure))
                         for share in scene.cast for value in range(256)])
    if scene.blur:
        image = image.filter(ImageFilter.GaussianBlur(scene.blur))
    if scene.noise:
        # Bytes are spread evenly, with a standard deviation of 74.
        grain = Image.frombytes("RGB", image.size, rng.randbytes(3 * image.width * image.height))
        grain = grain.point([round(128 + (value - 127.5) * scene.noise / 74)
                             for value in range(256)] * 3)
        image = ImageChops.add(image, grain, offset=-128)
    return image


def draw_photo(state: str, face: str, scene: Scene = Scene()) -> Image.Image:
    """A cube with `face`, one of URFDLB, toward the camera, and upright as in the net."""
    rng = random.Random(scene.seed)
    image = draw_background(scene)
    if scene.hand:
        draw_limb(image, scene, (0.1, 0.9), (0.9, 4), 1.15)
        draw_limb(image, scene, (-0.6, 1.5), (-1.3, 0.6), 0.26)
        for y in -0.5, 0.05, 0.6:
            draw_limb(image, scene, (0.5, y + 0.6), (1.35, y + 0.2), 0.22)
    draw_cube(image, state, face, scene)
    if scene.hand:
        draw_limb(image, scene, (-1.35, 0.7), (-1.19, 0.1), 0.22)
        for y in -0.5, 0.05, 0.6:
            draw_limb(image, scene, (1.38, y + 0.2), (1.17, y), 0.2)
    if scene.glare:
        add_glare(image, scene, rng)
    return expose(image, scene, rng)


def draw_flat(polygons: Sequence[Sequence[Point]], colors: Sequence[Color],
              scene: Scene = Scene()) -> Image.Image:
    """A face of any puzzle, from the outline of each sticker in pixels."""
    image = draw_background(scene)
    pen = ImageDraw.Draw(image)
    for outline, color in zip(polygons, colors, strict=True):
        pen.polygon(list(outline), color)
    for outline in polygons:
        pen.line([*outline, outline[0]], BODIES["black"], 6)
    return expose(image, scene, random.Random(scene.seed))


def save_photo(image: Image.Image, path: Path, orientation: int = 1, quality: int = 88) -> Path:
    """Saves in the format that `path` ends in. With any of EXIF's orientations, from 1 to 8, a
    viewer shows `image` as it is."""
    exif = Image.Exif()
    exif[EXIF_ORIENTATION] = orientation
    stored = image.transpose(STORED[orientation]) if orientation in STORED else image
    stored.save(path, exif=exif, quality=quality, compress_level=1)
    return path


def save_photos(state: str, folder: Path, scenes: Sequence[Scene] = (Scene(),) * 6) -> list[Path]:
    """Saves U.jpg, R.jpg and so on, and returns them in that order."""
    return [save_photo(draw_photo(state, face, scene), folder / f"{face}.jpg")
            for face, scene in zip(FACES, scenes, strict=True)]
