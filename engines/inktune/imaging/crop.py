"""The one crop function, shared by the preview, training, evaluation and export."""

import math
from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from inktune.imaging import geometry
from inktune.imaging.decode import Pixels
from inktune.imaging.geometry import Point

MAX_SIDE = 32_000  # OpenCV warps nothing larger
_CUBIC_REACH = 3


def crop(page: Pixels, points: Sequence[Point], angle: float) -> Pixels:
    """What lies inside an outline, turned so that it reads from left to right. Always BGR."""
    return as_bgr(cut_out(page, points, angle))


def cut_out(page: Pixels, points: Sequence[Point], angle: float) -> Pixels:
    """The same, but grey if the page is."""
    corners = geometry.reading_corners(points, angle)
    cut = _cut_on_the_grid(page, corners)
    return _warp(page, corners) if cut is None else cut


def as_bgr(pixels: Pixels) -> Pixels:
    if pixels.ndim == 2:
        return cast(Pixels, cv2.cvtColor(pixels, cv2.COLOR_GRAY2BGR))
    return np.ascontiguousarray(pixels)


def resize(pixels: Pixels, width: int, height: int) -> Pixels:
    """Scale for the eye; models have their own rules."""
    shrinks = width < pixels.shape[1]
    interpolation = cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC
    return cast(Pixels, cv2.resize(pixels, (max(1, width), max(1, height)), interpolation=interpolation))


def halve(pixels: Pixels) -> Pixels:
    """An odd last row or column is dropped, which lets OpenCV take its quick path."""
    height, width = pixels.shape[0] // 2, pixels.shape[1] // 2
    return resize(pixels[: 2 * height, : 2 * width], width, height)


def fit_within(pixels: Pixels, width: int, height: int) -> Pixels:
    scale = min(width / pixels.shape[1], height / pixels.shape[0])
    return resize(pixels, round(pixels.shape[1] * scale), round(pixels.shape[0] * scale))


def _cut_on_the_grid(page: Pixels, corners: Sequence[Point]) -> Pixels | None:
    left, top, right, bottom = map(int, geometry.bounds(corners))
    upright = geometry.rectangle(left, top, right, bottom)
    inside = 0 <= left < right <= page.shape[1] and 0 <= top < bottom <= page.shape[0]
    if not inside or set(corners) != set(upright):
        return None
    cut, turns = page[top:bottom, left:right], upright.index(corners[0])
    return (np.rot90(cut, turns) if turns else cut).copy()


def _warp(page: Pixels, corners: Sequence[Point]) -> Pixels:
    # A box may reach past the page, but its crop need never be larger than the page's diagonal.
    longest = min(MAX_SIDE, math.ceil(math.hypot(*page.shape[:2])))
    width, height = (min(longest, max(1, round(side))) for side in geometry.quad_size(corners))
    left, top, right, bottom = geometry.bounds(corners)
    x = min(max(0, int(left) - _CUBIC_REACH), page.shape[1] - 1)
    y = min(max(0, int(top) - _CUBIC_REACH), page.shape[0] - 1)
    region = page[y : max(y + 1, int(bottom) + _CUBIC_REACH), x : max(x + 1, int(right) + _CUBIC_REACH)]
    source = np.array(corners) - (x, y)
    if (scale := MAX_SIDE / max(region.shape)) < 1:
        region = fit_within(region, MAX_SIDE, MAX_SIDE)
        source *= scale
    # OpenCV puts whole numbers on pixel centres.
    target = np.array(geometry.rectangle(0, 0, width, height), np.float32) - 0.5
    matrix = cv2.getPerspectiveTransform(target, (source - 0.5).astype(np.float32))
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    return cast(
        Pixels,
        cv2.warpPerspective(region, matrix, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE),
    )
