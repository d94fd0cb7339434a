"""What the dialogs of this package share."""

from PySide6.QtWidgets import QBoxLayout, QDialog, QPushButton, QWidget

from inktune_app.shell.widgets import STRETCH, Part, button, column, row


class Dialog(QDialog):
    def __init__(self, window: QWidget, title: str) -> None:
        super().__init__(window)
        self.setWindowTitle(title)

    def lay_out(self, *parts: Part, size: tuple[int, int]) -> None:
        self.setLayout(column(*parts, margin=14))
        self.resize(*size)

    def closing_row(self, go: QPushButton) -> QBoxLayout:
        go.setDefault(True)
        return row(STRETCH, button("Cancel", self.reject), go)
