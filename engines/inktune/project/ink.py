"""Pen paths in a project. A page of them is a PNG sheet of drawn characters, whose group is their writer.

The paths lie in a chunk of that PNG, so they go wherever the page goes.
"""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import msgspec
import numpy as np
from PIL import Image, PngImagePlugin

from inktune.events import LeftOut
from inktune.imaging import geometry
from inktune.imaging.geometry import Outline
from inktune.imaging.strokes import Stroke, Strokes, drawn, fitted
from inktune.project.records import as_line
from inktune.project.samples import Sample
from inktune.project.splits import group_of
from inktune.project.store import Project
from inktune.translation import tr

PER_SHEET = 400
_CELL, _COLUMNS, _GAP = 96, 10, 4  # in pixels, cells and pixels
_CHUNK, _NUMBER, _UNITS = b"inKp", np.dtype("<i2"), 10_000  # a path's longer side has so many
_NO_PATH = tr("It has no pen path. Ink comes only from importing POT, InkML or JSON files.")


def writer_of(sample: Sample) -> str:
    return group_of(sample.page)


def character_of(sample: Sample) -> str:
    return as_line(sample.box.text)


def sheet_of(paths: Sequence[Strokes]) -> tuple[bytes, list[Outline]]:
    """The PNG file, and each path's outline on it."""
    corners = [(index % _COLUMNS * _CELL, index // _COLUMNS * _CELL) for index in range(len(paths))]
    picture, chunks = Image.new("L", tuple(np.max(corners, axis=0) + _CELL), 255), PngImagePlugin.PngInfo()
    for path, corner in zip(paths, corners, strict=True):
        picture.paste(Image.fromarray(drawn(path, _CELL)), corner)
    packed = [[np.rint(each).astype(_NUMBER).tobytes() for each in fitted(path, _UNITS)] for path in paths]
    chunks.add(_CHUNK, msgspec.msgpack.encode(packed))
    picture.save(file := io.BytesIO(), "PNG", pnginfo=chunks, compress_level=1)
    inside = [geometry.rectangle(x + _GAP, y + _GAP, x + _CELL - _GAP, y + _CELL - _GAP) for x, y in corners]
    return file.getvalue(), inside


def with_paths(project: Project, samples: Iterable[Sample]) -> Iterator[tuple[Sample, list[Stroke] | LeftOut]]:
    """Each sample with the path under the middle of its box, or with the reason why it has none."""
    for page, on_page in groupby(samples, key=lambda sample: sample.page):
        problem, paths = _NO_PATH, []
        try:
            with Image.open(project.locate(page.path)) as picture:
                chunks = [content for name, content, *_ in getattr(picture, "private_chunks", ()) if name == _CHUNK]
            paths = [path for each in chunks for path in msgspec.msgpack.decode(each, type=list[list[bytes]])]
        except (OSError, ValueError, msgspec.DecodeError, Image.DecompressionBombError):
            problem = tr("{page} is missing or damaged. Import its pen paths again.", page=page.name)
        for sample in on_page:
            column, row = (np.mean(sample.box.points, axis=0) // _CELL).astype(int).tolist()
            path = paths[index] if 0 <= (index := row * _COLUMNS + column) < len(paths) else []
            if path and all(each and len(each) % (2 * _NUMBER.itemsize) == 0 for each in path):
                yield sample, [np.frombuffer(each, _NUMBER).reshape(-1, 2).astype(float) for each in path]
            else:
                yield sample, LeftOut(sample.where, problem)
