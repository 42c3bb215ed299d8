"""Judges `scan --face` by boxes around the faces and the stickers in a photo, in COCO's format."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

Point = tuple[float, float]

LAYERS = 3
LEAST_OVERLAP = 0.6


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float
    name: str = ""

    @property
    def area(self) -> float:
        return max(0, self.right - self.left) * max(0, self.bottom - self.top)

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def contains(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def overlap(self, other: "Box") -> float:
        """The intersection, as a share of the union."""
        shared = Box(max(self.left, other.left), max(self.top, other.top),
                     min(self.right, other.right), min(self.bottom, other.bottom)).area
        return shared / (self.area + other.area - shared)


def read_labels(folder: Path) -> dict[Path, list[Box]]:
    labels = json.loads((folder / "labels.coco.json").read_text())
    names = {category["id"]: category["name"] for category in labels["categories"]}
    paths = {image["id"]: folder / image["file_name"] for image in labels["images"]}
    boxes: dict[Path, list[Box]] = {path: [] for path in sorted(paths.values())}
    for label in labels["annotations"]:
        x, y, width, height = label["bbox"]
        boxes[paths[label["image_id"]]].append(
            Box(x, y, x + width, y + height, names[label["category_id"]]))
    # In a photo with no face, the face's box was given a color by mistake.
    for row in boxes.values():
        if all(box.name != "Face" for box in row):
            row.sort(key=lambda box: box.area)
            row[-1] = replace(row[-1], name="Face")
    return boxes


def rate_face(corners: Sequence[Point], boxes: Sequence[Box]) -> float:
    """The area of the labelled face at `corners`, as a share of the largest; 0 if there is none."""
    xs, ys = zip(*corners)
    traced = Box(min(xs), min(ys), max(xs), max(ys))
    faces = [box for box in boxes if box.name == "Face"]
    face = max(faces, key=traced.overlap)
    largest = max(box.area for box in faces)
    return face.area / largest if traced.overlap(face) >= LEAST_OVERLAP else 0


def project(corners: Sequence[Point], across: float, down: float) -> Point:
    """Takes the unit square to `corners`, in perspective."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    g = (skew_x * (y3 - y2) - skew_y * (x3 - x2)) / determinant
    h = (skew_y * (x1 - x2) - skew_x * (y1 - y2)) / determinant
    scale = g * across + h * down + 1
    return (((x1 - x0 + g * x1) * across + (x3 - x0 + h * x3) * down + x0) / scale,
            ((y1 - y0 + g * y1) * across + (y3 - y0 + h * y3) * down + y0) / scale)


def read_stickers(corners: Sequence[Point], boxes: Sequence[Box]) -> str:
    """The labelled initial at the middle of each cell, or "?". No box counts twice."""
    left = [box for box in boxes if box.name != "Face"]
    initials = ""
    for cell in range(LAYERS * LAYERS):
        point = project(corners, (cell % LAYERS + 0.5) / LAYERS, (cell // LAYERS + 0.5) / LAYERS)
        box = min((box for box in left if box.contains(point)), default=None,
                  key=lambda box: math.dist(box.middle, point))
        initials += box.name[0] if box else "?"
        left = [other for other in left if other is not box]
    return initials
