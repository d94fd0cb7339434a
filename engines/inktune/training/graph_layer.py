"""An ONNX graph as a trainable Paddle layer."""

from typing import Any

import numpy as np
import onnx
import paddle

from inktune.errors import InktuneError
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.training.paddle_ops import OPERATORS, Value

_OLDEST_OPSET = 11


def new_parameter(values: Array) -> Any:
    parameter = paddle.create_parameter(
        list(values.shape), "float32", default_initializer=paddle.nn.initializer.Constant()
    )
    parameter.set_value(np.array(values, np.float32))
    return parameter


class GraphLayer(paddle.nn.Layer):  # type: ignore[misc]
    """Replays a tidied graph. Its float weights are parameters; batch statistics and lone constants are not."""

    def __init__(self, model: onnx.ModelProto) -> None:
        super().__init__()
        _check_supported(model)
        nodes = model.graph.node
        statistics = {name for node in nodes if node.op_type == "BatchNormalization" for name in node.input[3:]}
        self.trainable: dict[str, Any] = {}
        self._constants: dict[str, Value] = {"": None}  # an optional input that is left out has no name
        for name, values in graphs.weights(model).items():
            if values.dtype.kind != "f":
                self._constants[name] = values
            elif name in statistics:
                self._constants[name] = paddle.to_tensor(values)
            elif values.size == 1 and values.ndim < 2:
                self._constants[name] = float(values.item())
            else:
                self.trainable[name] = self.add_parameter(f"weight_{len(self.trainable)}", new_parameter(values))
        self._source, self._result = model.graph.input[0].name, model.graph.output[0].name
        last_use = {name: index for index, node in enumerate(nodes) for name in node.input}
        self._steps = [
            (
                OPERATORS[node.op_type],
                list(node.input),
                {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute},
                node.output[0],
                {name for name in node.input if last_use[name] == index},
            )
            for index, node in enumerate(nodes)
        ]

    def forward(self, batch: Value) -> Value:
        values = {**self._constants, **self.trainable, self._source: batch}
        for operator, inputs, attributes, output, finished_with in self._steps:
            values[output] = operator(*(values[name] for name in inputs), **attributes)
            for name in finished_with:
                del values[name]
        return values[self._result]

    def weights(self) -> dict[str, Array]:
        """By their names in the graph."""
        return {name: parameter.numpy() for name, parameter in self.trainable.items()}


def _check_supported(model: onnx.ModelProto) -> None:
    opset = max((each.version for each in model.opset_import if each.domain in ("", "ai.onnx")), default=0)
    if opset < _OLDEST_OPSET:
        raise InktuneError(f"This model uses ONNX opset {opset}. Export it again with {_OLDEST_OPSET} or later.")
    if lacking := sorted({node.op_type for node in model.graph.node} - OPERATORS.keys()):
        raise InktuneError(
            f"This model cannot be trained, because Inktune lacks the ONNX operator {', '.join(lacking)}. "
            "Choose another base model."
        )
