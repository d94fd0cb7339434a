"""The jobs that write the text itself: one file for each source document."""

import pkgutil
from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import Any

import msgspec

from inktune.errors import InktuneError
from inktune.events import Event, Finished, Job, LeftOut, Note, Pace
from inktune.exchange.documents import Document, TextPage
from inktune.files import new_folder
from inktune.formats.catalogue import TEXT_OUTPUTS
from inktune.formats.writing import Names
from inktune.imaging.decode import probe
from inktune.imaging.frame import UnreadableScan
from inktune.project.records import Box, Page
from inktune.project.store import Project
from inktune.reading.order import reading_order
from inktune.translation import tr
from inktune.wording import count

_NAMED_PAGES = 10


def export_text(project: Path, out: Path, format: str, sort: bool = False) -> Job:
    """Write a project's text, suggestions included, to the new or empty folder `out`.

    It follows the order of each page's boxes, unless `sort` works one out from where they stand.
    """
    _check_format(format)
    ordered = reading_order if sort else list
    with Project(project) as store:
        pages = [TextPage(page, ordered(store.boxes(page.id))) for page in store.pages()]
        documents = _documents((store.locate(each.page.path), each) for each in pages)
    if not any(page.lines for page in pages):
        raise InktuneError(tr("The project has no text yet. Pre-label its pages, then export again."))
    with new_folder(out) as folder:
        finished = yield from _write(documents, folder, out, format)
    yield finished


def written_to(reading: Job, out: Path, format: str) -> Job:
    """Run a `read` job and write what it reads to the new or empty folder `out`. Its result stays the same."""
    _check_format(format)
    with new_folder(out) as folder:
        entries: list[dict[str, Any]] = []
        for event in reading:
            if isinstance(event, Finished):
                entries = event.result
            else:
                yield event
        finished = yield from _write(_read_documents(entries), folder, out, format)
    yield Finished(finished.summary, entries)


def _read_documents(entries: Sequence[dict[str, Any]]) -> list[Document]:
    scans = {entry["image"] for entry in entries if "error" not in entry}
    frames = {(scan, frame.index): frame for scan in scans for frame in probe(Path(scan))}
    pages = {}
    for entry in entries:
        if frame := frames.get(key := (entry["image"], entry.get("page", 1) - 1)):
            page = Page(path=key[0], frame=frame.index, width=frame.width, height=frame.height, dpi=frame.dpi)
            pages[key] = TextPage(page, msgspec.convert(entry["boxes"], list[Box]))
    return _documents((Path(each.page.path), each) for each in pages.values())


def _documents(pages: Iterable[tuple[Path, TextPage]]) -> list[Document]:
    by_scan = defaultdict(list)
    for scan, page in pages:
        by_scan[scan].append(page)
    return [Document(scan, sorted(own, key=lambda page: page.number)) for scan, own in by_scan.items()]


def _check_format(format: str) -> None:
    if format not in TEXT_OUTPUTS:
        raise InktuneError(
            tr(
                "Text cannot be written as {format}. Choose from {text_outputs}.",
                format=format,
                text_outputs=", ".join(TEXT_OUTPUTS),
            )
        )


def _write(documents: Sequence[Document], folder: Path, out: Path, format: str) -> Generator[Event, None, Finished]:
    write = pkgutil.resolve_name(f"{__package__}.{TEXT_OUTPUTS[format].writer}")
    names, files, unchecked = Names(), {}, list[str]()
    pace = Pace(tr("Writing the text"), len(documents))
    yield pace.start()
    for document in documents:
        name = f"{names.new(document.scan.stem)}.{format}"
        try:
            write(document, folder / name)
        except UnreadableScan as error:
            (folder / name).unlink(missing_ok=True)
            yield LeftOut(str(document.scan), str(error))
        else:
            files[name] = str(document.scan)
            unchecked += (each.page.name for each in document.pages if not each.checked)
            if Path(name).stem != document.scan.stem:
                yield Note(tr("The text of {scan} is in {name}.", scan=document.scan, name=name))
        yield from pace.advance()
    if not files:
        raise InktuneError(tr("Nothing could be written, since no scan can be read. Relink the project's scans."))
    if unchecked:
        named = "; ".join(unchecked[:_NAMED_PAGES]) + ("; …" if unchecked[_NAMED_PAGES:] else "")
        yield Note(tr("Nobody has fully checked {pages}: {named}", pages=count(len(unchecked), "page"), named=named))
    result = {"out": str(out), "format": format, "files": files, "unchecked": unchecked}
    return Finished(tr("Wrote {files} to {out}.", files=count(len(files), "file"), out=out), result)
