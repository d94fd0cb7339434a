"""How large a page's small print is, without a model."""

import cv2
import numpy as np

from inktune.imaging.decode import Pixels

_MOST_PIXELS = 3_000_000  # that are looked at; of a larger page, evenly spread bands
_BAND = 300
_SPECK = 5  # pixels; what is smaller is a dot or noise
_WINDOW, _CONTRAST = 31, 20


def print_size(page: Pixels) -> float:
    """The size in pixels of its smaller marks, which are mostly letters. 0 if it has none.

    Marks are counted, so a few lines of small print weigh as much as a page of headlines.
    """
    if (step := int(page.shape[0] * page.shape[1] // _MOST_PIXELS)) > 1:
        page = np.concatenate([page[top : top + _BAND] for top in range(0, len(page), step * _BAND)])
    grey = page if page.ndim == 2 else cv2.cvtColor(page, cv2.COLOR_BGR2GRAY)
    ink = cv2.adaptiveThreshold(grey, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, _WINDOW, _CONTRAST)
    sides = cv2.connectedComponentsWithStats(ink)[2][1:, 2:4]
    sizes = sides.max(axis=1)[(sides.max(axis=1) >= _SPECK) & (sides.min(axis=1) > 1)]
    return float(np.quantile(sizes, 0.3)) if len(sizes) else 0.0
