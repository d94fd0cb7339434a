"""Whether a tuned model beat its base, in a sentence."""

import math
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


def judge(evaluation: Evaluation) -> Verdict:
    """For an evaluation of two models, the base first."""
    task = get_task(evaluation.task)
    base, tuned = evaluation.scores()
    gains = [before - after for before, after in map(evaluation.errors, evaluation.rows)]
    # If the two were equally good, each line's gain would be as likely to have the other sign.
    clear = abs(sum(gains)) > _SIGNIFICANT * math.sqrt(sum(gain * gain for gain in gains))
    before, after = percent(base[task.metric]), percent(tuned[task.metric])
    on_test = evaluation.split == Split.TEST
    lines = count(len(gains), "test line" if on_test else "validation line")
    score = task.score_titles[task.metric].lower()
    if sum(gains) < 0:
        outcome, text = (
            Outcome.WORSE,
            f"Worse: {score} rose from {before} to {after} on {lines}. Keep the base.",
        )
    elif sum(gains) == 0:
        outcome, text = Outcome.UNCLEAR, f"No better: {score} stayed at {after} on {lines}."
    elif clear:
        outcome, text = Outcome.BETTER, f"Better: {score} fell from {before} to {after} on {lines}."
    else:
        outcome, text = (
            Outcome.UNCLEAR,
            f"Too few lines to tell: {score} fell from {before} to {after} on {lines}.",
        )
    if not on_test and sum(gains) > 0:
        text += " Validation also chose the checkpoint."
    return Verdict(outcome, text, base, tuned)
