"""Restoring a backup as a job, since a large project takes seconds to copy."""

from pathlib import Path

from inktune.errors import InktuneError
from inktune.events import Finished, Job, Progress
from inktune.project.backups import list_backups, restore
from inktune.project.store import Project
from inktune.translation import tr


def restore_backup(project: Path, file: Path) -> Job:
    yield Progress(tr("Restoring the backup"))
    with Project(project) as opened:
        if (backup := next((each for each in list_backups(opened) if each.file == file), None)) is None:
            raise InktuneError(tr("That backup is not there any more. Choose another."))
        restore(opened, backup)
    yield Finished(tr("Restored the backup of {made:%Y-%m-%d %H:%M}.", made=backup.made))
