"""Where one model fails."""

from collections import Counter, defaultdict
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from inktune.evaluation.matrix import Matrix
from inktune.evaluation.results import Evaluation
from inktune.translation import tr

MOST_EXAMPLES = 3
_LENGTHS = (1, 4, 8, 16, 24, 32, 48, 64, 128, 10_001)


class Confusion(NamedTuple):
    truth: str  # empty if a unit was added
    read: str  # empty if one was dropped
    times: int
    rows: list[int]  # a few examples


class UnitErrors(NamedTuple):
    unit: str  # such as a character
    seen: int
    misread: int


class LengthErrors(NamedTuple):
    shortest: int
    longest: int
    samples: int
    score: float  # the task's metric


class Acceptance(NamedTuple):
    """What follows from accepting, unseen, every answer from some confidence up."""

    confidence: float
    to_check: int
    wrong_accepted: int
    errors_accepted: int


class Failures:
    def __init__(self, evaluation: Evaluation, model: int = -1) -> None:
        own = evaluation.task.columns
        is_sequence = own.is_label and not evaluation.of_classes
        self._unit = own.unit if is_sequence else "character"
        self.confusions = _confusions(evaluation, model) if own.is_label else []
        self.units = _by_unit(evaluation, self.confusions) if is_sequence else []
        self.lengths = _by_length(evaluation, model) if is_sequence else []
        self.matrix = Matrix(evaluation, model) if evaluation.of_classes else None
        self.classes = self.matrix.by_class() if self.matrix else []
        self.acceptance = _acceptance(evaluation, model)

    def as_data(self) -> dict[str, list[dict[str, object]]]:
        units = [{self._unit: unit, "seen": seen, "misread": misread} for unit, seen, misread in self.units]
        parts = ("confusions", "lengths", "acceptance", *["classes"] * bool(self.matrix))
        return {f"{self._unit}s": units} | {name: [each._asdict() for each in getattr(self, name)] for name in parts}


def failures_of(evaluation: Evaluation, model: int = -1) -> Failures:
    return evaluation.derived(Failures, model % len(evaluation.heading.models))


def visible(unit: str) -> str:
    return {"": tr("(nothing)"), " ": tr("(space)")}.get(unit, unit)


def _confusions(evaluation: Evaluation, model: int) -> list[Confusion]:
    times, examples = Counter[tuple[str, str]](), defaultdict[tuple[str, str], list[int]](list)
    for index in np.flatnonzero(evaluation.scored & (evaluation.errors[:, model] > 0)).tolist():
        for pair in evaluation.slips(index, model):
            times[pair] += 1
            if len(rows := examples[pair]) < MOST_EXAMPLES and index not in rows:
                rows.append(index)
    return [Confusion(*pair, number, examples[pair]) for pair, number in times.most_common()]


def _by_unit(evaluation: Evaluation, confusions: list[Confusion]) -> list[UnitErrors]:
    misread = Counter[str]()
    for each in confusions:
        misread[each.truth] += each.times
    truths = (evaluation.texts.truths[index] for index in np.flatnonzero(evaluation.scored).tolist())
    seen = Counter(chain.from_iterable(map(evaluation.units, truths))) if misread else {}
    return [UnitErrors(each, seen[each], times) for each, times in misread.most_common() if each]


def _by_length(evaluation: Evaluation, model: int) -> list[LengthErrors]:
    lengths, found = np.array([len(evaluation.units(truth)) for truth in evaluation.texts.truths]), []
    for start, end in pairwise(_LENGTHS):
        if (rows := evaluation.scored & (start <= lengths) & (lengths < end)).any():
            score = evaluation.scores(rows)[model][evaluation.task.scoring.metric]
            found.append(LengthErrors(start, end - 1, int(rows.sum()), score))
    return found


def _acceptance(evaluation: Evaluation, model: int) -> list[Acceptance]:
    confidences, errors = (each[evaluation.scored, model] for each in (evaluation.confidences, evaluation.errors))
    if not (len(errors) and evaluation.has_confidence[model]):
        return []
    # Steps that each leave a few more to check, and one that leaves all.
    steps = np.unique([*np.quantile(confidences, np.linspace(0, 1, 41), method="lower"), confidences.max() + 1e-4])
    accepted = (errors[confidences >= step] for step in steps)
    return [
        Acceptance(round(step, 4), len(errors) - len(each), int((each > 0).sum()), int(each.sum()))
        for step, each in zip(steps.tolist(), accepted, strict=True)
    ]
