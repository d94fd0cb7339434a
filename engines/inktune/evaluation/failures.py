"""Where one model fails."""

from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from inktune.evaluation.metrics import comparable, slips
from inktune.evaluation.results import Evaluation

MOST_EXAMPLES = 3
_LENGTHS = (1, 4, 8, 16, 24, 32, 48, 64, 128, 10_001)


class Confusion(NamedTuple):
    truth: str  # empty if a character was added
    read: str  # empty if one was dropped
    times: int
    rows: list[int]  # a few examples


class CharacterErrors(NamedTuple):
    character: str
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
        is_text = evaluation.task.columns.is_text
        self.confusions = _confusions(evaluation, model) if is_text else []
        self.characters = _by_character(evaluation, self.confusions)
        self.lengths = _by_length(evaluation, model) if is_text else []
        self.acceptance = _acceptance(evaluation, model)

    def as_data(self) -> dict[str, list[dict[str, object]]]:
        return {name: [each._asdict() for each in part] for name, part in vars(self).items()}


def visible(character: str) -> str:
    return {"": "(nothing)", " ": "(space)"}.get(character, character)


def _confusions(evaluation: Evaluation, model: int) -> list[Confusion]:
    times, examples = Counter[tuple[str, str]](), defaultdict[tuple[str, str], list[int]](list)
    truths, answers = evaluation.texts.truths, evaluation.texts.answers[model]
    for index in np.flatnonzero(evaluation.scored & (evaluation.errors[:, model] > 0)).tolist():
        for pair in slips(truths[index], answers[index], evaluation.heading.leniency):
            times[pair] += 1
            if len(rows := examples[pair]) < MOST_EXAMPLES and index not in rows:
                rows.append(index)
    return [Confusion(*pair, number, examples[pair]) for pair, number in times.most_common()]


def _by_character(evaluation: Evaluation, confusions: list[Confusion]) -> list[CharacterErrors]:
    misread = Counter[str]()
    for each in confusions:
        misread[each.truth] += each.times
    truths = (evaluation.texts.truths[index] for index in np.flatnonzero(evaluation.scored).tolist())
    seen = Counter("".join(comparable(truth, evaluation.heading.leniency) for truth in truths)) if misread else {}
    return [CharacterErrors(each, seen[each], times) for each, times in misread.most_common() if each]


def _by_length(evaluation: Evaluation, model: int) -> list[LengthErrors]:
    lengths, found = np.array([len(truth) for truth in evaluation.texts.truths]), []
    for start, end in pairwise(_LENGTHS):
        if (rows := evaluation.scored & (start <= lengths) & (lengths < end)).any():
            score = evaluation.scores(rows)[model][evaluation.task.scoring.metric]
            found.append(LengthErrors(start, end - 1, int(rows.sum()), score))
    return found


def _acceptance(evaluation: Evaluation, model: int) -> list[Acceptance]:
    confidences, errors = (each[evaluation.scored, model] for each in (evaluation.confidences, evaluation.errors))
    if not len(errors):
        return []
    # Steps that each leave a few more to check, and one that leaves all.
    steps = np.unique([*np.quantile(confidences, np.linspace(0, 1, 41), method="lower"), confidences.max() + 1e-4])
    accepted = (errors[confidences >= step] for step in steps)
    return [
        Acceptance(round(step, 4), len(errors) - len(each), int((each > 0).sum()), int(each.sum()))
        for step, each in zip(steps.tolist(), accepted, strict=True)
    ]
