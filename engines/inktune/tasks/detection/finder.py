"""A detector's answer for a page, alone or with a reader."""

from statistics import fmean

from inktune.imaging.decode import Pixels
from inktune.models.detector import Detector
from inktune.models.model import Model
from inktune.models.prediction import Prediction
from inktune.project.records import Box
from inktune.reading.pipeline import Pipeline
from inktune.wording import count


class Finder:
    def __init__(self, detector: Model, reader: Model | None = None) -> None:
        self._thresholds = detector.thresholds
        self._finding = Pipeline(detector, reader) if reader else Detector(detector)

    def __call__(self, page: Pixels) -> Prediction:
        if isinstance(self._finding, Pipeline):
            boxes = self._finding.read_page(page)
        else:
            found = self._finding.look(page).scored_outlines(self._thresholds)
            boxes = [Box(points=outline, score=round(score, 4)) for outline, score in found]
        confidence = fmean(box.score or 0 for box in boxes) if boxes else 0
        return Prediction(count(len(boxes), "box", "boxes"), round(confidence, 4), boxes=tuple(boxes))
