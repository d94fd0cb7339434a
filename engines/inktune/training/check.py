"""The check before training, as a job of its own."""

import pkgutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from inktune.events import Finished, Job, Progress
from inktune.models import catalog
from inktune.models.library import obtain
from inktune.models.model import Model
from inktune.project.records import Split
from inktune.project.samples import Sample, generated_samples
from inktune.project.store import Project
from inktune.tasks import get_task
from inktune.training.settings import Settings
from inktune.training.survey import Survey, advise, describe_time, refuse_unfit
from inktune.training.task import Task
from inktune.translation import tr

if TYPE_CHECKING:
    from inktune.training.device import Device

_BOXES_PRINTED = 5


def base_of(project: Project, settings: Settings) -> str:
    task = get_task(settings.task)
    of_preset = task.presets.get(settings.preset or "", {}).get("base")
    return settings.base or of_preset or catalog.default_base(project, task.role)


def training_samples(project: Project, task: Task) -> list[Sample]:
    """Generated lines join a reader's here, and nowhere else."""
    return [*task.samples(project), *(generated_samples(project) if task.role is catalog.Role.READER else ())]


def refuse_early(settings: Settings, samples: Sequence[Sample]) -> None:
    """What no base could put right is said before one is downloaded."""
    refuse_unfit(settings)
    list(get_task(settings.task).findings((), [each for each in samples if each.split is Split.TRAIN], ()))


def take_survey(project: Project, task: Task, base: Model, samples: Sequence[Sample], device: "Device") -> Survey:
    survey: Survey = pkgutil.resolve_name(task.survey)(project, base, samples, device)
    return survey


def check(project: Path, settings: Settings | None = None) -> Job:
    """What training would find and choose. It changes nothing."""
    settings = settings or Settings()
    task = get_task(settings.task)
    yield Progress(tr("Checking the labels"))
    with Project(project) as opened:
        refuse_early(settings, samples := training_samples(opened, task))
        base = yield from obtain(base_of(opened, settings), task.role, opened, as_base=True)

        from inktune.training.device import use_device  # late, so that bad input is refused before Paddle loads

        survey = take_survey(opened, task, base, samples, use_device(settings.device))
    advice, lines = advise(survey, settings), []
    for finding in survey.findings:
        lines += [finding.text, *(f"    {place.where}" for place in finding.boxes[:_BOXES_PRINTED])]
    if survey.suggested_codes:
        lines.append(tr("The labels look like codes. `inktune codes --suggested` makes the model smaller and surer."))
    result = {"survey": survey, "settings": advice.settings, "reason": advice.reason, "seconds": advice.seconds}
    yield Finished("\n".join([*lines, advice.reason, describe_time(survey, advice)]), msgspec.to_builtins(result))
