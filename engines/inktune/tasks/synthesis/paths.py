"""A character's pen path, in the units and the form that SDT knows."""

import cv2
import numpy as np

from inktune.imaging.strokes import Stroke, Strokes
from inktune.models.graph import Array

DOWN, UP, END = range(3)  # what the pen does after a point
MOST_POINTS = 120
MOVE = 7  # numbers: dx, dy, the pen's state one-hot, and the place reached
TOLERANCE = 0.04  # how far a simplified path may stray


def normalised(strokes: Strokes) -> list[Stroke]:
    """Centred, and divided by the ink's standard deviation. That of x alone would blow up an `l`."""
    starts, ends = (np.concatenate([each[part] for each in strokes]) for part in (np.s_[:-1], np.s_[1:]))
    squares = np.square(ends - starts).sum(axis=1)
    if not squares.any():  # dots alone
        starts = ends = np.concatenate(strokes)
        squares = np.full(len(starts), 1e-12)
    weights, middles = np.sqrt(squares) / np.sqrt(squares).sum(), (starts + ends) / 2
    centre = weights @ middles
    spread = np.sqrt(weights @ (np.square(middles - centre).sum(axis=1) + squares / 12) / 2)
    reach = max(np.abs(each - centre).max() for each in strokes)  # the dots of a colon have next to no length
    return [(each - centre) / max(spread, reach / 8, 1e-3) for each in strokes]


def simplified(strokes: Strokes, tolerance: float = TOLERANCE) -> list[Stroke]:
    """Normalised, and with no more points than its shape needs, or than SDT can write."""
    strokes = [each.astype(np.float32) for each in normalised(strokes[: MOST_POINTS // 2])]
    while True:
        fewer = [cv2.approxPolyDP(each, tolerance, False).reshape(-1, 2) for each in strokes]
        if sum(map(len, fewer)) <= MOST_POINTS:
            return fewer
        tolerance *= 1.5


def points_and_states(strokes: Strokes) -> tuple[Array, Array]:
    points = np.concatenate(strokes)
    states = np.full(len(points), DOWN)
    states[np.cumsum([len(each) for each in strokes]) - 1] = UP
    states[-1] = END
    return points, states


def as_strokes(points: Array, states: Array) -> list[Stroke]:
    return np.split(points, np.flatnonzero(states[:-1] != DOWN) + 1)


def moves(before: Array, points: Array, states: Array) -> Array:
    return np.concatenate([points - before, np.eye(3)[states], points], axis=-1, dtype=np.float32)
