"""A run from start to verdict."""

import math
import pkgutil
from collections.abc import Generator, Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from inktune.awake import kept_awake
from inktune.errors import InktuneError, explain
from inktune.evaluation.evaluate import pick_split, predict, predictors_of
from inktune.evaluation.kept import keep
from inktune.evaluation.verdict import Verdict, judge
from inktune.events import Control, Event, Failed, Finished, Job, Note, Progress, RunStarted
from inktune.models.catalog import Role
from inktune.models.library import obtain
from inktune.models.model import Model, load_model
from inktune.project.records import Split
from inktune.project.samples import Sample
from inktune.project.splits import ensure_validation
from inktune.project.store import Project
from inktune.tasks import get_task
from inktune.training.check import base_of, refuse_early, take_survey, training_samples
from inktune.training.lineage import run_of, trained_on
from inktune.training.run_names import delete_run, new_run
from inktune.training.runs import TRAINING_STAGE, Run, RunRecord, list_runs
from inktune.training.settings import Settings
from inktune.training.survey import advise
from inktune.training.task import Task
from inktune.training.team import Team
from inktune.translation import tr, translated
from inktune.wording import count, plural


def train(
    project: Path,
    settings: Settings | None = None,
    name: str | None = None,
    resume: bool = False,
    control: Control | None = None,
) -> Job:
    """`resume` goes on with the named run, or the latest, under its own settings and the `minutes` given here."""
    settings, control, team = settings or Settings(), control or Control(), Team()
    started = control.clock()
    yield Progress(tr("Getting ready"))
    if team.rank:
        from inktune.training.assist import assist

        yield from assist(project, settings.device, team)
        return
    with Project(project) as opened, kept_awake():
        opened.db.require_writable()
        run = _resumable(opened, name) if resume else new_run(opened, name)
        if resume:
            recorded = run.record().settings
            minutes = settings.minutes or (None if recorded.steps else recorded.minutes)
            settings = replace(recorded, minutes=minutes, device=settings.device)
        with closing(_Training(opened, run, settings, started, control, team).start()) as job:
            for event in job:
                yield event
                control.wait_while_paused()


def _resumable(project: Project, name: str | None) -> Run:
    candidates = [Run(project, name)] if name else list_runs(project)[:1]
    if not (candidates and candidates[0].exists):
        raise InktuneError(
            tr("There is no run {name} to resume. Start a new one.", name=name)
            if name
            else tr("There is no run to resume. Start a new one.")
        )
    run = candidates[0]
    if run.record().verdict and not run.checkpoint_file.exists():
        raise InktuneError(
            tr("The run {run} is finished. To train it further, start a run with it as the base.", run=run.name)
        )
    return run


