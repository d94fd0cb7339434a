"""The pictures of single characters that show an SDT model a hand."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from inktune.errors import InktuneError, explain
from inktune.generating.references import add_reference, read_reference, references, remove_reference
from inktune.imaging.decode import Pixels
from inktune.translation import tr
from inktune_app.shell.questions import ask_files
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button, column, label, named, row, show_dialog
from inktune_app.synthesise.boxing import BoxingDialog
from inktune_app.synthesise.drawing import DrawingDialog

_SIDE = 34


class HandStrip(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._project = session.project
        self.files: list[Path] = []
        self.pictures = named(QListWidget(), tr("Characters of the hand"))
        self.pictures.setViewMode(QListWidget.ViewMode.IconMode)
        self.pictures.setMovement(QListWidget.Movement.Static)
        self.pictures.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.pictures.setIconSize(QSize(_SIDE, _SIDE))
        self.pictures.setGridSize(QSize(_SIDE + 8, _SIDE + 8))
        self.pictures.setFixedHeight(2 * _SIDE + 22)
        self.status = label(role="quiet", wrap=True)
        buttons = row(
            button(tr("Box on a scan…"), lambda: show_dialog(BoxingDialog(self, self._project, self.keep))),
            button(tr("Draw…"), lambda: show_dialog(DrawingDialog(self, self.keep))),
            button(tr("From files…"), self._ask_for_files),
            button(tr("Take out"), self._take_out),
        )
        self.setLayout(column(self.pictures, buttons, self.status))
        self._fill()

    def keep(self, picture: Pixels) -> str:
        """Returns what to tell the user."""
        return self._change(partial(add_reference, self._project, picture))

    def _ask_for_files(self) -> None:
        files = ask_files(
            self, tr("Choose pictures of one character each"), tr("Pictures (*.png *.jpg *.jpeg *.tif *.bmp)")
        )

        def add_all() -> None:
            for picture in [read_reference(file) for file in files]:
                add_reference(self._project, picture)

        self._change(add_all)

    def _take_out(self) -> None:
        """The chosen one, or else the last."""
        if self.files:
            self._change(partial(remove_reference, self._project, self.files[self.pictures.currentRow()]))

    def _change(self, change: Callable[[], object]) -> str:
        try:
            change()
            self._fill()
        except (InktuneError, OSError) as error:
            self._fill()
            self.status.setText(f"⚠ {explain(error)}")
        return self.status.text()

    def _fill(self) -> None:
        self.files = references(self._project)
        self.pictures.clear()
        for number, file in enumerate(self.files, 1):
            item = QListWidgetItem(QIcon(QPixmap(file)), "", self.pictures)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, tr("Character {number}", number=number))
        self.status.setText(
            tr("Characters kept: {number}. About 15 will do, and they need no labels.", number=len(self.files))
        )
        self.changed.emit()
