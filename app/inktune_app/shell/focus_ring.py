"""A ring round whatever has the focus, for someone who moves it with Tab. Fusion's own is too faint to find."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from inktune_app.shell.theme import colours

_POPUP = Qt.FocusReason.PopupFocusReason  # the focus comes back from one unannounced


def show_focus(focused: QWidget | None) -> None:
    if focused and focused.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
        _Ring(focused).show()


class _Ring(QWidget):
    def __init__(self, focused: QWidget) -> None:
        super().__init__(focused)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(focused.size())
        focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        elif isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() is not _POPUP:
            self.hide()
            self.deleteLater()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """In two colours, so that it shows on a button of either."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width, inset in ((colours().accent, 2, 1), (colours().surface, 1, 2.5)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 3, 3)
