"""Small builders that every workspace uses. What they show is always plain text, never markup."""

import html
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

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


def by_tab(widget: Widget) -> Widget:
    """Tab reaches it, but a click leaves the focus where it is, with the text that is being typed."""
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always made so."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>"


def line_edit(name: str, clearable: bool = False) -> QLineEdit:
    """Its name shows in it while it is empty."""
    return named(QLineEdit(placeholderText=name, clearButtonEnabled=clearable), name)


def text_box(name: str, read_only: bool = True) -> QPlainTextEdit:
    return named(QPlainTextEdit(readOnly=read_only, tabChangesFocus=True), name)


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    widget.setAutoDefault(False)
    widget.clicked.connect(lambda: on_click())
    return widget


def menu_button(text: str, menu: QMenu) -> QToolButton:
    widget = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    widget.setText(text)
    widget.setAccessibleName(text.removesuffix(" ▾"))
    widget.setMenu(menu)
    return by_tab(widget)


def action(parent: QWidget, text: str, run: Callable[[], object], *keys: str) -> QAction:
    made = QAction(text, parent)
    made.setShortcuts([QKeySequence(key) for key in keys])
    made.triggered.connect(lambda: run())
    return made


def set_role(widget: QWidget, role: str) -> None:
    widget.setProperty("role", role)
    widget.style().polish(widget)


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


def progress_bar(name: str) -> QProgressBar:
    """Busy, until it is given a range."""
    return named(QProgressBar(textVisible=False, maximum=0), name)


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
