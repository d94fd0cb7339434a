"""A model's suggestions for a project's formulas or pictures."""

import pkgutil
from collections.abc import Callable, Generator
from pathlib import Path

from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.events import Control, Event, Finished, Job, LeftOut, Pace, PageRead, Progress
from inktune.imaging.decode import Pixels
from inktune.models import catalog
from inktune.models.library import obtain
from inktune.models.prediction import Prediction
from inktune.parallel import map_in_threads
from inktune.project.drawing import whole_page
from inktune.project.edits import Edit
from inktune.project.records import NEW, Box, Kind, Origin, only
from inktune.project.samples import Sample, cropped
from inktune.project.store import Project
from inktune.reading.single import takes_a_reading, with_reading
from inktune.tasks import TASKS, get_task
from inktune.training.runs import runs_of_role
from inktune.translation import tr, translated
from inktune.wording import count


def suggest(
    project: Path, kind: Kind, whole_pages: bool = False, model: str | None = None, control: Control | None = None
) -> Job:
    """For the boxes that nobody has labelled. With `whole_pages`, a page without such a box gets one that fills it."""
    kind, control = Kind(kind), control or Control()
    yield Progress(tr("Loading the model"))
    with Project(project) as opened:
        opened.db.require_writable()
        samples = [
            Sample(page, box)
            for page in opened.pages()
            for box in only(kind, opened.boxes(page.id)) or [whole_page(page, kind)] * whole_pages
            if takes_a_reading(box)
        ]
        if not samples:
            yield Finished(
                tr("No {kind} box is waiting for a label. Box some first.", kind=translated(kind)), {"boxes": 0}
            )
            return
        name, answer = yield from _answerer(opened, kind, model)

        def read(pair: tuple[Sample, Pixels | LeftOut]) -> tuple[Box, Prediction | LeftOut]:
            return pair[0].box, pair[1] if isinstance(pair[1], LeftOut) else answer(pair[1])

        pace, stored = Pace(tr("Suggesting labels"), len(samples)), 0
        for box, found in map_in_threads(read, cropped(opened, samples)):
            if isinstance(found, LeftOut):
                yield found
            elif _store(opened, box, replace(box, text=found.text, score=found.score, model=name, doubts=())):
                stored += 1
                yield PageRead(box.page_id)
            yield from pace.advance()
            if control.stop.is_set():
                break
    yield Finished(tr("{name} suggested {labels}.", name=name, labels=count(stored, "label")), {"boxes": stored})


def _answerer(
    project: Project, kind: Kind, name: str | None
) -> Generator[Event, None, tuple[str, Callable[[Pixels], Prediction]]]:
    task = next(each for each in map(get_task, TASKS) if each.kind is kind)
    newest = next((run.name for run in runs_of_role(project, task.role) if not run.lost), "")
    if name := name or catalog.chosen(project, task.role) or newest:
        return Path(name).name, task.answerer((yield from obtain(name, task.role, project)))
    if not task.stock:
        raise InktuneError(
            tr(
                "There is no {role} yet. {how_to_get_samples} Then train one.",
                role=translated(task.role),
                how_to_get_samples=task.how_to_get_samples,
            )
        )
    stock = pkgutil.resolve_name(task.stock)()
    return stock.name, stock


def _store(project: Project, seen: Box, read: Box) -> bool:
    """Unless a person has got there first."""
    with project.db.transaction():
        now = project.box(seen.id) if seen.id != NEW else None
        if seen.id == NEW:
            is_free = bool(project.page(seen.page_id)) and not only(seen.kind, project.boxes(seen.page_id))
        else:
            is_free = bool(now and now.kind is seen.kind and now.cuts_like(seen) and takes_a_reading(now))
        if is_free:
            project.apply(Edit(tr("Suggest"), ((now, with_reading(now or replace(seen, origin=Origin.MODEL), read)),)))
    return is_free
