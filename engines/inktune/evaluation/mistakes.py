"""Find my mistakes: confirmed labels, by how likely they are wrong."""

import pkgutil
from pathlib import Path

from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.evaluation.evaluate import ALL_SPLITS, predict
from inktune.evaluation.kept import keep
from inktune.evaluation.view import View
from inktune.events import Finished, Job, Note
from inktune.models import catalog
from inktune.models.library import obtain
from inktune.models.model import Model, load_model
from inktune.project.store import Project
from inktune.tasks import DEFAULT_TASK, get_task
from inktune.training.lineage import run_of
from inktune.training.runs import runs_of_role
from inktune.translation import tr


def find_mistakes(project: Path, model: str | None = None, most: int = 50) -> Job:
    """Judged by `model`; else by the newest run that did not lose to its base, or the model that pre-labels.

    The result lists the first `most`. All are kept as an evaluation.
    """
    task = get_task(DEFAULT_TASK)
    with Project(project) as opened:
        if not (samples := task.samples(opened)):
            raise InktuneError(
                tr(
                    "The project has no confirmed text to check. {how_to_get_samples}",
                    how_to_get_samples=task.how_to_get_samples,
                )
            )
        tuned = (run.name for run in runs_of_role(opened, task.role) if not run.lost)
        judge = yield from obtain(model or next(tuned, catalog.chosen(opened, task.role)), task.role, opened)
        if not judge.tuned_from:
            yield Note(
                tr("{judge} has not learnt your documents, so its own errors will look like yours.", judge=judge.name)
            )
        examiner = pkgutil.resolve_name(task.examiner)(judge, *_early_state(opened, judge))
        evaluation = yield from predict(opened, task, [judge], [examiner], samples, ALL_SPLITS)
        evaluation.heading = replace(evaluation.heading, seeks_mistakes=True)
        name = None if opened.read_only else keep(opened, evaluation)
    lines = [
        {
            "page": row.sample.page.name,
            "box": row.sample.box.id,
            "label": row.sample.box.text,
            "reading": row.predictions[0].text,
            "suspicion": row.predictions[0].suspicion,
        }
        for row in evaluation.rows(View().of(evaluation)[:most])
    ]
    text = [
        tr(
            "{page}\n    label    {label}\n    reading  {reading}",
            page=each["page"],
            label=each["label"],
            reading=each["reading"],
        )
        for each in lines
    ]
    summary = "\n".join([tr("The labels that {judge} doubts most:", judge=judge.name), *text])
    yield Finished(summary, {"model": judge.name, "evaluation": name, "lines": lines})


def _early_state(project: Project, model: Model) -> list[Model]:
    """In the end a model repeats many of the mistakes that it trained on. Early on it still objects to them."""
    run = run_of(project, model)
    has_one = run and (run.early_model_folder / catalog.GRAPH_FILE).is_file()
    return [load_model(run.early_model_folder, model.name)] if run and has_one else []
