"""CASIA's POT files: the pen paths of one writer's characters, under their GB codes."""

import struct
from collections.abc import Iterator

import numpy as np

from inktune.formats.label_file import POT_SUFFIX, LabelFile
from inktune.formats.labels import BadLabels, Reading
from inktune.formats.pen_paths import sheets
from inktune.imaging.strokes import Strokes
from inktune.translation import tr
from inktune.wording import count

TITLE = "CASIA POT"
_HEAD = struct.Struct("<H4sH")  # the record's size, its code, and its number of strokes
_STROKE_END, _CHARACTER_END = (-1, 0), struct.pack("<2h", -1, -1)


def recognises(file: LabelFile) -> bool:
    return file.suffix == POT_SUFFIX


def read(file: LabelFile) -> Reading:
    content, start, unusable = file.content(), 0, 0

    def characters() -> Iterator[tuple[str, Strokes]]:
        nonlocal start, unusable
        while start + _HEAD.size <= len(content):
            size, code, _ = _HEAD.unpack_from(content, start)
            points = content[start + _HEAD.size : start + size]
            if size % 4 or start + size > len(content) or not points.endswith(_CHARACTER_END):
                return
            start += size
            text, strokes = _character(code), _strokes(points.removesuffix(_CHARACTER_END))
            if text and strokes:
                yield text, strokes
            else:
                unusable += 1

    yield from sheets(f"writer {file.path.stem.removesuffix('-c')}", characters())
    if not start:
        raise BadLabels(tr("It holds no character in CASIA's POT format."))
    if unusable:
        yield file.left_out(
            0, tr("It has {records} with no strokes, or with no GB code.", records=count(unusable, "record"))
        )
    if start < len(content):
        yield file.left_out(0, tr("It is cut short or damaged from byte {start:,} on. Copy it again.", start=start))


def _character(code: bytes) -> str:
    text = code[1::-1].strip(b"\0").decode("gb18030", "replace")
    return text if len(text) == 1 and text.isprintable() and text != "\ufffd" else ""


def _strokes(content: bytes) -> Strokes:
    points = np.frombuffer(content, "<i2").reshape(-1, 2)
    ends = np.flatnonzero((points == _STROKE_END).all(axis=1)).tolist()
    spans = zip([-1, *ends], [*ends, len(points)], strict=True)
    return [points[before + 1 : end] for before, end in spans if end > before + 1]
