"""An evaluation's scores, with all that must be said of them. The window, the commands and the reports show this."""

from typing import Any

import msgspec

from inktune.evaluation.results import Evaluation
from inktune.evaluation.uncertainty import Difference, Uncertainty
from inktune.project.records import Kind
from inktune.translation import tr, translated
from inktune.wording import count, sentences


class Summary:
    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation, self._names, self._noun = evaluation, evaluation.heading.names, evaluation.task.columns.noun
        uncertainty = Uncertainty(evaluation)
        self.samples = int(evaluation.scored.sum())
        self.scores, self.intervals = evaluation.scores(), uncertainty.intervals()
        self.titles = {key: s.title for key, s in evaluation.task.scoring.scores.items() if key in self.scores[0]}
        self.trained: list[int] = evaluation.trained[evaluation.scored].sum(axis=0).tolist()
        models = range(len(self._names))
        self.differences = {(a, b): uncertainty.difference(a, b) for b in models for a in models[:b]}
        unit = translated("page" if uncertainty.by_page else self._noun)
        self.method = sentences(
            tr("Ranges are 95% intervals, resampled by {unit}.", unit=unit),
            "" if uncertainty.by_page else tr("With so few pages, other pages may well differ by more."),
        )

    def range(self, model: int, key: str) -> str:
        return tr(" to ").join(map(self._evaluation.task.scoring.scores[key].shown, self.intervals[model][key]))

    def shown(self, model: int, key: str) -> str:
        return f"{self._evaluation.task.scoring.scores[key].shown(self.scores[model][key])} ({self.range(model, key)})"

    def name(self, model: int) -> str:
        """With a mark if its scores flatter it."""
        return self._names[model] + (
            tr(" (trained on {trained:,})", trained=self.trained[model]) if self.trained[model] else ""
        )

    def comparisons(self, neighbours_only: bool = False) -> list[str]:
        pairs = ((a, b, each) for (a, b), each in self.differences.items() if b == a + 1 or not neighbours_only)
        return [_compared(each, self._names[b], self._names[a]) for a, b, each in pairs]

    def caveats(self) -> list[str]:
        evaluation, heading, noun = self._evaluation, self._evaluation.heading, self._noun
        said = [
            tr(
                "{name} or its parent trained on {trained:,} of these {noun}s, which flatters its scores.",
                name=name,
                trained=trained,
                noun=translated(noun),
            )
            for name, trained in zip(self._names, self.trained, strict=True)
            if trained
        ]
        said += [
            tr("It is not known whether {name} trained on these {noun}s.", name=name, noun=translated(noun))
            for name in heading.untraced
        ]
        if evaluation.task.kind is Kind.TEXT:
            said += [tr("Case is ignored.")] * heading.leniency.ignore_case
            said += [tr("Spaces are ignored.")] * heading.leniency.ignore_spaces
        if evaluation.corrected:
            said.append(
                tr("The scores follow {labels} corrected since.", labels=count(len(evaluation.corrected), "label"))
            )
        if unscored := len(evaluation) - self.samples:
            said.append(
                tr(
                    "Not scored, since accepted in bulk or now without a label: {samples}.",
                    samples=count(unscored, noun),
                )
            )
        if heading.left_out:
            said.append(
                tr("{samples} could not be scored; the reports say why.", samples=count(len(heading.left_out), noun))
            )
        return said

    def as_text(self) -> str:
        lines = [
            tr(
                "{samples} of {split}",
                samples=count(self.samples, self._noun),
                split=translated(self._evaluation.heading.split),
            )
        ]
        for model, name in enumerate(self._evaluation.heading.models):
            lines.append(f"{name}: " + ", ".join(f"{t} {self.shown(model, key)}" for key, t in self.titles.items()))
        return "\n".join([*lines, *self.comparisons(), *self.caveats(), self.method])

    def as_data(self) -> dict[str, Any]:
        heading = self._evaluation.heading
        models = [
            {"model": name, "samples": self.samples, **scores, "intervals": intervals, "trained_on": trained}
            for name, scores, intervals, trained in zip(
                heading.models, self.scores, self.intervals, self.trained, strict=True
            )
        ]
        differences = [
            {"earlier": heading.models[a], "later": heading.models[b], **each._asdict(), "real": each.is_real}
            for (a, b), each in self.differences.items()
        ]
        left_out = [{"where": where, "reason": reason} for where, reason in heading.left_out]
        data = {"models": models, "differences": differences, "split": heading.split, "left_out": left_out}
        return dict(msgspec.to_builtins(data | {"caveats": self.caveats()}))


def _compared(difference: Difference, model: str, other: str) -> str:
    if not difference.gain:
        return tr("{model} scores the same as {other}.", model=model, other=other)
    chance = f"p = {difference.p_value:.2g}" if difference.p_value > 0.001 else "p ≤ 0.001"
    verdict = tr("the difference is real") if difference.is_real else tr("that may be chance")
    return (
        tr(
            "{model} is better than {other}; {verdict} ({chance}).",
            model=model,
            other=other,
            verdict=verdict,
            chance=chance,
        )
        if difference.gain > 0
        else tr(
            "{model} is worse than {other}; {verdict} ({chance}).",
            model=model,
            other=other,
            verdict=verdict,
            chance=chance,
        )
    )
