"""Light print on a dark ground, turned into dark on light."""

import cv2
import numpy as np

from inktune.imaging.decode import Pixels

_LEAST_AREA, _LEAST_HOLE, _FEWEST_HOLES = 1500, 12, 4
_LARGEST_LETTER = 0.1  # of its ground; a larger hole is a sheet of paper on a dark desk
_BOXY, _LARGE = 0.85, 0.1  # a ground fills so much of its rectangle, or of the page; a bold word does neither
_CONTRAST = 50


def dark_on_light(grey: Pixels) -> Pixels:
    """Each dark area with light letters in it is inverted, be it a banner or the whole page."""
    _, dark = cv2.threshold(grey, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    contours, family = cv2.findContours(dark, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    areas, result = np.array([cv2.contourArea(each) for each in contours]), grey.copy()
    for index in np.flatnonzero(areas >= _LEAST_AREA).tolist():
        rectangle = np.prod(cv2.minAreaRect(contours[index])[1])
        if family[0, index, 3] >= 0 or areas[index] < min(_BOXY * rectangle, _LARGE * grey.size):
            continue
        holes = np.flatnonzero((family[0, :, 3] == index) & (areas >= _LEAST_HOLE))
        sheets = holes[areas[holes] > _LARGEST_LETTER * areas[index]]
        if len(holes) - len(sheets) < _FEWEST_HOLES:
            continue
        x, y, width, height = cv2.boundingRect(contours[index])
        window, mask = np.s_[y : y + height, x : x + width], np.zeros((height, width), np.uint8)
        cv2.fillPoly(mask, [contours[each] for each in (index, *sheets)], (1,), offset=(-x, -y))
        if _holds_light_print(grey[window][mask > 0]):
            np.copyto(result[window], ~grey[window], where=mask > 0)
    return result


def _holds_light_print(levels: Pixels) -> bool:
    """A shadow is dark too, but the print in it is darker still."""
    darkest, ground, lightest = np.searchsorted(
        np.bincount(levels).cumsum(), np.multiply((0.001, 0.5, 0.999), len(levels))
    )
    return bool(lightest - ground > max(_CONTRAST, 2 * (ground - darkest)))
