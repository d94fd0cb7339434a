"""Whether a tuned model beat its base, in a sentence."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

import msgspec
import numpy as np

from inktune.evaluation.metrics import scores_of_text, text_tally
from inktune.evaluation.results import Evaluation
from inktune.evaluation.uncertainty import Difference, Uncertainty, difference_between
from inktune.project.records import Split
from inktune.translation import ENGLISH, in_english, language, term, tr, translated
from inktune.wording import count, percent, plural, sentences


class Outcome(StrEnum):
    BETTER = term("better")
    UNCLEAR = term("unclear")
    WORSE = term("worse")  # even if only by chance, since nothing then speaks for it
    FIRST = term("first")  # its base could not answer at all


class Verdict(msgspec.Struct, frozen=True):
    outcome: Outcome
    text: str  # in English: the headline, and on a second line the details
    base: dict[str, float]
    tuned: dict[str, float]
    general: tuple[float, ...] = ()  # the metric of the base and of the tuned model on generated general text
    translations: dict[str, str] = {}  # of the text, into the language in which it was given

    @property
    def shown(self) -> str:
        return self.translations.get(language(), self.text)

    @property
    def headline(self) -> str:
        return self.shown.partition("\n")[0]

    @property
    def details(self) -> str:
        return self.shown.partition("\n")[2]


def judge(evaluation: Evaluation, general: Sequence[Sequence[str]] = ()) -> Verdict:
    """Of the base and the tuned model, or of a model from scratch. `general` holds labels with the two answers."""
    *bases, tuned = evaluation.scores()
    base = bases[0] if bases else {}
    difference = Uncertainty(evaluation).difference(0, 1) if base else None
    rates, change = _on_general_text(general) if base and general else ((), None)

    def text() -> str:
        about_general = _about_general_text(change, *rates) if change else ""
        details = sentences(_advice(evaluation, difference), about_general, *_caveats(evaluation))
        return f"{_headline(evaluation, difference, base, tuned)}\n{details}".strip()

    translations = {} if language() == ENGLISH else {language(): text()}
    return Verdict(_outcome(difference), in_english(text), base, tuned, rates, translations)


def _outcome(difference: Difference | None) -> Outcome:
    if difference is None:
        return Outcome.FIRST
    if difference.gain < 0:
        return Outcome.WORSE
    return Outcome.BETTER if difference.is_real else Outcome.UNCLEAR


def _on_general_text(lines: Sequence[Sequence[str]]) -> tuple[tuple[float, ...], Difference]:
    before, after = (np.transpose([text_tally(line[0], line[model]) for line in lines]) for model in (1, 2))
    rates = tuple(float(scores_of_text(each.sum(axis=1))["cer"]) for each in (before, after))
    return rates, difference_between(before, after, lambda tally: scores_of_text(tally)["cer"])


def _headline(
    evaluation: Evaluation, difference: Difference | None, base: dict[str, float], tuned: dict[str, float]
) -> str:
    main, metric, samples = evaluation.task.scoring.main, evaluation.task.scoring.metric, _samples(evaluation)
    new = main.shown(tuned[metric])
    if difference is None:
        return tr("Trained. {score}: {after} on {samples}.", score=main.title, after=new, samples=samples)
    is_a_name = main.title != main.title.capitalize() or "-" in main.title  # such as CER or H-mean
    score, old = main.title if is_a_name else main.title.lower(), main.shown(base[metric])
    if tuned[metric] == base[metric]:
        return tr("No better: {score} stayed at {after} on {samples}.", score=score, after=new, samples=samples)
    if tuned[metric] > base[metric]:
        moved = tr("{score} rose from {old} to {new} on {samples}.", score=score, old=old, new=new, samples=samples)
    else:
        moved = tr("{score} fell from {old} to {new} on {samples}.", score=score, old=old, new=new, samples=samples)
    if difference.is_real:
        return (
            tr("Better: {moved}", moved=moved)
            if difference.gain > 0
            else tr("Worse: {moved} Keep the base.", moved=moved)
        )
    if difference.gain < 0:
        return tr("No clear change: {moved} Keep the base.", moved=moved)
    return tr("Too few {noun}s to tell: {moved}", noun=translated(evaluation.task.columns.noun), moved=moved)


def _advice(evaluation: Evaluation, difference: Difference | None) -> str:
    if difference is None or difference.is_real:
        return ""
    return sentences(
        tr("Such a difference may be chance.") if difference.gain else "",
        tr("Confirm more {noun}s, and train again.", noun=translated(evaluation.task.columns.noun)),
    )


def _samples(evaluation: Evaluation) -> str:
    number, nouns = len(evaluation), plural(evaluation.task.columns.noun, len(evaluation))
    if evaluation.heading.split == Split.TEST:
        return tr("{number:,} test {nouns}", number=number, nouns=nouns)
    return tr("{number:,} validation {nouns}", number=number, nouns=nouns)


def _caveats(evaluation: Evaluation) -> Iterator[str]:
    noun = evaluation.task.columns.noun
    if evaluation.heading.split != Split.TEST:
        yield tr(
            "The validation {noun}s also chose the best step, so their score is a little kind.", noun=translated(noun)
        )
    if len(evaluation.heading.models) > 1 and (learnt := int(evaluation.trained[:, 1].sum())):
        yield tr("Its base had trained on {learnt:,} of these {noun}s.", learnt=learnt, noun=translated(noun))
    if left_out := evaluation.heading.left_out:
        yield tr("{samples} could not be scored; the reports say why.", samples=count(len(left_out), noun))


def _about_general_text(change: Difference, before: float, after: float) -> str:
    errors = tr("{before} of characters wrong before, {after} now", before=percent(before), after=percent(after))
    if not change.is_real:
        return tr("It still reads ordinary print about as well as before ({errors}).", errors=errors)
    if change.gain > 0:
        return tr("It reads ordinary print better than before ({errors}).", errors=errors)
    return tr("It reads ordinary print worse than before ({errors}).", errors=errors)
