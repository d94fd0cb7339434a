"""Finding lines of text with no model: straighten the page, find its letters by MSER, and chain them."""

import math
from typing import cast

import cv2
import numpy as np

from inktune.imaging import geometry
from inktune.imaging.chains import Chain, chains, run_downwards, tall_letter
from inktune.imaging.decode import Pixels
from inktune.imaging.geometry import Outline
from inktune.imaging.levelled import Levelled
from inktune.imaging.marks import PRINT_SIZE, dark_marks
from inktune.imaging.overlap import OutlineIndex
from inktune.imaging.polarity import dark_on_light
from inktune.imaging.print_size import print_size
from inktune.imaging.skew import skew_of

_MOST_PIXELS, _MOST_ENLARGED = 6_000_000, 2
_ENDS, _RIMS = 0.2, 0.17  # the margins of a box, in heights of its ink
_LOW, _LONE, _HUGE = 0.6, 0.7, 2.5  # in heights of a capital
_NESTED = 0.6
_WORTH_SLOPING = 0.8


def mser_lines(page: Pixels) -> list[Outline]:
    """A rectangle round each line, in the scan's coordinates."""
    grey = page if page.ndim == 2 else cast(Pixels, cv2.cvtColor(page, cv2.COLOR_BGR2GRAY))
    level = Levelled(grey, skew_of(grey), _MOST_PIXELS, _scale_for(grey))
    marks = dark_marks(dark_on_light(level.pixels))
    downwards = run_downwards(marks)
    lines = _plausible(chains(marks[:, [1, 0, 3, 2]] if downwards else marks))
    outlines = _outermost([_outline(each) for each in lines])
    found = (level.in_scan(tuple((y, x) for x, y in each) if downwards else each) for each in outlines)
    return [each for each in found if geometry.is_convex_quad(each)]


def _scale_for(grey: Pixels) -> float:
    small = Levelled(grey, 0, _MOST_PIXELS).pixels
    size = print_size(dark_on_light(small)) * len(grey) / len(small)
    return min(PRINT_SIZE / size, _MOST_ENLARGED) if size else 1


def _plausible(lines: list[Chain]) -> list[Chain]:
    """One or two marks make a line only if they are of a size with the page's letters, or are a word in one piece."""
    if not (letters := [each.letters for each in lines if len(each.letters) > 2]):
        return lines
    capital = tall_letter(np.vstack(letters))

    def is_text(line: Chain) -> bool:
        width, height = np.subtract(line.bounds[2:], line.bounds[:2]) / capital
        least = _LOW if width > 2 * height else _LONE
        return bool(len(line.letters) > 2 or (height >= least and (height < _HUGE or width > height)))

    return list(filter(is_text, lines))


def _outline(line: Chain) -> Outline:
    """Level, unless the line slopes against the rest of its page."""
    left, top, right, bottom = map(float, line.bounds)
    angle = 0.0
    if len(line.letters) > 4 and right - left > 4 * (bottom - top):
        x, y = (line.letters[:, :2] + line.letters[:, 2:]).T
        slope = math.degrees(math.atan(np.polyfit(x, y, 1)[0]))
        corners = [(a, b) for a, b in line.letters[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 2).tolist()]
        sloping = geometry.bounds(geometry.rotate(corners, -slope))
        if sloping[3] - sloping[1] < _WORTH_SLOPING * (bottom - top):
            angle, (left, top, right, bottom) = slope, sloping
    ends, rims = _ENDS * (bottom - top), _RIMS * (bottom - top)
    return geometry.rotate(geometry.rectangle(left - ends, top - rims, right + ends, bottom + rims), angle)


def _outermost(outlines: list[Outline]) -> list[Outline]:
    """Accents and the loose parts of Chinese characters chain up inside their lines."""
    index, sizes = OutlineIndex(outlines), [geometry.quad_size(each) for each in outlines]
    return [
        outline
        for i, outline in enumerate(outlines)
        if not any(share > _NESTED and (sizes[j], j) > (sizes[i], i) for j, share in index.overlaps(outline))
    ]
