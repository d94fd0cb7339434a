"""A Paddle inference model as an ONNX graph. Paddle itself is not needed, and nothing in the files is run."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from inktune.errors import InktuneError
from inktune.models.graph import Array
from inktune.models.paddle_program import Operation, read_program
from inktune.translation import tr

_OPSET = 17
_SAME_IN_ONNX = {
    "add": "Add",
    "subtract": "Sub",
    "multiply": "Mul",
    "divide": "Div",
    "relu": "Relu",
    "sigmoid": "Sigmoid",
    "hardswish": "HardSwish",
    "tanh": "Tanh",
    "erf": "Erf",
    "sqrt": "Sqrt",
    "shape": "Shape",
    "shape64": "Shape",
    "elementwise_pow": "Pow",
}
_ALIASES = {"depthwise_conv2d": "conv2d", "silu": "swish"}


def graph_from_paddle(file: Path) -> onnx.ModelProto:
    """`file` is the program, and the weights lie beside it."""
    if not (parameters := file.with_suffix(".pdiparams")).is_file():
        raise InktuneError(
            tr(
                "{file} comes without its weights, {parameters}. Choose the model's whole folder.",
                file=file,
                parameters=parameters.name,
            )
        )
    try:
        return _Converter(file, *read_program(file.read_bytes(), parameters)).convert()
    except (LookupError, ValueError, TypeError, AttributeError) as error:
        raise InktuneError(
            tr("{file} or its weights are damaged ({error}). Download or export it again.", file=file, error=error)
        ) from error


class _Converter:
    """Each `_on_` method takes an operation and its inputs' names, and returns its result's.

    A lone size becomes a list of one, which is how ONNX puts shapes together.
    """

    def __init__(self, file: Path, operations: list[Operation], weights: dict[int, Array]) -> None:
        self._file, self._operations = file, operations
        self._nodes: list[onnx.NodeProto] = []
        self._constants: dict[str, Array] = {}
        self._names: dict[int, Any] = {0: ""} | {number: self._constant(each) for number, each in weights.items()}
        self._shapes = {self._names[number]: list(each.shape) for number, each in weights.items()}
        self._ends: dict[str, list[onnx.ValueInfoProto]] = {"data": [], "fetch": []}

    def convert(self) -> onnx.ModelProto:
        for each in self._operations:
            inputs = [self._names[number] for number in each.inputs]
            if each.name in _SAME_IN_ONNX:
                name = self._node(_SAME_IN_ONNX[each.name], *inputs)
            else:
                method = getattr(self, f"_on_{_ALIASES.get(each.name, each.name)}", None)
                self._require(method is not None and each.options.get("data_format", "NCHW") != "NHWC", each)
                name = method(each, *inputs)  # type: ignore[misc]
            self._names[each.output] = name
            if isinstance(name, str):
                self._shapes[name] = each.shape
        tensors = [numpy_helper.from_array(values, name) for name, values in self._constants.items()]
        graph = helper.make_graph(self._nodes, "network", self._ends["data"], self._ends["fetch"][:1], tensors)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", _OPSET)], ir_version=8)

    def _require(self, known: object, operation: Operation) -> None:
        if not known:
            raise InktuneError(
                tr(
                    "{file} uses Paddle's operator {operation} in a way that Inktune lacks. "
                    "Use the model's ONNX version, or another model.",
                    file=self._file,
                    operation=operation.name,
                )
            )

    def _constant(self, values: Any, kind: Any = None) -> str:
        self._constants[name := f"constant.{len(self._constants)}"] = np.asarray(values, kind)
        return name

    def _integers(self, values: Any) -> str:
        if isinstance(values, str):
            return self._constant(self._constants[values].ravel(), np.int64) if values in self._constants else values
        if all(isinstance(each, int) for each in values):
            return self._constant(values, np.int64)
        return self._node("Concat", *map(self._integers, values), axis=0)

    def _node(self, operator: str, *inputs: str, **options: Any) -> str:
        self._nodes.append(helper.make_node(operator, inputs, [name := f"{operator}.{len(self._nodes)}"], **options))
        return name

    def _end(self, side: str, name: str, shape: list[int]) -> str:
        sizes = [size if size > 0 else f"{side}.{axis}" for axis, size in enumerate(shape)]
        self._ends[side].append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, sizes))
        return name

    def _on_data(self, op: Operation) -> str:
        return self._end("data", "x", op.shape)

    def _on_fetch(self, op: Operation, x: str) -> str:
        return self._end("fetch", x, op.shape)

    def _on_full_int_array(self, op: Operation) -> str:
        return self._constant(op.options["value"], np.int64)

    def _on_full(self, op: Operation) -> str:
        self._require(np.prod(op.options["shape"]) < 1e6, op)
        kind = np.float32 if "float" in op.options["dtype"] else np.int64
        return self._constant(np.full(op.options["shape"], op.options["value"]), kind)

    def _on_combine(self, _: Operation, *parts: str) -> list[str]:
        return list(parts)

    def _on_assign(self, _: Operation, x: str) -> str:
        return x

    def _on_cast(self, op: Operation, x: str) -> str:
        self._require("int" in op.options["dtype"], op)  # between kinds of size, which are all one kind here
        return x

    def _on_dropout(self, op: Operation, x: str, *_: str) -> str:
        self._require(op.options["mode"] == "upscale_in_train", op)
        return x

    def _window(self, op: Operation) -> dict[str, Any]:
        pads, algorithm = op.options["paddings"], op.options["padding_algorithm"]
        if algorithm == "SAME":
            return {"strides": op.options["strides"], "auto_pad": "SAME_UPPER"}
        pads = [0] * 4 if algorithm == "VALID" else pads * 2 if len(pads) == 2 else pads[::2] + pads[1::2]
        return {"strides": op.options["strides"], "pads": pads}

    def _on_conv2d(self, op: Operation, x: str, weight: str, operator: str = "Conv") -> str:
        options = {"dilations": op.options["dilations"], "group": op.options["groups"]}
        return self._node(operator, x, weight, kernel_shape=self._shapes[weight][2:], **options, **self._window(op))

    def _on_conv2d_transpose(self, op: Operation, x: str, weight: str, _size: str = "") -> str:
        self._require(not any(op.options["output_padding"]), op)
        kernel, strides = self._constants[weight], op.options["strides"]
        if kernel.shape[1:] == (1, *strides) and op.options["groups"] == len(kernel) and (kernel == 1).all():
            return self._enlarged(x, strides)  # as our own exports write it
        return self._on_conv2d(op, x, weight, "ConvTranspose")

    _on_depthwise_conv2d_transpose = _on_conv2d_transpose

    def _on_nearest_interp(self, op: Operation, x: str, *sizes: str) -> str:
        self._require(len(op.options["scale"]) == 2 and not (any(sizes) or op.options["align_corners"]), op)
        return self._enlarged(x, op.options["scale"])

    def _enlarged(self, x: str, factors: list[float]) -> str:
        options = {"mode": "nearest", "coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
        return self._node("Resize", x, "", self._constant([1, 1, *factors], np.float32), **options)

    def _on_batch_norm(self, op: Operation, x: str, mean: str, variance: str, scale: str, bias: str) -> str:
        return self._node("BatchNormalization", x, scale, bias, mean, variance, epsilon=op.options["epsilon"])

    def _on_layer_norm(self, op: Operation, x: str, scale: str, bias: str) -> str:
        axis = op.options["begin_norm_axis"] - len(op.shape)
        return self._node("LayerNormalization", x, scale, bias, epsilon=op.options["epsilon"], axis=axis)

    def _on_pool2d(self, op: Operation, x: str, size: str) -> str:
        kernel, averages = self._constants[size].tolist(), op.options["pooling_type"] == "avg"
        if op.options["adaptive"] or op.options["global_pooling"]:
            self._require(averages and op.shape[2:] == [1, 1], op)
            return self._node("GlobalAveragePool", x)
        options = {"count_include_pad": int(not op.options["exclusive"])} if averages else {}
        options |= {"kernel_shape": kernel, "ceil_mode": int(op.options["ceil_mode"]), **self._window(op)}
        return self._node("AveragePool" if averages else "MaxPool", x, **options)

    def _on_mean(self, op: Operation, x: str, axes: str = "") -> str:
        axis = self._constants[axes].tolist() if axes else op.options["axis"]
        return self._node("ReduceMean", x, axes=axis, keepdims=int(op.options["keepdim"]))

    def _on_hardsigmoid(self, op: Operation, x: str) -> str:
        return self._node("HardSigmoid", x, alpha=op.options["slope"], beta=op.options["offset"])

    def _on_swish(self, _: Operation, x: str) -> str:
        return self._node("Mul", x, self._node("Sigmoid", x))

    def _on_gelu(self, op: Operation, x: str) -> str:
        self._require(not op.options["approximate"], op)
        root, one, half = (self._constant(each, np.float32) for each in (2**0.5, 1, 0.5))
        share = self._node("Add", self._node("Erf", self._node("Div", x, root)), one)
        return self._node("Mul", self._node("Mul", x, share), half)

    def _on_clip(self, _: Operation, x: str, *ends: str) -> str:
        return self._node("Clip", x, *(self._constant(self._constants[each].item(), np.float32) for each in ends))

    def _on_scale(self, op: Operation, x: str, factor: str) -> str:
        scale, bias = self._constants[factor].item(), op.options["bias"]
        x = x if scale == 1 else self._node("Mul", x, self._constant(scale, np.float32))
        bias *= 1 if op.options["bias_after_scale"] else scale
        return self._node("Add", x, self._constant(bias, np.float32)) if bias else x

    def _on_softmax(self, op: Operation, x: str) -> str:
        return self._node("Softmax", x, axis=op.options["axis"])

    def _on_matmul(self, op: Operation, x: str, y: str) -> str:
        self._require(not (op.options["transpose_x"] or op.options["transpose_y"]), op)
        return self._node("MatMul", x, y)

    def _on_transpose(self, op: Operation, x: str) -> str:
        return self._node("Transpose", x, perm=op.options["perm"])

    def _on_reshape(self, op: Operation, x: str, shape: Any) -> str:
        if x in self._constants:
            return self._constant(self._constants[x].reshape(op.shape))
        return self._node("Reshape", x, self._integers(shape)) if op.shape else x

    def _on_flatten(self, op: Operation, x: str) -> str:
        rank = len(self._shapes[x])
        self._require(op.options["stop_axis"] % rank == rank - 1, op)
        return self._node("Reshape", x, self._integers([0] * (len(op.shape) - 1) + [-1]))

    def _on_slice(self, op: Operation, x: str, starts: Any, ends: Any) -> str:
        part = self._node("Slice", x, *map(self._integers, (starts, ends, op.options["axes"])))
        dropped = op.options["decrease_axis"]
        return self._node("Squeeze", part, self._integers(dropped)) if dropped and op.shape else part

    def _on_stack(self, op: Operation, sizes: list[str]) -> str:
        self._require(len(op.shape) == 1, op)
        return self._integers(sizes)

    def _on_concat(self, _: Operation, parts: list[str], axis: str) -> str:
        return self._node("Concat", *parts, axis=self._constants[axis].item())

    def _on_squeeze(self, _: Operation, x: str, axes: str) -> str:
        return self._node("Squeeze", x, self._integers(axes))

    def _on_unsqueeze(self, _: Operation, x: str, axes: str) -> str:
        return self._node("Unsqueeze", x, self._integers(axes))
