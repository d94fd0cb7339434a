"""Pre-labelling from the window, while the user goes on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from inktune.events import Event, PageRead
from inktune.models.offline import offers_stand_ins
from inktune.reading import progress
from inktune.translation import tr
from inktune_app.label.place import Place
from inktune_app.shell.jobs import JobThread


class PageReading(QObject):
    running = Signal(bool)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._place, self._session = place, place.session
        self._job: JobThread | None = None
        self._failed: Callable[[], None] | None = None  # the last order, if a download stopped it
        place.page_changed.connect(self._hurry_this_page)
        self._session.stand_ins_chosen.connect(self._try_again)

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def resume(self) -> None:
        if not self._session.project.read_only and progress.is_unfinished(self._session.project):
            self.read_all()

    def read_all(self) -> None:
        self._start(tr("Reading pages"), "prelabel")

    def read_page(self) -> None:
        if self._place.page:
            self._start(tr("Reading the page"), "prelabel", page_ids=[self._place.page.id])

    def undo(self) -> None:
        if self._job:
            self._session.say(tr("Pages are still being read. Cancel that first."))
        elif progress.undoable_pages(self._session.project):
            self._start(tr("Undoing the reading"), "undo_reading")
        else:
            self._session.say(tr("There is no reading to undo."))

    def _start(self, title: str, function: str, **arguments: object) -> None:
        if self._job is None:
            self._failed, self._order = None, partial(self._start, title, function, **arguments)
            arguments["project"] = self._session.project.folder
            self._job = self._session.start_job(title, f"inktune.reading.prelabel:{function}", arguments)
            self._job.worth_waiting_for = False  # it resumes
            self._job.reported.connect(self._hear)
            self._job.cancelled.connect(self._do_not_resume)
            self._job.failed.connect(self._remember_failure)
            for ending in (self._job.succeeded, self._job.failed, self._job.cancelled):
                ending.connect(self._end)
            self.running.emit(True)
        self._hurry_this_page()

    def _remember_failure(self, message: str) -> None:
        self._failed = self._order if offers_stand_ins(message) else None

    def _try_again(self) -> None:
        if self._failed:
            self._failed()

    def _hurry_this_page(self) -> None:
        if self._job and self._place.page:
            self._job.send(self._place.page.id)

    def _hear(self, event: Event) -> None:
        if isinstance(event, PageRead) and self._place.page and event.page_id == self._place.page.id:
            self._session.look_for_changes()

    def _do_not_resume(self) -> None:
        self._session.attempt(lambda: progress.end(self._session.project))

    def _end(self) -> None:
        self._job = None
        self.running.emit(False)
