"""One run, live or past. It reads the run's own events, so a run from the command line shows the same way."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from inktune.evaluation.verdict import Outcome
from inktune.events import Failed, Note, Validated
from inktune.models.catalog import Role
from inktune.tasks import DEFAULT_TASK, get_task
from inktune.training.runs import Run, Status, run_records
from inktune.translation import tr, translated
from inktune_app.models import run_actions
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, button, column, frame, label, row
from inktune_app.train.curves import Curves
from inktune_app.train.samples import SampleLines

_POLL_MILLISECONDS = 500
_MOST_EARLIER_RUNS = 5
_ENOUGH_LINES = 50
_SIGNS = {Outcome.BETTER: "✓", Outcome.FIRST: "✓", Outcome.UNCLEAR: "?", Outcome.WORSE: "⚠"}


class RunView(QWidget):
    continued = Signal(object)  # the run that is to be the next one's base

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._run: Run | None = None
        self._offset, self._notes = 0, list[str]()
        self.starting = False  # a run has been ordered, and has no folder yet
        self.curves = Curves()
        self.verdict, self.notes = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        self.details = label(wrap=True)
        self.review = button("", self._review, "primary")
        self.use = button(tr("Use for pre-labelling"), self._use)
        self.go_on = button(tr("Continue from it"), lambda: self.continued.emit(self._run))
        self.go_on.setToolTip(tr("Makes it the base of the next run, for when more labels are confirmed."))
        self.samples = SampleLines()
        summary = column(
            self.verdict, self.details, self.notes, row(self.review, self.use, self.go_on, STRETCH), margin=12
        )
        self._sample_title = label(role="quiet")
        self._sample_card = frame(column(self._sample_title, self.samples, margin=10), "card")
        self.setLayout(layout := column(frame(summary, "card"), self.curves, self._sample_card))
        layout.setStretch(1, 1)
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._catch_up)
        self.show_run(None)

    def show_run(self, run: Run | None, earlier: Sequence[Run] = (), planned: str = DEFAULT_TASK) -> None:
        """With no run, the empty curves are those of the `planned` task."""
        self._run, self._offset, self._notes = run, 0, []
        tasks = {each.name: record.settings.task for each, record in run_records(self._session.project)}
        self._task = task = get_task(tasks.get(run.name if run else "", planned))
        alike = [each for each in earlier if tasks.get(each.name) == task.name][:_MOST_EARLIER_RUNS]
        self.curves.earlier = {
            each.name: [event for event in each.events()[0] if isinstance(event, Validated)] for each in alike
        }
        self.curves.start(task)
        self.review.setText(tr("Review {noun} by {noun}", noun=translated(task.columns.noun)))
        self._sample_title.setText(
            tr("Validation {noun}s, and what the model makes of them now", noun=translated(task.columns.noun))
        )
        self._poll.start()
        self._catch_up()

    def _catch_up(self) -> None:
        if not self._session.attempt(self._read_run):
            self._poll.stop()

    def _read_run(self) -> None:
        run = self._run if self._run and self._run.exists else None
        # The status comes first, so that no event can be written between the last reading and "finished".
        status = run.status() if run else None
        verdict = run.record().verdict if run and status is not Status.RUNNING else None
        if status is not Status.RUNNING:
            self._poll.stop()
        if run:
            events, self._offset = run.events(self._offset)
            self.curves.add(events)
            self._notes += [each.text for each in events if isinstance(each, Note)]
            self._notes += [each.message for each in events if isinstance(each, Failed)]
        latest = next(reversed(self.curves.validations.values()), None)
        self.samples.show_lines(latest.examples if latest else (), self._task.columns)
        self._sample_card.setVisible(bool(latest and latest.examples))
        if verdict:
            self.verdict.setText(f"{_SIGNS[verdict.outcome]} {verdict.headline}")
        elif run:
            self.verdict.setText(
                tr("{run} is training on {device}.", run=run.name, device=run.record().device)
                if status is Status.RUNNING
                else tr("{run} was interrupted.", run=run.name)
            )
        elif self.starting:
            self.verdict.setText(tr("Getting ready to train. The curves appear here, and then a verdict."))
        elif self._task.role is Role.READER and (lines := self._confirmed_lines()) < _ENOUGH_LINES:
            self.verdict.setText(tr("Confirm about fifty lines in Label first. You have {lines:,}.", lines=lines))
        else:
            self.verdict.setText(tr("Click Train. The curves appear here, and then a verdict."))
        self.details.setText(verdict.details if verdict else "")
        self.details.setVisible(bool(self.details.text()))
        self.notes.setText("\n".join(list(dict.fromkeys(self._notes))[-3:]))
        self.notes.setVisible(bool(self._notes))
        self.review.setVisible(verdict is not None)
        self.go_on.setVisible(usable := verdict is not None and verdict.outcome is not Outcome.WORSE)
        self.use.setVisible(usable and bool(self._task.predictor))

    def _confirmed_lines(self) -> int:
        return sum(self._session.project.confirmed_by_split(self._task.kind).values())

    def _review(self) -> None:
        if self._run:
            self._session.visit.emit("Review", self._run.record().evaluation)

    def _use(self) -> None:
        if self._run:
            run_actions.use_run(self._session, self._run)
