"""The letters on a level page, as maximally stable extremal regions (MSER)."""

from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.imaging.decode import Pixels

Boxes = NDArray[np.int64]  # a row each: left, top, right, bottom

PRINT_SIZE = 14  # in pixels; the sizes below suit a page whose small letters are about so large
_BLUR = 0.8  # joins the dots of thermal and matrix print
_RULE_LENGTH, _RULE_WIDTH = 101, 11
_DELTA, _LEAST_AREA, _MOST_AREA, _MOST_VARIATION = 4, 6, 30_000, 1.0
_CONTRAST = 30  # grey levels from a mark's darkest pixel to its ground
_FAINT = 0.35  # of the darkness of the page's strong ink; what is fainter is grain, or shows through from the back
_ROUGH = 0.15  # of a mark's contrast; a ground that varies by more is a dithered shadow or a picture
_HALO = 0.6  # a region that reaches further from its ink to its ground runs into its neighbours
_AROUND = np.linspace(0, 1, 6)


def dark_marks(grey: Pixels) -> Boxes:
    """What is darker than its ground: letters, pieces of them, and words whose letters touch."""
    if min(grey.shape) < 3:
        return np.empty((0, 4), np.int64)
    grey = _without_rules(cast(Pixels, cv2.GaussianBlur(grey, (0, 0), _BLUR)))
    mser = cv2.MSER.create(_DELTA, _LEAST_AREA, _MOST_AREA, _MOST_VARIATION)
    mser.setPass2Only(True)  # the pass that finds what is light
    regions, rectangles = mser.detectRegions(~grey)
    if not regions:
        return np.empty((0, 4), np.int64)
    areas = np.array([len(each) for each in regions])
    x, y = np.concatenate(regions).T
    levels, starts = grey[y, x], areas.cumsum() - areas
    ink, edge = (extreme.reduceat(levels, starts).astype(int) for extreme in (np.minimum, np.maximum))
    left, top, width, height = np.transpose(rectangles)
    ground, lightest = np.quantile(_around(grey, left, top, width, height), (0.6, 0.95), axis=(1, 2))
    contrast = ground - ink
    is_grain = lightest - ground > _ROUGH * contrast
    is_halo = edge - ink > _HALO * contrast
    is_bar = (areas > 0.7 * width * height) & (width > 3 * height) & (height > PRINT_SIZE)
    is_frame = areas < 0.08 * width * height
    darkness = contrast / (ground + 1)  # the same in a shadow
    is_faint = (contrast < _CONTRAST) | (darkness < _FAINT * np.quantile(darkness, 0.9))
    is_mark = ~(is_faint | is_halo | is_bar | is_frame | is_grain)
    # Regions are nested, one for each level at which a letter is stable. Painted, each nest is one mark.
    painted, kept = np.zeros(grey.shape, np.uint8), is_mark.repeat(areas)
    painted[y[kept], x[kept]] = 1
    left, top, width, height, _ = cv2.connectedComponentsWithStats(painted)[2][1:].astype(np.int64).T
    return np.column_stack([left, top, left + width, top + height])


def _without_rules(grey: Pixels) -> Pixels:
    """Underlines and the rules of tables would join the letters that touch them."""
    along, across = np.ones((1, _RULE_LENGTH), np.uint8), np.ones((_RULE_WIDTH, 1), np.uint8)
    level, upright = (
        cv2.morphologyEx(cv2.morphologyEx(grey, cv2.MORPH_CLOSE, long), cv2.MORPH_BLACKHAT, thin)
        for long, thin in ((along, across), (along.T, across.T))
    )
    return cast(Pixels, cv2.add(grey, cv2.add(level, upright)))


def _around(grey: Pixels, left: Boxes, top: Boxes, width: Boxes, height: Boxes) -> Pixels:
    """A grid of levels in and round each region."""
    margin = np.minimum(width, height) / 2 + PRINT_SIZE / 4
    x, y = (
        ((start - margin)[:, None] + np.outer(side + 2 * margin, _AROUND)).astype(int).clip(0, limit - 1)
        for start, side, limit in ((left, width, grey.shape[1]), (top, height, grey.shape[0]))
    )
    return cast(Pixels, grey[y[:, :, None], x[:, None, :]])
