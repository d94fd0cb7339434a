"""How far a page's lines are from level, without a model."""

import math
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.imaging.crop import halve, resize
from inktune.imaging.decode import Pixels

Points = NDArray[np.float32]  # a row of x and a row of y

_PIXELS = 600_000  # of the copy that is measured
_STROKE = np.ones((11, 11), np.uint8)  # ink is thinner than this; a shadow or a scan's border is not
_FAINTEST = 20
_ROUGH_ANGLES, _FINE_ANGLES = np.linspace(-18, 18, 73), np.linspace(-0.6, 0.6, 13)
_ROUGH_POINTS, _FINE_POINTS = 10_000, 40_000
_FEWEST_MARKS, _SHORTEST_LINE = 6, 8  # the last in heights of a mark
_CLEAR = 3.5  # the best angle's score over a typical one's: 5 or more on text, seldom 3 on a photograph


def skew_of(page: Pixels) -> float:
    """The direction of its lines in degrees, clockwise as in `Box.angle`, up to 18 either way. 0 if none is clear.

    For columns, or a page on its side, it is how far they are from upright.
    """
    points = _ink(_small_grey(page))
    if not points.size:
        return 0.0
    ways = (points, np.stack([points[1], -points[0]]))
    rough = np.array([_sharpness(each[:, :_ROUGH_POINTS], _ROUGH_ANGLES, 2) for each in ways])
    way, best = np.unravel_index(rough.argmax(), rough.shape)
    if rough[way, best] < _CLEAR * np.median(rough[way]) or best in (0, len(_ROUGH_ANGLES) - 1):
        return 0.0
    angles = _ROUGH_ANGLES[best] + _FINE_ANGLES
    fine = _sharpness(ways[way], angles, 1)
    # The middle of the peak is steadier than its highest point.
    return round(float(np.average(angles, weights=(fine - fine.min() + 1e-9) ** 4)), 2) + 0.0


def _small_grey(page: Pixels) -> Pixels:
    grey = page if page.ndim == 2 else cast(Pixels, cv2.cvtColor(page, cv2.COLOR_BGR2GRAY))
    while grey.size > 2.5 * _PIXELS and min(grey.shape) > 1:
        grey = halve(grey)
    scale = math.sqrt(_PIXELS / grey.size)
    return resize(grey, round(grey.shape[1] * scale), round(grey.shape[0] * scale)) if scale < 0.8 else grey


def _ink(grey: Pixels) -> Points:
    """A shuffled sample of the letters' pixels. Rules and edges are left out, as they need not follow the text."""
    # Between light letters the ground is thin and dark too, and it runs the same way.
    depth = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, _STROKE)
    ink = (depth > max(_FAINTEST, cv2.threshold(depth, 0, 1, cv2.THRESH_OTSU)[0] * 0.7)).view(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    width, height, area = stats[:, 2:].T
    length = np.maximum(width, height)
    is_mark = (area > 3) & ((length < 40) | ((area > 3 * length) & (length < max(grey.shape) / 3)))
    is_mark[np.r_[0, labels[0], labels[-1], labels[:, 0], labels[:, -1]]] = False  # the paper, and the scan's border
    places = np.flatnonzero(ink)
    places = places[is_mark[labels.ravel()[places]]]
    if is_mark.sum() < _FEWEST_MARKS:
        return np.empty((2, 0), np.float32)
    random = np.random.default_rng(0)
    y, x = np.divmod(random.choice(places, min(len(places), _FINE_POINTS), replace=False), grey.shape[1])
    if max(np.ptp(x), np.ptp(y)) < _SHORTEST_LINE * np.median(height[is_mark]):
        return np.empty((2, 0), np.float32)
    # Off the grid of pixels, whose own rows would vote for no skew.
    return np.asarray(np.stack([x, y]) + random.random((2, len(x))), np.float32)


def _sharpness(points: Points, angles: NDArray[np.float64], band: int) -> NDArray[np.float64]:
    """For each angle, how abruptly the ink changes from one band of pixels to the next."""
    x, y = points * (2 / band)
    scores = []
    for angle in np.radians(angles).tolist():
        across = y * math.cos(angle) - x * math.sin(angle)
        profile = np.bincount((across - across.min()).astype(np.intp))
        scores.append(np.square(np.convolve(profile, (1.0, 3, 4, 3, 0, -3, -4, -3, -1))).sum())
    return np.array(scores)
