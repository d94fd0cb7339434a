"""From a formula on any paper to the ink that CAN knows: one polarity, one size of symbol, one pen."""

import math
from typing import NamedTuple, cast

import cv2
import numpy as np

from inktune.imaging.decode import Pixels
from inktune.models.graph import Array

_SYMBOL_HEIGHT, _MARGIN = 28, 6  # pixels
_MOST_PIXELS, _LONGEST_SIDE, _MOST_PIXELS_SEEN = 1_200_000, 4000, 4_000_000  # larger formulas are scaled down
_FAINTEST = 24  # grey levels between ink and paper
_DARKEST_RULE = 0.6  # as a share of the pen's contrast
_PEN = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3))


class Cleaned(NamedTuple):
    ink: Pixels  # 255 on 0, with no margin
    place: tuple[float, float, float, float]  # left, top, width and height, as shares of the crop


def cleaned(crop: Pixels) -> Cleaned:
    """The paper round the ink plays no part."""
    ink = _ink(crop)
    _, parts, facts, _ = cv2.connectedComponentsWithStats(ink)
    if len(facts) < 2:
        return Cleaned(np.zeros((_SYMBOL_HEIGHT,) * 2, np.uint8), (0, 0, 1, 1))
    heights, areas = facts[1:, cv2.CC_STAT_HEIGHT], facts[1:, cv2.CC_STAT_AREA]
    pen = areas.sum() / np.count_nonzero(ink > cv2.erode(ink, _PEN)) * 1.5
    kept = areas >= min(0.3 * pen**2, areas.max())  # a speck is smaller than the dot that the pen would make
    ink = np.r_[False, kept][parts].astype(np.uint8) * 255
    left, top, width, height = cv2.boundingRect(ink)
    place = (left / ink.shape[1], top / ink.shape[0], width / ink.shape[1], height / ink.shape[0])
    symbols = heights[kept & (heights > max(0.12 * heights.max(), 2 * pen))]
    # Without any, it is all dashes and dots, and only the pen tells its size.
    scale = _SYMBOL_HEIGHT / math.exp(np.log(symbols).mean()) if len(symbols) else 3 / pen
    scale = min(scale, math.sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    smoothing = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    scaled = cv2.resize(ink[top : top + height, left : left + width], size, interpolation=smoothing)
    strokes = np.pad((scaled > min(110, 100 * pen * scale)).astype(np.uint8) * 255, 2)
    strokes = cv2.ximgproc.thinning(strokes, thinningType=cv2.ximgproc.THINNING_GUOHALL)
    return Cleaned(cast(Pixels, cv2.dilate(strokes, _PEN)), place)


def _ink(crop: Pixels) -> Pixels:
    grey = cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY)
    if (scale := math.sqrt(_MOST_PIXELS_SEEN / grey.size)) < 1:
        grey = cv2.resize(grey, [math.ceil(side * scale) for side in grey.shape[::-1]], interpolation=cv2.INTER_AREA)
    # Thin strokes stand out from their surroundings, whatever the light; and do so far more in their own polarity.
    around = cv2.medianBlur(grey, min(255, max(15, min(grey.shape) // 2)) | 1)
    sides = (cv2.subtract(around, grey), around), (cv2.subtract(grey, around), 255 - around)
    difference, room = max(sides, key=lambda side: cv2.norm(side[0]))
    contrast = np.asarray(cv2.divide(difference, room.clip(min=1), scale=255), np.uint8)  # the same in shadow
    level, _ = cv2.threshold(contrast, 0, 255, cv2.THRESH_OTSU)
    return np.asarray(((contrast > max(level, _above_rules(contrast))) & (difference > _FAINTEST)) * 255, np.uint8)


def _above_rules(contrast: Pixels) -> float:
    """The rules of a notebook reach the edges, as a fraction's bar may, but they are fainter than the pen."""
    edges = (float(each.max()) for each in (contrast[0], contrast[-1], contrast[:, 0], contrast[:, -1]))
    return 1.15 * max((each for each in edges if each < _DARKEST_RULE * contrast.max()), default=0)


def to_input(ink: Pixels, shrink: int, stride: int, bend: Array | None = None) -> Array:
    """With a margin, and whole cells of the feature map. `bend` is a 2 x 2 matrix that distorts it."""
    bend = np.eye(2) if bend is None else bend
    corners = bend @ (np.array([[0, 1, 0, 1], [0, 0, 1, 1]]) * np.array(ink.shape[::-1])[:, None])
    cell, matrix = shrink * stride, np.column_stack([bend, _MARGIN - corners.min(axis=1)])
    width, height = (cell * math.ceil((side + 2 * _MARGIN) / cell) for side in np.ptp(corners, axis=1))
    placed = cv2.warpAffine(ink, matrix, (width, height))
    return np.asarray(
        cv2.resize(placed, (width // shrink, height // shrink), interpolation=cv2.INTER_AREA) / np.float32(255)
    )


def place_of_input(formula: Cleaned, shape: tuple[int, ...], shrink: int) -> tuple[float, float, float, float]:
    """Where an input of this shape lies on the crop."""
    (left, top, width, height), (rows, columns) = formula.place, formula.ink.shape
    across, down = width / columns, height / rows
    return left - _MARGIN * across, top - _MARGIN * down, shape[1] * shrink * across, shape[0] * shrink * down
