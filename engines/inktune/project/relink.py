"""Finding scans that have moved."""

import os
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from rapidfuzz.distance import Postfix

from inktune.errors import InktuneError
from inktune.events import Finished, Job, LeftOut, Pace, Progress
from inktune.project.backups import back_up
from inktune.project.edits import change_paths
from inktune.project.store import Project
from inktune.translation import term, tr
from inktune.wording import count


def relink(project: Path, folder: Path) -> Job:
    """Point missing pages at the files of the same name and size under `folder`."""
    with Project(project) as opened:
        yield Progress(tr("Looking for the scans"))
        sizes = {page.path: page.file_size for page in opened.pages()}
        missing = [path for path in sizes if not opened.locate(path).is_file()]
        if not missing:
            yield Finished(tr("No scan is missing."), {"relinked": 0, "missing": 0})
            return
        free: dict[tuple[str, int], list[Path]] = defaultdict(list)  # by name and size
        for file in _files_named(folder, set(map(_name, missing))):
            if opened.stored_path(file) not in sizes:
                free[_name(file.name), file.stat().st_size].append(file)
        moved, pace = {}, Pace(tr("Relinking"), len(missing))
        for path in missing:
            alike = free[_name(path), sizes[path]]
            if found := _most_like(path, alike):
                alike.remove(found)
                moved[path] = opened.stored_path(found)
            else:
                yield LeftOut(path, tr("No single file has its name and size."))
            yield from pace.advance()
        if not moved:
            raise InktuneError(
                tr("None of the missing scans is in {folder}. Choose the folder that they moved to.", folder=folder)
            )
        back_up(opened, term("before relinking"))
        with opened.db.transaction():
            opened.apply(change_paths(tr("Relink"), opened.pages(), moved))
    yield Finished(
        tr("Relinked {relinked:,} of {scans}.", relinked=len(moved), scans=count(len(missing), "missing scan")),
        {"relinked": len(moved), "missing": len(missing) - len(moved)},
    )


def _name(path: str) -> str:
    return path.rpartition("/")[2].casefold()


def _files_named(folder: Path, wanted: Container[str]) -> Iterator[Path]:
    for parent, _, names in os.walk(folder):
        yield from filter(Path.is_file, (Path(parent, name) for name in names if _name(name) in wanted))


def _most_like(path: str, others: Sequence[Path]) -> Path | None:
    """The one whose folders are named most like the old ones, if one is."""
    shared = [Postfix.similarity(path.split("/"), each.parts) for each in others]
    return others[shared.index(max(shared))] if others and shared.count(max(shared)) == 1 else None
