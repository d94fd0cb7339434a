"""How the other processes of a team take part in the leader's run."""

import pkgutil
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import takewhile
from pathlib import Path

import msgspec

from inktune.evaluation.evaluate import pick_split
from inktune.events import Control, Event, Finished, Job
from inktune.models.library import obtain
from inktune.models.model import Model
from inktune.project.records import Split
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.tasks import get_task
from inktune.training.device import Device, use_device
from inktune.training.gradients import Gradients
from inktune.training.lesson import Lesson
from inktune.training.runs import Run
from inktune.training.settings import Settings
from inktune.training.team import Team
from inktune.translation import tr


def prepared_lesson(
    project: Project, base: Model, samples: Sequence[Sample], settings: Settings, device: Device, control: Control
) -> Generator[Event, None, Lesson]:
    """It is of no use if the run was stopped meanwhile."""
    task = get_task(settings.task)
    lesson: Lesson = pkgutil.resolve_name(task.lesson)(project, base, settings, device)
    train = [each for each in samples if each.split is Split.TRAIN]
    with closing(lesson.prepare(train, pick_split(task, samples, Split.VAL)[1])) as preparing:
        yield from takewhile(lambda _: not control.stop.is_set(), preparing)
    return lesson


@contextmanager
def summon(team: Team, run: Run) -> Iterator[None]:
    """The leader's side. If it fails, the launcher ends the others."""
    if team.size > 1:
        team.join()
        team.message(msgspec.json.encode((run.record().settings, run.samples())))
    yield
    team.call_step(0)


def assist(project: Path, wanted_device: str, team: Team) -> Job:
    device = use_device(wanted_device)
    team.join()
    settings, samples = msgspec.json.decode(team.message(), type=tuple[Settings, list[Sample]])
    with Project(project) as opened:
        base = yield from obtain(str(settings.base), get_task(settings.task).role, opened, as_base=True)
        lesson = yield from prepared_lesson(opened, base, samples, settings, device, Control())
    with Gradients(lesson, settings.seed, device, team) as gradients:
        while step := team.call_step():
            gradients.of_step(step)
    yield Finished(tr("Process {rank} has done its part. Process 0 gives the verdict.", rank=team.rank))
