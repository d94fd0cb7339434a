"""Choosing a picture's class: by its number key, or by typing with completion."""

from functools import partial

from PySide6.QtCore import QObject, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QCompleter, QGridLayout, QLineEdit, QSizePolicy, QWidget

from inktune.limits import MAX_LABEL_LENGTH
from inktune.project.classes import KEYS, class_keys
from inktune.translation import tr
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button, by_tab, named, tooltip


def _number_key(event: QKeyEvent) -> int | None:
    key = event.key() - Qt.Key.Key_0
    return key if key in KEYS and not event.modifiers() & Qt.KeyboardModifier.ControlModifier else None


class Classes(QObject):
    """The project's classes and their keys, as they are now."""

    changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.session = session
        self.names: list[str] = []  # in alphabetical order
        self.keys: dict[int, str] = {}
        session.changed.connect(self._follow)
        self.refresh()

    def refresh(self) -> None:
        oldest_first = list(self.session.tally.classes())
        self.names, self.keys = sorted(oldest_first, key=str.casefold), class_keys(self.session.project, oldest_first)
        self.changed.emit()

    def _follow(self) -> None:
        if self.session.tally.classes().keys() != set(self.names):
            self.refresh()


class ClassField(QLineEdit):
    entered = Signal(object)  # the key event
    picked = Signal(str)  # a class, by its number key
    stepped = Signal(int)
    escaped = Signal()

    def __init__(self, classes: Classes) -> None:
        super().__init__(placeholderText=tr("Type a class, or press its number"), maxLength=MAX_LABEL_LENGTH)
        self.setObjectName("label")
        self.setAccessibleName(tr("Class"))
        self._classes, self._names = classes, QStringListModel(classes.names, self)
        self._completer = QCompleter(self._names, self)
        self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.setCompleter(self._completer)
        classes.changed.connect(self._list_names)

    def close_completions(self) -> bool:
        """Returns whether they were open."""
        popup = self._completer.popup()
        return bool(popup and popup.isVisible() and popup.close())

    def _list_names(self) -> None:
        self._names.setStringList(self._classes.names)

    def _is_key(self, event: QKeyEvent) -> bool:
        """With Alt, or where the digit cannot be part of a name."""
        untouched = self.selectedText() == self.text() and not any(name[0].isdigit() for name in self._classes.names)
        return untouched or bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.close_completions()
            self.entered.emit(event)
        elif key is Qt.Key.Key_Escape:
            if not self.close_completions():
                self.escaped.emit()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(-1 if key is Qt.Key.Key_Up else 1)
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._classes.session.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._classes.session.redo()
        elif (name := self._classes.keys.get(_number_key(event) or 0)) and self._is_key(event):
            if not event.isAutoRepeat():
                self.close_completions()
                self.picked.emit(name)
        else:
            super().keyPressEvent(event)


class ClassButtons(QWidget):
    """One for each number key, always in its own place."""

    picked = Signal(str)

    def __init__(self, classes: Classes, columns: int) -> None:
        super().__init__()
        self._classes, self._columns = classes, columns
        self.buttons = {key: button("", partial(self.pick, key), "class") for key in KEYS}
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for index, each in enumerate(self.buttons.values()):
            policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            policy.setRetainSizeWhenHidden(True)
            each.setSizePolicy(policy)
            layout.addWidget(by_tab(each), *divmod(index, columns))
            layout.setColumnStretch(index % columns, 1)
        classes.changed.connect(self._show)
        self._show()

    def take(self, event: QKeyEvent) -> bool:
        """Returns whether it was a number key, pressed while the buttons show."""
        if not ((key := _number_key(event)) and self.isVisible()):
            return False
        if not event.isAutoRepeat():
            self.pick(key)
        return True

    def pick(self, key: int) -> None:
        if name := self._classes.keys.get(key):
            self.picked.emit(name)
        else:
            self._classes.session.say(
                tr("No class has the key {key} yet. Type a class once, and it gets one.", key=key)
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show()

    def _show(self) -> None:
        room = self.width() // self._columns - 20
        for key, each in self.buttons.items():
            name = self._classes.keys.get(key, "")
            text = self.fontMetrics().elidedText(f"{key}  {name}", Qt.TextElideMode.ElideRight, room)
            named(each, tr("{name}, key {key}", name=name, key=key)).setText(text.replace("&", "&&"))
            each.setToolTip(tooltip(tr("{name} ({key}, or Alt+{key} while typing)", name=name, key=key)))
            each.setVisible(bool(name))
