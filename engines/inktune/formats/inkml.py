"""CROHME's InkML: the pen strokes of a formula, which are drawn into an image, and its LaTeX."""

import re
from collections.abc import Sequence

import cv2
import numpy as np
from lxml import etree

from inktune.events import Note
from inktune.formats.label_file import INKML_SUFFIX, LabelFile, parse_xml
from inktune.formats.labels import WHOLE_IMAGE, BadLabels, Labels, Reading, Shape
from inktune.formats.png import encode_png
from inktune.formats.traces import strokes_of
from inktune.imaging.decode import Pixels
from inktune.imaging.strokes import Stroke
from inktune.project.records import Kind
from inktune.translation import tr

TITLE = "InkML"
_STROKE_HEIGHT, _PEN, _MARGIN = 28.1, 3, 12  # pixels, close to those of WAP's bitmaps of CROHME
_LONGEST_SIDE = 4000
_LIST_ROW = re.compile(rf"[^\t]*\{INKML_SUFFIX}\t", re.IGNORECASE)
_CONTROLS = {code: None for code in range(32) if chr(code) not in "\t\n\r"}
_AS_LATIN_1 = {0xDC00 + code: code for code in range(128, 256)}


def recognises(file: LabelFile) -> bool:
    return file.suffix == INKML_SUFFIX or file.has_root("ink") or any(map(_LIST_ROW.match, file.opening))


def read(file: LabelFile) -> Reading:
    if file.opening:
        yield Note(tr("{file} lists InkML files. It is not needed: each holds its own label.", file=file.path))
        return
    ink = parse_ink(file.content())
    if not (strokes := strokes_of(ink)):
        raise BadLabels(tr("It has no pen strokes."))
    truth = re.sub(r"(?<!\\)\$", "", truth_of(ink)).strip()
    if not truth:
        yield Note(tr("{file} has no truth annotation, so its image has no label.", file=file.path))
    shapes = [Shape(WHOLE_IMAGE, truth)] if truth else []
    yield Labels(shapes=shapes, embedded=encode_png(drawn(strokes)), is_drawn=True, kind=Kind.FORMULA)


def annotations_of(part: etree._Element) -> dict[str | None, str]:
    return {each.get("type"): each.text or "" for each in reversed(part.findall("{*}annotation"))}


def truth_of(part: etree._Element) -> str:
    annotations = annotations_of(part)
    return " ".join(annotations.get("truth", annotations.get("label", "")).split())


def parse_ink(content: bytes) -> etree._Element:
    try:
        return parse_xml(content)
    except BadLabels:  # some of CROHME's files have bytes of another encoding among their UTF-8
        return parse_xml(content.decode("utf-8", "surrogateescape").translate(_CONTROLS | _AS_LATIN_1).encode())


def drawn(strokes: Sequence[Stroke]) -> Pixels:
    """Black on white, with symbols of one size whatever the device's units."""
    points = np.concatenate(strokes)
    corner, extent = points.min(axis=0), np.ptp(points, axis=0)
    heights = np.array([np.ptp(stroke[:, 1]) for stroke in strokes])
    usual = heights[heights > heights.max() / 10].mean() if heights.any() else extent.max()
    scale = 1 / max(usual / _STROKE_HEIGHT, extent.max() / _LONGEST_SIDE, 1e-12)
    border = _MARGIN + _PEN // 2
    width, height = np.rint(extent * scale).astype(int) + 2 * border + 1
    image = np.full((height, width), 255, np.uint8)
    # The last point comes twice, so that a stroke of one point leaves a dot.
    paths = [np.rint((np.vstack([each, each[-1]]) - corner) * scale + border).astype(np.int32) for each in strokes]
    cv2.polylines(image, paths, False, (0,))
    return np.asarray(cv2.erode(image, np.ones((_PEN, _PEN), np.uint8)), np.uint8)
