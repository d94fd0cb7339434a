"""What the dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QDialog, QPushButton, QWidget

from inktune.translation import tr
from inktune_app.shell.widgets import STRETCH, Part, button, column, row


class Dialog(QDialog):
    def __init__(self, window: QWidget, title: str) -> None:
        super().__init__(window)
        self.setWindowTitle(title)

    def lay_out(self, *parts: Part, size: tuple[int, int] | None = None, margin: int = 14) -> None:
        self.setLayout(column(*parts, margin=margin))
        if size:
            self.resize(*size)

    def closing_row(self, go: QPushButton, *before: Part) -> QBoxLayout:
        """Enter presses `go`."""
        go.setDefault(True)
        return row(*before, STRETCH, button(tr("Cancel"), self.reject), go)

    def last_row(self, *before: Part) -> QBoxLayout:
        """Of a dialog that has nothing to cancel."""
        return row(*before, STRETCH, button(tr("Close"), self.accept))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on Cancel must not press the default button."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(on := self.focusWidget(), QPushButton):
            on.click()
        else:
            super().keyPressEvent(event)
