"""How far scores can be trusted. Lines of one page go right or wrong together, so whole pages are resampled."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from inktune.evaluation.results import Evaluation

_DRAWS, _LEVEL = 1000, 0.05
_FEWEST_PAGES = 8  # fewer can hardly show any difference, so single lines are resampled
_MOST_UNITS = 500  # more pages are resampled in this many random sets, which costs little precision


class Difference(NamedTuple):
    gain: float  # in the task's metric; above 0 if the later model is better
    p_value: float  # of so large a gain or loss, were the two equally good

    @property
    def is_real(self) -> bool:
        return self.p_value < _LEVEL


class Uncertainty:
    def __init__(self, evaluation: Evaluation) -> None:
        self._scoring = evaluation.task.scoring
        pages, groups = np.unique(evaluation.groups[evaluation.scored], return_inverse=True)
        self.by_page = len(pages) >= _FEWEST_PAGES or len(pages) == len(groups)
        number = len(pages) if self.by_page else len(groups)
        shuffled = np.random.default_rng(0).permutation(number) % _MOST_UNITS
        units = np.full(len(evaluation), size := min(max(number, 1), _MOST_UNITS))  # one past the end: not scored
        units[evaluation.scored] = shuffled[groups] if self.by_page else shuffled
        counts = evaluation.tallies.reshape(len(evaluation), -1).T
        sums = np.array([np.bincount(units, each, size + 1)[:size] for each in counts])
        self._tallies = sums.reshape(*evaluation.tallies.shape[1:], size)  # models x counts x units

    def intervals(self) -> list[dict[str, tuple[float, float]]]:
        """For each model and score, the 95% bootstrap interval."""
        size = self._tallies.shape[-1]
        drawn = np.random.default_rng(1).integers(size, size=(size, _DRAWS)) * _DRAWS + np.arange(_DRAWS)
        times = np.bincount(drawn.ravel(), minlength=size * _DRAWS).reshape(size, _DRAWS)
        return [
            {key: _ends(values) for key, values in self._scoring.from_tally(np.einsum("cu,ud", each, times)).items()}
            for each in self._tallies
        ]

    def difference(self, earlier: int, later: int) -> Difference:
        return difference_between(self._tallies[earlier], self._tallies[later], self._shortfall)

    def _shortfall(self, tally: NDArray[Any]) -> Any:
        values: Any = self._scoring.from_tally(tally)[self._scoring.metric]
        return self._scoring.main.shortfall(values)


def difference_between(before: NDArray[Any], after: NDArray[Any], shortfall: Callable[[Any], Any]) -> Difference:
    """By a permutation test on two models' tallies, counts x units: they change places on units chosen at random."""
    swaps = np.random.default_rng(2).integers(2, size=(before.shape[1], _DRAWS))
    swaps[:, 0] = 0  # as it really was
    moved = np.einsum("cu,ud", after - before, swaps)
    gains = shortfall(before.sum(1)[:, None] + moved) - shortfall(after.sum(1)[:, None] - moved)
    return Difference(float(gains[0]), float(np.mean(abs(gains) >= abs(gains[0]) - 1e-12)))


def _ends(values: NDArray[Any]) -> tuple[float, float]:
    low, high = np.quantile(values, [_LEVEL / 2, 1 - _LEVEL / 2]).tolist()
    return low, high
