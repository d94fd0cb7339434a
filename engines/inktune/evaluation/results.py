"""An evaluation: the predictions of one or more models on one set of samples. Each is kept as a JSON file."""

from datetime import datetime
from pathlib import Path

import msgspec

from inktune.errors import InktuneError
from inktune.files import write_file
from inktune.models.prediction import Prediction
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.tasks import get_task
from inktune.versioned import read_versioned

FORMAT_VERSION = 1


class Row(msgspec.Struct, frozen=True):
    sample: Sample
    predictions: tuple[Prediction, ...]  # one a model


class Evaluation(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT_VERSION
    task: str
    created: datetime
    split: str
    ignore_case: bool
    models: tuple[str, ...]
    rows: tuple[Row, ...]
    left_out: tuple[tuple[str, str], ...] = ()  # where and why

    def scores(self) -> list[dict[str, float]]:
        """One a model."""
        return [
            get_task(self.task).scores(
                [(row.sample.box.text, row.predictions[index].text) for row in self.rows], self.ignore_case
            )
            for index in range(len(self.models))
        ]

    def errors(self, row: Row) -> list[int]:
        """One a model."""
        count = get_task(self.task).errors
        return [count(row.sample.box.text, each.text, self.ignore_case) for each in row.predictions]

    def worst_first(self) -> list[tuple[Row, list[int]]]:
        """Each row with its errors: by the last model's, then by those of the ones before it."""
        return sorted(((row, self.errors(row)) for row in self.rows), key=lambda pair: pair[1][::-1], reverse=True)


class _Heading(msgspec.Struct):
    created: datetime
    split: str
    models: tuple[str, ...]


def evaluation_file(project: Project, name: str) -> Path:
    return project.data_folder / "evaluations" / f"{name}.json"


def keep(project: Project, evaluation: Evaluation) -> str:
    """Returns the name that it is kept under."""
    name = f"{evaluation.created:%Y%m%d-%H%M%S-%f}"
    write_file(evaluation_file(project, name), msgspec.json.encode(evaluation))
    return name


def kept_evaluations(project: Project) -> list[str]:
    """Newest first."""
    return sorted((file.stem for file in (project.data_folder / "evaluations").glob("[0-9]*.json")), reverse=True)


def describe_kept(project: Project, name: str) -> str:
    """In a few words, without building its rows."""
    try:
        heading = read_versioned(evaluation_file(project, name), _Heading, FORMAT_VERSION)
    except InktuneError:
        return f"{name} (cannot be read)"
    models = " and ".join(Path(model).name for model in heading.models)
    return f"{heading.created:%Y-%m-%d %H:%M}   {models}, on {heading.split}"


def load_evaluation(project: Project, name: str) -> Evaluation:
    file = evaluation_file(project, name)
    if not file.is_file():
        raise InktuneError(f"The project has no evaluation {name}. Evaluate the model again.")
    return read_versioned(file, Evaluation, FORMAT_VERSION)
