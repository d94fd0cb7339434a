"""Which way text runs, where a file does not say. The order of a box's corners is never evidence."""

import math
import unicodedata
from collections.abc import Sequence

import cv2
import numpy as np

from inktune.formats.labels import Shape
from inktune.imaging import geometry
from inktune.imaging.geometry import Outline
from inktune.project.records import UNREADABLE
from inktune.writing import is_right_to_left

_NARROW = frozenset("1Iil|!.,:;'’()[]jftr ſ")
_FLAT = frozenset("-–—_=~…一二mwMW")
_TALL = 1.5  # height over width; from here on PPOCRLabel turns a crop, too
_PLUMB = 15  # degrees within which a column may as well lean one way as the other


def reading_angles(shapes: Sequence[Shape]) -> list[float]:
    """The direction of each shape on a page. Doubtful ones follow the clear ones."""
    angles: list[float] = []
    doubtful: list[int] = []
    columns_less_lines = 0
    for shape in shapes:
        if shape.angle is not None:
            angles.append(shape.angle)
            continue
        angle, width, height = _level_axis(shape.points)
        if height <= width:
            columns_less_lines -= 1
        elif len(letters := _letters(shape.text)) != 1:
            if height >= _TALL * width and _length(letters) >= _TALL:
                columns_less_lines += 1
                angle = _along_the_height(angle, letters)
            elif height >= 1.2 * width:
                doubtful.append(len(angles))
        angles.append(angle % 360)
    if columns_less_lines > 0:
        for index in doubtful:
            angles[index] = (angles[index] + 90) % 360
    return angles


def baseline_angle(baseline: Outline, text: str) -> float | None:
    """The direction of the straight line that fits a baseline best."""
    if len(set(baseline)) < 2:
        return None
    dx, dy = cv2.fitLine(np.array(baseline, np.float32), cv2.DIST_L2, 0, 0.01, 0.01).ravel()[:2].tolist()
    (x0, y0), (x1, y1) = baseline[0], baseline[-1]
    backwards = dx * (x1 - x0) + dy * (y1 - y0) < 0
    if x1 < x0 and is_right_to_left(text):
        backwards = not backwards  # some tools draw it the way that Arabic or Hebrew is read
    return round(math.degrees(math.atan2(dy, dx)) + (180 if backwards else 0), 3) % 360


def lies_on_its_side(text: str, width: int, height: int) -> bool:
    """Whether a crop shows one upright character that PPOCRLabel turned anticlockwise for being tall."""
    letters = _letters(text)
    return width >= _TALL * height and len(letters) == 1 and letters[0] not in _FLAT


def _letters(text: str) -> list[str]:
    text = text.strip()
    return [] if text == UNREADABLE else [letter for letter in text if not unicodedata.combining(letter)]


def is_square(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF" or unicodedata.category(letter) == "Co"


def _length(letters: Sequence[str]) -> float:
    """About how many line heights the letters take up."""
    return sum(1 if is_square(letter) else 0.3 if letter in _NARROW else 0.55 for letter in letters)


def _along_the_height(level: float, letters: Sequence[str]) -> float:
    """Columns are read downwards. A steep line of other writing is taken the way that keeps it upright."""
    return level - 90 if level > _PLUMB and not any(map(is_square, letters)) else level + 90


def _level_axis(points: Outline) -> tuple[float, float, float]:
    """The axis of an outline that is nearer to level, and the outline's size along and across it."""
    if len(points) == 4:
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = points
        if ay == by and bx == cx and cy == dy and dx == ax:
            return 0.0, abs(bx - ax), abs(cy - by)
        ux, uy, vx, vy = bx + cx - ax - dx, by + cy - ay - dy, cx + dx - ax - bx, cy + dy - ay - by
        along, across = math.hypot(ux, uy) / 2, math.hypot(vx, vy) / 2
        twist = math.hypot(ax + cx - bx - dx, ay + cy - by - dy) / 2  # 0 for a parallelogram
        if twist < along and twist < across:  # or else its sides cross
            if abs(vx) * along > abs(ux) * across:
                ux, uy, along, across = vx, vy, across, along
            return (math.degrees(math.atan2(uy, ux)) + 90) % 180 - 90, along, across
    # Absurd corners are refused later, and must not overflow here.
    _, (along, across), angle = cv2.minAreaRect(np.clip(points, -1e9, 1e9).astype(np.float32))
    if max(along, across) < _TALL * min(along, across):
        left, top, right, bottom = geometry.bounds(points)  # a blob has no axis of its own
        return 0.0, right - left, bottom - top
    return (angle - 90, across, along) if angle > 45 else (angle, along, across)
