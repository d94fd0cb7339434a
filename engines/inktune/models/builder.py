"""Writing a network of our own as an ONNX graph, which then trains and runs as any other does."""

import math
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from inktune.errors import InktuneError
from inktune.models.graph import FIXED, Array
from inktune.translation import tr

_OPSET = 17
Input = str | float | Sequence[int] | Array  # a value's name, or a constant
Shapes = Mapping[str, Sequence[int | str]]  # a word stands for a free size


class Builder:
    """A weight is taken from `given` if it is there, and else starts at random, the same each time.

    `classes` lists what the given weights answer with, and then what the new ones do.
    """

    def __init__(
        self, given: Mapping[str, Array] | None = None, classes: tuple[Sequence[str], Sequence[str]] = ((), ())
    ) -> None:
        self._given, self._random, self._numbers = given or {}, np.random.default_rng(0), count()
        places = {name: place for place, name in enumerate(classes[0])}
        self._moves = [(places[name], place) for place, name in enumerate(classes[1]) if name in places]
        self._nodes: list[onnx.NodeProto] = []
        self.arrays: dict[str, Array] = {}

    def op(self, operator: str, *inputs: Input, name: str = "", **attributes: Any) -> str:
        output = name or f"{operator}.{next(self._numbers)}"
        self._nodes.append(helper.make_node(operator, list(map(self._named, inputs)), [output], **attributes))
        return output

    def rename(self, value: str, name: str) -> None:
        for node in self._nodes:
            for names in (node.input, node.output):
                if value in names:
                    names[:] = [name if each == value else each for each in names]

    def _named(self, value: Input) -> str:
        if isinstance(value, str):
            return value
        array = np.asarray(value)
        name = f"{FIXED}{next(self._numbers)}"
        self.arrays[name] = array.astype(np.float32) if array.dtype.kind == "f" else array
        return name

    def weight(
        self, name: str, shape: Sequence[int], spread: float = 0, mean: float = 0, class_axis: int | None = None
    ) -> str:
        """Along `class_axis` it has a part for each class, and a known class keeps its part."""
        if name in self.arrays:  # a layer that is used twice
            return name
        given = self._given.get(name)
        if given is not None and class_axis is None:
            if given.shape != tuple(shape):
                raise InktuneError(
                    tr("The weights do not fit the network: {name} has another size. Choose other weights.", name=name)
                )
            self.arrays[name] = given.astype(np.float32)
            return name
        fresh = (mean + spread * self._random.standard_normal(shape)).astype(np.float32)
        if given is not None and class_axis is not None and self._moves:
            before, after = np.transpose(self._moves)
            fresh.swapaxes(0, class_axis)[after] = given.swapaxes(0, class_axis)[before]
        self.arrays[name] = fresh
        return name

    def filters(self, name: str, inputs: int, outputs: int, kernel: Sequence[int]) -> str:
        # Small at first: a batch norm undoes the scale, and small weights turn sooner.
        return self.weight(f"{name}.weight", (outputs, inputs, *kernel), (2 * inputs * math.prod(kernel)) ** -0.5)

    def conv(
        self,
        name: str,
        x: str,
        outputs: int,
        kernel: int | Sequence[int],
        inputs: int,
        stride: int = 1,
        pad: bool = True,
    ) -> str:
        sides = [kernel] * 2 if isinstance(kernel, int) else list(kernel)
        pads = [side // 2 * pad for side in sides] * 2
        return self.op("Conv", x, self.filters(name, inputs, outputs, sides), strides=[stride] * 2, pads=pads)

    def norm(self, name: str, x: str, channels: int, epsilon: float = 1e-5) -> str:
        starts = {"weight": 1, "bias": 0, "running_mean": 0, "running_var": 1}
        parts = (self.weight(f"{name}.{part}", [channels], mean=start) for part, start in starts.items())
        return self.op("BatchNormalization", x, *parts, epsilon=epsilon)

    def linear(self, name: str, x: str, inputs: int, outputs: int, classes: str = "", result: str = "") -> str:
        """`classes` is "in" or "out" if that side has one for each. `result` names the output."""
        axis = {"in": 0, "out": 1}.get(classes)
        weight = self.weight(f"{name}.weight", (inputs, outputs), (2 * inputs) ** -0.5, class_axis=axis)
        bias = self.weight(f"{name}.bias", [outputs], class_axis=0 if classes == "out" else None)
        return self.op("Add", self.op("MatMul", x, weight), bias, name=result)

    def recurrent(self, name: str, cell: str, x: str, inputs: int, size: int, ways: int, start: str = "") -> str:
        """An LSTM or a GRU, from steps x batch x inputs to steps x ways x batch x size."""
        rows, spread = size * (4 if cell == "LSTM" else 3), (3 * size) ** -0.5
        shapes = {"input": (ways, rows, inputs), "state": (ways, rows, size), "bias": (ways, 2 * rows)}
        weights = [self.weight(f"{name}.{part}", shape, spread * (part != "bias")) for part, shape in shapes.items()]
        options: dict[str, Any] = {"direction": "bidirectional" if ways == 2 else "forward", "hidden_size": size}
        options |= {"linear_before_reset": 1} if cell == "GRU" else {}
        return self.op(cell, x, *weights, *(["", start] if start else []), **options)

    def flat(self, picture: str, channels: int) -> str:
        """As batch x places x channels."""
        return self.op("Reshape", self.op("Transpose", picture, perm=[0, 2, 3, 1]), [0, -1, channels])

    def dropout(self, x: str, share: float) -> str:
        """It does nothing outside training."""
        return self.op("Dropout", x, share) if share else x

    def graph(self, inputs: Shapes, outputs: Shapes, whole_numbers: Sequence[str] = ()) -> onnx.ModelProto:
        def declared(shapes: Shapes) -> list[onnx.ValueInfoProto]:
            kinds = (onnx.TensorProto.INT64 if name in whole_numbers else onnx.TensorProto.FLOAT for name in shapes)
            return list(map(helper.make_tensor_value_info, shapes, kinds, shapes.values()))

        used = {name for node in self._nodes for name in node.input}
        tensors = [numpy_helper.from_array(values, name) for name, values in self.arrays.items() if name in used]
        graph = helper.make_graph(self._nodes, "network", declared(inputs), declared(outputs), tensors)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", _OPSET)], ir_version=8)
