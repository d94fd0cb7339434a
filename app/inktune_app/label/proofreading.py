"""Confirming boxes and moving among them. Going on keeps to one kind."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from inktune.project import labelling
from inktune.project.classes import give_class
from inktune.project.records import Kind, Origin, only
from inktune.translation import term, tr, translated
from inktune.wording import count
from inktune_app.label.box_words import noun_for
from inktune_app.label.line_list import LineList
from inktune_app.label.picture_field import PictureField
from inktune_app.label.place import Place

_LABELS = {Kind.TEXT: term("text"), Kind.FORMULA: "LaTeX", Kind.PICTURE: term("class"), Kind.INK: term("character")}


def _no_label(kind: Kind) -> str:
    return tr(
        "This box has no {label} yet. Type it, mark it unreadable with F4, or pass it with Down.",
        label=translated(_LABELS[kind]),
    )


class Proofreading:
    def __init__(self, place: Place, lines: LineList, class_field: PictureField) -> None:
        self._class_field = class_field
        self._place, self._lines, self._session = place, lines, place.session
        self._offered: set[int] = set()  # as the least sure
        self.drawing = False  # whether a drawing tool is in hand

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
        if self._class_field.is_typed:
            self.give_class(self._class_field.text())
        elif not self._session.settle():
            return
        elif place.box is None:
            self.step(1)
        elif not place.box.text.strip():
            self._session.say(_no_label(place.box.kind))
        else:
            waited = not place.box.checked
            if self._session.edit(labelling.confirm(place.selected, place.seen)) is not None:
                self._go_on(place.row, to_waiting=waited)

    def give_class(self, name: str) -> None:
        place = self._place
        if place.box:
            waited, typed = not place.box.checked, self._class_field.take_typed()
            edit = self._session.result_of(lambda: give_class(place.selected, name, place.seen))
            if edit is None or self._session.edit(edit) is None:
                self._class_field.setText(typed)
            else:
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
        if (edit := self._session.edit(labelling.confirm_page(place.page, place.boxes, place.seen))) is None:
            return
        name, unseen = place.page.name, [box for _, box in edit.boxes if box and box.origin is Origin.BULK]
        if empty := [box.id for box in only(Kind.TEXT, place.boxes) if not box.confirmed]:
            place.select(empty[:1])
            self._session.say(_no_label(Kind.TEXT))
        else:
            self._next_page()
            if unseen:
                said = tr(
                    "On {page}, that confirmed {lines} unseen. Ctrl+Z undoes it.",
                    page=name,
                    lines=count(len(unseen), "line"),
                )
                self._session.say(said)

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
        kind = place.box.kind if place.box else Kind.TEXT
        waiting = sorted((box for box in only(kind, place.boxes) if not box.confirmed), key=lambda box: box.score or 0)
        unvisited = [box for box in waiting if box != place.box and box.id not in self._offered]
        if not unvisited:
            self._offered.clear()
        if found := unvisited or waiting:
            self._offered.add(found[0].id)
            place.select([found[0].id])
        else:
            self._session.say(tr("Every {kind} on this page is confirmed.", kind=translated(noun_for(kind))))

    def _go_on(self, row: int, to_waiting: bool) -> None:
        boxes, done = self._place.boxes, self._place.boxes[row]
        later = [box for box in only(done.kind, boxes[row + 1 :]) if not (to_waiting and box.checked)]
        passed = [box for box in only(done.kind, boxes[:row]) if not box.confirmed and to_waiting]
        more_to_box = self.drawing and done.kind is not Kind.TEXT and not self._place.is_whole_page(done)
        if following := later or passed:
            self._place.select([following[0].id])
        elif not more_to_box:
            self._next_page()

    def _next_page(self) -> None:
        if not self._place.flip(1):
            self._session.say(tr("That was the last page in the list."))
