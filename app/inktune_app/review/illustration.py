"""The selected sample, large, with a model's answer drawn on it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from inktune.evaluation.results import Evaluation
from inktune_app.review.crops import Crops

_CAPTION_HEIGHT = 40


class Illustration(QWidget):
    def __init__(self, crops: Crops) -> None:
        super().__init__(minimumWidth=300, visible=False)
        self._crops = crops
        self._shown: tuple[Evaluation, int, int] | None = None
        crops.ready.connect(lambda: self.update())

    def show_answer(self, evaluation: Evaluation, row: int | None, model: int) -> None:
        self._shown = None if row is None else (evaluation, row, model)
        self.setVisible(evaluation.task.columns.illustrate is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown:
            evaluation, index, model = self._shown
            row, columns, area = evaluation[index], evaluation.task.columns, self.rect().adjusted(8, 0, 0, 0)
            with QPainter(self) as painter:
                painter.drawText(area, Qt.TextFlag.TextWordWrap, f"{evaluation.heading.names[model]}: {columns.legend}")
                below = area.adjusted(0, _CAPTION_HEIGHT, 0, 0)
                self._crops.draw(painter, below, row.sample, columns, row.predictions[model])
