"""Scoring models on a project's confirmed boxes."""

import pkgutil
from collections.abc import Generator, Iterable, Sequence
from datetime import datetime
from pathlib import Path

from inktune.errors import InktuneError
from inktune.evaluation.results import Evaluation, Row, keep
from inktune.events import Event, Finished, Job, LeftOut, Note, Pace
from inktune.imaging.decode import Pixels
from inktune.models.library import obtain
from inktune.models.model import Model
from inktune.parallel import map_in_threads
from inktune.project.records import Split
from inktune.project.samples import Sample, cropped
from inktune.project.store import Project
from inktune.tasks import DEFAULT_TASK, get_task
from inktune.training.task import Task
from inktune.wording import count, percent

ALL_SPLITS = "all"


def evaluate(
    project: Path,
    models: list[str],
    split: str | None = None,
    ignore_case: bool = False,
    xlsx: Path | None = None,
    task: str = DEFAULT_TASK,
) -> Job:
    """Without a split: test if there is one, else val, else train."""
    the_task = get_task(task)
    with Project(project) as opened:
        split, samples = pick_split(the_task.samples(opened), split)
        if split in (Split.TRAIN, ALL_SPLITS):
            yield Note("These include training lines, which flatter any model that was tuned on them.")
        loaded = []
        for name in models:
            loaded.append((yield from obtain(name, the_task.role, opened)))
        evaluation = yield from predict(opened, the_task, loaded, samples, split, ignore_case)
        name_kept = None if opened.read_only else keep(opened, evaluation)
        if xlsx:
            from inktune.evaluation.workbook import write_workbook  # late, since openpyxl is slow to import

            yield from write_workbook(opened, evaluation, xlsx)
    scored = list(zip(models, evaluation.scores(), strict=True))
    lines = [f"{count(len(evaluation.rows), 'line')} of {split}"] + [
        f"{model}: " + ", ".join(f"{the_task.score_titles[key]} {percent(x)}" for key, x in scores.items())
        for model, scores in scored
    ]
    result = {
        "models": [{"model": model, "samples": len(evaluation.rows), **scores} for model, scores in scored],
        "split": split,
        "evaluation": name_kept,
        "left_out": [{"where": where, "reason": reason} for where, reason in evaluation.left_out],
    }
    yield Finished("\n".join(lines), result)


def pick_split(samples: Sequence[Sample], split: str | None) -> tuple[str, list[Sample]]:
    for name in [split] if split else [Split.TEST, Split.VAL, Split.TRAIN]:
        if picked := [each for each in samples if each.can_score and name in (each.split, ALL_SPLITS)]:
            return str(name), picked
    where = f"The {split} split" if split and split != ALL_SPLITS else "The project"
    raise InktuneError(
        f"{where} has no checked lines to score a model on. Confirm some lines one by one, or import labels."
    )


def predict(
    project: Project,
    task: Task,
    models: Sequence[Model],
    samples: Sequence[Sample],
    split: str,
    ignore_case: bool = False,
) -> Generator[Event, None, Evaluation]:
    """Every sample is either scored once or reported."""
    pace = Pace("Comparing the models" if len(models) > 1 else "Scoring the model", len(samples))
    yield pace.start()
    predictors = [pkgutil.resolve_name(task.predictor)(model) for model in models]

    def row_for(pair: tuple[Sample, Pixels | LeftOut]) -> Row | LeftOut:
        sample, crop = pair
        return crop if isinstance(crop, LeftOut) else Row(sample, tuple(each(crop) for each in predictors))

    rows, left_out = [], []
    for row in map_in_threads(row_for, cropped(project, samples)):
        if isinstance(row, Row):
            rows.append(row)
        else:
            left_out.append((row.where, row.reason))
            yield row
        yield from pace.advance()
    if not rows:
        raise InktuneError(f"None of the lines could be scored. {left_out[0][1]}")
    return Evaluation(
        task=task.name,
        created=datetime.now().astimezone(),
        split=split,
        ignore_case=ignore_case,
        models=tuple(model.name for model in models),
        rows=tuple(rows),
        left_out=tuple(left_out),
    )


def read_generated(task: Task, models: Sequence[Model], lines: Iterable[tuple[Pixels, str]]) -> list[tuple[str, ...]]:
    """Each line's label, and then each model's answer."""
    predictors = [pkgutil.resolve_name(task.predictor)(model) for model in models]
    return list(map_in_threads(lambda line: (line[1], *(each(line[0]).text for each in predictors)), lines))
