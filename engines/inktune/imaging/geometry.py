"""Outlines and reading directions.

Coordinates are page pixels: x to the right, y down, whole numbers on pixel edges. An angle is in degrees,
clockwise from the x axis, and is the way that a crop's own x axis runs on the page: 0 for ordinary text
(right-to-left text too), 90 for a column that is read downwards, 180 for text that is upside down.
"""

import math
from collections.abc import Iterable, Sequence

Point = tuple[float, float]
Outline = tuple[Point, ...]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    return ((left, top), (right, top), (right, bottom), (left, bottom))


def bounds(points: Sequence[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def centre(points: Sequence[Point]) -> Point:
    left, top, right, bottom = bounds(points)
    return (left + right) / 2, (top + bottom) / 2


def translate(points: Iterable[Point], dx: float, dy: float) -> Outline:
    return tuple((x + dx, y + dy) for x, y in points)


def rotate(points: Iterable[Point], degrees: float, about: Point = (0, 0)) -> Outline:
    # Rounding makes quarter turns exact.
    cos, sin = round(math.cos(math.radians(degrees)), 15), round(math.sin(math.radians(degrees)), 15)
    cx, cy = about
    return tuple((cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos) for x, y in points)


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360


def enclosing(points: Iterable[Point], angle: float) -> Outline:
    """The smallest rectangle along `angle` that holds the points, clockwise from the text's top left."""
    return rotate(rectangle(*bounds(rotate(points, -angle))), angle)


def is_convex_quad(points: Sequence[Point]) -> bool:
    if len(points) != 4:
        return False
    turns = [_turn(points[i - 2], points[i - 1], points[i]) for i in range(4)]
    return min(turns) > 0 or max(turns) < 0


def is_rectangle(points: Sequence[Point]) -> bool:
    """To within the rounding of its corners to whole pixels."""
    if len(points) != 4:
        return False
    a, b, c, d = points
    return math.dist(between(a, c, 0.5), between(b, d, 0.5)) < 1 and abs(math.dist(a, c) - math.dist(b, d)) < 1.5


def project(point: Point, start: Point, end: Point) -> Point:
    """The nearest point on the line through `start` and `end`."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return between(start, end, ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1))


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])


def reading_corners(points: Sequence[Point], angle: float) -> Outline:
    """The four corners that become a crop's top left, top right, bottom right and bottom left.

    Only the angle picks them: not the shape, the starting corner or the winding.
    """
    if not angle and _is_upright(points):  # as most boxes are, for which the search below is half a crop's time
        return tuple(points)
    if not is_convex_quad(points):
        return enclosing(points, angle)
    clockwise = tuple(points) if _turn(*points[:3]) > 0 else tuple(reversed(points))

    def misfit(corners: Outline) -> tuple[float, Outline]:
        return round(abs((quad_angle(corners) - angle + 180) % 360 - 180), 6), corners

    return min((clockwise[i:] + clockwise[:i] for i in range(4)), key=misfit)


def _is_upright(points: Sequence[Point]) -> bool:
    (left, top), (right, bottom) = points[0], points[len(points) // 2]
    return left < right and top < bottom and tuple(points) == rectangle(left, top, right, bottom)


def quad_angle(corners: Sequence[Point]) -> float:
    """The direction of corners that are already in reading order."""
    a, b, c, d = corners
    return heading((a[0] + d[0], a[1] + d[1]), (b[0] + c[0], b[1] + c[1]))


def quad_size(corners: Sequence[Point]) -> tuple[float, float]:
    """The length and height of corners that are already in reading order."""
    a, b, c, d = corners
    return max(math.dist(a, b), math.dist(d, c)), max(math.dist(a, d), math.dist(b, c))


def reading_size(points: Sequence[Point], angle: float) -> tuple[float, float]:
    """The length and height of an outline's crop."""
    return quad_size(reading_corners(points, angle))


def turned(points: Iterable[Point], turn: int, width: int, height: int) -> Outline:
    """From a scan of this size to its view, turned clockwise by `turn` quarters."""
    left, top, _, _ = bounds(rotate(rectangle(0, 0, width, height), 90 * turn))
    return translate(rotate(points, 90 * turn), -left, -top)


def unturn(points: Iterable[Point], turn: int, width: int, height: int) -> Outline:
    """From a view that is turned clockwise by `turn` quarters back to the scan, whose size is given."""
    left, top, _, _ = bounds(rotate(rectangle(0, 0, width, height), 90 * turn))
    return rotate(translate(points, left, top), -90 * turn)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
