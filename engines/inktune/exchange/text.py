"""The jobs that write the text itself."""

import pkgutil
from collections import defaultdict
from collections.abc import Generator, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from inktune.errors import InktuneError
from inktune.events import Event, Finished, Job, LeftOut, Note, Pace, Progress
from inktune.exchange.documents import Document, TextPage, Volume
from inktune.files import new_folder
from inktune.formats.catalogue import TEXT_OUTPUTS
from inktune.formats.file_names import Names
from inktune.imaging.decode import probe
from inktune.project.records import Box, Page
from inktune.project.store import Project
from inktune.reading.order import reading_order
from inktune.translation import tr
from inktune.wording import count

_NAMED_PAGES = 10


def export_text(
    project: Path, out: Path, format: str, sort: bool = False, confirmed_only: bool = False, one_file: bool = False
) -> Job:
    """Write a project's text to the new or empty folder `out`: a file for each document, or `one_file` for all.

    It follows the order of each page's boxes, unless `sort` works one out from where they stand.
    Suggestions are included unless `confirmed_only` is set.
    """
    _check_format(format)
    yield Progress(tr("Getting ready"))
    with Project(project) as store:
        pages = [_text_page(page, store.boxes(page.id), sort, confirmed_only) for page in store.pages()]
        documents = _documents((store.locate(each.page.path), each) for each in pages)
    withheld = sum(page.withheld for page in pages)
    if not any(page.lines for page in pages):
        if withheld:
            raise InktuneError(tr("No line is confirmed yet. Confirm some, or export the suggestions too."))
        raise InktuneError(tr("The project has no text yet. Pre-label its pages, then export again."))
    volumes = _volumes(documents, store.folder if one_file else None)
    with new_folder(out) as folder:
        finished = yield from _write(volumes, folder, out, format)
    if withheld:
        yield Note(tr("Left out {suggestions} that nobody has confirmed.", suggestions=count(withheld, "suggestion")))
    yield finished


def _text_page(page: Page, boxes: list[Box], sort: bool, confirmed_only: bool) -> TextPage:
    kept = [box for box in boxes if box.confirmed or not confirmed_only]
    return TextPage(page, reading_order(kept) if sort else kept, withheld=len(boxes) - len(kept))


def written_to(reading: Job, out: Path, format: str, one_file: bool = False) -> Job:
    """Run a `read` job and write what it reads to the new or empty folder `out`. Its result stays the same."""
    _check_format(format)
    with new_folder(out) as folder:
        entries: list[dict[str, Any]] = []
        for event in reading:
            if isinstance(event, Finished):
                entries = event.result
            else:
                yield event
        volumes = _volumes(_read_documents(entries), out.resolve() if one_file else None)
        finished = yield from _write(volumes, folder, out, format)
    yield Finished(finished.summary, entries)


def _read_documents(entries: Sequence[dict[str, Any]]) -> list[Document]:
    scans = {entry["image"] for entry in entries if "error" not in entry}
    frames = {(scan, frame.index): frame for scan in scans for frame in probe(Path(scan))}
    pages = {}
    for entry in entries:
        if frame := frames.get(key := (entry["image"], entry.get("page", 1) - 1)):
            path = Path(key[0]).as_posix()
            page = Page(path=path, frame=frame.index, width=frame.width, height=frame.height, dpi=frame.dpi)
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


def _volumes(documents: list[Document], collection: Path | None) -> dict[Path, Volume]:
    """By what each is named after: its scan, or the folder `collection` if all go into one."""
    if collection:
        return {collection: Volume(documents, is_collection=True)}
    return {document.scan: Volume([document]) for document in documents}


def _write(volumes: Mapping[Path, Volume], folder: Path, out: Path, format: str) -> Generator[Event, None, Finished]:
    write = pkgutil.resolve_name(f"{__package__}.{TEXT_OUTPUTS[format].writer}")
    names, files, unchecked, unread = Names(), {}, list[str](), set[str]()
    pace = Pace(tr("Writing the text"), sum(len(volume.pages) for volume in volumes.values()))
    yield pace.start()
    for source, volume in volumes.items():
        stem = source.name if volume.is_collection else source.stem
        name = f"{names.new(stem)}.{format}"
        for event in write(volume, folder / name, pace):
            if isinstance(event, LeftOut):
                unread.add(event.where)
            yield event
        if written := [each for each in volume.documents if str(each.scan) not in unread]:
            files[name] = str(source)
            unchecked += (each.page.name for each in Volume(written).pages if not each.checked)
            if name != f"{stem}.{format}":
                yield Note(tr("The text of {scan} is in {name}.", scan=source, name=name))
    if not files:
        raise InktuneError(tr("Nothing could be written, since no scan can be read. Relink the project's scans."))
    if unchecked:
        named = "; ".join(unchecked[:_NAMED_PAGES]) + ("; …" if unchecked[_NAMED_PAGES:] else "")
        yield Note(tr("Nobody has fully checked {pages}: {named}", pages=count(len(unchecked), "page"), named=named))
    result = {"out": str(out), "format": format, "files": files, "unchecked": unchecked}
    return Finished(tr("Wrote {files} to {out}.", files=count(len(files), "file"), out=out), result)
