"""How near a generated character is to the real one, and how the two are shown."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.evaluation.metrics import ratio
from inktune.imaging.decode import Pixels
from inktune.imaging.strokes import Strokes, drawn, fitted
from inktune.models.prediction import PenPath, Prediction
from inktune.project.samples import Sample

_PANEL = 160  # pixels


class Marks(NamedTuple):
    """A character's tally."""

    misread: float
    misread_real: float
    dtw: float
    told: float  # as its writer's
    told_real: float
    characters: float = 1


def scores_of_characters(tally: NDArray[Any]) -> dict[str, NDArray[Any]]:
    misread, misread_real, distance, told, told_real, characters = tally
    sums = {"dtw": distance, "content": characters - misread, "content_real": characters - misread_real}
    sums |= {"style": told, "style_real": told_real}
    return {name: ratio(np.asarray(each), characters) for name, each in sums.items()}


def dtw(made: Strokes, real: Strokes) -> float:
    """The least sum of distances that pairs off their points in order, for each real point."""
    distances = np.linalg.norm(np.concatenate(made)[:, None] - np.concatenate(real), axis=2)
    best = np.cumsum(distances[0])
    for row in distances[1:]:
        entered, along = row + np.minimum(best, np.r_[np.inf, best[:-1]]), np.cumsum(row)
        best = along + np.minimum.accumulate(entered - along)
    return float(best[-1] / len(best))


def stored(strokes: Strokes) -> PenPath:
    return tuple(tuple((round(x, 2), round(y, 2)) for x, y in each.tolist()) for each in strokes)


def tiled(references: list[Strokes]) -> Strokes:
    """Four of them in a square."""
    some = references[:: max(1, len(references) // 4)][:4]
    return [stroke + np.array([i % 2, i // 2]) for i, each in enumerate(some) for stroke in fitted(each, 1, 0.1)]


def side_by_side(crop: Pixels, _: Sample, answer: Prediction) -> Pixels:
    references, made = (
        cv2.cvtColor(drawn([np.array(each) for each in path], _PANEL), cv2.COLOR_GRAY2BGR)
        for path in (answer.references, answer.strokes)
    )
    rule = np.full((_PANEL, 2, 3), 200, np.uint8)
    return np.hstack([references // 2 + 128, rule, cv2.resize(crop, (_PANEL, _PANEL)), rule, made])
