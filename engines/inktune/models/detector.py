"""Finding lines of text with a DB model."""

import math
import statistics
from collections.abc import Sequence
from itertools import product
from typing import cast

import cv2
import numpy as np

from inktune.imaging import geometry
from inktune.imaging.crop import halve
from inktune.imaging.decode import Pixels
from inktune.imaging.geometry import Outline
from inktune.imaging.levelled import Levelled
from inktune.imaging.print_size import print_size
from inktune.imaging.skew import skew_of
from inktune.models.ink_map import STRIDE, InkMap, Scored, to_input
from inktune.models.model import Model, Thresholds
from inktune.models.runtime import Network, onnx_network

_PRINT_SIZE = 7  # in pixels, as the network sees a page; larger print is found no better
_FEWEST_PIXELS, _BLANK_PIXELS, _SHORTEST_SIDE = 300_000, 1_000_000, 64
_MOST_ENLARGED = 4
_BARELY_FOUND, _WELL_FOUND, _LARGE = 9, 16, 40  # heights of a line, as the network sees it
_WORTH_SCALING = 0.8  # a slighter reduction saves little, and blurs print that is small already
_TILE, _OVERLAP = 2048, 128
_STEEP = 5  # degrees; at less, a second search gains too little
_MOST_LEVELLED = 80_000_000  # pixels


def scale_for(page: Pixels) -> float:
    """From the size of its print. A page is only ever enlarged if it is tiny."""
    height, width = page.shape[:2]
    if (least := math.sqrt(_FEWEST_PIXELS / (height * width))) >= 1:
        return max(1, min(_SHORTEST_SIDE / min(height, width), _MOST_ENLARGED))
    size = print_size(page)
    scale = max(least, _PRINT_SIZE / size if size else math.sqrt(_BLANK_PIXELS / (height * width)))
    return scale if scale < _WORTH_SCALING else 1


def scale_for_lines(sizes: Sequence[tuple[float, float]], scale: float) -> float:
    """Closer if some lines are barely visible at `scale`; farther if all are so large that they fall into pieces."""
    if not (heights := [min(size) for size in sizes if max(size) > 4 * min(size)]):
        return scale
    if scale < 1 and min(heights) * scale < _BARELY_FOUND:
        return min(1, _WELL_FOUND / min(heights))
    farther = max(_LARGE / statistics.median(heights), _BARELY_FOUND / min(heights))
    return farther if farther < _WORTH_SCALING * scale else scale


def scaled(page: Pixels, width: int, height: int) -> Pixels:
    while width <= page.shape[1] // 2 and height <= page.shape[0] // 2:
        page = halve(page)  # as good as averaging areas in one go, and several times as quick
    return cast(Pixels, cv2.resize(page, (width, height)))


class Detector:
    def __init__(self, model: Model, network: Network | None = None) -> None:
        self._network = network or onnx_network(model.graph)
        self._thresholds = model.thresholds

    def __call__(self, page: Pixels) -> list[Outline]:
        """A rectangle round each line, however many there are."""
        return [outline for outline, _ in self.scored(page)]

    def scored(self, page: Pixels) -> Scored:
        """Each with its chance. A page whose lines turn out to be steep is searched again, straightened."""
        found = self._lines(page)
        if _slope(found) < _STEEP or abs(skew := skew_of(page)) < _STEEP:
            return found
        level = Levelled(page, skew, _MOST_LEVELLED)
        in_scan = ((level.in_scan(outline), score) for outline, score in self._lines(level.pixels))
        return [(outline, score) for outline, score in in_scan if geometry.is_convex_quad(outline)]

    def look(self, page: Pixels) -> InkMap:
        """At the page as it lies, and a second time if the lines that it finds ask for another scale."""
        ink = self.search(page, scale := scale_for(page))
        # By the usual thresholds, so that the map does not depend on those that are tuned on it.
        better = scale_for_lines([geometry.quad_size(each) for each in ink.outlines(Thresholds())], scale)
        return ink if better == scale else self.search(page, better)

    def _lines(self, page: Pixels) -> Scored:
        return self.look(page).scored_outlines(self._thresholds)

    def search(self, page: Pixels, scale: float) -> InkMap:
        """A large page goes through the network in tiles. Their maps are joined, so no line is cut."""
        height, width = page.shape[:2]
        small = scaled(page, *(STRIDE * max(1, round(side * scale / STRIDE)) for side in (width, height)))
        chances = np.empty(small.shape[:2], np.uint8)
        for (rows, own_rows), (columns, own_columns) in product(*map(_tiles, chances.shape)):
            found = self._network(to_input(small[rows, columns]))[0, 0]
            chances[rows, columns][own_rows, own_columns] = cv2.convertScaleAbs(found, alpha=255)[own_rows, own_columns]
        return InkMap(chances, width, height)


def _slope(found: Scored) -> float:
    """How many degrees its long lines are from level or upright."""
    long = (each for each, _ in found if max(size := geometry.quad_size(each)) > 4 * min(size))
    return abs(statistics.median([(geometry.quad_angle(each) + 45) % 90 - 45 for each in long] or [0]))


def _tiles(length: int) -> list[tuple[slice, slice]]:
    """Each tile along one side, and the part of it that counts."""
    step = STRIDE * math.ceil(length / math.ceil(length / _TILE) / STRIDE)
    starts = [(start, max(0, start - _OVERLAP)) for start in range(0, length, step)]
    return [(slice(lead, start + step + _OVERLAP), slice(start - lead, start - lead + step)) for start, lead in starts]
