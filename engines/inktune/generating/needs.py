"""What a project's labels and evaluations say about the text that is worth generating."""

from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress

import numpy as np

from inktune.errors import InktuneError
from inktune.evaluation.kept import kept_evaluations, load_evaluation
from inktune.evaluation.metrics import slips
from inktune.models.catalog import Role
from inktune.project.records import Split
from inktune.project.store import Project

_EVALUATIONS_TRIED = 10
_SHORTEST_TELLING = 6  # a shorter label, such as a price, gives nothing away
_RUN, _STRIDE = 16, 5  # any 20 characters in a row hold one such run


def misreadings(project: Project, test_boxes: Collection[int]) -> Counter[str]:
    """By the last model of the newest evaluation that has lines which neither were nor are in the test split."""
    for name in kept_evaluations(project)[:_EVALUATIONS_TRIED]:
        with suppress(InktuneError):
            evaluation = load_evaluation(project, name)
            if evaluation.task.role is not Role.READER or evaluation.heading.seeks_mistakes:
                continue
            texts, boxes = evaluation.texts, evaluation.arrays["boxes"].tolist()
            scored = np.flatnonzero(evaluation.scored).tolist()
            if rows := [i for i in scored if texts.splits[i] is not Split.TEST and boxes[i] not in test_boxes]:
                pairs = ((texts.truths[i], texts.answers[-1][i]) for i in rows)
                return Counter(truth for pair in pairs for truth, _ in slips(*pair) if truth.strip())
    return Counter()


class HeldOut:
    """The labels of val and test, which a text file may hold too and a pattern may hit on."""

    def __init__(self, labels: Iterable[str]) -> None:
        self._whole = {label for label in labels if len(label) >= _SHORTEST_TELLING}
        self._runs = {each[i : i + _RUN] for each in self._whole for i in range(0, len(each) - _RUN + 1, _STRIDE)}

    def shows_in(self, text: str) -> bool:
        return text in self._whole or any(text[i : i + _RUN] in self._runs for i in range(len(text) - _RUN + 1))
