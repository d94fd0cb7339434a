"""A run from start to verdict."""

import math
import pkgutil
import time
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from inktune.errors import InktuneError, explain
from inktune.evaluation.evaluate import pick_split, predict
from inktune.evaluation.results import keep
from inktune.evaluation.verdict import judge
from inktune.events import Control, Failed, Finished, Job, Note, Progress, RunStarted
from inktune.models import catalog
from inktune.models.library import obtain
from inktune.models.model import Model, load_model
from inktune.project.records import Split
from inktune.project.samples import Sample
from inktune.project.splits import ensure_validation
from inktune.project.store import Project
from inktune.tasks import get_task
from inktune.training.runs import Run, RunRecord, delete_run, list_runs, new_run
from inktune.training.schedule import FEWEST_STEPS
from inktune.training.settings import DEFAULT_MINUTES, Settings
from inktune.wording import count

_MARGIN_SECONDS = 5  # starting and ending the process, and loading the two models for the verdict
_SHARE_FOR_EXTRAS = 0.3  # of the spare time, for whatever the task prepares beyond the least


def train(
    project: Path,
    settings: Settings | None = None,
    name: str | None = None,
    resume: bool = False,
    control: Control | None = None,
) -> Job:
    """`resume` goes on with the named run, or the latest, under its own settings and the `minutes` given here."""
    started = time.monotonic()
    settings = settings or Settings()
    yield Progress("Getting ready")
    with Project(project) as opened:
        opened.db.require_writable()
        if resume:
            run = _resumable(opened, name)
            recorded = run.record().settings
            minutes = settings.minutes or (None if recorded.steps else recorded.minutes)
            settings = replace(recorded, minutes=minutes, device=settings.device)
        else:
            run, settings = new_run(opened, name), settings.with_preset()
        yield from _Training(opened, run, settings, started, control or Control()).start()


def _resumable(project: Project, name: str | None) -> Run:
    candidates = [Run(project, name)] if name else list_runs(project)[:1]
    if not (candidates and candidates[0].exists):
        raise InktuneError(f"There is no run {name + ' ' if name else ''}to resume. Start a new one.")
    run = candidates[0]
    if run.record().verdict and not run.checkpoint_file.exists():
        raise InktuneError(f"The run {run.name} is finished. To train it further, start a run with it as the base.")
    return run


class _Training:
    def __init__(self, project: Project, run: Run, settings: Settings, started: float, control: Control) -> None:
        self._project, self._run, self._started, self._control = project, run, started, control
        self._task = get_task(settings.task)
        self._settings = replace(settings, base=settings.base or catalog.DEFAULT[self._task.role])

    def start(self) -> Job:
        if not self._run.exists:
            _require_enough(self._task.samples(self._project))
        base = yield from obtain(str(self._settings.base), self._task.role, self._project)
        if not self._run.exists and (note := ensure_validation(self._project, self._task.samples(self._project))):
            yield Note(note)
        samples = self._run.samples() if self._run.exists else self._task.samples(self._project)

        from inktune.training.device import use_device  # late, so that bad input is refused before Paddle loads

        device = use_device(self._settings.device)
        lesson_class = pkgutil.resolve_name(self._task.lesson)
        training = [each for each in samples if each.split is Split.TRAIN]
        self._lesson = lesson_class(self._project, base, training, pick_split(samples, Split.VAL)[1], device)
        self._verdict_split, self._verdict_samples = pick_split(samples, None)
        deadline = self._plan()
        if not self._run.exists:
            record = RunRecord(created=datetime.now().astimezone(), settings=self._settings, device=device.description)
            self._run.create(record, samples)
        with self._run.running():
            yield RunStarted(self._run.name, device.description)
            yield from self._logged(self._learn(base, deadline))
        if not self._run.has_model:
            delete_run(self._project, self._run)
            raise InktuneError("Stopped before training began, so there is no model to keep.")

    def _plan(self) -> float:
        """Settle the settings, and return the time by which the loop must end."""
        settings, costs = self._settings, self._lesson.costs(self._settings)
        verdict = 2 * 1.25 * costs.predicting * len(self._verdict_samples) + _MARGIN_SECONDS
        spent = time.monotonic() - self._started
        least = spent + costs.preparing + FEWEST_STEPS * costs.step + 4 * costs.validating + verdict
        minutes = settings.minutes
        if minutes and 60 * minutes < least:
            # With some slack, so that the next estimate accepts the figure that is named.
            raise InktuneError(
                f"{minutes:g} minutes are too few for these lines on this computer. "
                f"Allow at least {math.ceil(least * 1.25 / 6) / 10:g}."
            )
        if minutes is None and not (settings.epochs or settings.steps):
            minutes = max(DEFAULT_MINUTES, math.ceil(least * 3 / 60))
        spare = (60 * minutes - least) * _SHARE_FOR_EXTRAS if minutes else math.inf
        self._settings = self._lesson.settle(replace(settings, minutes=minutes), spare)
        return self._started + 60 * minutes - verdict if minutes else math.inf

    def _logged(self, job: Job) -> Job:
        try:
            for event in job:
                if not isinstance(event, Progress) or event.stage == "Training":
                    self._run.log(event)
                yield event
        except Exception as error:
            self._run.log(Failed(explain(error)))
            raise

    def _learn(self, base: Model, deadline: float) -> Job:
        from inktune.training.loop import Loop

        yield from self._lesson.prepare(self._settings, self._control)
        steps = self._run.record().steps_taken
        if not self._control.stop.is_set():
            self._run.update(verdict=None)
            loop = Loop(self._lesson, self._settings, self._run, deadline)
            yield from loop.train(self._control)
            steps = loop.step
        if not self._run.has_model:
            return
        # The verdict is on the files as they were written, which are what an export copies.
        models = [base, load_model(self._run.model_folder, self._run.name)]
        evaluation = yield from predict(self._project, self._task, models, self._verdict_samples, self._verdict_split)
        verdict = judge(evaluation)
        seconds = round(time.monotonic() - self._started, 1)
        self._run.update(
            verdict=verdict, evaluation=keep(self._project, evaluation), steps_taken=steps, seconds=seconds
        )
        yield Finished(verdict.text, {"run": self._run.name, **msgspec.to_builtins(self._run.record())})


def _require_enough(samples: Sequence[Sample]) -> None:
    training = sum(each.page.split is Split.TRAIN for each in samples)
    if len(samples) < 2:
        raise InktuneError(
            f"The project has {count(len(samples), 'confirmed line')}. Training needs one to learn from and one "
            "to check on, and does well from about fifty. Confirm more lines, or import labels."
        )
    if not training:
        raise InktuneError("No confirmed line is in the train split. Move some pages to train, or label more.")
    if training == 1 and not any(each.page.split is Split.VAL for each in samples):
        raise InktuneError("The train split has one confirmed line, and val has none. Confirm more lines.")
