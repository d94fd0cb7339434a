"""Which found boxes are which labelled ones, by the rules of ICDAR 2015 and of PaddleOCR's evaluator."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely

from inktune.imaging.geometry import Outline
from inktune.project.records import Box

_LEAST_OVERLAP = 0.5


class Matching(NamedTuple):
    pairs: list[tuple[int, int]]  # a labelled box's index, and a found one's
    missed: list[int]
    false: list[int]

    @property
    def counts(self) -> tuple[int, int, int]:
        """Matched, labelled and found."""
        return len(self.pairs), len(self.pairs) + len(self.missed), len(self.pairs) + len(self.false)


def _polygons(outlines: Sequence[Outline]) -> Any:
    owners = np.repeat(np.arange(len(outlines)), [len(each) for each in outlines]).astype(int)
    rings = shapely.linearrings(np.reshape([point for each in outlines for point in each], (-1, 2)), indices=owners)
    return shapely.make_valid(shapely.polygons(rings)) if outlines else np.array([], object)


class Truth:
    def __init__(self, boxes: Sequence[Box]) -> None:
        self._polygons, self._ignored = _polygons([box.points for box in boxes]), [box.unreadable for box in boxes]
        self._tree = shapely.STRtree(self._polygons)

    def match(self, outlines: Sequence[Outline]) -> Matching:
        """One to one, where two share over half their union. What lies mostly in an unreadable box is left aside."""
        found = _polygons(outlines)
        near, labelled = self._tree.query(found)
        common = shapely.area(shapely.intersection(found[near], self._polygons[labelled]))
        own, theirs = shapely.area(found[near]), shapely.area(self._polygons[labelled])
        ignored = np.array(self._ignored, bool)[labelled]
        free = set(range(len(found))) - set(near[ignored & (common > _LEAST_OVERLAP * own)].tolist())
        alike = ~ignored & (common > _LEAST_OVERLAP * (own + theirs - common))
        pairs: dict[int, int] = {}
        for truth, candidate in sorted(zip(labelled[alike].tolist(), near[alike].tolist(), strict=True)):
            if truth not in pairs and candidate in free:
                pairs[truth] = candidate
                free.remove(candidate)
        missed = [index for index, skipped in enumerate(self._ignored) if not skipped and index not in pairs]
        return Matching(list(pairs.items()), missed, sorted(free))
