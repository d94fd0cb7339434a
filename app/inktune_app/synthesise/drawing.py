"""Drawing characters with a mouse or a pen."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from inktune.imaging.crop import as_bgr
from inktune.imaging.decode import Pixels
from inktune.imaging.strokes import drawn
from inktune.translation import tr
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import STRETCH, button, by_tab, label, named, row

_KEPT_SIDE = 128


class Pad(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.strokes: list[list[QPointF]] = []
        self.setMinimumSize(300, 300)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def clear(self) -> None:
        self.strokes = []
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.strokes.append([])
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.strokes:
            self.strokes[-1].append(event.position())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("white"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor("black"), 5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            for stroke in self.strokes:
                painter.drawPoint(stroke[0])
                painter.drawPolyline(stroke)


class DrawingDialog(Dialog):
    def __init__(self, window: QWidget, keep: Callable[[Pixels], str]) -> None:
        super().__init__(window, tr("Draw characters of the hand"))
        self._keep = keep
        self.pad, self.status = (
            named(Pad(), tr("Drawing pad")),
            label(tr("Draw one character, and keep it."), wrap=True),
        )
        go = button(tr("Keep it"), self._take, "primary")
        go.setDefault(True)
        buttons = row(by_tab(button(tr("Clear"), self.pad.clear)), go, STRETCH, button(tr("Done"), self.accept))
        self.lay_out(self.pad, self.status, buttons)

    def _take(self) -> None:
        if strokes := [np.array([(point.x(), point.y()) for point in stroke]) for stroke in self.pad.strokes]:
            self.status.setText(self._keep(as_bgr(drawn(strokes, _KEPT_SIDE))))
            self.pad.clear()
