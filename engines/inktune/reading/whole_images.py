"""A formula reader's or a classifier's answers for files that are in no project."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from inktune.events import Finished, Job, LeftOut, Pace, Progress
from inktune.imaging.crop import as_bgr
from inktune.imaging.frame import Frame, UnreadableScan
from inktune.models.catalog import Role
from inktune.models.library import obtain
from inktune.parallel import map_in_threads
from inktune.project.store import Project
from inktune.reading.read import Entry, load_page, pages_of, require_one
from inktune.tasks import task_for
from inktune.translation import tr


def read_formulas(images: Sequence[str | Path], model: str, beam: int = 1, project: Path | None = None) -> Job:
    """Each image is one formula. With a `project`, `model` may be the name of one of its runs."""
    yield from _answer(images, model, Role.FORMULA, project, beam=beam)


def classify(images: Sequence[str | Path], model: str, project: Path | None = None) -> Job:
    """Each image, or each page of a PDF or TIFF, is one picture."""
    yield from _answer(images, model, Role.CLASSIFIER, project)


def _answer(images: Sequence[str | Path], model: str, role: Role, project: Path | None, **options: Any) -> Job:
    pages = yield from pages_of(images)
    yield Progress(tr("Loading the model"))
    with Project(project) if project else nullcontext() as opened:
        predict = task_for(role).answerer((yield from obtain(model, role, opened)), **options)

    def answer(page: tuple[Entry, Frame | None]) -> Entry:
        entry, frame = page
        if not frame:
            return {key: value for key, value in entry.items() if key != "boxes"}
        try:
            found = predict(as_bgr(load_page((entry, frame))[0]))
        except UnreadableScan as error:
            return entry | {"error": str(error)}
        others = {"runners_up": found.runners_up} if found.runners_up else {}
        return entry | {"text": found.text, "score": found.score} | others

    pace, entries = Pace(tr("Reading"), len(pages)), []
    for entry in map_in_threads(answer, pages):
        entries.append(entry)
        if "error" in entry:
            yield LeftOut(entry["image"], entry["error"])
        yield from pace.advance()
    require_one(entries)
    yield Finished("\n".join(f"{each['image']}\t{each['text']}" for each in entries if "text" in each), entries)
