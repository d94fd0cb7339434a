"""What the dialogs share."""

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

    def closing_row(self, go: QPushButton) -> QBoxLayout:
        return row(STRETCH, button(tr("Cancel"), self.reject), go)
