"""Exporting a model that PaddleOCR has no use for: an ONNX file, and code that runs it."""

import pkgutil
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Protocol

from inktune.errors import InktuneError
from inktune.events import Event, LeftOut, Progress
from inktune.imaging.decode import Pixels
from inktune.models.model import Model, save_model
from inktune.project.samples import cropped, evenly
from inktune.project.store import Project
from inktune.tasks import task_for
from inktune.wording import count

_COMPARED = 40


class Export(Protocol):
    """What a task adds to its model's folder."""

    usage: str  # Markdown, with code to paste

    def __init__(self, model: Model) -> None: ...

    def write(self, folder: Path) -> None: ...

    def agreeing(self, folder: Path, crops: Sequence[Pixels]) -> int:
        """On how many the written files, run as `usage` says, answer as Inktune does."""


def export_plainly(project: Project, model: Model, folder: Path, facts: Sequence[str]) -> Generator[Event, None, str]:
    """Returns what the check found."""
    task = task_for(model.role)
    export: Export = pkgutil.resolve_name(task.exporter)(model)
    save_model(model, folder)
    export.write(folder)
    yield Progress("Checking the export")
    samples = evenly(task.samples(project), _COMPARED)
    crops = [crop for _, crop in cropped(project, samples) if not isinstance(crop, LeftOut)]
    checked, noun = f"It was not checked, since the project has no {task.columns.noun}s.", task.columns.noun
    if crops:
        if (same := export.agreeing(folder, crops)) < len(crops) - 1:  # a tie may fall the other way
            raise InktuneError(f"The export answers otherwise on {count(len(crops) - same, noun)}. Nothing was kept.")
        checked = f"On ONNX Runtime it answers {same} of {count(len(crops), noun)} exactly as Inktune."
    parts = [f"# {Path(model.name).name}", " ".join(facts), export.usage, f"## The check\n\n{checked}\n"]
    (folder / "README.md").write_text("\n\n".join(parts), "utf-8")
    return checked
