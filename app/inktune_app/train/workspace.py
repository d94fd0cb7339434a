"""The Train workspace: three choices and one button."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QProgressBar, QSpinBox

from inktune.events import Event, Progress, RunStarted
from inktune.models.catalog import Role
from inktune.project.records import Split
from inktune.training.runs import Run, delete_run, list_runs
from inktune.training.settings import DEFAULT_MINUTES, Settings
from inktune_app.models.choice import ModelChoice
from inktune_app.shell.job_rows import describe, fill
from inktune_app.shell.jobs import JobThread
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, button, column, frame, label, row
from inktune_app.shell.workspace import Workspace
from inktune_app.train.run_view import RunView

_ABOUT_FREEZING = {
    True: "Only the last layers learn. Quick on any computer, and enough for print.",
    False: "The whole network learns. For handwriting and other unfamiliar looks; slow without a GPU.",
}


class TrainWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.job: JobThread | None = None
        self._started_run: Run | None = None
        self.base = ModelChoice(session.project, Role.READER)
        self.freeze = QCheckBox("Freeze the backbone")
        self.minutes = QSpinBox(minimum=1, maximum=10_000, value=DEFAULT_MINUTES, prefix="at most ", suffix=" min")
        self.train = button("Train", self._train, "primary")
        self.train.setMinimumHeight(40)
        self.stop = button("Stop and keep the best", self._stop)
        self.cancel = button("Cancel", lambda: self.job.cancel() if self.job else None)
        self.device, self.status = label("Looking for a GPU…", "quiet", wrap=True), label(wrap=True)
        self._data, self._about_freezing = label(wrap=True), label(role="quiet", wrap=True)
        self._bar = QProgressBar(textVisible=False)
        self.runs = QComboBox(placeholderText="none yet")
        self.view = RunView(session)
        self._lay_out()
        self.freeze.toggled.connect(lambda frozen: self._about_freezing.setText(_ABOUT_FREEZING[frozen]))
        self.freeze.setChecked(True)
        self.runs.activated.connect(lambda: self._show_run(self.runs.currentText()))
        session.models_changed.connect(self.base.refresh)
        session.changed.connect(lambda: self._count_lines() if self.isVisible() else None)
        self._show_controls()
        job = "inktune.training.device:report_device"
        session.start_job("Loading Paddle", job, {}, lambda found: self._show_device(found.summary), hidden=True)

    def _lay_out(self) -> None:
        choices = column(
            *(label("Confirmed lines", "heading"), self._data, label("Base model", "heading"), self.base),
            *(self.freeze, self._about_freezing, label("Time", "heading"), self.minutes, self.device),
            *(self.train, self._bar, self.status, row(self.stop, self.cancel), STRETCH),
            *(label("Show the run", "quiet"), self.runs),
            margin=14,
        )
        choices.setSpacing(10)
        panel = frame(choices, "card")
        panel.setFixedWidth(310)
        self.setLayout(row(panel, self.view, margin=14))

    def reveal(self, what: object) -> None:
        """A run's name shows it, and a `Run` resumes it."""
        self.base.refresh()
        self._count_lines()
        if isinstance(what, Run):
            self._start(Settings(), name=what.name, resume=True)
        self._show_run(what if isinstance(what, str) else self.runs.currentText())

    def _show_run(self, name: str) -> None:
        runs = {run.name: run for run in list_runs(self.session.project)}
        self.runs.clear()
        self.runs.addItems(list(runs))
        self.runs.setCurrentIndex(max(self.runs.findText(name), 0))
        self.view.show_run(runs.get(self.runs.currentText()))

    def _count_lines(self) -> None:
        lines = self.session.project.confirmed_by_split()
        text = ",  ".join(f"{lines[split]:,} {split}" for split in Split)
        moves = "\nSome of train will move to val." if lines[Split.TRAIN] and not lines[Split.VAL] else ""
        self._data.setText(text + moves)

    def _show_device(self, description: str) -> None:
        self.device.setText(f"Trains on {description}.")

    def _train(self) -> None:
        self._start(
            Settings(base=self.base.name, freeze_backbone=self.freeze.isChecked(), minutes=self.minutes.value())
        )

    def _start(self, settings: Settings, **arguments: object) -> None:
        if self.job:
            self.session.say("A run is training already. Wait for it, or stop it.")
            return
        arguments |= {"project": self.session.project.folder, "settings": settings}
        self.job = self.session.start_job("Training", "inktune.training.train:train", arguments)
        self.job.reported.connect(self._hear)
        self.job.cancelled.connect(self._tidy_up)
        for ending in (self.job.succeeded, self.job.failed, self.job.cancelled):
            ending.connect(self._end)
        self._started_run = None
        self._hear(Progress("Starting"))
        self._show_controls()

    def _hear(self, event: Event) -> None:
        if isinstance(event, Progress):
            self.status.setText(describe(event))
            fill(self._bar, event)
        elif isinstance(event, RunStarted):
            self._started_run = Run(self.session.project, event.run)
            self._show_device(event.device)
            self._show_run(event.run)

    def _stop(self) -> None:
        if self.job:
            self.job.stop()
            self.stop.setEnabled(False)

    def _tidy_up(self) -> None:
        if (run := self._started_run) and run.has_model:
            self.session.say(f"Cancelled. Under Models, {run.name} can be resumed or deleted.")
        elif run and run.exists:
            self.session.attempt(lambda: delete_run(self.session.project, run))

    def _end(self) -> None:
        self.job = None
        self._show_controls()
        self._show_run(self.runs.currentText())
        self.session.models_changed.emit()

    def _show_controls(self) -> None:
        for each in (self.base, self.freeze, self.minutes, self.train):
            each.setEnabled(self.job is None)
        for part in (self._bar, self.status, self.stop, self.cancel):
            part.setVisible(self.job is not None)
        self.stop.setEnabled(True)
