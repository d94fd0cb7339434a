"""From pages' pixels to their lines: the one path behind pre-labelling, `inktune read` and the API."""

import zlib
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple, TypeVar

import numpy as np

from inktune.events import Event
from inktune.imaging import geometry
from inktune.imaging.crop import crop
from inktune.imaging.decode import Pixels
from inktune.imaging.frame import UnreadableScan
from inktune.imaging.geometry import Outline
from inktune.models.cascade import Cascade
from inktune.models.catalog import Role, tries_upside_down
from inktune.models.detector import Detector
from inktune.models.library import obtain
from inktune.models.model import NO_NETWORK, Model
from inktune.models.mser import mser_lines
from inktune.models.prediction import Prediction
from inktune.models.quantise import quickest
from inktune.models.runtime import onnx_network
from inktune.parallel import core_count, map_in_threads, one_ahead
from inktune.project.records import Box
from inktune.project.store import Project
from inktune.reading.lines import LineReader
from inktune.reading.order import reading_order
from inktune.writing import is_unspaced

Source = TypeVar("Source")
_FIND_IN_8_BITS = ("PP-OCRv6_small_det",)  # measured to find the same words
_TRIAL_LINES, _TRIAL_ASPECT, _TRIAL_LENGTH = 4, 3, 6  # the last two in heights of a line
_CLEARLY_UPRIGHT, _CLEARLY_BETTER = 0.9, 1.15


class ReadPage(NamedTuple):
    pixels: Pixels
    boxes: list[Box]  # suggestions, in reading order and in the scan's coordinates


class Pipeline:
    def __init__(self, detector: Model, reader: Model, try_upside_down: bool = True) -> None:
        self._models, self._try_upside_down = (detector, reader), try_upside_down
        self._detect, self._cascade = _line_finder(detector), Cascade(reader)

    @cached_property
    def signature(self) -> str:
        """The same for the same readings."""
        checksums = (zlib.crc32(model.graph.SerializeToString()) for model in self._models)
        return "{:x} {:x} {}".format(*checksums, self._try_upside_down)

    def read_page(self, page: Pixels, turn: int = 0) -> list[Box]:
        """`turn` sets the page upright, as far as the user knows."""
        return self._read(page, turn, self._find(page, turn))

    def read_pages(
        self, sources: Iterable[Source], load: Callable[[Source], tuple[Pixels, int]]
    ) -> Iterator[tuple[Source, ReadPage | UnreadableScan]]:
        """`load` gives a page and its turn. The next page is loaded and searched while this one is read."""

        def prepare(source: Source) -> tuple[Source, tuple[Pixels, int, list[Outline]] | UnreadableScan]:
            try:
                page, turn = load(source)
            except UnreadableScan as error:
                return source, error
            return source, (page, turn, self._find(page, turn))

        for source, found in one_ahead(prepare, sources):
            yield source, found if isinstance(found, UnreadableScan) else ReadPage(found[0], self._read(*found))

    def _find(self, page: Pixels, turn: int) -> list[Outline]:
        found = self._detect(np.ascontiguousarray(np.rot90(page, -turn)))
        return [geometry.unturn(each, turn, page.shape[1], page.shape[0]) for each in found]

    def _read(self, page: Pixels, turn: int, outlines: Sequence[Outline]) -> list[Box]:
        quarters, glances = self._try_lines(page, turn, outlines)
        if quarters:
            outlines = self._find(page, turn := (turn + quarters) % 4)
        lines = LineReader(self._cascade.for_page(glances), self._models[1].name, self._try_upside_down)
        boxes = map_in_threads(lambda outline: lines.read_any_way(page, outline, -90 * turn), outlines, ahead=64)
        return reading_order([box for box in boxes if box.text])

    def _try_lines(self, page: Pixels, turn: int, outlines: Sequence[Outline]) -> tuple[int, list[Prediction]]:
        """The clockwise quarters that would set the page upright, and how a few lines then read."""
        sizes = [geometry.reading_size(each, -90 * turn) for each in outlines]
        lying = [i for i, (length, height) in enumerate(sizes) if length > _TRIAL_ASPECT * height]
        standing = [i for i, (length, height) in enumerate(sizes) if height > _TRIAL_ASPECT * length]
        sideways = sum(sizes[i][1] for i in standing) > sum(sizes[i][0] for i in lying)
        long = standing if sideways else lying
        trial = [outlines[i] for i in long[:: len(long) // _TRIAL_LINES or 1][:_TRIAL_LINES]]

        def read(quarters: int) -> list[Prediction]:
            crops = (crop(page, each, -90 * (turn + quarters)) for each in trial)
            return list(map_in_threads(self._cascade.glance, (each[:, : _TRIAL_LENGTH * len(each)] for each in crops)))

        readings = read(quarters := 3 * sideways)
        if not (trial and self._try_upside_down):
            return 0, readings
        if (score := fmean(each.score for each in readings)) < _CLEARLY_UPRIGHT:
            turned = read(other := (quarters + 2) % 4)
            if fmean(each.score for each in turned) > _CLEARLY_BETTER * score:
                return other, turned
        # Columns of Chinese or Japanese are read downwards on a page that is upright.
        text = "".join(each.text for each in readings)
        return 0 if 2 * sum(map(is_unspaced, text)) > len(text) else quarters, readings


def _line_finder(detector: Model) -> Callable[[Pixels], list[Outline]]:
    if detector.network == NO_NETWORK:
        return mser_lines
    # The lines of the page before keep the other cores busy.
    graph = quickest(detector.graph) if detector.is_stock(*_FIND_IN_8_BITS) else detector.graph
    return Detector(detector, onnx_network(graph, core_count() // 2 or 1))


def load_pipeline(detector: str, reader: str, project: Project | None = None) -> Generator[Event, None, Pipeline]:
    return Pipeline(
        (yield from obtain(detector, Role.DETECTOR, project)),
        (yield from obtain(reader, Role.READER, project)),
        project is None or tries_upside_down(project),
    )
