"""What PAGE and ALTO share: lists of points, baselines, and the characters that XML forbids."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from lxml import etree

from inktune.events import Note
from inktune.formats.direction import baseline_angle
from inktune.formats.labels import BadLabels, Shape
from inktune.formats.writing import ExportedPage
from inktune.imaging import geometry
from inktune.imaging.geometry import Outline
from inktune.project.records import Box
from inktune.translation import tr

Element = etree._Element

UNTYPED_LINE = ("", "default", "DefaultLine")  # what eScriptorium calls a line that has no type
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LEVEL_ENOUGH = 1.0  # degrees


def number(text: str | None) -> float:
    try:
        if abs(value := float(text or "")) < 1e9:
            return value
    except ValueError:
        pass
    raise BadLabels(tr("“{text}” stands where a number is needed.", text=(text or "")[:30]))


def parse_points(text: str) -> Outline:
    """From `x,y x,y` or `x y x y`, without repeats."""
    numbers = [number(each) for each in text.replace(",", " ").split()]
    if len(numbers) % 2:
        raise BadLabels(tr("A list of points lacks a coordinate."))
    points = [point for point, _ in groupby(zip(numbers[::2], numbers[1::2], strict=True))]
    return tuple(points[:-1] if points[1:] and points[0] == points[-1] else points)


def size_of(page: Element, width: str, height: str) -> tuple[float, float] | None:
    size = number(page.get(width, "0")), number(page.get(height, "0"))
    return size if min(size) > 0 else None


def level_along(shape: Shape, baseline: Outline) -> None:
    shape.angle = baseline_angle(baseline, shape.text)
    if shape.angle is not None and geometry.is_convex_quad(shape.points):
        own = geometry.quad_angle(geometry.reading_corners(shape.points, shape.angle))
        if abs(math.remainder(own - shape.angle, 360)) > _LEVEL_ENOUGH:
            # A quadrilateral is cut along its own sides, and any other outline along its direction.
            first, *others = shape.points
            shape.points = (first, geometry.centre((first, others[0])), *others)


def baseline_of(box: Box) -> Outline:
    """A straight line in the direction of the crop, about where letters stand."""
    angle = geometry.quad_angle(geometry.reading_corners(box.points, box.angle))
    left, top, right, bottom = geometry.bounds(geometry.rotate(box.points, -angle))
    height = bottom - (bottom - top) / 5
    return geometry.rotate([(left, height), (right, height)], angle)


def runs_of_one_tag(boxes: Sequence[Box]) -> Iterator[tuple[str, list[Box], geometry.Bounds]]:
    """Both formats put lines in regions. These keep the reading order."""
    for tag, group in groupby(boxes, key=lambda box: box.tag):
        run = list(group)
        yield tag, run, geometry.bounds([point for box in run for point in box.points])


def allowed(text: str) -> str:
    return _FORBIDDEN.sub("\ufffd", text)


def child(parent: Element, name: str, /, text: str | None = None, **attributes: object) -> Element:
    """A new element in its parent's namespace."""
    values = {key: allowed(str(value)) for key, value in attributes.items()}
    element = etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name), values)
    element.text = text and allowed(text)
    return element


def save(root: Element, folder: Path, page: ExportedPage) -> Iterator[Note]:
    content = etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
    (folder / f"{page.stem}.xml").write_bytes(content)
    if any(_FORBIDDEN.search(box.text + box.tag) for box in page.boxes):
        yield Note(tr("{page}: XML cannot hold control characters, so they became “�”.", page=page.page.name))
