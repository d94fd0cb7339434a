"""The field for the selected picture's class. A name becomes a class with Enter, and not letter by letter."""

from PySide6.QtGui import QFocusEvent

from inktune.project.classes import begin_class
from inktune.project.records import Box
from inktune_app.label.class_choice import Classes, ClassField
from inktune_app.label.place import Place


class PictureField(ClassField):
    def __init__(self, place: Place, classes: Classes) -> None:
        super().__init__(classes)
        self._place = place
        self._box: Box | None = None
        self._shown = ""  # what the field held when it last agreed with the store
        self.setReadOnly(place.session.project.read_only)

    def show_box(self, box: Box | None) -> None:
        if box is None or not self.is_typed:
            self._box = box
            self.setText(box.text if box else "")
            self._shown = self.text()
            self._offer_to_replace()

    @property
    def is_typed(self) -> bool:
        return self.text() != self._shown

    def take_typed(self) -> str:
        """The field then shows the box's own class again."""
        typed = self.text()
        self.setText(self._shown)
        self._offer_to_replace()
        return typed

    def settle(self) -> bool:
        """A name that is left half typed is kept on the box, unconfirmed."""
        self.close_completions()
        box = self._place.find(self._box.id) if self._box else None
        if box is None or not self.is_typed:
            return True
        before, self._shown = self._shown, self.text()
        if self._place.session.edit(begin_class(box, self.text())) is None:
            self._shown = before
            return False
        return True

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._offer_to_replace()

    def _offer_to_replace(self) -> None:
        """Without the focus, a selection would show a caret all the same."""
        if self.hasFocus() and not self.is_typed:
            self.selectAll()
