"""Reading single boxes as they are drawn or reshaped, in a worker that keeps the model loaded."""

from collections.abc import Hashable
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject

from inktune.events import BoxRead, Event
from inktune.models import catalog
from inktune.project.edits import Edit
from inktune.project.records import Box, Kind, only
from inktune.reading.single import takes_a_reading, with_reading
from inktune.translation import tr
from inktune_app.label.place import Place
from inktune_app.shell.jobs import JobThread


class _Request(NamedTuple):
    box: Box
    undo_key: Hashable


class LiveReader(QObject):
    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._place, self._session = place, place.session
        self._job: JobThread | None = None
        self._model = ""  # the last that was started; if it failed, it is not tried again unasked
        self._numbers = count()
        self._waiting: dict[int, _Request] = {}
        self._session.models_changed.connect(self.retire)
        self._session.stand_ins_chosen.connect(self._read_the_selected)

    def warm_up(self) -> None:
        project = self._session.project
        if not project.read_only and (model := catalog.chosen(project, catalog.Role.READER)) != self._model:
            self.retire()
            self._model = model
            job, arguments = "inktune.reading.on_request:read_on_request", {"project": project.folder, "reader": model}
            self._job = self._session.start_job(tr("Reading the box"), job, arguments, lambda _: None, hidden=True)
            self._job.reported.connect(self._hear)
            self._job.failed.connect(self._give_up)

    def suggest(self, box: Box, undo_key: Hashable, find_direction: bool = False) -> None:
        """Does nothing for a box with a person's text, or of another kind."""
        if box.kind is Kind.TEXT and takes_a_reading(box):
            self._ask(box, undo_key, find_direction)

    def _read_the_selected(self) -> None:
        if (box := self._place.box) and not box.text:
            self.suggest(box, object())

    def read_again(self) -> None:
        if self._session.settle():
            if self._job is None:
                self._model = ""
            undo_key = object()
            lines = only(Kind.TEXT, self._place.selected)
            if self._place.box and not lines:
                self._session.say(tr("Only text is read box by box. The Kind menu suggests formulas and classes."))
            for box in lines:
                self._ask(box, undo_key, find_direction=False)

    def _ask(self, box: Box, undo_key: Hashable, find_direction: bool) -> None:
        self.warm_up()
        if self._job and (page := self._place.page):
            self._waiting[number := next(self._numbers)] = _Request(box, undo_key)
            self._job.send(
                (number, page, replace(box, angle=-90 * page.turn) if find_direction else box, find_direction)
            )

    def _hear(self, event: Event) -> None:
        if not (isinstance(event, BoxRead) and event.request in self._waiting and self._session.settle()):
            return
        asked, undo_key = self._waiting.pop(event.request)
        box = self._session.project.box(asked.id)
        if box is None or box.kind is not Kind.TEXT or not box.cuts_like(asked):
            return
        if takes_a_reading(box):
            self._place.seen.discard(box.id)
            self._session.edit(Edit(tr("Read"), ((box, with_reading(box, event.box)),)), undo_key)
        elif not takes_a_reading(asked):
            self._session.say(
                tr("The model reads “{text}”. Your text is kept; clear it to take the model's.", text=event.box.text)
            )

    def _give_up(self) -> None:
        if self.sender() is self._job:
            self._job = None
            self._waiting.clear()

    def retire(self) -> None:
        if self._job:
            self._job.send(None)  # it answers what it has been asked, and ends
        self._job, self._model = None, ""
