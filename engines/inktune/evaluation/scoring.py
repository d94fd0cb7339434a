"""How a task's answers are scored and shown. With these two, a task has Review and the reports."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import msgspec
import numpy as np

from inktune.translation import translated
from inktune.wording import percent

if TYPE_CHECKING:
    from inktune.imaging.decode import Pixels
    from inktune.models.graph import Array
    from inktune.models.prediction import Prediction
    from inktune.project.samples import Sample

Pieces = Sequence[tuple[str, bool]]  # text, and whether it is wrong; an empty wrong piece is something missing


class Leniency(msgspec.Struct, frozen=True):
    ignore_case: bool = False
    ignore_spaces: bool = False


STRICT = Leniency()


class Score(NamedTuple):
    english: str  # a term, since verdicts are kept in English too
    higher_is_better: bool = False
    is_share: bool = True  # else a plain number, of which 0 is perfect

    @property
    def title(self) -> str:
        return translated(self.english)

    def shown(self, value: float) -> str:
        return percent(value) if self.is_share else f"{value:,.{0 if value >= 1000 else 1 if value >= 100 else 3}f}"

    def shortfall(self, value: float) -> float:
        """How far it is from perfect."""
        return 1 - value if self.higher_is_better else value


@dataclass(frozen=True)
class Scoring:
    """A *tally* is a few counts that add up over samples, the errors first. Any set's scores follow from its sum."""

    scores: Mapping[str, Score]
    metric: str  # the score that picks the best checkpoint and gives the verdict
    tally: "Callable[[Sample, Prediction, Leniency], Sequence[float]]"
    from_tally: "Callable[[Array], dict[str, Array]]"  # the counts lie along the first axis

    @property
    def main(self) -> Score:
        return self.scores[self.metric]


@dataclass(frozen=True, eq=False)
class Columns:
    noun: str  # for one sample; `countable`
    truth: "Callable[[Sample], str]"
    answer: "Callable[[Sample, Prediction, Leniency], Pieces]"
    # Where the truth is the box's label, it can be corrected, and is made of units that can be confused.
    unit: str = ""
    units: Callable[[str, Leniency], Sequence[str]] = lambda *_: ()
    render: "Callable[[str], Pixels | None] | None" = None  # draws a label or an answer, where its text is hard to read
    illustrate: "Callable[[Pixels, Sample, Prediction], Pixels] | None" = None  # draws an answer on its crop
    legend: str = ""  # of that drawing
    picture_height: int = 36  # in a row of the workbook

    @property
    def is_label(self) -> bool:
        return bool(self.unit)

    @property
    def is_small(self) -> bool:
        """Whether its picture can be taken in at a glance, as a page cannot."""
        return self.picture_height <= 200


def mean_scores(
    from_tally: "Callable[[Array], dict[str, Array]]", tallies: Sequence[Sequence[float]]
) -> dict[str, float]:
    return {name: float(value) for name, value in from_tally(np.sum(tallies, axis=0, dtype=float)).items()}
