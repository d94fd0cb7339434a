"""How large a page's small print is, without a model."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.imaging.decode import Pixels

_BAND = 2048  # rows at a time, so that a huge scan needs little memory
_SPECK, _LETTER = 5, 8  # pixels: what is smaller is noise, or may be a piece of a letter
_WINDOW, _CONTRAST = 31, 20
_REACH, _WORD = 8, 5  # so many marks of like size, within so many of their sizes, are writing


def print_size(page: Pixels) -> float:
    """The size in pixels of its smaller marks, which are mostly letters. 0 if it has none.

    It is never more than twice that of any cluster of letters, so one line of small print among headlines counts.
    """
    marks = np.concatenate([_marks(page[top : top + _BAND], top) for top in range(0, len(page), _BAND)])
    if not len(marks):
        return 0
    letters = marks[marks[:, 2] >= _LETTER]
    octaves = np.log2(letters[:, 2] / _LETTER).astype(int)
    across, down = (letters[:, axis] // (_REACH * _LETTER << octaves) for axis in (0, 1))
    _, cells, counts = np.unique((across << 36) + (down << 8) + octaves, return_inverse=True, return_counts=True)
    clusters = (np.bincount(cells, letters[:, 2]) / counts)[counts >= _WORD]
    return float(np.min(2 * clusters, initial=np.quantile(marks[:, 2], 0.3)))


def _marks(band: Pixels, top: int) -> NDArray[Any]:
    """Each one's x, y and size."""
    grey = band if band.ndim == 2 else cv2.cvtColor(band, cv2.COLOR_BGR2GRAY)
    ink = cv2.adaptiveThreshold(grey, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, _WINDOW, _CONTRAST)
    x, y, width, height, _ = cv2.connectedComponentsWithStats(ink)[2][1:].astype(np.int64).T
    sizes = np.maximum(width, height)
    return np.compress((sizes >= _SPECK) & (np.minimum(width, height) > 1), np.column_stack([x, y + top, sizes]), 0)
