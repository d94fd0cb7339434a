"""Reading files that are in no project."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from inktune.errors import InktuneError
from inktune.events import Finished, Job, LeftOut, Pace, Progress
from inktune.imaging.decode import decode, probe
from inktune.imaging.frame import Frame, UnreadableScan
from inktune.models.catalog import DEFAULT, Role
from inktune.reading.pipeline import Pipeline, load_pipeline

_Entry = dict[str, Any]


def read(images: Sequence[str | Path], detector: str | None = None, reader: str | None = None) -> Job:
    """The result has an entry a page, in the order given. An unreadable one's entry has its `error`."""
    pages = [page for image in images for page in _pages_in(str(image))]
    _require_one([entry for entry, _ in pages])  # before the models load, or download
    yield Progress("Loading the models")
    pipeline = yield from load_pipeline(detector or DEFAULT[Role.DETECTOR], reader or DEFAULT[Role.READER])
    pace = Pace("Reading", len(pages))
    yield pace.start()
    entries = []
    for entry, frame in pages:
        entries.append(entry | _read_page(Path(entry["image"]), frame, pipeline) if frame else entry)
        if "error" in entries[-1]:
            yield LeftOut(entry["image"], entries[-1]["error"])
        yield from pace.advance()
    _require_one(entries)
    yield Finished("\n\n".join("\n".join(box["text"] for box in entry["boxes"]) for entry in entries), entries)


def _pages_in(image: str) -> list[tuple[_Entry, Frame | None]]:
    try:
        frames = probe(Path(image))
    except UnreadableScan as error:
        return [({"image": image, "boxes": [], "error": str(error)}, None)]
    numbered = len(frames) > 1 or any(frame.dpi for frame in frames)
    return [({"image": image, "page": frame.index + 1} if numbered else {"image": image}, frame) for frame in frames]


def _read_page(file: Path, frame: Frame, pipeline: Pipeline) -> _Entry:
    try:
        boxes = pipeline.read_page(decode(file, frame.index, frame.dpi))
    except UnreadableScan as error:
        return {"boxes": [], "error": str(error)}
    return {
        "boxes": [{"points": box.points, "text": box.text, "score": box.score, "angle": box.angle} for box in boxes]
    }


def _require_one(entries: Sequence[_Entry]) -> None:
    if entries and all("error" in entry for entry in entries):
        raise InktuneError(f"Nothing could be read. {entries[0]['error']}")
