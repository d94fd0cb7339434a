"""Finding lines of text with a DB model."""

import statistics

import cv2
import numpy as np

from inktune.imaging import geometry
from inktune.imaging.decode import Pixels
from inktune.imaging.geometry import Outline
from inktune.models.ink_map import InkMap, to_input
from inktune.models.model import Model
from inktune.models.runtime import Network, onnx_network
from inktune.parallel import core_count

_SHORTEST_SIDE, _LONGEST_SIDE = 64, 4000
_FIRST_LOOK_PIXELS = 2_000_000
_LEGIBLE_HEIGHT = 18


class Detector:
    def __init__(self, model: Model, network: Network | None = None) -> None:
        self._network = network or onnx_network(model.graph, threads=core_count())
        self._thresholds = model.thresholds

    def __call__(self, page: Pixels) -> list[Outline]:
        return self.ink_map(page).outlines(self._thresholds)

    def ink_map(self, page: Pixels) -> InkMap:
        """A large scan is searched scaled down, unless its print is small."""
        height, width = page.shape[:2]
        largest = min(max(1, _SHORTEST_SIDE / min(height, width)), _LONGEST_SIDE / max(height, width))
        scale = min(largest, (_FIRST_LOOK_PIXELS / (height * width)) ** 0.5)
        found = self.search(page, scale)
        if scale < largest:
            heights = [min(geometry.quad_size(each)) for each in found.outlines(self._thresholds)]
            needed = _LEGIBLE_HEIGHT / statistics.median_low(heights) if heights else largest
            if needed > scale:
                return self.search(page, min(largest, needed * 1.3))
        return found

    def search(self, page: Pixels, scale: float) -> InkMap:
        height, width = page.shape[:2]
        size = tuple(max(32, round(side * scale / 32) * 32) for side in (width, height))
        small = cv2.resize(page, size, interpolation=cv2.INTER_AREA if scale < 0.75 else cv2.INTER_LINEAR)
        return InkMap(self._network(to_input(np.asarray(small, np.uint8)))[0, 0], width, height)
