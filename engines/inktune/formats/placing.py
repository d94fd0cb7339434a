"""Turning what a file says of an image into the boxes of a page."""

import msgspec
from msgspec.structs import replace

from inktune.events import LeftOut, Note
from inktune.formats import direction
from inktune.formats.label_file import LabelFile
from inktune.formats.labels import WHOLE_IMAGE, BadLabels, Labels, Shape, within_limit
from inktune.formats.naming import is_ppocrlabels_crop, source_of_crop
from inktune.imaging.geometry import rectangle
from inktune.project.records import Box, InvalidBox, Kind, Origin, Page, Split
from inktune.reading.order import reading_order
from inktune.translation import tr

_TALLEST_LINE = 300  # pixels; a taller image is a page, unless it is very wide


class Incoming(msgspec.Struct):
    """A page of an import, with the labels that won."""

    page: Page
    boxes: list[Box] = []
    transcript: str = ""
    complete: bool = False
    split: Split | None = None
    where: str = ""


def place(labels: Labels, file: LabelFile, page: Page, kind: Kind) -> tuple[Incoming, list[LeftOut | Note]]:
    shapes, transcript = within_limit(labels.shapes), labels.transcript
    is_line = page.height <= _TALLEST_LINE or page.width >= 4 * page.height or kind is not Kind.TEXT
    if transcript and "\n" not in transcript and is_line:
        shapes, transcript = [_filling(page, Shape(WHOLE_IMAGE, transcript), kind)], ""
    elif labels.is_line:
        shapes = [_filling(page, shapes[0], kind)]
    remarks: list[LeftOut | Note] = []
    if labels.size and labels.size != (page.width, page.height):
        _rescale(shapes, labels.size, page)
        remarks.append(Note(tr("{file}: its boxes were scaled to the size of {page}.", file=file.path, page=page.name)))
    usable = []
    for shape in shapes:
        if _touches(shape, page):
            usable.append(shape)
        else:
            reason = tr(
                "The box of “{text}” has no corners, or none on {page}. Check the scan.",
                text=shape.text[:30],
                page=page.name,
            )
            remarks.append(file.left_out(shape.line or labels.line, reason))
    angles = direction.reading_angles(usable) if kind is Kind.TEXT else [each.angle or 0.0 for each in usable]
    boxes = []
    for position, (shape, angle) in enumerate(zip(usable, angles, strict=True), 1):
        confirmed = shape.score is None and not labels.suggested
        try:
            boxes.append(
                Box(
                    position=position,
                    points=shape.points,
                    angle=angle,
                    kind=kind,
                    text=shape.text,
                    tag=shape.tag,
                    confirmed=confirmed,
                    origin=Origin.IMPORTED if confirmed else Origin.MODEL,
                    score=shape.score,
                    difficult=shape.difficult,
                )
            )
        except InvalidBox as error:
            remarks.append(file.left_out(shape.line or labels.line, f"“{shape.text[:30]}”: {error}"))
    if not labels.in_order:
        boxes = [replace(box, position=position) for position, box in enumerate(reading_order(boxes), 1)]
    complete = labels.complete and len(boxes) == len(shapes)
    page = replace(page, group=labels.writer) if labels.writer else page
    return Incoming(page, boxes, transcript, complete, where=file.where(labels.line)), remarks


def _rescale(shapes: list[Shape], size: tuple[float, float], page: Page) -> None:
    across, down = page.width / size[0], page.height / size[1]
    if not abs(across - down) <= 0.02 * across:
        raise BadLabels(
            tr(
                "It was made for an image of {across:g} x {down:g}, and {page} has {width} x {height} pixels. "
                "Use the scan that was labelled, turned as it was then.",
                across=size[0],
                down=size[1],
                page=page.name,
                width=page.width,
                height=page.height,
            )
        )
    for shape in shapes:
        shape.points = tuple((x * across, y * down) for x, y in shape.points)


def _filling(page: Page, shape: Shape, kind: Kind) -> Shape:
    shape = replace(shape, points=rectangle(0.0, 0.0, float(page.width), float(page.height)))
    if kind is Kind.TEXT and source_of_crop(page.path) and shape.angle is None:
        # Whatever cut it has levelled it. PPOCRLabel also turns the tall ones.
        turned = is_ppocrlabels_crop(page.path) and direction.lies_on_its_side(shape.text, page.width, page.height)
        shape.angle = 270.0 if turned else 0.0
    return shape


def _touches(shape: Shape, page: Page) -> bool:
    for x, y in shape.points:
        if 0 <= x <= page.width and 0 <= y <= page.height:
            return True
    xs, ys = [x for x, _ in shape.points], [y for _, y in shape.points]
    return bool(xs) and min(xs) < page.width and max(xs) > 0 and min(ys) < page.height and max(ys) > 0