class _Training:
    def __init__(
        self, project: Project, run: Run, settings: Settings, started: float, control: Control, team: Team
    ) -> None:
        self._project, self._run, self._started, self._control, self._team = project, run, started, control, team
        self._task = get_task(settings.task)
        self._settings = replace(settings, base=base_of(project, settings))

    def start(self) -> Job:
        project, run = self._project, self._run
        if not run.exists:
            _require_enough(self._task, samples := self._task.samples(project))
            refuse_early(self._settings, samples)
        base = yield from obtain(str(self._settings.base), self._task.role, project, as_base=True)
        moved = "" if run.exists else ensure_validation(project, self._task.samples(project))
        if moved:
            yield Note(moved)
        self._samples = run.samples() if run.exists else training_samples(project, self._task)

        from inktune.training.trial import proven_device  # late, so that bad input is refused before Paddle loads

        self._device = yield from proven_device(self._settings.device, base)
        yield Progress(tr("Checking the labels"))
        survey = take_survey(project, self._task, base, self._samples, self._device)
        advice = advise(survey, self._settings)
        self._settings = advice.settings
        if self._task.jury:  # it is trained once for the project, outside any run's budget
            before = self._control.clock()
            yield from predictors_of(project, self._task, (), ())
            self._started += self._control.clock() - before
        deadline = self._deadline(advice.least_seconds, advice.verdict_seconds)
        if not run.exists:
            yield from map(Note, [*(each.text for each in survey.findings if each.boxes), advice.reason])
            record = RunRecord(created=datetime.now().astimezone(), settings=self._settings, device=survey.device)
            parent = run_of(project, base)
            run.create(record, self._samples, trained_on(project, parent) if parent else ())
            if moved:
                run.log(Note(moved))
        with run.running():
            yield RunStarted(run.name, survey.device)
            yield from self._logged(self._learn(base, deadline))
        if not run.has_model:
            delete_run(project, run)
            raise InktuneError(tr("Stopped before training began, so there is no model to keep."))

    def _deadline(self, least_seconds: float, verdict_seconds: float) -> float:
        """The time by which the loop must end."""
        minutes, least = self._settings.minutes, self._control.clock() - self._started + least_seconds
        if minutes and 60 * minutes < least:
            # With some slack, so that the next estimate accepts the figure that is named.
            raise InktuneError(
                tr(
                    "{minutes:g} minutes are too few for these {noun}s on this computer. Allow at least {least:g}.",
                    minutes=minutes,
                    noun=translated(self._task.columns.noun),
                    least=math.ceil(least * 1.25 / 6) / 10,
                )
            )
        return self._started + 60 * minutes - verdict_seconds if minutes else math.inf

    def _logged(self, job: Job) -> Job:
        try:
            with closing(job):
                for event in job:
                    if not isinstance(event, Progress) or event.stage == TRAINING_STAGE:
                        self._run.log(event)
                    yield event
        except Exception as error:
            self._run.log(Failed(explain(error)))
            raise

    def _learn(self, base: Model, deadline: float) -> Job:
        from inktune.training.assist import prepared_lesson, summon
        from inktune.training.gradients import Gradients
        from inktune.training.loop import Loop

        run, settings, control, is_done = self._run, self._settings, self._control, False
        with summon(self._team, run):
            lesson = yield from prepared_lesson(self._project, base, self._samples, settings, self._device, control)
            if not control.stop.is_set():
                run.update(verdict=None)
                with Gradients(lesson, settings.seed, self._device, self._team) as gradients:
                    loop = Loop(lesson, gradients, settings, run, control)
                    yield from loop.train(deadline)
                run.update(steps_taken=loop.step)
                is_done = loop.is_done
        if run.has_model:
            verdict = yield from self._give_verdict(base)
            if is_done:  # not sooner, or a run that is cut off in its verdict would resume from its first step
                run.checkpoint_file.unlink(missing_ok=True)
            yield Finished(verdict.shown, {"run": run.name, **msgspec.to_builtins(run.record())})

    def _give_verdict(self, base: Model) -> Generator[Event, None, Verdict]:
        # The verdict is on the files as they were written, which are what an export copies.
        tuned = load_model(self._run.model_folder, self._run.name)
        models = [tuned] if base.untrained else [base, tuned]
        split, samples = pick_split(self._task, self._samples, None)
        yield from self._unscored(Split(split), len(samples))
        predictors = yield from predictors_of(self._project, self._task, models, samples)
        evaluation = yield from predict(self._project, self._task, models, predictors, samples, split)
        general = []
        if self._task.general and not (self._settings.characters or base.untrained):
            general = yield from pkgutil.resolve_name(self._task.general)(*models)
        verdict = judge(evaluation, general)
        seconds = round(self._control.clock() - self._started, 1)
        self._run.update(verdict=verdict, evaluation=keep(self._project, evaluation), seconds=seconds)
        return verdict

    def _unscored(self, split: Split, scored: int) -> Job:
        """The window counts a split's confirmed boxes, which may be more than the verdict's."""
        others = self._project.confirmed_by_split(self._task.kind)[split] - scored
        if others > 0 and self._task.role is not Role.DETECTOR:  # whose samples are pages
            yield Note(
                tr(
                    "The verdict leaves out {boxes} of {split}: empty, unreadable, accepted in bulk, "
                    "or newer than the run.",
                    boxes=count(others, "box", "boxes"),
                    split=translated(split),
                )
            )


def _require_enough(task: Task, samples: Sequence[Sample]) -> None:
    training, noun = sum(each.page.split is Split.TRAIN for each in samples), task.columns.noun
    if len(samples) < 2:
        problem = tr(
            "The project has {number} confirmed {nouns}. Training needs one to learn from and one to check on.",
            number=len(samples),
            nouns=plural(noun, len(samples)),
        )
    elif not training:
        problem = tr("No confirmed {noun} is in the train split. Move some pages to train.", noun=translated(noun))
    elif training == 1 and not any(each.page.split is Split.VAL for each in samples):
        problem = tr("The train split has one confirmed {noun}, and val has none.", noun=translated(noun))
    else:
        return
    raise InktuneError(f"{problem} {task.how_to_get_samples}")
