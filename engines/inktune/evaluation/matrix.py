"""Which class one model takes for which."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

import numpy as np

from inktune.evaluation.results import Evaluation


class ClassScores(NamedTuple):
    name: str
    seen: int
    answered: int
    precision: float | None  # None if it was never the answer
    recall: float | None  # None if it was never the truth


class Matrix:
    def __init__(self, evaluation: Evaluation, model: int = -1) -> None:
        rows = np.flatnonzero(evaluation.scored).tolist()
        self.counts = Counter(evaluation.classes(index, model) for index in rows)  # by truth and answer
        self.seen, self.answered = Counter[str](), Counter[str]()
        for (truth, answer), times in self.counts.items():
            self.seen[truth] += times
            self.answered[answer] += times
        self.names = sorted({*self.seen, *self.answered}, key=lambda name: (name.casefold(), name))

    def most_confused_first(self) -> list[str]:
        """So that among hundreds of classes the worst cells are in one corner."""
        pairs = (pair for pair, _ in self.counts.most_common() if pair[0] != pair[1])
        return list(dict.fromkeys([*chain.from_iterable(pairs), *self.names]))

    def by_class(self) -> list[ClassScores]:
        """The lowest recall first."""
        found = []
        for name in self.names:
            right, seen, answered = self.counts[name, name], self.seen[name], self.answered[name]
            precision, recall = (right / whole if whole else None for whole in (answered, seen))
            found.append(ClassScores(name, seen, answered, precision, recall))
        return sorted(found, key=lambda each: (each.recall is None, each.recall or 0, each.precision or 0))
