"""Having a model suggest the LaTeX of formulas, or the classes of pictures."""

from PySide6.QtCore import QObject, Signal

from inktune.project.records import Kind
from inktune.translation import tr
from inktune_app.label.place import Place
from inktune_app.shell.jobs import JobThread

_TITLES = {Kind.FORMULA: tr("Reading formulas"), Kind.PICTURE: tr("Suggesting classes")}


class Suggesting(QObject):
    suggested = Signal(object)  # the kind

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._place, self._session = place, place.session
        self._jobs: dict[Kind, JobThread] = {}

    def start(self, kind: Kind, whole_pages: bool = False) -> None:
        if self._jobs.get(kind) in self._session.jobs:
            self._session.say(tr("{titles} is already under way.", titles=_TITLES[kind]))
        elif self._session.attempt(self._session.project.db.require_writable):
            arguments = {"project": self._session.project.folder, "kind": kind, "whole_pages": whole_pages}
            job = self._jobs[kind] = self._session.start_job(
                _TITLES[kind], "inktune.reading.suggest:suggest", arguments
            )
            job.reported.connect(self._place.follow_reading)
            job.succeeded.connect(self._end)

    def _end(self) -> None:
        for kind in [kind for kind, job in self._jobs.items() if job is self.sender()]:
            self.suggested.emit(kind)
