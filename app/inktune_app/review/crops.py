"""Pictures of samples and of their labels, made in the background."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QImage, QPainter

from inktune.evaluation.scoring import Columns
from inktune.imaging.crop import crop, fit_within
from inktune.imaging.decode import Pixels
from inktune.models.prediction import Prediction
from inktune.project.samples import Sample
from inktune.project.scans import page_pixels
from inktune.project.store import Project
from inktune.translation import tr
from inktune_app.shell.background import Background
from inktune_app.shell.painting import draw_fitted, to_image

LARGE = 1600, 1600
_MOST_BYTES = 100_000_000


class Wanted(NamedTuple):
    sample: Sample
    answer: tuple[Columns, Prediction] | None = None  # to draw on it
    size: tuple[int, int] = (1200, 128)


class Rendering(NamedTuple):
    render: Callable[[str], Pixels | None]
    text: str


class Crops(Background[Wanted | Rendering, QImage]):
    def __init__(self, parent: QObject, project: Project) -> None:
        super().__init__(parent, self._make_image, _MOST_BYTES, QImage.sizeInBytes)
        self._pixels = lru_cache(maxsize=2)(partial(page_pixels, project))

    def _make_image(self, wanted: Wanted | Rendering) -> QImage:
        if isinstance(wanted, Rendering):
            return QImage() if (drawn := wanted.render(wanted.text)) is None else to_image(drawn)
        sample = wanted.sample
        cut = crop(self._pixels(sample.page), sample.box.points, sample.box.angle)
        if wanted.answer and (illustrate := wanted.answer[0].illustrate):
            cut = illustrate(cut, sample, wanted.answer[1])
        return to_image(fit_within(cut, *wanted.size))

    def draw(
        self, painter: QPainter, area: QRect, sample: Sample, answer: tuple[Columns, Prediction] | None = None
    ) -> None:
        """Nothing at first; `ready` says when to paint again."""
        picture = self.get(Wanted(sample, answer))
        if isinstance(picture, QImage):
            draw_fitted(painter, picture, area)
        elif picture:
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, f"⚠ {picture}")

    def draw_rendered(self, painter: QPainter, area: QRect, rendering: Rendering) -> None:
        picture = self.get(rendering)
        if isinstance(picture, QImage) and not picture.isNull():
            # Never enlarged, so that like symbols keep a like size.
            spare = max(0, area.height() - picture.height() * 2 // 3) // 2
            draw_fitted(painter, picture, area.adjusted(0, spare, 0, -spare))
        elif picture is not None and rendering.text:
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, tr("(cannot be drawn)"))
