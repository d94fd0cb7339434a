"""Pen paths, as pictures and as SVG."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.imaging.decode import Pixels

Stroke = NDArray[Any]  # points x 2, with y downwards
Strokes = Sequence[Stroke]
_SUBPIXEL_BITS = 4
_SVG_SIDE, _SVG_MARGIN, _SVG_PEN = 100, 5, 3


def fitted(strokes: Strokes, side: float, margin: float = 0) -> list[Stroke]:
    """In the middle of a square, as large as fits."""
    points = np.concatenate(strokes, dtype=float)
    low, high = points.min(axis=0), points.max(axis=0)
    scale = (side - 2 * margin) / max((high - low).max(), 1e-9)
    return [(each - (low + high) / 2) * scale + side / 2 for each in strokes]


def draw(picture: Pixels, strokes: Strokes, colour: Sequence[int], pen: int = 1, smooth: bool = True) -> None:
    lines = [np.rint(_with_dot(each) * 2**_SUBPIXEL_BITS).astype(np.int32) for each in strokes]
    cv2.polylines(picture, lines, False, colour, pen, cv2.LINE_AA if smooth else cv2.LINE_8, _SUBPIXEL_BITS)


def drawn(strokes: Strokes, side: int) -> Pixels:
    """Black on a white square, in grey."""
    picture = np.full((side, side), 255, np.uint8)
    draw(picture, fitted(strokes, side, side / 8), (0,), max(1, side // 40))
    return picture


def as_svg(strokes: Strokes) -> str:
    """One path for each stroke, in the order and direction of writing. The units make no difference."""
    placed = fitted(strokes, _SVG_SIDE, _SVG_MARGIN) if len(strokes) else []
    corner = np.concatenate(placed).min(axis=0) - _SVG_MARGIN if placed else np.zeros(2)
    left, top, width, height = np.r_[corner, _SVG_SIDE - 2 * corner].tolist()
    paths = ("L".join(f"{x:.2f} {y:.2f}" for x, y in _with_dot(each)) for each in placed)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:.2f} {top:.2f} {width:.2f} {height:.2f}" fill="none" '
        f'stroke="black" stroke-width="{_SVG_PEN}" stroke-linecap="round" stroke-linejoin="round">\n'
        + "".join(f'<path d="M{path}"/>\n' for path in paths)
        + "</svg>\n"
    )


def _with_dot(stroke: Stroke) -> Stroke:
    """A lone point would leave no mark."""
    return stroke if len(stroke) > 1 else np.repeat(stroke, 2, axis=0)
