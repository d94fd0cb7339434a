"""Buttons for the project's characters that a keyboard lacks."""

import unicodedata
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from inktune.project.edits import Edit
from inktune.project.records import Kind, only
from inktune.project.search import is_unusual, unusual_characters
from inktune.translation import tr
from inktune_app.label.place import Place
from inktune_app.label.text_field import TextField
from inktune_app.shell.widgets import action, label, menu_button, named, row

_BUTTONS, _MOST = 9, 200
_DELAY_MILLISECONDS = 300  # the page comes first


class Palette(QWidget):
    def __init__(self, place: Place, field: TextField) -> None:
        super().__init__()
        self._project, self._field = place.session.project, field
        self.characters: list[str] = []
        self._actions = [action(self, "", partial(self._insert, i), f"Alt+{i + 1}") for i in range(_BUTTONS)]
        self._buttons = [QToolButton(self) for _ in range(_BUTTONS)]
        for each, its_action in zip(self._buttons, self._actions, strict=True):
            each.setDefaultAction(its_action)
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._menu = QMenu(self)
        self._more = named(menu_button("…", self._menu), tr("More characters"))
        self._caption = label(tr("Insert:"), "quiet")
        self.setLayout(layout := row(self._caption, *self._buttons, self._more))
        layout.setSpacing(0)
        self.setFixedHeight(self._more.sizeHint().height())
        self._due = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._due.timeout.connect(lambda: self._add(unusual_characters(self._project)))
        self._due.start()
        self._show()
        place.session.changed.connect(self._follow)

    def _follow(self, edit: Edit | None) -> None:
        if edit is None:
            self._due.start()
        else:
            lines = only(Kind.TEXT, (box for _, box in edit.boxes[:100] if box))
            self._add([each for box in lines for each in box.text if is_unusual(each)])

    def _add(self, characters: list[str]) -> None:
        """At the end, so that no key changes its meaning under the user's fingers."""
        if (grown := list(dict.fromkeys(self.characters + characters))[:_MOST]) != self.characters:
            self.characters = grown
            self._show()

    def _show(self) -> None:
        for index, (each, its_action) in enumerate(zip(self._buttons, self._actions, strict=True)):
            each.setVisible(index < len(self.characters))
            if index < len(self.characters):
                its_action.setText(_face(self.characters[index]))
                each.setAccessibleName(_name(self.characters[index]))
                its_action.setToolTip(f"{_name(self.characters[index])} (Alt+{index + 1})")
        self._menu.clear()
        for index, character in list(enumerate(self.characters))[_BUTTONS:]:
            self._menu.addAction(
                action(self._menu, f"{_face(character)}\t{_name(character)}", partial(self._insert, index))
            )
        self._caption.setVisible(bool(self.characters))
        self._more.setVisible(len(self.characters) > _BUTTONS)

    def _insert(self, index: int) -> None:
        if not self._field.isReadOnly():
            self._field.insertPlainText(self.characters[index])
            self._field.setFocus()


def _face(character: str) -> str:
    return f"◌{character}" if unicodedata.combining(character) else character


def _name(character: str) -> str:
    return unicodedata.name(character, f"U+{ord(character):04X}").capitalize()
