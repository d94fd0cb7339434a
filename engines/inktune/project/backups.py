"""A few rolling copies of the database."""

import re
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

import msgspec

from inktune.errors import InktuneError
from inktune.events import Finished, Job, Progress
from inktune.project.database import Database
from inktune.project.store import Project
from inktune.translation import term, tr

DAILY = term("daily")
_KEPT_OF_EACH_SORT = 4  # daily ones are counted apart, so that a busy hour cannot push them out
_STAMP = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"(\d{8}-\d{6}-\d{6}) (.+)\.sqlite")


class Backup(msgspec.Struct, frozen=True):
    file: Path
    made: datetime
    reason: str


def list_backups(project: Project) -> list[Backup]:
    """Newest first."""
    files = sorted((project.data_folder / "backups").glob("*.sqlite"), reverse=True)
    named = ((file, _NAME.fullmatch(file.name)) for file in files)
    return [Backup(file, datetime.strptime(name[1], _STAMP), name[2]) for file, name in named if name]


def back_up(project: Project, reason: str) -> None:
    """Call before a bulk change, outside its transaction. `reason` is a few plain words: "before import"."""
    _copy(project, reason)
    alike = [each for each in list_backups(project) if (each.reason == DAILY) == (reason == DAILY)]
    for old in alike[_KEPT_OF_EACH_SORT:]:
        old.file.unlink(missing_ok=True)


def daily_backup_is_due(project: Project) -> bool:
    latest = max((each.made.timestamp() for each in list_backups(project) if each.reason == DAILY), default=0)
    return time.time() - latest > 20 * 3600


def back_up_daily(project: Path) -> Job:
    with Project(project) as opened:
        back_up(opened, DAILY)
    yield Finished(tr("Backed up."))


def restore(project: Project, backup: Backup) -> None:
    """Put a backup in place. What it replaces is backed up first."""
    with closing(Database(backup.file)) as old:
        _copy(project, term("before restoring"))
        old.copy_to(project.db)
    project.follow_move()


def _copy(project: Project, reason: str) -> None:
    project.db.require_writable()
    if project.counts()["pages"]:
        project.db.copy_to(project.data_folder / "backups" / f"{datetime.now():{_STAMP}} {reason}.sqlite")


def restore_backup(project: Path, file: Path) -> Job:
    yield Progress(tr("Restoring the backup"))
    with Project(project) as opened:
        if (backup := next((each for each in list_backups(opened) if each.file == file), None)) is None:
            raise InktuneError(tr("That backup is not there any more. Choose another."))
        restore(opened, backup)
    yield Finished(tr("Restored the backup of {made:%Y-%m-%d %H:%M}.", made=backup.made))
