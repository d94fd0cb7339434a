"""Whether a tuned model beat its base, in a sentence."""

import math
from collections.abc import Sequence
from enum import StrEnum

import msgspec

from inktune.evaluation.metrics import text_scores, text_tally
from inktune.evaluation.results import Evaluation
from inktune.evaluation.uncertainty import Uncertainty
from inktune.project.records import Split
from inktune.translation import ENGLISH, in_english, language, term, tr, translated
from inktune.wording import percent, plural

_SIGNIFICANT = 1.96  # standard errors


class Outcome(StrEnum):
    BETTER = term("better")
    UNCLEAR = term("unclear")
    WORSE = term("worse")
    FIRST = term("first")  # its base could not answer at all


class Verdict(msgspec.Struct, frozen=True):
    outcome: Outcome
    text: str  # in English
    base: dict[str, float]
    tuned: dict[str, float]
    general: tuple[float, ...] = ()  # the metric of the base and of the tuned model on generated general text
    translations: dict[str, str] = {}  # of the text, into the language in which it was given

    @property
    def shown(self) -> str:
        return self.translations.get(language(), self.text)


def judge(evaluation: Evaluation, general: Sequence[Sequence[str]] = ()) -> Verdict:
    """Of the base and the tuned model, or of a model from scratch. `general` holds labels with the two answers."""
    verdict = in_english(lambda: _judged(evaluation, general))
    if language() == ENGLISH:
        return verdict
    return msgspec.structs.replace(verdict, translations={language(): _judged(evaluation, general).text})


def _judged(evaluation: Evaluation, general: Sequence[Sequence[str]]) -> Verdict:
    scoring, (*bases, tuned) = evaluation.task.scoring, evaluation.scores()
    noun, score, after = evaluation.task.columns.noun, scoring.main.title, tuned[scoring.metric]
    shown = scoring.main.shown
    on_test = evaluation.heading.split == Split.TEST
    number, nouns = len(evaluation), plural(noun, len(evaluation))
    samples = (
        tr("{number:,} test {nouns}", number=number, nouns=nouns)
        if on_test
        else tr("{number:,} validation {nouns}", number=number, nouns=nouns)
    )
    caveat = "" if on_test else tr(" Validation also chose the checkpoint.")
    if not bases:
        return Verdict(
            Outcome.FIRST,
            tr(
                "Trained. {score}: {after} on {samples}.{caveat}",
                score=score,
                after=shown(after),
                samples=samples,
                caveat=caveat,
            ),
            {},
            tuned,
        )
    [base], difference = bases, Uncertainty(evaluation).difference(0, 1)
    before, score = base[scoring.metric], score if score != score.capitalize() or "-" in score else score.lower()
    old, new = shown(before), shown(after)
    moved = (
        tr("{score} rose from {old} to {new} on {samples}.", score=score, old=old, new=new, samples=samples)
        if after > before
        else tr("{score} fell from {old} to {new} on {samples}.", score=score, old=old, new=new, samples=samples)
    )
    if difference.gain < 0:
        outcome, text = Outcome.WORSE, tr("Worse: {moved} Keep the base.", moved=moved)
    elif not difference.gain:
        outcome, text = (
            Outcome.UNCLEAR,
            tr("No better: {score} stayed at {after} on {samples}.", score=score, after=shown(after), samples=samples),
        )
    elif difference.is_real:
        outcome, text = Outcome.BETTER, tr("Better: {moved}", moved=moved)
    else:
        outcome, text = Outcome.UNCLEAR, tr("Too few {noun}s to tell: {moved}", noun=translated(noun), moved=moved)
    text += caveat
    if learnt := int(evaluation.trained[:, 1].sum()):
        text += tr(" Its base had trained on {learnt:,} of them.", learnt=learnt)
    if not general:
        return Verdict(outcome, text, base, tuned)
    rates = tuple(text_scores([(line[0], line[i]) for line in general])["cer"] for i in (1, 2))
    gains = [text_tally(label, old)[0] - text_tally(label, new)[0] for label, old, new in general]
    change = (
        translated(Outcome.WORSE if sum(gains) < 0 else Outcome.BETTER)
        if _is_clear(gains)
        else tr("unchanged within noise")
    )
    text += tr(
        " Generated general text: {change} ({before} to {after}).",
        change=change,
        before=percent(rates[0]),
        after=percent(rates[1]),
    )
    return Verdict(outcome, text, base, tuned, rates)


def _is_clear(gains: Sequence[float]) -> bool:
    # If the two were equally good, each line's gain would be as likely to have the other sign.
    return abs(sum(gains)) > _SIGNIFICANT * math.sqrt(sum(gain * gain for gain in gains))
