"""One run, live or past. It reads the run's own events, so a run from the command line shows the same way."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from inktune.evaluation.verdict import Outcome
from inktune.events import Failed, Note
from inktune.tasks import DEFAULT_TASK, get_task
from inktune.training.runs import Run, Status
from inktune_app.models import run_actions
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button, column, frame, label, row
from inktune_app.train.curves import Curves

_POLL_MILLISECONDS = 500
_SIGNS = {Outcome.BETTER: "✓", Outcome.UNCLEAR: "?", Outcome.WORSE: "⚠"}


class RunView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._run: Run | None = None
        self._offset, self._notes = 0, list[str]()
        self.curves = Curves(get_task(DEFAULT_TASK))
        self.verdict, self.notes = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        self.review = button("Review line by line", self._review, "primary")
        self.use = button("Use for pre-labelling", self._use)
        summary = row(column(self.verdict, self.notes), self.review, self.use, margin=12)
        summary.setStretch(0, 1)
        self.setLayout(layout := column(frame(summary, "card"), self.curves))
        layout.setStretch(1, 1)
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._catch_up)
        self.show_run(None)

    def show_run(self, run: Run | None) -> None:
        self._run, self._offset, self._notes = run, 0, []
        self.curves.clear()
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
        if verdict:
            self.verdict.setText(f"{_SIGNS[verdict.outcome]} {verdict.text}")
        elif run:
            self.verdict.setText(
                f"{run.name} is training." if status is Status.RUNNING else f"{run.name} was interrupted."
            )
        else:
            self.verdict.setText("Click Train. The curves appear here, and then a verdict.")
        self.notes.setText("\n".join(list(dict.fromkeys(self._notes))[-3:]))
        self.notes.setVisible(bool(self._notes))
        self.review.setVisible(verdict is not None)
        self.use.setVisible(verdict is not None and verdict.outcome is not Outcome.WORSE)

    def _review(self) -> None:
        if self._run:
            self._session.visit.emit("Review", self._run.record().evaluation)

    def _use(self) -> None:
        if self._run:
            run_actions.use_for_prelabelling(self._session, self._run.name)
