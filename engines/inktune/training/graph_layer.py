"""An ONNX graph as a trainable Paddle layer."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import onnx
import paddle

from inktune.errors import InktuneError
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.training.fusing import Step, fused
from inktune.training.learning_ops import Practice
from inktune.training.paddle_ops import operators
from inktune.training.picture_ops import Value
from inktune.translation import tr

_OLDEST_OPSET = 11
_TO_LAST, _TO_FIRST = [0, 2, 3, 1], [0, 3, 1, 2]
_PRACTISED = ("BatchNormalization", "NormAndRelu", "Dropout")
_ON_PICTURES = (
    "AveragePool", "BatchNormalization", "Conv", "ConvTranspose", "GlobalAveragePool", "MaxPool", "NormAndRelu",
    "Resize",
)  # fmt: skip
_ELEMENTWISE = (
    "Add", "Binarise", "Clip", "Div", "Dropout", "Erf", "Gelu", "HardSigmoid", "HardSwish", "Identity", "Mul", "Relu",
    "Scale", "ScaledHardSwish", "Sigmoid", "Silu", "Sub", "Tanh",
)  # fmt: skip


class _Plan(NamedTuple):
    steps: list[Step]
    finished_with: list[set[str]]  # after each step
    constants: dict[str, Value]
    weights: list[str]


def new_parameter(values: Array, learns: bool = True) -> Any:
    parameter = paddle.create_parameter(
        list(values.shape), "float32", default_initializer=paddle.nn.initializer.Constant()
    )
    parameter.set_value(np.array(values, np.float32))
    parameter.stop_gradient = not learns
    return parameter


class GraphLayer:
    """Replays a tidied graph, or any part of it. Its float weights are parameters; lone constants are not."""

    def __init__(self, model: onnx.ModelProto, cpu_kernels: bool = False) -> None:
        self._model, self._cpu_kernels, self._operators = model, cpu_kernels, operators(cpu_kernels)
        constants, statistics, weights = split_weights(model)
        self.trainable = {name: new_parameter(values) for name, values in weights.items()}
        self.statistics = {name: new_parameter(values, learns=False) for name, values in statistics.items()}
        self._constants = constants | self.statistics
        self._plans: dict[tuple[tuple[str, ...], ...], _Plan] = {}
        self._ends = tuple(tuple(each.name for each in side) for side in (model.graph.input, model.graph.output))
        check_supported(model, self._plan(*self._ends).steps, set(self._operators))

    def __call__(self, batch: Value, own: Callable[[Any], Any] = lambda parameter: parameter) -> Value:
        return self.run({self._ends[0][0]: batch}, self._ends[1], own)[0]

    def run(
        self,
        inputs: Mapping[str, Value],
        results: Sequence[str],
        own: Callable[[Any], Any],
        practice: Practice | None = None,
    ) -> list[Value]:
        """From any values to any later ones. `own` gives the tensor that stands for a parameter in this pass."""
        plan = self._plan(tuple(inputs), tuple(results))
        values = {**plan.constants, **{name: own(self.trainable[name]) for name in plan.weights}, **inputs}
        for step, finished_with in zip(plan.steps, plan.finished_with, strict=True):
            options = step.attributes | {"practice": practice} if step.operator in _PRACTISED else step.attributes
            values[step.output] = self._operators[step.operator](*(values[n] for n in step.inputs), **options)
            for name in finished_with:
                del values[name]
        return [values[name] for name in results]

    def _plan(self, sources: tuple[str, ...], results: tuple[str, ...]) -> _Plan:
        if (sources, results) not in self._plans:
            steps = [step_of(node) for node in graphs.nodes_between(self._model, sources, results)]
            steps = list(
                _channels_last(fused(steps, self._constants | self.trainable, results, self._cpu_kernels), results)
            )
            last_use = {name: index for index, step in enumerate(steps) for name in step.inputs}
            self._plans[sources, results] = _Plan(
                steps,
                [{n for n in step.inputs if last_use[n] == i and n not in results} for i, step in enumerate(steps)],
                {name: value for name, value in self._constants.items() if name in last_use},
                [name for name in self.trainable if name in last_use],
            )
        return self._plans[sources, results]

    def weights(self) -> dict[str, Array]:
        """By their names in the graph."""
        return {name: parameter.numpy() for name, parameter in (self.trainable | self.statistics).items()}


def split_weights(model: onnx.ModelProto) -> tuple[dict[str, Value], dict[str, Array], dict[str, Array]]:
    """Plain constants, batch statistics with other fixed arrays, and what can learn."""
    nodes = model.graph.node
    of_batches = {name for node in nodes if node.op_type == "BatchNormalization" for name in node.input[3:]}
    per_channel = {name for node in nodes if node.op_type == "BatchNormalization" for name in node.input}
    factors = {name for node in nodes if node.op_type == "Resize" for name in node.input[1:]}
    constants: dict[str, Value] = {"": None}  # an optional input that is left out has no name
    statistics, weights = {}, {}
    for name, values in graphs.weights(model).items():
        if values.dtype.kind != "f" or name in factors:
            constants[name] = values
        elif values.size == 1 and values.ndim < 2 and name not in per_channel:
            constants[name] = float(values.item())
        elif name in of_batches or name.startswith(graphs.FIXED):
            statistics[name] = values
        else:
            weights[name] = values
    return constants, statistics, weights


def step_of(node: onnx.NodeProto) -> Step:
    return Step(node.op_type, tuple(node.input), graphs.attributes(node), node.output[0])


def _channels_last(steps: Sequence[Step], results: Sequence[str]) -> Iterator[Step]:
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
        if operator == "Transpose" and attributes["perm"] == _TO_LAST and inputs[0] in last_only:
            yield Step("Identity", (f"{inputs[0]}/last",), {}, output)
            continue
        if operator in _ON_PICTURES:
            turned = inputs[:1]
        elif operator in (*_ELEMENTWISE, "Concat") and last_only & set(inputs):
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
    for name in results:
        yield from in_order(name, last=False)


def check_supported(model: onnx.ModelProto, steps: Iterable[Step], known: set[str]) -> None:
    opset = max((each.version for each in model.opset_import if each.domain in ("", "ai.onnx")), default=0)
    if opset < _OLDEST_OPSET:
        raise InktuneError(
            tr(
                "This model uses ONNX opset {opset}. Export it again with {oldest_opset} or later.",
                opset=opset,
                oldest_opset=_OLDEST_OPSET,
            )
        )
    if lacking := sorted({step.operator for step in steps} - known):
        raise InktuneError(
            tr(
                "Inktune cannot run the ONNX operator {lacking} in Paddle, which training needs. "
                "Choose another base model.",
                lacking=", ".join(lacking),
            )
        )
