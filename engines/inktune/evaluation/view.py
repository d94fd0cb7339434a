"""Which of an evaluation's rows are shown, and in what order."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from inktune.evaluation.view_options import Show, Sort
from inktune.project.records import Kind, as_line

if TYPE_CHECKING:
    from inktune.evaluation.results import Evaluation

_SURE = 0.95


class View(msgspec.Struct, frozen=True, kw_only=True):
    model: int = -1  # whose errors and confidence count
    show: Show = Show.ALL
    search: str = ""  # in the truth or any answer, in either case
    page: str = ""  # part of its name
    split: str = ""
    tag: str = ""
    character: str = ""  # exactly this, or this symbol or class, in the truth or the model's answer
    confusion: tuple[str, str] | None = None  # the true unit, and what it was read as
    sort: Sort | None = None  # by default the worst first, or the most suspect
    reverse: bool = False

    def of(self, evaluation: "Evaluation") -> list[int]:
        """The rows' indices."""
        order = self._order(evaluation)[:: -1 if self.reverse else 1]
        rows: list[int] = order[self._kept(evaluation)[order]].tolist()
        return [each for each in rows if self._is_confused(evaluation, each)] if self.confusion else rows

    def _is_confused(self, evaluation: "Evaluation", index: int) -> bool:
        if evaluation.of_classes:  # a class may be paired with itself
            return self.confusion == evaluation.classes(index, self.model)
        return bool(evaluation.errors[index, self.model]) and self.confusion in {*evaluation.slips(index, self.model)}

    def _with_unit(self, evaluation: "Evaluation") -> NDArray[np.bool_]:
        columns = evaluation.texts.truths, evaluation.texts.answers[self.model]
        if evaluation.task.kind is Kind.TEXT:
            return _containing(self.character, *columns, any_case=False)
        wanted = as_line(self.character)
        return np.array([any(wanted in evaluation.units(text) for text in row) for row in zip(*columns, strict=True)])

    def _kept(self, evaluation: "Evaluation") -> NDArray[np.bool_]:
        texts, wrong = evaluation.texts, evaluation.errors > 0
        before, now = wrong[:, 0], wrong[:, self.model]
        kept = {
            Show.ALL: np.ones_like(now),
            Show.WRONG: now,
            Show.FIXED: before & ~now,
            Show.BROKEN: ~before & now,
            Show.SURE_BUT_WRONG: now & (evaluation.confidences[:, self.model] >= _SURE),
        }[self.show] & (evaluation.scored if self.confusion else True)
        if self.search:
            kept &= _containing(self.search, texts.truths, *texts.answers, any_case=True)
        if self.page:
            kept &= _containing(self.page, texts.pages, any_case=True)
        if self.character:
            kept &= self._with_unit(evaluation)
        for wanted, column in ((self.split, texts.splits), (self.tag, texts.tags)):
            if wanted:
                kept &= np.array([each == wanted for each in column])
        return np.asarray(kept)

    def _order(self, evaluation: "Evaluation") -> NDArray[Any]:
        errors, truths = evaluation.errors, evaluation.texts.truths
        match self.sort or (Sort.SUSPECT if evaluation.heading.seeks_mistakes else Sort.WORST):
            case Sort.WORST if not evaluation.task.scoring.main.is_share:
                return np.argsort(-evaluation.metric(slice(None), self.model), kind="stable")
            case Sort.WORST if evaluation.of_classes:
                return evaluation.derived(_by_cell, self.model)
            case Sort.WORST:
                return np.asarray(np.lexsort((-errors.sum(axis=1), -errors[:, self.model])))
            case Sort.LEAST_SURE:
                return np.argsort(evaluation.confidences[:, self.model], kind="stable")
            case Sort.SUSPECT:
                return np.asarray(np.lexsort((-errors[:, self.model], -evaluation.suspicions)))
            case Sort.TRUTH:
                return np.array(sorted(range(len(truths)), key=[each.casefold() for each in truths].__getitem__))
        return np.arange(len(evaluation))


def _by_cell(evaluation: "Evaluation", model: int) -> NDArray[Any]:
    """The commonest mistake first. The pictures of one cell of the matrix stay together."""
    pairs = [evaluation.classes(index, model) for index in range(len(evaluation))]
    times, wrong = Counter(pairs), evaluation.errors[:, model].tolist()
    return np.array(sorted(range(len(pairs)), key=lambda i: (-wrong[i] * times[pairs[i]], pairs[i])))


def _containing(wanted: str, *columns: Iterable[str], any_case: bool) -> NDArray[np.bool_]:
    """However its accents are encoded."""
    forms = {unicodedata.normalize(form, wanted.lower() if any_case else wanted) for form in ("NFC", "NFD")}
    rows = map("\n".join, zip(*columns, strict=True))
    texts = list(map(str.lower, rows) if any_case else rows)
    return np.asarray(np.any([[form in text for text in texts] for form in forms], axis=0))
