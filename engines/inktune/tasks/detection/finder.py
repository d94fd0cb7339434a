"""A detector's answer for a page, alone or with a reader."""

from collections.abc import Callable
from statistics import fmean

from inktune.imaging.decode import Pixels
from inktune.models.detector import Detector
from inktune.models.model import NO_NETWORK, Model
from inktune.models.mser import mser_lines
from inktune.models.prediction import Prediction
from inktune.project.records import Box
from inktune.reading.pipeline import Pipeline
from inktune.wording import count


class Finder:
    def __init__(self, detector: Model, reader: Model | None = None) -> None:
        self._find = Pipeline(detector, reader).read_page if reader else _alone(detector)

    def __call__(self, page: Pixels) -> Prediction:
        boxes = self._find(page)
        confidence = fmean(box.score or 0 for box in boxes) if boxes else 0
        return Prediction(count(len(boxes), "box", "boxes"), round(confidence, 4), boxes=tuple(boxes))


def _alone(model: Model) -> Callable[[Pixels], list[Box]]:
    if model.network == NO_NETWORK:
        return lambda page: [Box(points=outline) for outline in mser_lines(page)]
    detector = Detector(model)
    return lambda page: [Box(points=outline, score=round(score, 4)) for outline, score in detector.scored(page)]
