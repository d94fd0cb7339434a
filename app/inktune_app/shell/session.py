"""What the workspaces share: the open project, its undo history, its jobs and its messages."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from inktune.errors import InktuneError, explain
from inktune.events import Finished
from inktune.project.codes import codes_of
from inktune.project.edits import Edit
from inktune.project.history import History, Work
from inktune.project.kinds import kinds_in_use, turn_off, turn_on
from inktune.project.records import Box, Kind
from inktune.project.store import Project
from inktune.project.tally import Tally
from inktune.translation import tr
from inktune_app.shell.jobs import JobThread
from inktune_app.shell.memory import give_back_gaps
from inktune_app.shell.outcomes import announce_failure, announce_success
from inktune_app.shell.waiting import waiting_for

Result = TypeVar("Result")

_POLL_MILLISECONDS = 1000


class Session(QObject):
    changed = Signal(object)  # the Edit that was stored, or None if anything may have changed
    stepped = Signal(object)  # the Edit by which undo or redo took a step
    models_changed = Signal()  # runs, installed models, or the choice of them
    kinds_changed = Signal()  # `kinds`, those that the project has in use
    message = Signal(str, bool, list, bool)  # text, whether it is a problem, details, whether it stays
    offered = Signal(str, object)  # a remedy for the last message: its caption, and what to call
    stand_ins_chosen = Signal()  # the built-in models now pre-label, so what failed for a download can run
    job_started = Signal(object)
    visit = Signal(str, object)  # a workspace's name, and what it should reveal

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window = window
        self._project: Project | None = None
        self.jobs: list[JobThread] = []
        self.kinds = [Kind.TEXT]
        self._is_waiting = False
        # The Label workspace puts its own here. It stores text that is being typed, and says whether it could.
        self.settle: Callable[[], bool] = lambda: True
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self.look_for_changes)
        self.changed.connect(self._keep_up)
        self.changed.connect(self._follow_kinds)

    @property
    def is_open(self) -> bool:
        return self._project is not None

    @property
    def project(self) -> Project:
        assert self._project
        return self._project

    def open(self, project: Project) -> None:
        self._project = project
        self.history = History(project, self._wait_for)
        self._version = project.db.version()
        self.codes = codes_of(project)
        self.kinds, self.tally = kinds_in_use(project), Tally(project)
        self._poll.start()

    def close(self) -> None:
        self._poll.stop()
        for job in self.jobs:
            job.blockSignals(True)
            job.cancel()
        for job in self.jobs:
            job.wait()
            job.deleteLater()
        self.jobs.clear()
        self.settle = lambda: True
        if self._project:
            self._project.close()
            self._project = None

    def say(self, text: str, details: Sequence[str] = (), lasting: bool = False) -> None:
        self.message.emit(text, False, list(details), lasting or bool(details))

    def complain(self, text: str, details: Sequence[str] = ()) -> None:
        self.message.emit(text, True, list(details), True)

    def result_of(self, make: Callable[[], Result]) -> Result | None:
        """Run something that may fail for a reason that the user should hear. None if it did."""
        try:
            return make()
        except (InktuneError, OSError) as error:
            self.complain(explain(error))
            return None

    def attempt(self, change: Callable[[], object]) -> bool:
        """The same, for a change that returns nothing. Returns whether it worked."""
        return self.result_of(lambda: change() or True) is not None

    def edit(self, edit: Edit, key: Hashable = None) -> Edit | None:
        """Store an edit, and only then tell the screen. Returns it with its new ids, or None if it failed."""
        if not edit:
            return edit
        if self._is_waiting:  # only a late reading can come now, and the large edit may hold its box
            return None
        if (stored := self.result_of(lambda: self.history.apply(edit, key))) is not None:
            self.changed.emit(stored)
        return stored

    def edit_many(self, make: Work) -> Edit | None:
        """The same, where working the edit out may take long too. `make` runs on another thread."""
        edit = self.result_of(lambda: self._wait_for(make)) if self.settle() else None
        return edit and self.edit(edit)

    def _wait_for(self, work: Work) -> Edit:
        self._is_waiting = True
        try:
            return waiting_for(self.window, self.project, work)
        finally:
            self._is_waiting = False

    def undo(self) -> None:
        if not self.settle():
            return
        if self.history.done:
            name = self.history.done[-1].name
            self.attempt(lambda: self._announce(self.history.undo(), tr("Undid: {step}", step=name)))
        else:
            self.say(tr("There is nothing to undo. Older states are under File > Restore a backup."))

    def redo(self) -> None:
        if self.settle() and self.history.undone:
            name = self.history.undone[-1].name
            self.attempt(lambda: self._announce(self.history.redo(), tr("Redid: {step}", step=name)))

    def _keep_up(self, edit: Edit | None) -> None:
        if edit is None:
            self.codes, self.tally = codes_of(self.project), Tally(self.project)
        else:
            self.tally.follow(edit)

    def use_kind(self, kind: Kind, wanted: bool) -> bool:
        worked = self.attempt(lambda: (turn_on if wanted else turn_off)(self.project, kind))
        self._follow_kinds(None)
        return worked

    def _follow_kinds(self, edit: Edit | None) -> None:
        def kind_of(box: Box | None) -> Kind:
            return box.kind if box and not box.deleted else Kind.TEXT

        may_differ = edit is None or any(kind_of(before) is not kind_of(after) for before, after in edit.boxes)
        if may_differ and (kinds := kinds_in_use(self.project)) != self.kinds:
            self.kinds = kinds
            self.kinds_changed.emit()

    def _announce(self, edit: Edit, text: str) -> None:
        self.changed.emit(edit)
        self.stepped.emit(edit)
        if len(edit.boxes) > 1 or edit.pages:  # a change to one box speaks for itself
            self.say(text)

    def look_for_changes(self) -> None:
        """Notice what a job, a command or another window has stored."""
        if self._project and (version := self._project.db.version()) not in (None, self._version):
            self._version = version
            self.changed.emit(None)

    def start_job(
        self,
        title: str,
        job: str,
        arguments: Mapping[str, object],
        on_success: Callable[[Finished], object] | None = None,
        *,
        rewrites_labels: bool = False,
        hidden: bool = False,
    ) -> JobThread:
        """Run `job` ("module:function") in a worker process. Unless `on_success` does, the result is announced.

        `rewrites_labels` clears the undo history when it ends. A `hidden` job has no row with a Cancel button.
        """
        self.settle()
        thread = JobThread(self, title, job, arguments)
        thread.worth_waiting_for = not hidden

        def succeed(finished: Finished) -> None:
            if rewrites_labels and self.is_open:
                self.history.clear()
            self._forget(thread)
            if on_success:
                on_success(finished)
            else:
                announce_success(self, thread, finished, arguments.get("out"))

        thread.succeeded.connect(succeed)
        thread.failed.connect(lambda message: announce_failure(self, thread, message))
        thread.finished.connect(lambda: self._forget(thread))
        self.jobs.append(thread)
        if not hidden:
            self.job_started.emit(thread)
        thread.start()
        return thread

    def _forget(self, thread: JobThread) -> None:
        if thread in self.jobs:
            self.jobs.remove(thread)
            thread.wait()
            thread.deleteLater()
            give_back_gaps()
            self.look_for_changes()
