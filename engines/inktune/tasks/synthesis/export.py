"""SDT as two ONNX graphs: one that looks at the hand and the glyphs, and one that adds a point."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx

from inktune.imaging.decode import Pixels
from inktune.models import graph as graphs
from inktune.models.model import Model, save_alphabet
from inktune.models.runtime import onnx_function
from inktune.tasks.synthesis.network import Layout
from inktune.tasks.synthesis.paths import MOST_POINTS
from inktune.tasks.synthesis.pictures import of_crop
from inktune.tasks.synthesis.scribe import LEAST_STAYING, REFERENCES, Scribe, sections

_USAGE = """Give this folder to `inktune synth` in any project. `characters.txt` lists what it has learnt to write.
Elsewhere, `encoder.onnx` takes printed glyphs and pictures of a hand, and `step.onnx` adds one point to each path:

```python
import cv2, numpy as np, onnxruntime
from inktune.tasks.synthesis.pictures import glyph, of_crop

encoder, step = (onnxruntime.InferenceSession(name) for name in ("encoder.onnx", "step.onnx"))
references = np.stack([of_crop(cv2.imread(name), {side}) for name in ["reference.png"]])[:, None]
character = open("characters.txt", encoding="utf-8").read(1)
given = encoder.run(None, {{"glyphs": glyph(character, {side}).picture[None, None], "references": references}})
names, past = [each.name for each in step.get_inputs()], [given[0][:, :0]] * (len(given) - 1)
move, path, staying = np.zeros(7, np.float32), [], 1
for _ in range({most}):
    mixture, *past = step.run(None, dict(zip(names, [*given, move[None, None], *past])))
    pen, parts = np.exp(mixture[0, 0, :3]), mixture[0, 0, 3:].reshape(6, -1)
    staying *= pen[0] / pen.sum()
    state, staying = (0, staying) if pen.argmax() == 0 and staying >= {staying} else (1 + pen[1:].argmax(), 1)
    shift = parts[1:3, parts[0].argmax()]
    move = np.concatenate([shift, np.eye(3)[state], move[-2:] + shift], dtype=np.float32)
    path.append((*move[-2:], state))  # x, y, and then the pen stays down (0), lifts (1) or ends (2)
    if state == 2:
        break
```"""


class WriterExport:
    def __init__(self, model: Model) -> None:
        self._model, self._layout = model, model.layout_as(Layout)
        self.usage = _USAGE.format(side=self._layout.side, most=MOST_POINTS, staying=LEAST_STAYING)

    def write(self, folder: Path) -> None:
        for name, ends in sections(self._layout).items():
            (folder / f"{name}.onnx").write_bytes(graphs.section(self._model.graph, *ends).SerializeToString())
        save_alphabet(self._model, folder / "characters.txt")

    def agreeing(self, folder: Path, crops: Sequence[Pixels]) -> int:
        """The crops are the references, and as many characters are written."""
        files = [(folder / f"{name}.onnx").read_bytes() for name in sections(self._layout)]
        parts, side = [onnx_function(onnx.load_model_from_string(each)) for each in files], self._layout.side
        pictures = [each for crop in crops[:REFERENCES] if (each := of_crop(crop, side)) is not None]
        asked = np.resize(self._model.alphabet, len(crops)).tolist(), pictures or [np.zeros((side, side), np.float32)]
        ours, theirs = Scribe(self._model).write(*asked), Scribe(self._model, parts).write(*asked)
        return sum(np.array_equal(np.concatenate(a), np.concatenate(b)) for a, b in zip(ours, theirs, strict=True))
