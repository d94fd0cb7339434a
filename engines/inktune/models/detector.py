"""Finding lines of text with a DB model."""

import statistics
from collections.abc import Iterator

import cv2
import numpy as np

from inktune.imaging import geometry
from inktune.imaging.crop import as_bgr
from inktune.imaging.decode import Pixels
from inktune.imaging.geometry import Outline
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.runtime import onnx_network
from inktune.parallel import core_count

# The values of stock PaddleOCR's pipeline.
_MEAN = np.array([0.485, 0.456, 0.406], np.float32) * 255
_SPREAD = np.array([0.229, 0.224, 0.225], np.float32) * 255
_INK_THRESHOLD, _BOX_THRESHOLD, _GROWTH = 0.3, 0.6, 1.5
_SHORTEST_SIDE, _LONGEST_SIDE = 64, 4000

_FIRST_LOOK_PIXELS = 2_000_000
_LEGIBLE_HEIGHT = 18


class Detector:
    def __init__(self, model: Model) -> None:
        self._network = onnx_network(model.graph, threads=core_count())

    def __call__(self, page: Pixels) -> list[Outline]:
        """A rectangle round each line. A large scan is searched scaled down, unless its print is small."""
        height, width = page.shape[:2]
        largest = min(max(1, _SHORTEST_SIDE / min(height, width)), _LONGEST_SIDE / max(height, width))
        scale = min(largest, (_FIRST_LOOK_PIXELS / (height * width)) ** 0.5)
        outlines = self._search(page, scale)
        if scale < largest:
            heights = [min(geometry.quad_size(each)) for each in outlines]
            needed = _LEGIBLE_HEIGHT / statistics.median_low(heights) if heights else largest
            if needed > scale:
                return self._search(page, min(largest, needed * 1.3))
        return outlines

    def _search(self, page: Pixels, scale: float) -> list[Outline]:
        height, width = page.shape[:2]
        size = tuple(max(32, round(side * scale / 32) * 32) for side in (width, height))
        small = cv2.resize(page, size, interpolation=cv2.INTER_AREA if scale < 0.75 else cv2.INTER_LINEAR)
        batch = ((as_bgr(np.asarray(small, np.uint8)) - _MEAN) / _SPREAD).transpose(2, 0, 1)[None]
        ink = self._network(np.ascontiguousarray(batch))[0, 0]
        stretch = (width / size[0], height / size[1])
        outlines = (np.clip(corners * stretch, 0, (width, height)).round() for corners in _rectangles(ink))
        quads = (tuple((x, y) for x, y in corners.tolist()) for corners in outlines)
        return [quad for quad in quads if geometry.is_convex_quad(quad)]


def _rectangles(ink: Array) -> Iterator[Array]:
    contours, _ = cv2.findContours((ink > _INK_THRESHOLD).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for contour in contours:
        centre, (width, height), angle = rectangle = cv2.minAreaRect(contour)
        if min(width, height) >= 3 and _mean_inside(ink, cv2.boxPoints(rectangle)) >= _BOX_THRESHOLD:
            margin = _GROWTH * width * height / (width + height)
            yield cv2.boxPoints((centre, (width + margin, height + margin), angle)) + 0.5


def _mean_inside(ink: Array, corners: Array) -> float:
    left, top = np.maximum(np.floor(corners.min(axis=0)), 0).astype(int)
    right, bottom = np.ceil(corners.max(axis=0)).astype(int) + 1
    region = ink[top:bottom, left:right]
    mask = np.zeros(region.shape, np.uint8)
    cv2.fillPoly(mask, [(corners - (left, top)).astype(np.int32)], (1,))
    return float(cv2.mean(region, mask)[0])
