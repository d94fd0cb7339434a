"""Telling the user how a job ended, and offering the next step."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from inktune.events import Finished
from inktune.models import offline
from inktune.translation import tr
from inktune.wording import both
from inktune_app.shell.jobs import JobThread

if TYPE_CHECKING:
    from inktune_app.shell.session import Session


def announce_success(session: "Session", job: JobThread, finished: Finished, out: object) -> None:
    """`out` is the path that the job wrote, if it is one."""
    session.say(finished.summary, _details(job), lasting=True)
    if isinstance(out, Path):
        folder = QUrl.fromLocalFile(out if out.is_dir() else out.parent)
        session.offered.emit(tr("Show in its folder"), lambda: QDesktopServices.openUrl(folder))


def announce_failure(session: "Session", job: JobThread, message: str) -> None:
    is_download = offline.offers_stand_ins(message)
    session.complain(offline.without_commands(message) if is_download else message, _details(job))
    if is_download and session.is_open and (names := offline.stand_ins(session.project)):
        session.offered.emit(tr("Use {models}", models=both(names.values())), lambda: use_stand_ins(session))


def use_stand_ins(session: "Session") -> None:
    if names := session.result_of(lambda: offline.use_stand_ins(session.project)):
        models = both(names.values())
        session.say(tr("This project now pre-labels with {models}. Change that under Models.", models=models))
        session.models_changed.emit()
        session.stand_ins_chosen.emit()


def _details(job: JobThread) -> list[str]:
    return job.notes + [tr("{where}: {reason}", where=each.where, reason=each.reason) for each in job.left_out]
