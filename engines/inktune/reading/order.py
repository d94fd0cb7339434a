"""The order in which a person reads a page's lines."""

import math
import statistics
import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from inktune.imaging import geometry
from inktune.project.records import Box

_FEWEST_LINES_IN_A_COLUMN = 3
_PROSE_ASPECT = 6  # lines of prose are longer than this many heights; prices and table cells are not
_DEEPEST_NESTING = 50


class _Line(NamedTuple):
    """A box on a page that is turned and mirrored until its text runs from left to right."""

    left: float
    top: float
    right: float
    bottom: float
    box: Box

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def height(self) -> float:
        return self.bottom - self.top


def reading_order(boxes: Sequence[Box]) -> list[Box]:
    """Row by row, but one column of prose after another. Vertical and right-to-left pages start at the right."""
    if not boxes:
        return []
    angle, mirrored = main_direction(boxes), _mostly_right_to_left(boxes)
    lines = []
    for box in boxes:
        left, top, right, bottom = geometry.bounds(geometry.rotate(box.points, -angle))
        lines.append(_Line(-right, top, -left, bottom, box) if mirrored else _Line(left, top, right, bottom, box))
    return [line.box for line in _ordered(lines, _DEEPEST_NESTING)]


def placed_among(new: Sequence[Box], existing: Sequence[Box]) -> list[Box]:
    """The new boxes with positions that fit them in, whatever order the user has given the others."""
    old = {id(box) for box in existing}
    taken = sorted(box.position for box in existing)
    previous = taken[0] - 1 if taken else -1.0
    placed = []
    for is_old, group in groupby(reading_order([*existing, *new]), key=lambda box: id(box) in old):
        run = list(group)
        if is_old:
            previous = run[-1].position
            continue
        following = bisect_right(taken, previous)
        step = (taken[following] - previous) / (len(run) + 1) if following < len(taken) else 1.0
        placed += [replace(box, position=previous + step * (i + 1)) for i, box in enumerate(run)]
    return placed


def main_direction(boxes: Sequence[Box]) -> float:
    """The direction of most of the text, with the page's skew."""
    lengths: dict[int, float] = dict.fromkeys(range(4), 0.0)
    for box in boxes:
        lengths[round(box.angle / 90) % 4] += math.dist(box.points[0], box.points[2])
    quarter = max(lengths, key=lengths.__getitem__)
    skews = [(box.angle + 45) % 90 - 45 for box in boxes if round(box.angle / 90) % 4 == quarter]
    return quarter * 90 + statistics.median(skews)


def _mostly_right_to_left(boxes: Sequence[Box]) -> bool:
    kinds = Counter(unicodedata.bidirectional(each) for box in boxes for each in box.text[:10])
    return kinds["R"] + kinds["AL"] > kinds["L"]


def _ordered(lines: list[_Line], depth: int) -> list[_Line]:
    gutter = _gutter(lines) if depth else None
    if gutter is None:
        return _row_by_row(lines)
    # Headings and footers that cross the gutter cut the page into sections.
    crossing = _row_by_row([line for line in lines if line.left < gutter < line.right])
    cuts = sorted(line.middle for line in crossing)
    sections: list[list[_Line]] = [[] for _ in range(len(cuts) + 1)]
    for line in lines:
        if not line.left < gutter < line.right:
            sections[bisect_left(cuts, line.middle)].append(line)
    if not crossing:
        sides = (
            [line for line in lines if line.right <= gutter],
            [line for line in lines if line.right > gutter],
        )
        return _ordered(sides[0], depth - 1) + _ordered(sides[1], depth - 1)
    ordered = _ordered(sections[0], depth - 1)
    for heading, section in zip(crossing, sections[1:], strict=True):
        ordered += [heading, *_ordered(section, depth - 1)]
    return ordered


def _gutter(lines: list[_Line]) -> float | None:
    """The x that parts two columns of prose and that the fewest lines cross."""
    lefts, rights = sorted(line.left for line in lines), sorted(line.right for line in lines)
    candidates = []
    for x in set(rights):
        before, after = bisect_right(rights, x), len(lines) - bisect_left(lefts, x)
        crossing = len(lines) - before - after
        if min(before, after) >= max(_FEWEST_LINES_IN_A_COLUMN, crossing):
            candidates.append((crossing, abs(before - after), x))
    for _, _, x in sorted(candidates)[:3]:
        left, right = [line for line in lines if line.right <= x], [line for line in lines if line.left >= x]
        if _is_prose(left) and _is_prose(right):
            return x
    return None


def _is_prose(lines: list[_Line]) -> bool:
    return statistics.median((line.right - line.left) / max(line.height, 1) for line in lines) >= _PROSE_ASPECT


def _row_by_row(lines: list[_Line]) -> list[_Line]:
    rows: list[list[_Line]] = []
    for line in sorted(lines, key=lambda line: (line.middle, line.left)):
        if rows and _share_a_row(rows[-1][0], line):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.left)]


def _share_a_row(first: _Line, other: _Line) -> bool:
    lower = min(first.height, other.height)
    side_by_side = min(first.right, other.right) - max(first.left, other.left) < lower
    return side_by_side and min(first.bottom, other.bottom) - max(first.top, other.top) > lower / 2
