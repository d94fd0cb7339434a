"""Pre-labelling from the window, while the user goes on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from inktune.models.offline import offers_stand_ins
from inktune.reading import progress
from inktune.reading.labelled_pages import open_pages
from inktune.translation import tr
from inktune.wording import count
from inktune_app.label.place import Place
from inktune_app.shell.jobs import JobThread
from inktune_app.shell.questions import ask_which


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
            self._start(tr("Reading pages"), "prelabel", skip_labelled=progress.skips_labelled(self._session.project))

    def read_all(self, parent: QWidget) -> None:
        labelled, others = open_pages(self._session.project)
        only_others, all_of_them = tr("Only the other {pages}", pages=count(len(others), "page")), tr("Read them too")
        answer = all_of_them
        if labelled and not self._job:
            question = tr(
                "There are confirmed labels on {pages} already. Reading would keep them, but may suggest stray lines "
                "between them.",
                pages=count(len(labelled), "page"),
            )
            default = only_others if others else ""
            answer = ask_which(parent, question, [*filter(None, [default]), all_of_them], default=default)
        if answer:
            self._start(tr("Reading pages"), "prelabel", skip_labelled=answer == only_others)

    def read(self, page_ids: list[int]) -> None:
        if page_ids:
            self._start(tr("Reading pages"), "prelabel", page_ids=page_ids)

    def read_page(self) -> None:
        if self._place.page:
            self._start(tr("Reading the page"), "prelabel", page_ids=[self._place.page.id])

    def undo(self) -> None:
        if self._job or progress.undoable_pages(self._session.project):
            self._start(tr("Undoing the reading"), "undo_reading")
        else:
            self._session.say(tr("There is no reading to undo."))

    def _start(self, title: str, function: str, **arguments: object) -> None:
        if self._job:
            self._session.say(tr("Pages are still being read. Cancel that first."))
        else:
            self._failed, self._order = None, partial(self._start, title, function, **arguments)
            arguments["project"] = self._session.project.folder
            self._job = self._session.start_job(title, f"inktune.reading.prelabel:{function}", arguments)
            self._job.worth_waiting_for = "page_ids" in arguments  # a reading of all pages resumes
            self._job.reported.connect(self._place.follow_reading)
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

    def _do_not_resume(self) -> None:
        self._session.attempt(lambda: progress.end(self._session.project))

    def _end(self) -> None:
        self._job = None
        self.running.emit(False)
