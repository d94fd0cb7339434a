"""A formula's LaTeX, drawn as it is typed. Drawing waits for a pause, and is done off the window's thread."""

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from inktune.latex.tokens import objection
from inktune.translation import tr
from inktune_app.shell.background import Background
from inktune_app.shell.painting import draw_fitted, to_image
from inktune_app.shell.theme import LIGHT

_PAUSE_MILLISECONDS = 80
_LINE_HEIGHT = 96  # twice what shows, for dense screens
_HINT = tr("Type LaTeX, such as x^2+\\frac12")
_NOT_DRAWN = tr("This cannot be drawn here. It is stored as you typed it.")


def _drawn(latex: str) -> QImage:
    from inktune.latex.render import render

    pixels = render(latex, _LINE_HEIGHT)
    return QImage() if pixels is None else to_image(pixels)


class FormulaView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The formula as typed"))
        self.image = QImage()  # while typing, the last that could be drawn
        self.note = _HINT
        self.drawings = Background(self, _drawn, 100, backlog=1)
        self.drawings.ready.connect(self._fetch)
        self._box_id, self._latex = 0, ""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._fetch)

    def show_formula(self, box_id: int, latex: str) -> None:
        if box_id != self._box_id:
            self._box_id, self._latex, self.image, self.note = box_id, latex, QImage(), ""
            self.drawings.get("x")  # the first drawing is slow, so it is begun before anything is typed
            self._fetch()
        elif latex != self._latex:
            self._latex = latex
            self._pause.start()

    def _fetch(self) -> None:
        if not self._latex.strip():
            self.image, self.note = QImage(), _HINT
        elif self._pause.isActive() or (found := self.drawings.get(self._latex)) is None:
            pass
        elif isinstance(found, QImage) and not found.isNull():
            self.image, self.note = found, ""
        else:
            self.note = f"⚠ {fault}" if (fault := objection(self._latex)) else _NOT_DRAWN
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            if not self.image.isNull():
                size = (self.image.size() / 2).boundedTo(self.size())
                painter.setOpacity(0.2 if self.note else 1)
                draw_fitted(painter, self.image, QRect(0, (self.height() - size.height()) // 2, *size.toTuple()))
                painter.setOpacity(1)
            painter.setPen(QColor(LIGHT.bad if self.note.startswith("⚠") else LIGHT.quiet))
            place = Qt.AlignmentFlag.AlignVCenter if self.image.isNull() else Qt.AlignmentFlag.AlignBottom
            painter.drawText(self.rect().adjusted(8, 0, -4, -2), place | Qt.TextFlag.TextWordWrap, self.note)
