"""Whether a tuned model beat its base, in a sentence."""

import math
from collections.abc import Sequence
from enum import StrEnum

import msgspec

from inktune.evaluation.metrics import text_scores, text_tally
from inktune.evaluation.results import Evaluation
from inktune.evaluation.uncertainty import Uncertainty
from inktune.project.records import Split
from inktune.wording import count, percent

_SIGNIFICANT = 1.96  # standard errors


class Outcome(StrEnum):
    BETTER = "better"
    UNCLEAR = "unclear"
    WORSE = "worse"
    FIRST = "first"  # its base could not answer at all


class Verdict(msgspec.Struct, frozen=True):
    outcome: Outcome
    text: str
    base: dict[str, float]
    tuned: dict[str, float]
    general: tuple[float, ...] = ()  # the metric of the base and of the tuned model on generated general text


def judge(evaluation: Evaluation, general: Sequence[Sequence[str]] = ()) -> Verdict:
    """Of the base and the tuned model, or of a model from scratch. `general` holds labels with the two answers."""
    scoring, (*bases, tuned) = evaluation.task.scoring, evaluation.scores()
    noun, score, after = evaluation.task.columns.noun, scoring.main.title, tuned[scoring.metric]
    shown = scoring.main.shown
    on_test = evaluation.heading.split == Split.TEST
    samples = count(len(evaluation), f"test {noun}" if on_test else f"validation {noun}")
    caveat = "" if on_test else " Validation also chose the checkpoint."
    if not bases:
        return Verdict(Outcome.FIRST, f"Trained. {score}: {shown(after)} on {samples}.{caveat}", {}, tuned)
    [base], difference = bases, Uncertainty(evaluation).difference(0, 1)
    before, score = base[scoring.metric], score if score != score.capitalize() or "-" in score else score.lower()
    moved = f"{score} {'rose' if after > before else 'fell'} from {shown(before)} to {shown(after)} on {samples}."
    if difference.gain < 0:
        outcome, text = Outcome.WORSE, f"Worse: {moved} Keep the base."
    elif not difference.gain:
        outcome, text = Outcome.UNCLEAR, f"No better: {score} stayed at {shown(after)} on {samples}."
    elif difference.is_real:
        outcome, text = Outcome.BETTER, f"Better: {moved}"
    else:
        outcome, text = Outcome.UNCLEAR, f"Too few {noun}s to tell: {moved}"
    text += caveat
    if learnt := int(evaluation.trained[:, 1].sum()):
        text += f" Its base had trained on {learnt:,} of them."
    if not general:
        return Verdict(outcome, text, base, tuned)
    rates = tuple(text_scores([(line[0], line[i]) for line in general])["cer"] for i in (1, 2))
    gains = [text_tally(label, old)[0] - text_tally(label, new)[0] for label, old, new in general]
    change = ("worse" if sum(gains) < 0 else "better") if _is_clear(gains) else "unchanged within noise"
    text += f" Generated general text: {change} ({' to '.join(map(percent, rates))})."
    return Verdict(outcome, text, base, tuned, rates)


def _is_clear(gains: Sequence[float]) -> bool:
    # If the two were equally good, each line's gain would be as likely to have the other sign.
    return abs(sum(gains)) > _SIGNIFICANT * math.sqrt(sum(gain * gain for gain in gains))
