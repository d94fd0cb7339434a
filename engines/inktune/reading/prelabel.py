"""Pre-labelling a project's pages. It resumes where it stopped, and can be undone."""

import queue
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from inktune.awake import kept_awake
from inktune.errors import InktuneError
from inktune.events import Control, Finished, Job, LeftOut, Note, Pace, PageRead, Progress
from inktune.imaging.frame import UnreadableScan
from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.project.backups import back_up
from inktune.project.drawing import is_one_line
from inktune.project.records import Kind, Page, only
from inktune.project.scans import page_pixels, remember_checksums, with_checksums
from inktune.project.store import Project
from inktune.reading import progress
from inktune.reading.labelled_pages import open_pages
from inktune.reading.pipeline import Pipeline, ReadPage, load_pipeline
from inktune.reading.suggestions import restore_suggestions, store_suggestions
from inktune.reading.transcript import align_transcript
from inktune.translation import term, tr
from inktune.wording import count


def prelabel(
    project: Path,
    detector: str | None = None,
    reader: str | None = None,
    page_ids: list[int] | None = None,
    control: Control | None = None,
    *,
    skip_labelled: bool = False,
) -> Job:
    """Suggest lines on every page that is not complete and that these models have not read, or on `page_ids`.

    `skip_labelled` passes over pages that hold only people's or an import's labels. A page's id sent
    through `control` makes it the next.
    """
    yield Progress(tr("Loading the models"))
    with Project(project) as opened, kept_awake():
        opened.db.require_writable()
        if not opened.counts()["pages"]:
            raise InktuneError(tr("The project has no pages to read. Import some scans first."))
        reader = reader or catalog.chosen(opened, Role.READER)
        pipeline = yield from load_pipeline(detector or catalog.chosen(opened, Role.DETECTOR), reader, opened)
        waiting = page_ids or _unread(opened, pipeline, skip_labelled)
        if waiting and not progress.is_unfinished(opened):
            back_up(opened, term("before reading"))
            progress.begin(opened, resumable=not page_ids, skip_labelled=skip_labelled)
        pace = Pace(tr("Reading pages"), len(waiting))
        yield pace.start()
        pages, lines, left_out = 0, 0, []
        wanted = filter(None, map(opened.page, _wanted_first(waiting, control or Control())))
        for page, read in pipeline.read_pages(wanted, lambda page: (page_pixels(opened, page), page.turn)):
            if isinstance(read, UnreadableScan):
                left_out.append({"where": page.name, "reason": str(read)})
                yield LeftOut(page.name, str(read))
            else:
                pages, lines = pages + 1, lines + _store(opened, page, read, _read_by(page, pipeline))
                yield from _apply_transcript(opened, page)
                yield PageRead(page.id)
            yield from pace.advance()
        if not page_ids:
            progress.end(opened)
    summary = tr(
        "Suggested {lines} on {pages}, read by {reader}.",
        reader=Path(reader).name,
        lines=count(lines, "line"),
        pages=count(pages, "page"),
    )
    if not waiting:
        summary = tr("Nothing to read: every page is complete, or has been read by these models.")
    if left_out:
        summary += tr(" {pages} could not be read.", pages=count(len(left_out), "page"))
    yield Finished(summary, {"pages": pages, "boxes": lines, "left_out": left_out})


def undo_reading(project: Path) -> Job:
    with Project(project) as opened:
        page_ids = progress.undoable_pages(opened)
        pace = Pace(tr("Undoing the reading"), len(page_ids))
        progress.end(opened)
        for page_id in page_ids:
            restore_suggestions(opened, page_id)
            yield from pace.advance()
    yield Finished(tr("Undid the reading of {pages}. Your own changes stay.", pages=count(len(page_ids), "page")))


def _read_by(page: Page, pipeline: Pipeline) -> str:
    return f"{pipeline.signature} {page.turn}"


def _unread(project: Project, pipeline: Pipeline, skip_labelled: bool) -> list[int]:
    labelled, others = open_pages(project)
    read_by = dict(project.db.execute("SELECT id, read_by FROM page"))
    wanted = {*others} if skip_labelled else {*labelled, *others}
    unread = (page for page in project.pages() if page.id in wanted and read_by[page.id] != _read_by(page, pipeline))
    kept = ((page, [box for box in project.boxes(page.id) if not box.replaceable]) for page in unread)
    return [page.id for page, boxes in kept if not (is_one_line(page, boxes) or only(Kind.INK, boxes))]


def _wanted_first(page_ids: list[int], control: Control) -> Iterator[int]:
    """In order, and from a requested page onwards, since that is the way the user is going."""
    places = {page_id: place for place, page_id in enumerate(page_ids)}
    waiting, place = set(page_ids), 0
    while waiting and not control.stop.is_set():
        with suppress(queue.Empty):
            while True:
                place = places.get(control.requests.get_nowait(), place)
        while page_ids[place] not in waiting:
            place = (place + 1) % len(page_ids)
        waiting.remove(page_ids[place])
        yield page_ids[place]


def _store(project: Project, page: Page, read: ReadPage, read_by: str) -> int:
    seen = with_checksums(project, page, read.pixels)
    with project.db.transaction():
        remember_checksums(project, seen)
        return store_suggestions(project, page.id, read.boxes, read_by)


def _apply_transcript(project: Project, page: Page) -> Job:
    if transcript := project.transcript(page.id):
        with project.db.transaction():
            alignment = align_transcript(project.boxes(page.id), transcript)
            project.apply(alignment.edit(keep_pasted=True))
        for passage in alignment.unplaced:
            yield Note(tr("{page}: no line was found for “{passage}”.", page=page.name, passage=passage))
