"""A project's evaluations on disk: one safetensors file each, with its heading as metadata."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from inktune.errors import InktuneError
from inktune.evaluation.results import FORMAT_VERSION, Evaluation, Heading, Row
from inktune.evaluation.scoring import Leniency
from inktune.files import write_file
from inktune.project.store import Project
from inktune.training.runs import run_records
from inktune.translation import tr, translated
from inktune.versioned import damaged, decode_versioned
from inktune.wording import both

_SUFFIX, _FIRST_SUFFIX = ".safetensors", ".json"


class _FirstFormat(msgspec.Struct):
    """All in one JSON file, without a record of what its models had trained on."""

    rows: list[Row]
    ignore_case: bool


def _files(project: Project) -> dict[str, Path]:
    files = (project.data_folder / "evaluations").glob("[0-9]*")
    return {file.stem: file for file in sorted(files, reverse=True) if file.suffix in (_SUFFIX, _FIRST_SUFFIX)}


def name_of(evaluation: Evaluation) -> str:
    return f"{evaluation.heading.created:%Y%m%d-%H%M%S-%f}"


def keep(project: Project, evaluation: Evaluation) -> str:
    """Returns the name that it is kept under."""
    name = name_of(evaluation)
    content = save(evaluation.arrays, {"heading": msgspec.json.encode(evaluation.heading).decode()})
    write_file(project.data_folder / "evaluations" / f"{name}{_SUFFIX}", content)
    return name


def kept_evaluations(project: Project) -> list[str]:
    """Newest first."""
    return list(_files(project))


def describe_kept(project: Project) -> dict[str, str]:
    """By name, newest first."""
    return {name: _described(file) for name, file in _files(project).items()}


def _described(file: Path) -> str:
    with suppress(InktuneError):
        heading = _heading(file)
        purpose = (
            tr("likely mistakes in the labels")
            if heading.seeks_mistakes
            else tr("on {split}", split=translated(heading.split))
        )
        return tr(
            "{created:%Y-%m-%d %H:%M}   {models}, {purpose}",
            created=heading.created,
            models=both(heading.names),
            purpose=purpose,
        )
    return tr("{file} (cannot be read)", file=file.stem)


def load_evaluation(project: Project, name: str | None = None) -> Evaluation:
    """The named one or the newest, scored against the labels as they are now."""
    heading = _heading(file := _file(project, name))
    try:
        evaluation = Evaluation(heading, _arrays(file)) if file.suffix == _SUFFIX else _first(project, heading, file)
    except (SafetensorError, KeyError, msgspec.DecodeError) as error:
        raise damaged(file, error) from error
    evaluation.follow_labels(project)
    return evaluation


def _file(project: Project, name: str | None) -> Path:
    files = _files(project)
    if name and name not in files:
        raise InktuneError(tr("The project has no evaluation {name}. Evaluate a model first.", name=name))
    if not files:
        raise InktuneError(tr("The project has no evaluation yet. Evaluate a model first."))
    return files[name or max(files)]


def _heading(file: Path) -> Heading:
    if file.suffix == _FIRST_SUFFIX:
        return decode_versioned(file.read_bytes(), file, Heading, FORMAT_VERSION)
    try:
        with safe_open(file, "numpy") as opened:
            return decode_versioned((opened.metadata() or {}).get("heading", ""), file, Heading, FORMAT_VERSION)
    except SafetensorError as error:
        raise damaged(file, error) from error


def _arrays(file: Path) -> dict[str, Any]:
    """The rows, which are most of the file, stay on disk until they are looked at."""
    opened: Any = safe_open(file, "numpy")
    return {name: (opened.get_slice if name == "rows" else opened.get_tensor)(name) for name in opened.offset_keys()}


def _first(project: Project, heading: Heading, file: Path) -> Evaluation:
    old = msgspec.json.decode(file.read_bytes(), type=_FirstFormat)
    created = {run.name: record.created for run, record in run_records(project) if record.created <= heading.created}
    runs = tuple(created.get(model) for model in heading.models)
    untraced = tuple(model for model in heading.models if model in created and heading.split in ("train", "all"))
    return Evaluation.of(replace(heading, leniency=Leniency(old.ignore_case), runs=runs, untraced=untraced), old.rows)
