"""Scoring models on a project's confirmed boxes."""

import pkgutil
from collections.abc import Callable, Generator, Sequence
from datetime import datetime
from pathlib import Path

from inktune.errors import InktuneError
from inktune.evaluation.kept import keep
from inktune.evaluation.reports import concluded, write_report
from inktune.evaluation.results import Evaluation, Heading, Row
from inktune.evaluation.scoring import STRICT, Leniency
from inktune.evaluation.view import View
from inktune.events import Event, Job, LeftOut, Pace
from inktune.imaging.decode import Pixels
from inktune.models.catalog import Role
from inktune.models.library import obtain
from inktune.models.model import Model
from inktune.models.prediction import Prediction
from inktune.parallel import map_in_threads
from inktune.project.records import Split
from inktune.project.samples import Sample, cropped, evenly
from inktune.project.store import Project
from inktune.tasks import get_task, task_for
from inktune.training.lineage import identity, run_of, trained_on
from inktune.training.task import Task
from inktune.translation import term, tr, translated
from inktune.wording import sentences

ALL_SPLITS = term("all")
Predictor = Callable[[Pixels, Sample], Prediction | LeftOut]


def evaluate(
    project: Path,
    models: list[str],
    split: str | None = None,
    ignore_case: bool = False,
    xlsx: Path | None = None,
    task: str | None = None,
    *,
    ignore_spaces: bool = False,
    reader: str | None = None,
    reports: Sequence[Path] = (),
    view: View | None = None,
    most: int | None = None,
    beam: int | None = None,
) -> Job:
    """Without a split: test if there is one, else val, else train. The task follows from the models.

    Detectors are scored together with `reader`, if one is given. `reports` hold the rows of `view`.
    `most` takes an even sample of so many. `beam` is how many readings of a formula are followed at once.
    """
    with Project(project) as opened:
        role, loaded = get_task(task).role if task else None, []
        for name in models:
            loaded.append((yield from obtain(name, role, opened)))
            role = loaded[0].role
        the_task = get_task(task) if task else task_for(loaded[0].role)
        if reader and role is not Role.DETECTOR:
            raise InktuneError(tr("A reader can only join detectors. Give readers as models of their own."))
        partners = [(yield from obtain(reader, Role.READER, opened))] if reader else []
        split, samples = pick_split(the_task, the_task.samples(opened), split)
        scored = evenly(samples, max(most, 1)) if most else samples
        options = {"beam": beam} if beam else {}
        predictors = yield from predictors_of(opened, the_task, loaded, scored, *partners, **options)
        leniency = Leniency(ignore_case, ignore_spaces)
        evaluation = yield from predict(opened, the_task, loaded, predictors, scored, split, leniency)
        name_kept = None if opened.read_only else keep(opened, evaluation)
        for out in [xlsx, *reports] if xlsx else reports:
            yield from write_report(opened, evaluation, out, view or View())
    yield concluded(evaluation, name_kept)


def pick_split(task: Task, samples: Sequence[Sample], split: str | None) -> tuple[str, list[Sample]]:
    for name in [split] if split else [Split.TEST, Split.VAL, Split.TRAIN]:
        if picked := [each for each in samples if each.can_score and name in (each.split, ALL_SPLITS)]:
            return str(name), picked
    noun = translated(task.columns.noun)
    if split and split != ALL_SPLITS:
        lack = tr("The {split} split has no checked {noun}s to score a model on.", split=translated(split), noun=noun)
    else:
        lack = tr("The project has no checked {noun}s to score a model on.", noun=noun)
    raise InktuneError(sentences(lack, task.how_to_get_samples))


def predictor(task: Task, model: Model, *partners: Model, **options: int) -> Predictor:
    answer = task.answerer(model, *partners, **options)
    return lambda crop, _: answer(crop)


def predictors_of(
    project: Project, task: Task, models: Sequence[Model], samples: Sequence[Sample], *partners: Model, **options: int
) -> Generator[Event, None, list[Predictor]]:
    if task.jury and not options:  # it takes none, and `predictor` says so
        found: list[Predictor] = yield from pkgutil.resolve_name(task.jury)(project, models, samples)
        return found
    return [predictor(task, model, *partners, **options) for model in models]


def predict(
    project: Project,
    task: Task,
    models: Sequence[Model],
    predictors: Sequence[Predictor],
    samples: Sequence[Sample],
    split: str,
    leniency: Leniency = STRICT,
) -> Generator[Event, None, Evaluation]:
    """Every sample is either answered once or reported."""
    pace = Pace(tr("Comparing the models") if len(models) > 1 else tr("Scoring the model"), len(samples))
    yield pace.start()
    runs = [run_of(project, model) for model in models]
    learnt = [trained_on(project, run) if run else set() for run in runs]

    def row_for(pair: tuple[Sample, Pixels | LeftOut]) -> Row | LeftOut:
        sample, crop = pair
        if isinstance(crop, LeftOut):
            return crop
        answers = []
        for each in predictors:
            if isinstance(answer := each(crop, sample), LeftOut):
                return answer
            answers.append(answer)
        return Row(sample, tuple(answers), tuple(identity(sample) in s for s in learnt))

    rows, left_out = [], []
    for row in map_in_threads(row_for, cropped(project, samples)):
        if isinstance(row, Row):
            rows.append(row)
        else:
            left_out.append((row.where, row.reason))
            yield row
        yield from pace.advance()
    if not rows:
        raise InktuneError(
            tr(
                "None of the {noun}s could be scored. {left_out}",
                noun=translated(task.columns.noun),
                left_out=left_out[0][1],
            )
        )
    heading = Heading(
        task=task.name,
        created=datetime.now().astimezone(),
        split=split,
        leniency=leniency,
        models=tuple(model.name for model in models),
        runs=tuple(run.record().created if run else None for run in runs),
        untraced=tuple(model.name for model, run in zip(models, runs, strict=True) if model.tuned_from and not run),
        left_out=tuple(left_out),
    )
    return Evaluation.of(heading, rows)
