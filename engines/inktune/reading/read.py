"""Reading files that are in no project."""

from pathlib import Path
from typing import Any

from inktune.errors import InktuneError
from inktune.events import Finished, Job, LeftOut, Pace, Progress
from inktune.imaging.decode import decode, probe
from inktune.imaging.frame import UnreadableScan
from inktune.models.catalog import DEFAULT, Role
from inktune.reading.pipeline import Pipeline, load_pipeline


def read(images: list[str], detector: str | None = None, reader: str | None = None) -> Job:
    """The result has an entry a page, in the order given. An unreadable file's entry has its `error`."""
    yield Progress("Loading the models")
    pipeline = yield from load_pipeline(detector or DEFAULT[Role.DETECTOR], reader or DEFAULT[Role.READER])
    pace = Pace("Reading", len(images))
    pages: list[dict[str, Any]] = []
    for image in map(str, images):
        try:
            pages += _read_file(image, pipeline)
        except UnreadableScan as error:
            pages.append({"image": image, "boxes": [], "error": str(error)})
            yield LeftOut(image, str(error))
        yield from pace.advance()
    if pages and all("error" in page for page in pages):
        raise InktuneError(f"Nothing could be read. {pages[0]['error']}")
    yield Finished("\n\n".join("\n".join(box["text"] for box in page["boxes"]) for page in pages), pages)


def _read_file(image: str, pipeline: Pipeline) -> list[dict[str, Any]]:
    pages = []
    frames = probe(Path(image))
    for frame in frames:
        boxes = pipeline.read_page(decode(Path(image), frame.index, frame.dpi))
        found = [{"points": box.points, "text": box.text, "score": box.score, "angle": box.angle} for box in boxes]
        number = {"page": frame.index + 1} if len(frames) > 1 or frame.dpi else {}
        pages.append({"image": image, **number, "boxes": found})
    return pages
