"""The thresholds that suit a detector on some labelled pages."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

import numpy as np

from inktune.models.ink_map import InkMap
from inktune.models.model import Thresholds
from inktune.parallel import map_in_threads
from inktune.tasks.detection.matching import Truth
from inktune.tasks.detection.patches import TAUGHT
from inktune.tasks.detection.scores import scores_of_boxes

CANDIDATES = [Thresholds(*each) for each in product((0.2, 0.3, 0.5), (0.4, 0.5, 0.65, 0.8), (1.1, 1.4, 1.7, 2.1, 2.6))]
_PRICE = 0.002  # in H-mean, of each threshold that leaves its taught value: small gains on a few pages are chance


def best_thresholds(
    pages: Sequence[tuple[InkMap, Truth]], candidates: Sequence[Thresholds] = CANDIDATES
) -> tuple[Thresholds, dict[str, float]]:
    """With their scores."""
    # The least mean only drops boxes, so each page's are grown once for all its values.
    by_shape = defaultdict(list)
    for each in candidates:
        by_shape[each._replace(box_thresh=0)].append(each)

    def counts(page: tuple[InkMap, Truth]) -> dict[Thresholds, tuple[int, int, int]]:
        ink, truth = page
        return {
            each: truth.match([outline for outline, mean in found if mean >= each.box_thresh]).counts
            for shape, alike in by_shape.items()
            for found in [ink.scored_outlines(shape)]
            for each in alike
        }

    by_page = list(map_in_threads(counts, pages))
    scores = {each: scores_of_boxes(*np.sum([page[each] for page in by_page], axis=0)) for each in candidates}
    best = max(scores, key=lambda each: scores[each]["hmean"] - _PRICE * np.not_equal(each, TAUGHT).sum())
    return best, {name: float(value) for name, value in scores[best].items()}
