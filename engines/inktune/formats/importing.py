"""The import job: scans and labels in any known format, with an account of what became of them."""

import gc
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from inktune.errors import InktuneError
from inktune.events import Event, Finished, Job, LeftOut, Note, Progress
from inktune.formats.finding import files_in
from inktune.formats.gathering import Gathering
from inktune.formats.label_file import check_encoding
from inktune.formats.naming import is_whole_scan
from inktune.formats.sources import UNPACKED_FOLDER
from inktune.formats.storing import Storing
from inktune.project.backups import back_up
from inktune.project.records import Kind, Split
from inktune.project.store import DATA_FOLDER_NAME, DATABASE_NAME, Project, is_project
from inktune.translation import term, tr, translated
from inktune.wording import count, sentences

_SOURCES = "sources"
_COUNTED = ("pages", "boxes", "confirmed", "transcripts", "replaced", "unchanged", "kept", "unlabelled")


def import_sources(
    project: Path,
    sources: list[Path],
    split: Split | None = None,
    kind: Kind = Kind.TEXT,
    complete: bool = False,
    encoding: str | None = None,
    overwrite: bool = False,
) -> Job:
    """Bring in files, folders and zip files, making the project if need be.

    `complete` marks the labelled pages complete, `encoding` is that of text files that are not UTF-8, and
    `overwrite` lets the files replace what people changed or deleted in the project.
    """
    for source in sources:
        if not source.exists():
            raise InktuneError(tr("{source} does not exist. Check the path.", source=source))
    if encoding:
        check_encoding(encoding)
    sources = list(map(_true_name, sources))
    left_out: list[LeftOut] = []
    with _project_for_import(project) as store, _collector_paused():
        gathering = Gathering(store, Kind(kind), encoding)
        yield from _noting(gathering.read(sources), left_out)
        if not gathering.incoming:
            raise InktuneError(_nothing_came_in(sources, left_out))
        yield Progress(tr("Saving"))
        back_up(store, term("before import"))
        storing = Storing(store, split and Split(split), complete, overwrite)
        with store.db.transaction():
            yield from storing.store(gathering.incoming)
            folders = [store.stored_path(source) for source in sources if source.is_dir()]
            store.set_setting(_SOURCES, list(dict.fromkeys(store.setting(_SOURCES, []) + folders)))
        formats = gathering.formats
        del gathering  # before the collector wakes
    yield from _noting(iter(storing.remarks), left_out)
    yield from _advice(storing.tally)
    result = {name: storing.tally[name] for name in _COUNTED} | {
        "incomplete": storing.incomplete,
        "formats": dict(formats),
        "left_out": [{"where": each.where, "reason": each.reason} for each in left_out],
    }
    yield Finished(_summary(storing.tally, formats, len(left_out)), result)


def rescan(project: Path) -> Job:
    """Add the scans that have appeared in the imported folders. Label files are not read again."""
    with Project(project) as store:
        known = {store.locate(page.path) for page in store.pages()}
        folders = [store.locate(path) for path in store.setting(_SOURCES, [])]
    yield Progress(tr("Looking for the scans"))
    new = []
    for file in (file for folder in folders for file in files_in(folder)):
        if isinstance(file, LeftOut):
            yield file
        elif is_whole_scan(file) and file not in known:
            new.append(file)
    if new:
        yield from import_sources(project, new)
    else:
        yield Finished(tr("There are no new scans."), dict.fromkeys(_COUNTED, 0) | {"incomplete": []})


def _true_name(source: Path) -> Path:
    """In the case that Windows keeps it in, however it was typed. A link to a file keeps its own name."""
    return source.parent.resolve() / source.name if source.is_symlink() and not source.is_dir() else source.resolve()


@contextmanager
def _project_for_import(folder: Path) -> Iterator[Project]:
    """If the import fails or is cancelled, the project and the files that it made go again."""
    folder = folder.resolve()
    data, unpacked = folder / DATA_FOLDER_NAME, folder / DATA_FOLDER_NAME / UNPACKED_FOLDER
    absent = [path for path in (unpacked, data, folder, *folder.parents) if not path.exists()]
    is_new, earlier = not is_project(folder), set(unpacked.glob("*"))
    with Project(folder, create=True) as project:
        project.db.require_writable()
        try:
            yield project
        except BaseException:
            # A cancel may arrive just after the commit, and then the pages need their files.
            used = {project.locate(page.path) for page in project.pages()}
            needed = {parent for path in used for parent in path.parents}
            for made in set(unpacked.glob("*")) - earlier - needed:
                shutil.rmtree(made, ignore_errors=True)
            project.close()
            if is_new and not used:
                (folder / DATABASE_NAME).unlink()
                if data in absent:
                    shutil.rmtree(data, ignore_errors=True)
            for path in absent:
                with suppress(OSError):
                    path.rmdir()
            raise


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Python would search a large import's millions of points for cycles, again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _noting(job: Iterable[Event], left_out: list[LeftOut]) -> Job:
    for event in job:
        if isinstance(event, LeftOut):
            left_out.append(event)
        yield event


def _nothing_came_in(sources: list[Path], left_out: list[LeftOut]) -> str:
    if left_out:
        return tr("Nothing was imported. {where}: {reason}", where=left_out[0].where, reason=left_out[0].reason)
    names = ", ".join(map(str, sources[:3]))
    return tr("There are no scans or labels in {names}. Choose a folder of images or PDF files.", names=names)


def _advice(tally: Counter[str]) -> Iterator[Note]:
    if tally["replaced"]:
        yield Note(
            tr(
                "The files replaced {labels}. A backup was made first.",
                labels=count(tally["replaced"], "earlier label"),
            )
        )
    if tally["kept"]:
        yield Note(
            tr(
                "Kept {changes} made here. To take the files' version, import with --overwrite.",
                changes=count(tally["kept"], "change"),
            )
        )
    if tally["transcripts"]:
        yield Note(
            tr(
                "Pre-label to match {transcripts} with the pages' lines.",
                transcripts=count(tally["transcripts"], "transcript"),
            )
        )


def _summary(tally: Counter[str], formats: Counter[str], left_out: int) -> str:
    pages, boxes = count(tally["pages"], "new page"), count(tally["boxes"], "box", "boxes")
    if tally["boxes"]:
        imported = tr(
            "Imported {pages} and {boxes}, {confirmed:,} confirmed ({formats}).",
            pages=pages,
            boxes=boxes,
            confirmed=tally["confirmed"],
            formats="; ".join(map(translated, formats)),
        )
    else:
        imported = tr("Imported {pages} and {boxes}.", pages=pages, boxes=boxes)
    return sentences(
        imported,
        tr("{pages} came without labels.", pages=count(tally["unlabelled"], "page")) if tally["unlabelled"] else "",
        tr("Already here: {boxes}.", boxes=count(tally["unchanged"], "box", "boxes")) if tally["unchanged"] else "",
        tr("Left out: {items}.", items=count(left_out, "item")) if left_out else "",
    )
