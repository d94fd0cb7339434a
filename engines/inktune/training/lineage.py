"""Which samples a model has trained on, itself or through its ancestors."""

from contextlib import suppress
from pathlib import Path

from inktune.errors import InktuneError
from inktune.models.model import Model, load_model
from inktune.project.records import Split
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.training.runs import Identity, Run, run_records, runs_of_role


def identity(sample: Sample) -> Identity:
    return sample.page.id, sample.box.id


def run_of(project: Project, model: Model) -> Run | None:
    """By its weights, so that an exported or renamed copy is known too."""
    runs = runs_of_role(project, model.role) if model.tuned_from else []
    for run in sorted(runs, key=lambda run: run.name != Path(model.name).name):
        with suppress(InktuneError):
            if load_model(run.model_folder, "").graph.graph.initializer == model.graph.graph.initializer:
                return run
    return None


def trained_on(project: Project, run: Run) -> set[Identity]:
    own = {identity(each) for each in run.samples() if each.split is Split.TRAIN}
    if (inherited := run.inherited()) is not None:
        return own | inherited
    # A run that has no such record can still name its parent.
    record = run.record()
    parents = (p for p, its in run_records(project) if p.name == record.settings.base and its.created < record.created)
    return own.union(*(trained_on(project, parent) for parent in parents))
