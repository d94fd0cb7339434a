"""Telling a picture's class."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from inktune.imaging.decode import Pixels
from inktune.imaging.heat import heat_map
from inktune.models.catalog import GRAPH_FILE
from inktune.models.graph import Array
from inktune.models.model import Model, load_model, save_alphabet
from inktune.models.prediction import Prediction
from inktune.models.runtime import onnx_function, onnx_network
from inktune.tasks.classification.network import Layout

_RUNNERS_UP = 4
_USAGE = """`{file}` takes red, green and blue from 0 to 255, and takes its second look by itself.
`classes.txt` names its answers.

```python
# pip install onnxruntime opencv-python
import cv2, onnxruntime

picture = cv2.resize(cv2.imread("picture.png"), ({whole}, {whole}), interpolation=cv2.INTER_AREA)
batch = picture[None, {edge}:{end}, {edge}:{end}, ::-1].transpose(0, 3, 1, 2).astype("float32")
chances, heat = onnxruntime.InferenceSession("{file}").run(None, {{"x": batch}})
print(open("classes.txt", encoding="utf-8").read().split("\\n")[chances.argmax()])
```"""


def _frame(layout: Layout) -> tuple[int, int]:
    """The side that a picture is scaled to, and the edge that is then cut off."""
    whole = round(layout.side / layout.kept)
    return whole, (whole - layout.side) // 2


def square(crop: Pixels, layout: Layout) -> Pixels:
    whole, edge = _frame(layout)
    scaled = np.asarray(cv2.resize(crop, (whole, whole), interpolation=cv2.INTER_AREA), np.uint8)
    return scaled[edge : edge + layout.side, edge : edge + layout.side]


def to_input(pictures: Sequence[Array]) -> Array:
    return np.ascontiguousarray(np.stack(pictures)[..., ::-1].transpose(0, 3, 1, 2), np.float32)


class Classifier:
    """Thread-safe."""

    def __init__(self, model: Model) -> None:
        self._layout, self._classes, self._network = model.layout_as(Layout), model.alphabet, onnx_function(model.graph)

    def __call__(self, crop: Pixels) -> Prediction:
        return self.with_chances(crop)[0]

    def with_chances(self, crop: Pixels) -> tuple[Prediction, Array]:
        [chances], [[heat]] = self._network(to_input([square(crop, self._layout)]))
        best, *others = (self._classes[each] for each in np.argsort(-chances, kind="stable")[: 1 + _RUNNERS_UP])
        heat, kept = (heat - heat.min()) / max(np.ptp(heat), 1e-9), self._layout.kept
        drawn = heat_map(heat, 0.3 + heat, crop, [(1 - kept) / 2] * 2 + [kept] * 2)
        return Prediction(best, round(float(chances.max()), 4), maps=(drawn,), runners_up=tuple(others)), chances


class ClassifierExport:
    def __init__(self, model: Model) -> None:
        self._model, self._layout = model, model.layout_as(Layout)
        whole, edge = _frame(self._layout)
        self.usage = _USAGE.format(file=GRAPH_FILE, whole=whole, edge=edge, end=edge + self._layout.side)

    def write(self, folder: Path) -> None:
        save_alphabet(self._model, folder / "classes.txt")

    def agreeing(self, folder: Path, crops: Sequence[Pixels]) -> int:
        ours, theirs = Classifier(self._model), onnx_network(load_model(folder, "").graph)
        classes = (folder / "classes.txt").read_text("utf-8").split("\n")
        return sum(
            ours(crop).text == classes[theirs(to_input([square(crop, self._layout)])).argmax()] for crop in crops
        )
