"""The Train workspace: a few choices and one button."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QScrollArea, QWidget

from inktune.events import Event, Progress, RunStarted
from inktune.models.offline import built_in_base, offers_stand_ins
from inktune.tasks import get_task
from inktune.training.run_names import delete_run
from inktune.training.runs import Run, list_runs
from inktune.training.settings import Settings
from inktune.training.task import Task
from inktune.translation import tr
from inktune.wording import count
from inktune_app.shell.job_rows import describe, fill
from inktune_app.shell.jobs import JobThread
from inktune_app.shell.outcomes import use_stand_ins
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, button, column, frame, label, progress_bar, row, set_role
from inktune_app.shell.workspace import Workspace
from inktune_app.train.choices import Choices
from inktune_app.train.run_view import RunView


class _Order(NamedTuple):
    settings: Settings
    name: str | None = None
    resume: bool = False


def _scrolling(contents: QWidget) -> QScrollArea:
    """For a small screen with a banner and jobs."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(contents)
    for each in (area.viewport(), contents):
        each.setAutoFillBackground(False)
    return area


class TrainWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.job: JobThread | None = None
        self.queue: list[_Order] = []
        self._started_run: Run | None = None
        self.choices, self.view = Choices(session), RunView(session)
        self.train = button(tr("Train"), lambda: self._order(_Order(self.choices.settings())), "primary")
        self.train.setMinimumHeight(36)
        self.pause = button(tr("Pause"), self._pause)
        self.pause.setCheckable(True)
        self.stop = button(tr("Stop and keep the best"), self._stop)
        self.stop.setToolTip(tr("Ends the run, keeps its best model and gives the verdict."))
        self._empty_queue = button("", self._drop_queue)
        self.status, self._bar = label(wrap=True), progress_bar(tr("Training"))
        self.runs, self.overlay = QComboBox(placeholderText=tr("no run yet")), QCheckBox(tr("With earlier runs"))
        self.runs.setAccessibleName(tr("Run on show"))
        parts = (self.choices, self.train, self._bar, self.status, row(self.pause, self.stop), self._empty_queue)
        form = _scrolling(frame(column(*parts, self.choices.advice, STRETCH)))
        panel = frame(column(form, row(self.runs, self.overlay), margin=12), "card")
        panel.setFixedWidth(350)
        self.setLayout(row(panel, self.view, margin=12))
        for signal in (self.runs.activated, self.overlay.toggled, self.choices.kind.changed):
            signal.connect(lambda: self._show_run(self.runs.currentText()))
        self.view.continued.connect(self.choices.continue_from)
        self._show_controls()

    def reveal(self, what: object) -> None:
        """A run's name shows it, and a `Run` resumes it."""
        self.choices.refresh()
        if isinstance(what, Run):
            self._order(_Order(Settings(), what.name, resume=True))
        self._show_run(what if isinstance(what, str) else self.runs.currentText())

    def _show_run(self, name: str) -> None:
        runs = {run.name: run for run in list_runs(self.session.project)}
        self.runs.clear()
        self.runs.addItems(list(runs))
        self.runs.setCurrentIndex(max(self.runs.findText(name), 0))
        shown = runs.pop(self.runs.currentText(), None)
        self.view.show_run(shown, list(runs.values()) if self.overlay.isChecked() else [], self.choices.kind.task.name)

    def _order(self, order: _Order) -> None:
        self.queue.append(order)
        self._start_next()

    def _start_next(self) -> None:
        if self.queue and not self.job:
            self.choices.training = True
            self.choices.checking.stop()
            self._ordered = self.queue.pop(0)
            arguments = {"project": self.session.project.folder, **self._ordered._asdict()}
            self.job = self.session.start_job(tr("Training"), "inktune.training.train:train", arguments)
            self.job.reported.connect(self._hear)
            self.job.cancelled.connect(self._tidy_up)
            self.job.failed.connect(self._offer_a_built_in_base)
            for ending in (self.job.succeeded, self.job.failed, self.job.cancelled):
                ending.connect(self._end)
            self._started_run = None
            self.stop.setEnabled(True)
            self.pause.setChecked(False)
            self._hear(Progress(tr("Starting")))
            self.view.starting = True
            self.view.show_run(None, planned=self._ordered.settings.task)
        self._show_controls()

    def _hear(self, event: Event) -> None:
        if isinstance(event, Progress) and not self.pause.isChecked():
            self.status.setText(describe(event))
            fill(self._bar, event)
        elif isinstance(event, RunStarted):
            self.view.starting = False
            self._started_run = Run(self.session.project, event.run)
            self._show_run(event.run)

    def _offer_a_built_in_base(self, message: str) -> None:
        task = get_task(self._ordered.settings.task)
        if offers_stand_ins(message) and (base := built_in_base(task.role)):
            self.session.offered.emit(tr("Train {base} instead", base=base), partial(self._train_built_in, task, base))

    def _train_built_in(self, task: Task, base: str) -> None:
        use_stand_ins(self.session)
        self.choices.kind.choose(task)
        self.choices.set_base(base)
        self.session.visit.emit("Train", None)
        self._order(_Order(self.choices.settings()))

    def _pause(self) -> None:
        if self.job:
            self.job.pause(self.pause.isChecked())
            self.status.setText(
                tr("Paused. The time budget stands still.") if self.pause.isChecked() else tr("Going on")
            )
            self._show_controls()

    def _stop(self) -> None:
        if self.job:
            self.job.stop()
            self.stop.setEnabled(False)
            self.pause.setChecked(False)

    def _drop_queue(self) -> None:
        self.queue.clear()
        self._show_controls()

    def _tidy_up(self) -> None:
        if (run := self._started_run) and (run.has_model or run.checkpoint_file.exists()):
            self.session.say(tr("Cancelled. Under Models, {run} can be resumed or deleted.", run=run.name))
        elif run and run.exists:
            self.session.attempt(lambda: delete_run(self.session.project, run))

    def _end(self) -> None:
        self.job, self.choices.training, self.view.starting = None, False, False
        self._show_run(self.runs.currentText())
        self.session.models_changed.emit()
        self._start_next()

    def _show_controls(self) -> None:
        self.train.setText(tr("Queue another run") if self.job else tr("Train"))
        set_role(self.train, "" if self.job else "primary")
        self.choices.advice.setVisible(self.job is None)
        self.pause.setText(tr("Go on") if self.pause.isChecked() else tr("Pause"))
        for part in (self._bar, self.status, self.pause, self.stop):
            part.setVisible(self.job is not None)
        self._empty_queue.setText(tr("Drop the {runs}", runs=count(len(self.queue), "waiting run")))
        self._empty_queue.setVisible(bool(self.queue))
