"""From a page's pixels to its lines: the one path behind pre-labelling, `inktune read` and the API."""

import zlib
from collections.abc import Generator

import numpy as np

from inktune.events import Event
from inktune.imaging import geometry
from inktune.imaging.decode import Pixels
from inktune.models.catalog import Role, tries_upside_down
from inktune.models.detector import Detector
from inktune.models.library import obtain
from inktune.models.model import Model
from inktune.parallel import map_in_threads
from inktune.project.records import Box
from inktune.project.store import Project
from inktune.reading.lines import LineReader
from inktune.reading.order import reading_order


class Pipeline:
    def __init__(self, detector: Model, reader: Model, try_upside_down: bool = True) -> None:
        self._detect, self._lines = Detector(detector), LineReader(reader, try_upside_down)
        checksums = (zlib.crc32(model.graph.SerializeToString()) for model in (detector, reader))
        self.signature = "{:x} {:x} {}".format(*checksums, try_upside_down)  # the same for the same readings

    def read_page(self, page: Pixels, turn: int = 0) -> list[Box]:
        """Suggestions in reading order and in the scan's coordinates. `turn` sets the page upright."""
        found = self._detect(np.ascontiguousarray(np.rot90(page, -turn)))
        outlines = [geometry.unturn(each, turn, page.shape[1], page.shape[0]) for each in found]
        boxes = map_in_threads(lambda outline: self._lines.read_any_way(page, outline, -90 * turn), outlines)
        return reading_order([box for box in boxes if box.text])


def load_pipeline(detector: str, reader: str, project: Project | None = None) -> Generator[Event, None, Pipeline]:
    return Pipeline(
        (yield from obtain(detector, Role.DETECTOR, project)),
        (yield from obtain(reader, Role.READER, project)),
        project is None or tries_upside_down(project),
    )
