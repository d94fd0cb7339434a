"""A row under the workspace for each running job: what it does, how long it has left, and Cancel."""

from PySide6.QtWidgets import QProgressBar, QWidget

from inktune.events import Event, Progress
from inktune.translation import tr
from inktune.wording import duration
from inktune_app.shell.jobs import JobThread
from inktune_app.shell.widgets import button, by_tab, label, progress_bar, row


def describe(progress: Progress) -> str:
    left = "" if progress.seconds_left is None else tr(", about {time} left", time=duration(progress.seconds_left))
    return progress.stage + left


def fill(bar: QProgressBar, progress: Progress) -> None:
    bar.setRange(0, 1000 if progress.total else 0)
    bar.setValue(1000 * progress.done // max(progress.total, 1))


class JobRow(QWidget):
    def __init__(self, job: JobThread) -> None:
        super().__init__()
        self.job = job
        self._text = label(job.title, wrap=True)
        self._bar = progress_bar(job.title)
        self._bar.setFixedWidth(220)
        cancel = by_tab(button(tr("Cancel"), job.cancel))
        cancel.setAccessibleDescription(job.title)
        self.setLayout(layout := row(self._bar, self._text, cancel, margin=4))
        layout.setStretch(1, 1)
        job.reported.connect(self._show)
        job.destroyed.connect(self.deleteLater)

    def _show(self, event: Event) -> None:
        if isinstance(event, Progress):
            self._text.setText(describe(event))
            fill(self._bar, event)
