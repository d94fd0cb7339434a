"""Whether a tuned model beat its base, in a sentence."""

import math
from collections.abc import Sequence
from enum import StrEnum

import msgspec

from inktune.evaluation.results import Evaluation
from inktune.project.records import Split
from inktune.tasks import get_task
from inktune.wording import count, percent

_SIGNIFICANT = 1.96  # standard errors


class Outcome(StrEnum):
    BETTER = "better"
    UNCLEAR = "unclear"
    WORSE = "worse"


class Verdict(msgspec.Struct, frozen=True):
    outcome: Outcome
    text: str
    base: dict[str, float]
    tuned: dict[str, float]
    general: tuple[float, ...] = ()  # the metric of the base and of the tuned model on generated general text


def judge(evaluation: Evaluation, general: Sequence[Sequence[str]] = ()) -> Verdict:
    """For an evaluation of two models, the base first. `general` holds labels with the same two models' answers."""
    task = get_task(evaluation.task)
    base, tuned = evaluation.scores()
    gains = [before - after for before, after in map(evaluation.errors, evaluation.rows)]
    before, after = percent(base[task.metric]), percent(tuned[task.metric])
    on_test = evaluation.split == Split.TEST
    lines = count(len(gains), "test line" if on_test else "validation line")
    score = task.score_titles[task.metric].lower()
    if sum(gains) < 0:
        outcome, text = Outcome.WORSE, f"Worse: {score} rose from {before} to {after} on {lines}. Keep the base."
    elif sum(gains) == 0:
        outcome, text = Outcome.UNCLEAR, f"No better: {score} stayed at {after} on {lines}."
    else:
        outcome, word = (Outcome.BETTER, "Better") if _is_clear(gains) else (Outcome.UNCLEAR, "Too few lines to tell")
        text = f"{word}: {score} fell from {before} to {after} on {lines}."
    if not on_test:
        text += " Validation also chose the checkpoint."
    if not general:
        return Verdict(outcome, text, base, tuned)
    rates = tuple(task.scores([(line[0], line[i]) for line in general], False)[task.metric] for i in (1, 2))
    gains = [task.errors(label, old, False) - task.errors(label, new, False) for label, old, new in general]
    change = ("worse" if sum(gains) < 0 else "better") if _is_clear(gains) else "unchanged within noise"
    text += f" Generated general text: {change} ({' to '.join(map(percent, rates))})."
    return Verdict(outcome, text, base, tuned, rates)


def _is_clear(gains: Sequence[int]) -> bool:
    # If the two were equally good, each line's gain would be as likely to have the other sign.
    return abs(sum(gains)) > _SIGNIFICANT * math.sqrt(sum(gain * gain for gain in gains))
