"""labelme's JSON, and X-AnyLabeling's, which keeps the text in `description`."""

import math
import re
from collections.abc import Sequence
from typing import Any

import msgspec

from inktune.events import Job, Note
from inktune.formats.label_file import LabelFile, parse_json
from inktune.formats.labels import BadLabels, Labels, Reading, Shape, within_limit
from inktune.formats.naming import split_named
from inktune.formats.writing import Destination, ExportedPage, outline
from inktune.imaging.geometry import Outline, bounds, rectangle
from inktune.project.records import Kind
from inktune.translation import term, tr

TITLE = term("labelme or X-AnyLabeling")
_LAYOUT_CLASS = re.compile(
    "(?i)((plain|page|section|figure|table|image|formula)[ _-]?)?(text|title|header|footer|figure|table"
    "|caption|footnote|reference|equation|formula|list|list[ _-]item|paragraph|picture|image|logo"
    "|stamp|seal|signature|line|word|text[ _-]?line)"
)


class _Shape(msgspec.Struct):
    points: Outline
    label: str | None = None
    shape_type: str | None = None
    description: str | None = None
    score: float | None = None  # this and the next are X-AnyLabeling's
    difficult: bool | None = None
    reading_direction: float | None = None  # this and the next are ours
    tag: str = ""


class _Document(msgspec.Struct, rename="camel"):
    shapes: list[msgspec.Raw]
    image_path: str | None = None
    image_data: bytes | None = None
    image_width: float | None = None
    image_height: float | None = None
    flags: dict[str, Any] | None = None
    split: str = ""


_DOCUMENT = msgspec.json.Decoder(_Document, strict=False)
_SHAPE = msgspec.json.Decoder(_Shape, strict=False)


def recognises(file: LabelFile) -> bool:
    return "shapes" in file.members


def read(file: LabelFile) -> Reading:
    document = parse_json(file.text, _DOCUMENT)
    entries = []
    for number, unparsed in enumerate(within_limit(document.shapes), 1):
        try:
            entry = parse_json(unparsed, _SHAPE)
            entry.points = _outline(entry)
            entries.append(entry)
        except BadLabels as error:
            yield file.left_out(0, error, tr("shape {number}", number=number))
    labels_are_text = file.setting.kind is Kind.PICTURE or _labels_are_text(entries)
    if entries and not labels_are_text and not any(entry.description for entry in entries):
        yield Note(
            tr("{file}: its labels are classes, so they came in as tags, and its boxes have no text.", file=file.path)
        )
    shapes = []
    for entry in entries:
        label = entry.label or ""
        text, tag = (label, entry.tag) if labels_are_text else (entry.description or "", label)
        tag = "" if tag == "text" and not labels_are_text else tag
        shapes.append(Shape(entry.points, text, tag, entry.reading_direction, entry.score, bool(entry.difficult)))
    width, height = document.image_width or 0, document.image_height or 0
    yield Labels(
        image=document.image_path or "",
        shapes=shapes,
        size=(width, height) if width > 0 and height > 0 else None,
        embedded=document.image_data or b"",
        split=split_named(document.split),
        complete=(document.flags or {}).get("complete") is True,
    )


def _outline(entry: _Shape) -> Outline:
    match entry.shape_type or "polygon", entry.points:
        case "rectangle", (_, _):
            return rectangle(*bounds(entry.points))
        case "circle", ((x, y), edge):
            radius = math.dist((x, y), edge)
            return rectangle(x - radius, y - radius, x + radius, y + radius)
        case "polygon" | "rectangle" | "rotation" | "quadrilateral" | "oriented_rectangle", _:
            return entry.points
    raise BadLabels(
        tr(
            "A shape of type “{shape_type}” is no box. Draw a rectangle or a polygon.",
            shape_type=(entry.shape_type or "")[:30],
        )
    )


def _labels_are_text(entries: Sequence[_Shape]) -> bool:
    if any(entry.reading_direction is not None for entry in entries):
        return True
    if 3 * sum(bool(_LAYOUT_CLASS.fullmatch(entry.label or "text")) for entry in entries) >= 2 * len(entries):
        return False
    # In labelme itself a description is an occasional remark.
    described = sum(bool(entry.description) for entry in entries)
    from_x_anylabeling = any(entry.difficult is not None for entry in entries)
    return not (described and (from_x_anylabeling or 2 * described > len(entries)))


def write(out: Destination) -> Job:
    for each in (yield from out.copy_pages(with_empty=True)):
        out.write_rows(f"{each.stem}.json", [msgspec.json.format(msgspec.json.encode(_document(each))).decode()])


def _document(each: ExportedPage) -> dict[str, object]:
    shapes = [
        {"label": box.text, "points": outline(box), "shape_type": "polygon", "group_id": None, "flags": {}}
        | {"description": "", "difficult": box.difficult, "reading_direction": box.angle, "tag": box.tag}
        for box in each.boxes
    ]
    return {
        "version": "5.5.0",
        "flags": {"complete": each.page.complete},
        "shapes": shapes,
        "imagePath": each.file,
        "imageData": None,
        "imageHeight": each.page.height,
        "imageWidth": each.page.width,
        "split": each.page.split,
    }
