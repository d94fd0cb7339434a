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
from inktune.translation import in_english, tr, translated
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
    yield Progress(tr("Checking the export"))
    samples = evenly(task.samples(project), _COMPARED)
    crops = [crop for _, crop in cropped(project, samples) if not isinstance(crop, LeftOut)]
    same, noun = export.agreeing(folder, crops) if crops else 0, task.columns.noun
    if same < len(crops) - 1:  # a tie may fall the other way
        raise InktuneError(
            tr("The export answers otherwise on {samples}. Nothing was kept.", samples=count(len(crops) - same, noun))
        )

    def checked() -> str:
        if not crops:
            return tr("It was not checked, since the project has no {noun}s.", noun=translated(noun))
        return tr(
            "On ONNX Runtime it answers {same} of {samples} exactly as Inktune.",
            same=same,
            samples=count(len(crops), noun),
        )

    parts = [f"# {Path(model.name).name}", " ".join(facts), export.usage, f"## The check\n\n{in_english(checked)}\n"]
    (folder / "README.md").write_text("\n\n".join(parts), "utf-8")
    return checked()
