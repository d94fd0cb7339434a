"""A few of the project's lines above a few generated ones, each with its label."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter

from inktune.translation import tr
from inktune_app.shell.painting import draw_fitted
from inktune_app.shell.tables import PaintedList
from inktune_app.shell.theme import colours

_PICTURE_HEIGHT, _GUTTER = 40, 84


class Preview(PaintedList):
    def __init__(self) -> None:
        super().__init__(tr("Preview"), _PICTURE_HEIGHT + QFontMetrics(QFont()).height() + 8)
        self.rows: Sequence[Mapping[str, Any]] = ()
        self._sheet = QImage()

    def show_rows(self, file: str = "", rows: Sequence[Mapping[str, Any]] = ()) -> None:
        """As `preview_lines` gives them."""
        self._sheet, self.rows = QImage(file) if file else QImage(), rows
        self.set_rows(len(rows))

    def cell_text(self, row: int, column: int) -> str:
        return str(self.rows[row]["text"])

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        line, inner = self.rows[row], area.adjusted(_GUTTER, 4, -4, -2)
        left, top, right, bottom = map(int, line["box"])
        picture = self._sheet.copy(left, top, right - left, bottom - top)
        draw_fitted(painter, picture, QRect(inner.left(), inner.top(), inner.width(), _PICTURE_HEIGHT))
        text = painter.fontMetrics().elidedText(line["text"], Qt.TextElideMode.ElideRight, inner.width())
        painter.setPen(QColor(colours().quiet))
        painter.drawText(inner, Qt.AlignmentFlag.AlignBottom, text)
        painter.setPen(QColor(colours().accent if line["generated"] else colours().text))
        whose = tr("generated") if line["generated"] else tr("yours")
        painter.drawText(area.adjusted(6, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, whose)
