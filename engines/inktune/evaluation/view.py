"""Which of an evaluation's rows are shown, and in what order."""

import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from inktune.evaluation.metrics import slips
from inktune.evaluation.view_options import Show, Sort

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
    character: str = ""  # exactly this, in the truth or the model's answer
    confusion: tuple[str, str] | None = None  # the true character, and what it was read as
    sort: Sort | None = None  # by default the worst first, or the most suspect
    reverse: bool = False

    def of(self, evaluation: "Evaluation") -> list[int]:
        """The rows' indices."""
        order = self._order(evaluation)[:: -1 if self.reverse else 1]
        rows: list[int] = order[self._kept(evaluation)[order]].tolist()
        if self.confusion:
            truths, answers = evaluation.texts.truths, evaluation.texts.answers[self.model]
            rows = [i for i in rows if self.confusion in slips(truths[i], answers[i], evaluation.heading.leniency)]
        return rows

    def _kept(self, evaluation: "Evaluation") -> NDArray[np.bool_]:
        texts, wrong = evaluation.texts, evaluation.errors > 0
        before, now = wrong[:, 0], wrong[:, self.model]
        kept = {
            Show.ALL: np.ones_like(now),
            Show.WRONG: now,
            Show.FIXED: before & ~now,
            Show.BROKEN: ~before & now,
            Show.SURE_BUT_WRONG: now & (evaluation.confidences[:, self.model] >= _SURE),
        }[self.show] & (now if self.confusion else True)
        if self.search:
            kept &= _containing(self.search, texts.truths, *texts.answers, any_case=True)
        if self.page:
            kept &= _containing(self.page, texts.pages, any_case=True)
        if self.character:
            kept &= _containing(self.character, texts.truths, texts.answers[self.model], any_case=False)
        for wanted, column in ((self.split, texts.splits), (self.tag, texts.tags)):
            if wanted:
                kept &= np.array([each == wanted for each in column])
        return np.asarray(kept)

    def _order(self, evaluation: "Evaluation") -> NDArray[Any]:
        errors, truths = evaluation.errors, evaluation.texts.truths
        match self.sort or (Sort.SUSPECT if evaluation.heading.seeks_mistakes else Sort.WORST):
            case Sort.WORST:
                return np.asarray(np.lexsort((-errors.sum(axis=1), -errors[:, self.model])))
            case Sort.LEAST_SURE:
                return np.argsort(evaluation.confidences[:, self.model], kind="stable")
            case Sort.SUSPECT:
                return np.asarray(np.lexsort((-errors[:, self.model], -evaluation.suspicions)))
            case Sort.TRUTH:
                return np.array(sorted(range(len(truths)), key=[each.casefold() for each in truths].__getitem__))
        return np.arange(len(evaluation))


def _containing(wanted: str, *columns: Iterable[str], any_case: bool) -> NDArray[np.bool_]:
    """However its accents are encoded."""
    forms = {unicodedata.normalize(form, wanted.lower() if any_case else wanted) for form in ("NFC", "NFD")}
    rows = map("\n".join, zip(*columns, strict=True))
    texts = list(map(str.lower, rows) if any_case else rows)
    return np.asarray(np.any([[form in text for text in texts] for form in forms], axis=0))
