"""A straightened copy of a page to search, and the way back to the scan."""

import math
from typing import cast

import cv2
import numpy as np

from inktune.imaging import geometry
from inktune.imaging.crop import MAX_SIDE, resize
from inktune.imaging.decode import Pixels
from inktune.imaging.geometry import Outline

_PAPER_SAMPLES = 64  # along each side


class Levelled:
    def __init__(self, page: Pixels, skew: float, most_pixels: int, scale: float = 1) -> None:
        """`scale` gives way where the copy would have more than `most_pixels`."""
        self._size = height, width = page.shape[:2]
        left, top, right, bottom = geometry.bounds(geometry.rotate(geometry.rectangle(0, 0, width, height), -skew))
        spans = right - left, bottom - top
        scale = min(scale, math.sqrt(most_pixels / math.prod(spans)), MAX_SIDE / max(*spans, width, height))
        small = resize(page, round(width * scale), round(height * scale))
        self._skew, self._corner = skew, (left * scale, top * scale)
        self._stretch = np.divide(self._size, small.shape[:2])
        self.pixels = self._turned(small, [math.ceil(span * scale) for span in spans]) if skew else small

    def in_scan(self, outline: Outline) -> Outline:
        """On whole pixels, and cut off at the scan's edges."""
        points = np.multiply(self._unturned(outline), self._stretch[::-1])
        return tuple((x, y) for x, y in points.clip(0, self._size[::-1]).round().tolist())

    def _unturned(self, outline: Outline) -> Outline:
        return geometry.rotate(geometry.translate(outline, *self._corner), self._skew)

    def _turned(self, small: Pixels, size: list[int]) -> Pixels:
        # OpenCV puts whole numbers on pixel centres.
        origin, across, down = np.subtract(self._unturned(((0.5, 0.5), (1.5, 0.5), (0.5, 1.5))), 0.5)
        matrix = np.column_stack([across - origin, down - origin, origin])
        paper = np.median(small[:: len(small) // _PAPER_SAMPLES + 1, :: small.shape[1] // _PAPER_SAMPLES + 1], (0, 1))
        flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        return cast(Pixels, cv2.warpAffine(small, matrix, size, flags=flags, borderValue=np.resize(paper, 3).tolist()))
