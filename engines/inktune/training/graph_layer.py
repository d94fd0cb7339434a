"""An ONNX graph as a trainable Paddle layer."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import onnx
import paddle

from inktune.errors import InktuneError
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.training.fusing import Step, fused
from inktune.training.paddle_ops import ELEMENTWISE, ON_PICTURES, Value, operators

_OLDEST_OPSET = 11
_TO_LAST, _TO_FIRST = [0, 2, 3, 1], [0, 3, 1, 2]


def new_parameter(values: Array) -> Any:
    parameter = paddle.create_parameter(
        list(values.shape), "float32", default_initializer=paddle.nn.initializer.Constant()
    )
    parameter.set_value(np.array(values, np.float32))
    return parameter


class GraphLayer:
    """Replays a tidied graph. Its float weights are parameters; batch statistics and lone constants are not."""

    def __init__(self, model: onnx.ModelProto, cpu_kernels: bool = False) -> None:
        self._operators = operators(cpu_kernels)
        check_supported(model, set(self._operators))
        constants, statistics, weights = split_weights(model)
        self._constants = constants | {name: paddle.to_tensor(values) for name, values in statistics.items()}
        self.trainable = {name: new_parameter(values) for name, values in weights.items()}
        self._source, self._result = model.graph.input[0].name, model.graph.output[0].name
        steps = fused([step_of(node) for node in model.graph.node], self._constants | self.trainable)
        self._steps = list(_channels_last(steps, self._result))
        last_use = {name: index for index, step in enumerate(self._steps) for name in step.inputs}
        self._finished_with = [{n for n in step.inputs if last_use[n] == i} for i, step in enumerate(self._steps)]

    def __call__(self, batch: Value, own: Callable[[Any], Any] = lambda parameter: parameter) -> Value:
        """`own` gives the tensor that stands for a parameter in this pass."""
        values = {**self._constants, **{name: own(each) for name, each in self.trainable.items()}, self._source: batch}
        for step, finished_with in zip(self._steps, self._finished_with, strict=True):
            values[step.output] = self._operators[step.operator](*(values[n] for n in step.inputs), **step.attributes)
            for name in finished_with:
                del values[name]
        return values[self._result]

    def weights(self) -> dict[str, Array]:
        """By their names in the graph."""
        return {name: parameter.numpy() for name, parameter in self.trainable.items()}


def split_weights(model: onnx.ModelProto) -> tuple[dict[str, Value], dict[str, Array], dict[str, Array]]:
    """Plain constants, batch statistics, and what can learn."""
    nodes = model.graph.node
    of_batches = {name for node in nodes if node.op_type == "BatchNormalization" for name in node.input[3:]}
    factors = {name for node in nodes if node.op_type == "Resize" for name in node.input[1:]}
    constants: dict[str, Value] = {"": None}  # an optional input that is left out has no name
    statistics, weights = {}, {}
    for name, values in graphs.weights(model).items():
        if values.dtype.kind != "f" or name in factors:
            constants[name] = values
        elif name in of_batches:
            statistics[name] = values
        elif values.size == 1 and values.ndim < 2:
            constants[name] = float(values.item())
        else:
            weights[name] = values
    return constants, statistics, weights


def step_of(node: onnx.NodeProto) -> Step:
    return Step(node.op_type, tuple(node.input), graphs.attributes(node), node.output[0])


def _channels_last(steps: Sequence[Step], result: str) -> Iterator[Step]:
    """Pictures travel as N x H x W x C, in which most convolutions are plain matrix products.

    A value in that order has "/last" after its name. It is turned only where an operator needs the other.
    """
    last_only: set[str] = set()
    there: set[str] = set()  # in both orders

    def in_order(name: str, last: bool) -> Iterator[Step]:
        if last and name not in last_only and name not in there:
            there.add(name)
            yield Step("ChannelsLast", (name,), {}, f"{name}/last")
        elif not last and name in last_only and name not in there:
            there.add(name)
            yield Step("Transpose", (f"{name}/last",), {"perm": _TO_FIRST}, name)

    for step in steps:
        operator, inputs, attributes, output = step
        if operator == "ReduceMean" and attributes.get("axes") == [2, 3] and attributes.get("keepdims", 1):
            operator, attributes = "GlobalAveragePool", {}
        if operator in ON_PICTURES:
            turned = inputs[:1]
        elif operator in (*ELEMENTWISE, "Concat") and last_only & set(inputs):
            turned = inputs
            if operator == "Concat":
                attributes = {"axis": _TO_LAST.index(attributes["axis"] % 4)}
        else:
            turned = ()
        for name in inputs:
            yield from in_order(name, last=name in turned)
        if turned:
            last_only.add(output)
        names = tuple(f"{name}/last" if name in turned else name for name in inputs)
        yield Step(operator, names, attributes, f"{output}/last" if turned else output)
    yield from in_order(result, last=False)


def check_supported(model: onnx.ModelProto, known: set[str]) -> None:
    opset = max((each.version for each in model.opset_import if each.domain in ("", "ai.onnx")), default=0)
    if opset < _OLDEST_OPSET:
        raise InktuneError(f"This model uses ONNX opset {opset}. Export it again with {_OLDEST_OPSET} or later.")
    if lacking := sorted({node.op_type for node in model.graph.node} - known):
        raise InktuneError(
            f"Inktune cannot run the ONNX operator {', '.join(lacking)} in Paddle, which training needs. "
            "Choose another base model."
        )
