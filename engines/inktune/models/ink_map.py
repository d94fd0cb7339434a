"""A detector's input, and its output turned into boxes."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from inktune.imaging import geometry
from inktune.imaging.decode import Pixels
from inktune.imaging.geometry import Outline
from inktune.models.graph import Array
from inktune.models.model import Thresholds

Scored = list[tuple[Outline, float]]

STRIDE = 32
MEAN, SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
_MEAN, _SPREAD = 255 * np.array([MEAN, SPREAD], np.float32)


def to_input(picture: Pixels) -> Array:
    """A batch of one. Both sides must be multiples of `STRIDE`."""
    batch = np.empty((1, 3, *picture.shape[:2]), np.float32)
    batch[0] = picture if picture.ndim == 2 else picture.transpose(2, 0, 1)
    batch -= _MEAN[:, None, None]
    batch *= 1 / _SPREAD[:, None, None]
    return batch


class InkMap:
    def __init__(self, chances: Array, width: int, height: int) -> None:
        """`chances` out of 255 that each pixel is the core of a line, on a scaled copy of a page of this size."""
        self.chances, self._size = chances, (width, height)
        self._cores: dict[float, list[_Core]] = {}  # by the level at which they were traced

    def outlines(self, thresholds: Thresholds) -> list[Outline]:
        """A rectangle round each line, in the page's coordinates."""
        return [outline for outline, _ in self.scored_outlines(thresholds)]

    def scored_outlines(self, thresholds: Thresholds) -> Scored:
        """Each with the mean chance in its core."""
        level, least_mean, growth = thresholds
        if level not in self._cores:
            self._cores[level] = list(_traced(self.chances, level))
        cores = [each for each in self._cores[level] if each.mean >= least_mean]
        corners = np.reshape([each.grown(growth) for each in cores], (-1, 4, 2))
        on_page = (corners * np.divide(self._size, self.chances.shape[::-1])).clip(0, self._size).round()
        quads = (tuple((x, y) for x, y in each) for each in on_page.tolist())
        return [(quad, core.mean) for quad, core in zip(quads, cores, strict=True) if geometry.is_convex_quad(quad)]


class _Core(NamedTuple):
    rectangle: cv2.typing.RotatedRect
    mean: float

    def grown(self, ratio: float) -> Array:
        centre, (width, height), angle = self.rectangle
        margin = ratio * width * height / (width + height)
        return cv2.boxPoints((centre, (width + margin, height + margin), angle)) + 0.5


def _traced(ink: Array, level: float) -> Iterator[_Core]:
    contours, _ = cv2.findContours((ink > 255 * level).view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for rectangle in map(cv2.minAreaRect, contours):
        if min(rectangle[1]) >= 3:
            yield _Core(rectangle, _mean_inside(ink, cv2.boxPoints(rectangle)))


def _mean_inside(ink: Array, corners: Array) -> float:
    left, top = np.maximum(np.floor(corners.min(axis=0)), 0).astype(int)
    right, bottom = np.ceil(corners.max(axis=0)).astype(int) + 1
    region = ink[top:bottom, left:right]
    mask = np.zeros(region.shape, np.uint8)
    cv2.fillPoly(mask, [(corners - (left, top)).astype(np.int32)], (1,))
    return float(cv2.mean(region, mask)[0]) / 255
