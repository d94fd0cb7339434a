"""Making the reader that comes with Inktune, from generated lines alone."""

import string
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from inktune.events import Finished, Job, Pace, finish
from inktune.files import write_file
from inktune.formats.importing import import_sources
from inktune.generating.fonts import choose_fonts, project_fonts
from inktune.imaging.synthesise import WholeAlphabet
from inktune.models.catalog import GRAPH_FILE
from inktune.project.store import Project
from inktune.training.runs import Run
from inktune.training.settings import Settings
from inktune.training.train import train
from inktune.translation import tr

ALPHABET = f"{string.ascii_letters}{string.digits}{string.punctuation}£€°§ÄÖÜÉàáâãäåæçèéêëìíîïñòóôõöøùúûüß"
STEPS = 5000
_LINES = {"train": 2000, "val": 400}
# All but one line in sixteen is new at every step.
_SETTINGS = {"base": "cnn-lstm", "batch_size": 2, "replay": 15, "distort": 0.0, "wear": 0.3}


def make_starter(folder: Path, fonts: Sequence[Path] = (), steps: int = STEPS, binary: bool = False) -> Job:
    """Writes `folder`/starter.onnx, beside the project that it trained in. Started again, it resumes."""
    with Project(folder, create=True) as project:
        run, is_new = Run(project, "first"), not project.counts()["pages"]
        if is_new:
            choose_fonts(project, fonts)
        text = WholeAlphabet(ALPHABET, project_fonts(project))
    if is_new:
        yield from _print_lines(text, folder / "lines")
        finish(import_sources(folder, [folder / "lines"]))
    settings = Settings(steps=steps, binary=binary, characters=f"{ALPHABET} ").filled(_SETTINGS)
    for event in train(folder, settings, run.name, resume=run.exists):
        if isinstance(event, Finished):
            write_file(folder / "starter.onnx", (run.model_folder / GRAPH_FILE).read_bytes())
        yield event


def _print_lines(text: WholeAlphabet, folder: Path) -> Job:
    random, pace = np.random.default_rng(0), Pace(tr("Printing lines"), sum(_LINES.values()))
    folder.mkdir(exist_ok=True)
    for split, number in _LINES.items():
        rows = []
        for index in range(number):
            picture, label = text.picture_of(int(random.integers(1, 25)), random)
            (folder / f"{split}-{index}.png").write_bytes(cv2.imencode(".png", picture)[1].tobytes())
            rows.append(f"{split}-{index}.png\t{label}\n")
            yield from pace.advance()
        write_file(folder / f"{split}.txt", "".join(rows).encode())
