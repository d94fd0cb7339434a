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


class InkMap(NamedTuple):
    chances: Array  # out of 255, that each pixel is the core of a line
    width: int  # of the page, of which the map is a scaled copy
    height: int

    def outlines(self, thresholds: Thresholds) -> list[Outline]:
        """A rectangle round each line, in the page's coordinates."""
        return [outline for outline, _ in self.scored_outlines(thresholds)]

    def scored_outlines(self, thresholds: Thresholds) -> Scored:
        """Each with the mean chance in its core."""
        size, found = (self.width, self.height), list(_rectangles(self.chances, thresholds))
        corners = np.reshape([each for each, _ in found], (-1, 4, 2)) * np.divide(size, self.chances.shape[::-1])
        quads = (tuple((x, y) for x, y in each) for each in corners.clip(0, size).round().tolist())
        return [(quad, mean) for quad, (_, mean) in zip(quads, found, strict=True) if geometry.is_convex_quad(quad)]


def _rectangles(ink: Array, thresholds: Thresholds) -> Iterator[tuple[Array, float]]:
    contours, _ = cv2.findContours(
        (ink > 255 * thresholds.thresh).view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE
    )
    for contour in contours:
        centre, (width, height), angle = rectangle = cv2.minAreaRect(contour)
        if min(width, height) >= 3 and (mean := _mean_inside(ink, cv2.boxPoints(rectangle))) >= thresholds.box_thresh:
            margin = thresholds.unclip_ratio * width * height / (width + height)
            yield cv2.boxPoints((centre, (width + margin, height + margin), angle)) + 0.5, mean


def _mean_inside(ink: Array, corners: Array) -> float:
    left, top = np.maximum(np.floor(corners.min(axis=0)), 0).astype(int)
    right, bottom = np.ceil(corners.max(axis=0)).astype(int) + 1
    region = ink[top:bottom, left:right]
    mask = np.zeros(region.shape, np.uint8)
    cv2.fillPoly(mask, [(corners - (left, top)).astype(np.int32)], (1,))
    return float(cv2.mean(region, mask)[0]) / 255
