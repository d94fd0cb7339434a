"""CAN as one ONNX graph that goes from a picture to its tokens."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from inktune.imaging.decode import Pixels
from inktune.models import graph as graphs
from inktune.models.model import Model, save_alphabet
from inktune.models.runtime import onnx_network
from inktune.tasks.formula.cleaning import cleaned, to_input
from inktune.tasks.formula.network import END, START, Layout
from inktune.tasks.formula.reader import CHANGING, MOST_TOKENS, FormulaReader, steady

_FILE = "formula.onnx"
_USAGE = """`{file}` decodes greedily, and `tokens.txt` names its answers. `inference.onnx` is for Inktune, which can
train it further. The input is 1 x 1 x height x width, with ink 1 and paper 0, symbols about {symbol} pixels high, and
sides that are multiples of {stride}. Inktune's `cleaned` makes that of any scan:

```python
import cv2, onnxruntime
from inktune.tasks.formula.cleaning import cleaned, to_input

image = to_input(cleaned(cv2.imread("formula.png")).ink, {shrink}, {stride})
[found] = onnxruntime.InferenceSession("{file}").run(None, {{"image": image[None, None]}})
tokens = open("tokens.txt", encoding="utf-8").read().split("\\n")
print(" ".join(tokens[each] for each in found.ravel() if each > 1))
```"""


class FormulaExport:
    def __init__(self, model: Model) -> None:
        self._model, self._layout = model, (layout := model.layout_as(Layout))
        self.usage = _USAGE.format(file=_FILE, symbol=28 // layout.shrink, shrink=layout.shrink, stride=layout.stride)

    def write(self, folder: Path) -> None:
        (folder / _FILE).write_bytes(_with_its_loop(self._model.graph, self._layout).SerializeToString())
        save_alphabet(self._model, folder / "tokens.txt")

    def agreeing(self, folder: Path, crops: Sequence[Pixels]) -> int:
        ours = FormulaReader(self._model)
        theirs = onnx_network(onnx.load_model_from_string((folder / _FILE).read_bytes()))

        def agrees(ink: Pixels) -> bool:
            image = to_input(ink, self._layout.shrink, self._layout.stride)[None, None]
            return tuple(theirs(image).ravel().tolist()) == ours.search(ours.encoded(ink)).tokens

        return sum(agrees(cleaned(crop).ink) for crop in crops)


def _with_its_loop(model: onnx.ModelProto, layout: Layout) -> onnx.ModelProto:
    node, declared, given = helper.make_node, helper.make_tensor_value_info, steady(layout)
    real, whole, truth = TensorProto.FLOAT, TensorProto.INT64, TensorProto.BOOL
    step = [
        *graphs.nodes_between(model, [*given, *CHANGING], ["logits", "states", "covered"]),
        node("ArgMax", ["logits"], ["next"], axis=2, keepdims=0),
        node("Identity", ["next"], ["token"]),
        node("Greater", ["next", "end"], ["more"]),
        node("Squeeze", ["more"], ["goes_on"]),
    ]
    before = zip(("turn", "going", *CHANGING), (whole, truth, whole, real, real), strict=True)
    after = zip(("goes_on", "next", "states", "covered", "token"), (truth, whole, real, real, whole), strict=True)
    shapes: dict[str, list[int]] = {"turn": [], "going": [], "goes_on": []}
    ends = ([declared(name, kind, shapes.get(name)) for name, kind in side] for side in (before, after))
    body = helper.make_graph(step, "step", next(ends), next(ends))
    nodes = [
        node("MaxPool", ["image"], ["cells"], kernel_shape=[layout.stride] * 2, strides=[layout.stride] * 2),
        node("Sub", ["cells", "cells"], ["uncovered"]),
        node("Exp", ["uncovered"], ["mask"]),
        *graphs.nodes_between(model, ["image", "mask"], [*given, "start"]),
        node(
            "Loop",
            ["most", "yes", "first", "start", "uncovered"],
            ["_token", "_state", "_coverage", "found"],
            body=body,
        ),
    ]
    numbers = {"most": MOST_TOKENS, "yes": True, "first": [[START]], "end": END}
    used = {name for each in (*nodes, *step) for name in each.input}
    constants = [each for each in model.graph.initializer if each.name in used]
    constants += [numpy_helper.from_array(np.array(value), name) for name, value in numbers.items()]
    source, result = declared("image", real, (1, 1, "height", "width")), declared("found", whole, ("tokens", 1, 1))
    graph = helper.make_graph(nodes, "formula", [source], [result], constants)
    return helper.make_model(graph, opset_imports=model.opset_import, ir_version=model.ir_version)
