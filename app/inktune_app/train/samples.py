"""A few validation lines, as the model in training reads them now."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from inktune.evaluation.metrics import marked
from inktune_app.shell.painting import draw_marked, mark_format
from inktune_app.shell.theme import colours


class SampleLines(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[tuple[str, str]] = ()

    def show_lines(self, lines: Sequence[tuple[str, str]]) -> None:
        """Each label with its reading."""
        self.lines = lines
        self.setFixedHeight(len(lines) * (self.fontMetrics().height() + 3))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height, half = colours(), self.fontMetrics().height() + 3, self.width() // 2
        mark = mark_format(theme.bad, theme.bad_fill)
        with QPainter(self) as painter:
            for row, (truth, reading) in enumerate(self.lines):
                area = QRect(0, row * height, half - 12, height)
                painter.setPen(self.palette().text().color())
                draw_marked(painter, area.translated(half, 0), self.font(), marked(truth, reading), mark)
                painter.setPen(QColor(theme.quiet))
                draw_marked(painter, area, self.font(), [(truth, False)], mark)
