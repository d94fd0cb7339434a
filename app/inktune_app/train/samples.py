"""A few validation lines, as the model in training reads them now."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from inktune.evaluation.scoring import STRICT, Columns, Pieces
from inktune.imaging.geometry import rectangle
from inktune.models.prediction import Prediction
from inktune.project.records import Box, Page
from inktune.project.samples import Sample
from inktune_app.shell.painting import draw_marked, mark_format
from inktune_app.shell.theme import colours


def _marked(truth: str, reading: str, columns: Columns) -> Pieces:
    if not columns.is_label:
        return [(reading, False)]
    sample = Sample(Page(path="", width=1, height=1), Box(points=rectangle(0, 0, 1, 1), text=truth))
    return columns.answer(sample, Prediction(reading, 0), STRICT)


class SampleLines(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[tuple[str, Pieces]] = ()

    def show_lines(self, lines: Sequence[tuple[str, str]], columns: Columns) -> None:
        """Each label with its reading."""
        self.lines = [(truth, _marked(truth, reading, columns)) for truth, reading in lines]
        self.setFixedHeight(len(lines) * (self.fontMetrics().height() + 3))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height, half = colours(), self.fontMetrics().height() + 3, self.width() // 2
        mark = mark_format(theme.bad, theme.bad_fill)
        with QPainter(self) as painter:
            for row, (truth, reading) in enumerate(self.lines):
                area = QRect(0, row * height, half - 12, height)
                painter.setPen(self.palette().text().color())
                draw_marked(painter, area.translated(half, 0), self.font(), reading, mark)
                painter.setPen(QColor(theme.quiet))
                draw_marked(painter, area, self.font(), [(truth, False)], mark)
