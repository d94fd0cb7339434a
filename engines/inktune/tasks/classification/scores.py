"""Whether a picture got its class."""

from typing import Any

from numpy.typing import NDArray

from inktune.evaluation.metrics import ratio
from inktune.models.prediction import Prediction
from inktune.project.records import as_line


def class_tally(truth: str, answer: Prediction) -> tuple[float, ...]:
    return as_line(truth) != answer.text, as_line(truth) in (answer.text, *answer.runners_up), 1


def scores_of_classes(tally: NDArray[Any]) -> dict[str, NDArray[Any]]:
    wrong, among_five, pictures = tally
    return {"top1": ratio(pictures - wrong, pictures), "top5": ratio(among_five, pictures)}
