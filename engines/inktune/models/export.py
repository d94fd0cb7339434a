"""Handing a tuned model to other programs."""

from pathlib import Path

from inktune.events import Finished, Job, Progress
from inktune.files import new_folder
from inktune.models.catalog import Role
from inktune.models.library import obtain
from inktune.models.model import save_model
from inktune.project.store import Project

_CARD = """\
# {name}

A PP-OCR text reader ({official_name}), tuned with Inktune. It knows {characters:,} characters, listed in
`dict.txt`. To read a picture of one line with PaddleOCR 3.7 or later:

```python
from paddleocr import TextRecognition

reader = TextRecognition(model_name="{official_name}", model_dir=".", engine="onnxruntime")
print(reader.predict("line.png")[0]["rec_text"])
```

Set `model_dir` to this folder. For whole pages, give `PaddleOCR(...)` the same values as
`text_recognition_model_name`, `text_recognition_model_dir` and `engine`.
"""


def export_model(project: Path, run: str, out: Path) -> Job:
    """Write a folder that stock PaddleOCR loads."""
    yield Progress("Exporting the model")
    with Project(project) as opened:
        model = yield from obtain(run, Role.READER, opened)
    with new_folder(out) as folder:
        save_model(model, folder)
        (folder / "dict.txt").write_text("".join(f"{each}\n" for each in model.alphabet), "utf-8", newline="\n")
        card = _CARD.format(name=Path(run).name, official_name=model.official_name, characters=len(model.alphabet))
        (folder / "README.md").write_text(card, "utf-8")
    result = {"folder": str(out), "model_name": model.official_name}
    yield Finished(f"Exported {run} to {out}. Its README.md shows how PaddleOCR loads it.", result)
