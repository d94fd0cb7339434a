"""Reading files that are in no project."""

from collections.abc import Generator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from inktune.errors import InktuneError
from inktune.events import Event, Finished, Job, LeftOut, Pace, Progress
from inktune.formats.finding import files_in
from inktune.formats.naming import is_whole_scan, natural_order
from inktune.imaging.decode import Pixels, decode, probe
from inktune.imaging.frame import Frame, UnreadableScan
from inktune.models.catalog import DEFAULT, Role
from inktune.project.store import Project
from inktune.reading.pipeline import load_pipeline
from inktune.translation import tr

Entry = dict[str, Any]
_BOX_FIELDS = ("points", "text", "score", "angle")


def read(
    images: Sequence[str | Path], detector: str | None = None, reader: str | None = None, project: Path | None = None
) -> Job:
    """The result has an entry a page, in the order given. An unreadable one's entry has its `error`.

    A folder stands for the scans in it. With a `project`, a model may be the name of one of its runs.
    """
    pages = yield from pages_of(images)
    yield Progress(tr("Loading the models"))
    with Project(project) if project else nullcontext() as opened:
        pipeline = yield from load_pipeline(detector or DEFAULT[Role.DETECTOR], reader or DEFAULT[Role.READER], opened)
    pace = Pace(tr("Reading"), sum(bool(frame) for _, frame in pages))
    yield pace.start()
    readable = ((entry, frame) for entry, frame in pages if frame)
    yield from (LeftOut(entry["image"], entry["error"]) for entry, frame in pages if not frame)
    for (entry, _), page in pipeline.read_pages(readable, load_page):
        if isinstance(page, UnreadableScan):
            entry |= {"boxes": [], "error": str(page)}
            yield LeftOut(entry["image"], str(page))
        else:
            entry["boxes"] = [{name: getattr(box, name) for name in _BOX_FIELDS} for box in page.boxes]
        yield from pace.advance()
    entries = [entry for entry, _ in pages]
    require_one(entries)
    yield Finished("\n\n".join("\n".join(box["text"] for box in entry["boxes"]) for entry in entries), entries)


def pages_of(images: Sequence[str | Path]) -> Generator[Event, None, list[tuple[Entry, Frame | None]]]:
    """It fails if none can be opened, and so before any model loads or downloads."""
    files = [file for image in images for file in (_scans_in(Path(image)) if Path(image).is_dir() else [image])]
    pace, pages = Pace(tr("Opening the images"), len(files)), list[tuple[Entry, Frame | None]]()
    for file in files:
        pages += [_failed(file.where, file.reason)] if isinstance(file, LeftOut) else _pages_in(str(file))
        yield from pace.advance()
    require_one([entry for entry, _ in pages])
    return pages


def _scans_in(folder: Path) -> list[Path | LeftOut]:
    found = list(files_in(folder))
    scans = (each for each in found if isinstance(each, Path) and is_whole_scan(each))
    listed: list[Path | LeftOut] = [
        *sorted(scans, key=natural_order),
        *(each for each in found if isinstance(each, LeftOut)),
    ]
    return listed or [LeftOut(str(folder), tr("{folder} holds no images or PDFs.", folder=folder))]


def _failed(image: str, error: str) -> tuple[Entry, None]:
    return {"image": image, "boxes": [], "error": error}, None


def _pages_in(image: str) -> list[tuple[Entry, Frame | None]]:
    try:
        frames = probe(Path(image))
    except UnreadableScan as error:
        return [_failed(image, str(error))]
    numbered = len(frames) > 1 or any(frame.dpi for frame in frames)
    return [({"image": image, "page": frame.index + 1} if numbered else {"image": image}, frame) for frame in frames]


def load_page(page: tuple[Entry, Frame]) -> tuple[Pixels, int]:
    entry, frame = page
    return decode(Path(entry["image"]), frame.index, frame.dpi), 0


def require_one(entries: Sequence[Entry]) -> None:
    if entries and all("error" in entry for entry in entries):
        raise InktuneError(tr("Nothing could be read. {error}", error=entries[0]["error"]))
