"""Confirming lines and moving among them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from inktune.project import labelling
from inktune_app.label.line_list import LineList
from inktune_app.label.place import Place

_NO_TEXT = "This box has no text yet. Type it, mark it unreadable with F4, or pass it with Down."


class Proofreading:
    def __init__(self, place: Place, lines: LineList) -> None:
        self._place, self._lines, self._session = place, lines, place.session
        self._offered: set[int] = set()  # as the least sure

    def enter(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():  # a held key would confirm lines faster than anyone reads
            return
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.confirm_page()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.confirm_in_view()
        else:
            self.confirm()

    def confirm(self) -> None:
        place = self._place
        if not self._session.settle():
            return
        if place.box is None:
            self.step(1)
        elif not place.box.text.strip():
            self._session.say(_NO_TEXT)
        else:
            waited = not place.box.checked
            if self._session.edit(labelling.confirm(place.selected, place.seen)) is not None:
                self._go_on(place.row, to_waiting=waited)

    def confirm_in_view(self) -> None:
        place = self._place
        if not (self._session.settle() and (boxes := self._lines.boxes_in_view())):
            return
        if self._session.edit(labelling.confirm(boxes, {box.id for box in boxes})) is not None:
            self._go_on([box.id for box in place.boxes].index(boxes[-1].id), to_waiting=False)
            self._lines.scroll_to_top(place.row)

    def confirm_page(self) -> None:
        place = self._place
        if not (place.page and self._session.settle()):
            return
        if self._session.edit(labelling.confirm_page(place.page, place.boxes, place.seen)) is None:
            return
        if empty := [box.id for box in place.boxes if not box.confirmed]:
            place.select(empty[:1])
            self._session.say(_NO_TEXT)
        else:
            self._next_page()

    def mark_unreadable(self) -> None:
        place = self._place
        if self._session.settle() and place.box and self._session.edit(labelling.mark_unreadable(place.selected)):
            self._go_on(place.row, to_waiting=True)

    def step(self, by: int) -> None:
        place = self._place
        if 0 <= (row := place.row + by) < len(place.boxes):
            place.select([place.boxes[row].id])
        elif place.flip(by) and place.boxes:
            place.select([place.boxes[0 if by > 0 else -1].id])

    def least_sure(self) -> None:
        """Again and again, it goes through the page's suggestions from the least sure up."""
        place = self._place
        waiting = sorted((box for box in place.boxes if not box.confirmed), key=lambda box: box.score or 0)
        unvisited = [box for box in waiting if box != place.box and box.id not in self._offered]
        if not unvisited:
            self._offered.clear()
        if found := unvisited or waiting:
            self._offered.add(found[0].id)
            place.select([found[0].id])
        else:
            self._session.say("Every line on this page is confirmed.")

    def _go_on(self, row: int, to_waiting: bool) -> None:
        boxes = self._place.boxes
        later = [box for box in boxes[row + 1 :] if not (to_waiting and box.checked)]
        passed = [box for box in boxes[:row] if not box.confirmed and to_waiting]
        if following := later or passed:
            self._place.select([following[0].id])
        else:
            self._next_page()

    def _next_page(self) -> None:
        if not self._place.flip(1):
            self._session.say("That was the last page in the list.")
