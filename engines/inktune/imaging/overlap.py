"""Which outlines cover the same ink."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from inktune.imaging.geometry import Outline, bounds

SAME_INK = 0.6  # two labelled boxes with such a share in common are versions of one


class OutlineIndex:
    def __init__(self, outlines: Sequence[Outline]) -> None:
        self._outlines = outlines
        self._bounds = np.array([bounds(each) for each in outlines]).reshape(-1, 4)

    def overlaps(self, outline: Outline) -> Iterator[tuple[int, float]]:
        """The index of each outline that meets this one, and the share of the smaller that they have in common."""
        left, top, right, bottom = bounds(outline)
        near = (self._bounds[:, :2] < (right, bottom)) & (self._bounds[:, 2:] > (left, top))
        hull = cv2.convexHull(np.array(outline, np.float32))
        for index in np.flatnonzero(near.all(axis=1)).tolist():
            other = cv2.convexHull(np.array(self._outlines[index], np.float32))
            smaller = max(min(cv2.contourArea(hull), cv2.contourArea(other)), 1)
            yield index, min(1, cv2.intersectConvexConvex(hull, other)[0] / smaller)
