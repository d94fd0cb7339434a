"""What a person does to outlines, as edits."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec.structs import replace

from inktune.imaging import geometry
from inktune.imaging.geometry import Point
from inktune.project.edits import Edit, add_boxes, by_hand, change_boxes
from inktune.project.records import NEW, Box, InvalidBox, Kind, Origin
from inktune.translation import tr, translated
from inktune.writing import is_right_to_left, is_unspaced


def move(boxes: Iterable[Box], dx: float, dy: float) -> Edit:
    return Edit(tr("Move"), tuple((box, by_hand(box, points=geometry.translate(box.points, dx, dy))) for box in boxes))


def move_corner(box: Box, index: int, to: Point, alone: bool = False) -> Edit:
    """A rectangle stays one, unless the corner is to move `alone`."""
    points = list(box.points)
    if geometry.is_rectangle(points) and not alone:
        opposite = points[index - 2]
        for neighbour in (index - 1, index - 3):
            points[neighbour] = geometry.project(to, opposite, points[neighbour])
    points[index] = to
    return change_boxes(tr("Reshape"), [box], points=tuple(points))


def move_side(box: Box, index: int, to: Point) -> Edit:
    """The side that ends at corner `index` moves at right angles to itself, until its line meets `to`."""
    points = list(box.points)
    x, y = geometry.project(to, points[index - 1], points[index])
    points[index - 1], points[index] = geometry.translate((points[index - 1], points[index]), to[0] - x, to[1] - y)
    return change_boxes(tr("Reshape"), [box], points=tuple(points))


def grow(boxes: Iterable[Box], pixels: float) -> Edit:
    pairs = []
    for box in boxes:
        level = geometry.rotate(box.points, -box.angle)
        cx, cy = geometry.centre(level)
        wider = ((x + math.copysign(pixels, x - cx), y + math.copysign(pixels, y - cy)) for x, y in level)
        pairs.append((box, by_hand(box, points=geometry.rotate(wider, box.angle))))
    return Edit(tr("Grow"), tuple(pairs))


def make_rectangles(boxes: Iterable[Box]) -> Edit:
    pairs = ((box, by_hand(box, points=geometry.enclosing(box.points, box.angle))) for box in boxes)
    return Edit(tr("Make a rectangle"), tuple(pairs))


def rotate(boxes: Iterable[Box], degrees: float) -> Edit:
    """Each outline about its centre, and its direction with it."""
    pairs = []
    for box in boxes:
        points = geometry.rotate(box.points, degrees, geometry.centre(box.points))
        pairs.append((box, by_hand(box, points=points, angle=(box.angle + degrees) % 360)))
    return Edit(tr("Rotate"), tuple(pairs))


def turn_direction(boxes: Iterable[Box], quarters: int = 1) -> Edit:
    """The outlines stay."""
    pairs = ((box, by_hand(box, angle=(box.angle + 90 * quarters) % 360)) for box in boxes)
    return Edit(tr("Turn the reading direction"), tuple(pairs))


def delete(boxes: Iterable[Box]) -> Edit:
    return change_boxes(tr("Delete"), boxes, deleted=True)


def duplicate(boxes: Iterable[Box]) -> Edit:
    """Each copy lies one line below its original. It is over other ink, so it is not confirmed."""
    copies = []
    for box in boxes:
        _, height = geometry.reading_size(box.points, box.angle)
        [shift] = geometry.rotate([(0, height)], box.angle)
        points = geometry.translate(box.points, *shift)
        copy = by_hand(box, id=NEW, points=points, confirmed=False, origin=Origin.MODEL, score=None)
        copies.append(replace(copy, found_at=()))
    return add_boxes(tr("Duplicate"), copies)


def split_at_character(box: Box, index: int) -> Edit:
    share = index / len(box.text) if 0 < index < len(box.text) else 0.5
    return _split(box, 1 - share if is_right_to_left(box.text) else share, index)


def split_at_point(box: Box, point: Point) -> Edit:
    """The label parts at the space nearest to that point."""
    left, _, right, _ = geometry.bounds(geometry.rotate(box.points, -box.angle))
    [(x, _)] = geometry.rotate([point], -box.angle)
    share = (x - left) / (right - left) if left < x < right else 0.5
    near = round(len(box.text) * (1 - share if is_right_to_left(box.text) else share))
    spaces = [index for index, each in enumerate(box.text) if each == " " and abs(index - near) <= 3]
    return _split(box, share, min(spaces, key=lambda index: abs(index - near), default=near))


def _split(box: Box, share: float, index: int) -> Edit:
    a, b, c, d = geometry.reading_corners(box.points, box.angle)
    top, bottom = geometry.between(a, b, share), geometry.between(d, c, share)
    outlines = [(a, top, bottom, d), (top, b, c, bottom)][:: -1 if is_right_to_left(box.text) else 1]
    texts = (box.text,) * 2 if box.kind is Kind.PICTURE else (box.text[:index].rstrip(), box.text[index:].lstrip())
    # The cut may not fall exactly between the two texts, so both halves want another look.
    first, second = (
        by_hand(box, id=box_id, points=points, text=text, confirmed=False, doubts=())
        for box_id, points, text in zip((box.id, NEW), outlines, texts, strict=True)
    )
    return Edit(tr("Split", "verb"), ((box, first), (None, second)))


def merge(boxes: Sequence[Box]) -> Edit:
    """Boxes in reading order become one, which keeps the first one's direction and tag."""
    first, *others = boxes
    if stranger := next((box for box in others if box.kind is not first.kind), None):
        raise InvalidBox(
            tr(
                "A {kind} box and a {stranger_kind} box cannot be merged. Give them one kind first.",
                kind=translated(first.kind),
                stranger_kind=translated(stranger.kind),
            )
        )
    texts = [box.text for box in boxes if box.text][: 1 if first.kind is Kind.PICTURE else None]
    text = "".join(texts[:1]) + "".join(_joint(a[-1], b[0]) + b for a, b in pairwise(texts))
    untouched = all(box.origin is Origin.MODEL for box in boxes)
    merged = by_hand(
        first,
        points=geometry.enclosing([point for box in boxes for point in box.points], first.angle),
        text=text,
        confirmed=False,
        origin=Origin.MODEL if untouched else Origin.TYPED,
        score=None,
        doubts=(),
    )
    return Edit(tr("Merge"), ((first, merged),)) + delete(others)


def _joint(last: str, first: str) -> str:
    return "" if is_unspaced(last) and is_unspaced(first) else " "
