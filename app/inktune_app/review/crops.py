"""Pictures of samples, cut in the background."""

from functools import lru_cache, partial

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QImage, QPainter

from inktune.evaluation.scoring import Columns
from inktune.imaging.crop import crop, fit_within
from inktune.models.prediction import Prediction
from inktune.project.samples import Sample
from inktune.project.scans import page_pixels
from inktune.project.store import Project
from inktune_app.shell.background import Background
from inktune_app.shell.painting import draw_fitted, to_image

_SMALL, _LARGE = (1200, 96), (1600, 1600)
_MOST_BYTES = 100_000_000
Wanted = tuple[Sample, Columns | None, Prediction | None]  # with a prediction, it is large and drawn on


class Crops(Background[Wanted, QImage]):
    def __init__(self, parent: QObject, project: Project) -> None:
        super().__init__(parent, self._cut, _MOST_BYTES, QImage.sizeInBytes)
        self._pixels = lru_cache(maxsize=2)(partial(page_pixels, project))

    def _cut(self, wanted: Wanted) -> QImage:
        sample, columns, prediction = wanted
        cut = crop(self._pixels(sample.page), sample.box.points, sample.box.angle)
        if columns and columns.illustrate and prediction:
            return to_image(fit_within(columns.illustrate(cut, sample, prediction), *_LARGE))
        return to_image(fit_within(cut, *_SMALL))

    def draw(self, painter: QPainter, area: QRect, sample: Sample) -> None:
        """Nothing at first; `ready` says when to paint again."""
        picture = self.get((sample, None, None))
        if isinstance(picture, QImage):
            draw_fitted(painter, picture, area)
        elif picture:
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, f"⚠ {picture}")
