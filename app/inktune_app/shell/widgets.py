"""Small builders that every workspace uses. What they show is always plain text, never markup."""

import html
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QFileDialog,
    QFrame,
    QHBoxLayout,
    QInputDialog,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from inktune.translation import tr
from inktune_app.shell import preferences

STRETCH = None  # in a row or column
Widget = TypeVar("Widget", bound=QWidget)
Part = QWidget | QLayout | None


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


def named(widget: Widget, name: str) -> Widget:
    """For a screen reader, where no label stands beside it."""
    widget.setAccessibleName(name)
    return widget


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always made so."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>"


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    widget.setAutoDefault(False)
    widget.clicked.connect(lambda: on_click())
    return widget


def menu_button(text: str, menu: QMenu) -> QToolButton:
    """It leaves the focus where it is, so that a command acts on what was being edited."""
    widget = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    widget.setText(text)
    widget.setMenu(menu)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return widget


def action(parent: QWidget, text: str, run: Callable[[], object], *keys: str) -> QAction:
    made = QAction(text, parent)
    made.setShortcuts([QKeySequence(key) for key in keys])
    made.triggered.connect(lambda: run())
    return made


def row(*parts: Part, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margin)


def column(*parts: Part, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin)


def _filled(layout: QBoxLayout, parts: Sequence[Part], margin: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(8)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addStretch(1)
    return layout


def frame(layout: QLayout, role: str = "") -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


@contextmanager
def busy_cursor() -> Iterator[None]:
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()


def show_dialog(dialog: QDialog, modal: bool = True) -> None:
    """Over its window, without an event loop of its own. It is deleted when it closes."""
    dialog.finished.connect(dialog.deleteLater)
    dialog.open() if modal else dialog.show()


def confirm(parent: QWidget, question: str, yes: str, no: str = "") -> bool:
    box = QMessageBox(QMessageBox.Icon.Question, "Inktune", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    agree = box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(no or tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    return box.clickedButton() is agree


def ask_text(parent: QWidget, title: str, question: str, text: str, on_answer: Callable[[str], object]) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    dialog.setTextValue(text)
    dialog.textValueSelected.connect(lambda answer: on_answer(answer.strip()))
    show_dialog(dialog)


def ask_folder(parent: QWidget, title: str) -> Path | None:
    return _remembered(QFileDialog.getExistingDirectory(parent, title, _last_folder()))


def ask_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    return _remembered(QFileDialog.getOpenFileName(parent, title, _last_folder(), kinds)[0])


def ask_files(parent: QWidget, title: str, kinds: str) -> list[Path]:
    names = QFileDialog.getOpenFileNames(parent, title, _last_folder(), kinds)[0]
    _remembered(names[0] if names else "")
    return [Path(name) for name in names]


def ask_new_path(parent: QWidget, title: str, suggested_name: str, kinds: str = "") -> Path | None:
    """A file or folder to write. With `kinds`, it gets the suggested name's extension if it has none."""
    dialog = QFileDialog(parent, title, _last_folder(), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(suggested_name).suffix if kinds else "")
    dialog.selectFile(suggested_name)
    return _remembered(dialog.selectedFiles()[0] if dialog.exec() else "")


def _last_folder() -> str:
    return str(preferences.recall("last_folder", str(Path.home())))


def _remembered(name: str) -> Path | None:
    if not name:
        return None
    preferences.remember("last_folder", str(Path(name).parent))
    return Path(name)
