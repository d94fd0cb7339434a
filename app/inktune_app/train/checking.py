"""The check before training, run in the background whenever what it is of has changed."""

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from inktune.events import Finished
from inktune.models import catalog
from inktune.training.settings import Settings
from inktune.training.survey import Survey
from inktune.translation import tr
from inktune_app.shell.jobs import JobThread
from inktune_app.shell.session import Session

_DELAY_MILLISECONDS = 50


class Checking(QObject):
    changed = Signal()

    def __init__(self, shown_in: QWidget, session: Session) -> None:
        super().__init__(shown_in)
        self._shown_in, self._session, self._settings = shown_in, session, Settings()
        self.survey: Survey | None = None
        self.refusal = ""  # why there is no survey
        self.job: JobThread | None = None
        self._subject: object = None
        self._due = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._due.timeout.connect(self._run)

    def want(self, settings: Settings, labels: object) -> None:
        """`labels` is anything that differs when the labels do."""
        if self._subject != (settings, labels):
            self.stop()
            self._settings, self._subject = settings, (settings, labels)
            self._due.start()

    def expire(self) -> None:
        """The next wish checks again."""
        self._subject = None

    def clear(self) -> None:
        self.survey, self.refusal = None, ""

    def stop(self) -> None:
        if self._due.isActive() or self.job:
            self.expire()
        self._due.stop()
        if job := self.job:
            self.job = None
            job.cancel()
            self.changed.emit()

    def _run(self) -> None:
        self.clear()
        if not self._shown_in.isVisible():
            self.expire()
            return
        # A download is for the user to start, by clicking Train.
        if not catalog.needs_download(str(self._settings.base)):
            arguments = {"project": self._session.project.folder, "settings": self._settings}
            self.job = job = self._session.start_job(
                tr("The check"),
                "inktune.training.check:check",
                arguments,
                lambda done: self._hear(job, done),
                hidden=True,
            )
            job.failed.connect(lambda message: self._hear(job, message))
        self.changed.emit()

    def _hear(self, job: JobThread, ending: Finished | str) -> None:
        if job is self.job:
            self.job = None
            if isinstance(ending, Finished):
                self.survey = msgspec.convert(ending.result["survey"], Survey)
            else:
                self.refusal = ending
            self.changed.emit()
