"""Finding scans that have moved."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from msgspec.structs import replace
from rapidfuzz.distance import Prefix

from inktune.errors import InktuneError
from inktune.events import Finished, Job, LeftOut, Pace, Progress
from inktune.project.backups import back_up
from inktune.project.edits import Edit
from inktune.project.records import Page
from inktune.project.store import Project
from inktune.translation import term, tr
from inktune.wording import count


def relink(project: Path, folder: Path) -> Job:
    """Point missing pages at the files of the same name and size under `folder`."""
    with Project(project) as opened:
        yield Progress(tr("Looking for the scans"))
        pages: dict[str, list[Page]] = defaultdict(list)
        for page in opened.pages():
            pages[page.path].append(page)
        missing = [path for path in pages if not opened.locate(path).is_file()]
        if not missing:
            yield Finished(tr("No scan is missing."), {"relinked": 0, "missing": 0})
            return
        by_name: dict[str, list[Path]] = defaultdict(list)
        for parent, _, names in os.walk(folder):
            for name in names:
                by_name[name.casefold()].append(Path(parent, name))
        taken, moved = set(pages), list[tuple[Page | None, Page | None]]()
        pace = Pace(tr("Relinking"), len(missing))
        for path in missing:
            candidates = [
                file for file in by_name[PurePosixPath(path).name.casefold()] if opened.stored_path(file) not in taken
            ]
            if found := _the_same_file(pages[path][0], candidates):
                taken.add(opened.stored_path(found))
                moved += [(page, replace(page, path=opened.stored_path(found))) for page in pages[path]]
            else:
                yield LeftOut(path, tr("No single file has its name and size."))
            yield from pace.advance()
        if not moved:
            raise InktuneError(
                tr("None of the missing scans is in {folder}. Choose the folder that they moved to.", folder=folder)
            )
        back_up(opened, term("before relinking"))
        opened.apply(Edit(tr("Relink"), pages=tuple(moved)))
    relinked = len(taken) - len(pages)
    result = {"relinked": relinked, "missing": len(missing) - relinked}
    yield Finished(
        tr("Relinked {relinked:,} of {scans}.", relinked=relinked, scans=count(len(missing), "missing scan")), result
    )


def _the_same_file(page: Page, candidates: Sequence[Path]) -> Path | None:
    """Of several, the one whose folders are named most like the old ones, if one is."""
    old = PurePosixPath(page.path).parts[::-1]
    alike = [file for file in candidates if file.stat().st_size == page.file_size]
    shared = [Prefix.similarity(old, file.parts[::-1]) for file in alike]
    return alike[shared.index(max(shared))] if alike and shared.count(max(shared)) == 1 else None
