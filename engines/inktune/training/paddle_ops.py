"""ONNX operators, opset 11 and later, in Paddle.

Each takes the node's inputs in order and its attributes by name. Where a later opset turned an attribute into an
input, one parameter takes both. Shapes and indices travel as numpy arrays, and lone constants as floats.
Those in `ON_PICTURES` take and give N x H x W x C, unless given a `layout`.
A few are not ONNX's, but come from `fusing`.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import onnx
import paddle
from paddle.nn import functional

from inktune.errors import InktuneError
from inktune.training.learning_ops import batch_norm, binarised, dropout, recurrent
from inktune.translation import tr

Value = Any  # a Paddle tensor, a numpy array or a float


def _library(*values: Value) -> Any:
    return paddle if any(isinstance(value, paddle.Tensor | paddle.pir.Value) for value in values) else np


def _integers(values: Value) -> list[int]:
    return [int(value) for value in np.ravel(values)]


def _layout(options: dict[str, Any]) -> Any:
    return options.get("layout", "NHWC")


def _padding(x: Value, kernel: Sequence[int], strides: Sequence[int], options: dict[str, Any]) -> list[int]:
    """Top, bottom, left, right."""
    auto_pad = options.get("auto_pad", b"NOTSET")
    if not auto_pad.startswith(b"SAME"):
        top, left, bottom, right = options.get("pads", (0, 0, 0, 0))
        return [top, bottom, left, right]
    sides = []
    for size, width, stride in zip(
        x.shape[1:3] if _layout(options) == "NHWC" else x.shape[2:], kernel, strides, strict=True
    ):
        total = max((math.ceil(size / stride) - 1) * stride + width - size, 0)
        halves = [total // 2, total - total // 2]
        sides += halves if auto_pad == b"SAME_UPPER" else halves[::-1]
    return sides


def _channels_last(x: Value) -> Value:
    if not isinstance(x, paddle.Tensor):
        return x
    return x.reshape([1] * (4 - x.ndim) + list(x.shape)).transpose([0, 2, 3, 1])


def _conv(
    x: Value, weight: Value, bias: Value = None, *, strides: Any = (1, 1), kernels: Any = None, **options: Any
) -> Value:
    padding = _padding(x, weight.shape[2:], strides, options)
    dilations, groups = options.get("dilations", [1, 1]), options.get("group", 1)
    bias = None if bias is None else bias.reshape([-1])
    if kernels and dilations == [1, 1] and (groups == 1 or groups == weight.shape[0] == x.shape[-1]):
        convolve = partial(kernels.convolution, is_first=x.stop_gradient) if groups == 1 else kernels.depthwise
        return convolve(
            x, weight, paddle.zeros(weight.shape[:1]) if bias is None else bias, strides=strides, padding=padding
        )
    return functional.conv2d(x, weight, bias, strides, padding, dilations, groups, _layout(options))


def _conv_transpose(
    x: Value, weight: Value, bias: Value = None, *, strides: Any = (1, 1), kernels: Any = None, **options: Any
) -> Value:
    padding, groups = _padding(x, weight.shape[2:], strides, options), options.get("group", 1)
    if kernels and list(strides) == list(weight.shape[2:]) and groups == 1 and not any(padding):
        return kernels.spread(x, weight) if bias is None else kernels.spread(x, weight) + bias
    return functional.conv2d_transpose(x, weight, bias, strides, padding, groups=groups, data_format=_layout(options))


def _resize(x: Value, _region: Value, scales: Value, *, kernels: Any = None, **options: Any) -> Value:
    factor = int(scales[-1]) if np.size(scales) else 0
    if options.get("mode", b"nearest") != b"nearest" or list(np.ravel(scales)) != [1, 1, factor, factor]:
        raise InktuneError(tr("Inktune lacks this model's kind of the ONNX operator Resize. Choose another model."))
    if kernels:
        return kernels.enlarged(x, factor=factor)
    # `interpolate` crashes Paddle's oneDNN inference.
    channels = x.shape[_layout(options).index("C")]
    ones = options.get("ones", paddle.ones)([channels, 1, factor, factor])
    return functional.conv2d_transpose(x, ones, stride=factor, groups=channels, data_format=_layout(options))


def _max_pool(x: Value, *, kernel_shape: Any, strides: Any = (1, 1), kernels: Any = None, **options: Any) -> Value:
    padding, ceil_mode = _padding(x, kernel_shape, strides, options), bool(options.get("ceil_mode"))
    if kernels and not ceil_mode:
        return kernels.max_pool(x, kernel=kernel_shape, strides=strides, padding=padding)
    return functional.max_pool2d(x, kernel_shape, strides, padding, ceil_mode=ceil_mode, data_format=_layout(options))


def _average_pool(x: Value, *, kernel_shape: Any, strides: Any = (1, 1), kernels: Any = None, **options: Any) -> Value:
    padding = _padding(x, kernel_shape, strides, options)
    ceil_mode, exclusive = bool(options.get("ceil_mode")), not options.get("count_include_pad")
    if kernels and not ceil_mode and not (exclusive and any(padding)):
        shares = paddle.full([x.shape[3], 1, *kernel_shape], 1 / math.prod(kernel_shape))
        return kernels.depthwise(x, shares, paddle.zeros(x.shape[3:]), strides=strides, padding=padding)
    return functional.avg_pool2d(x, kernel_shape, strides, padding, ceil_mode, exclusive, data_format=_layout(options))


def _layer_norm(
    x: Value, scale: Value, bias: Value = None, epsilon: float = 1e-5, *, axis: int = -1, **_: Any
) -> Value:
    return functional.layer_norm(x, x.shape[axis:], scale, bias, epsilon)


def _scaled_hard_swish(x: Value, scale: float, shift: float, gain: float, lift: float) -> Value:
    return paddle.scale(functional.hardswish(paddle.scale(x, scale, shift)), gain, lift)


def _reduce_mean(x: Value, axes: Value = None, *, keepdims: int = 1, **_: Any) -> Value:
    return paddle.mean(x, None if axes is None else _integers(axes), bool(keepdims))


def _reduce_sum(x: Value, axes: Value, *, keepdims: int = 1) -> Value:
    return paddle.sum(x, _integers(axes), keepdim=bool(keepdims))


def _reshape(x: Value, shape: Value, **_: Any) -> Value:
    return x.reshape([size or x.shape[axis] for axis, size in enumerate(_integers(shape))])


def _slice(x: Value, starts: Value, ends: Value, axes: Value = None, steps: Value = None) -> Value:
    index = [slice(None)] * x.ndim
    starts, ends = _integers(starts), _integers(ends)
    for i, axis in enumerate(range(len(starts)) if axes is None else _integers(axes)):
        index[axis] = slice(starts[i], min(ends[i], x.shape[axis]), None if steps is None else int(steps[i]))
    return x[tuple(index)]


def _squeeze(x: Value, axes: Value = None) -> Value:
    return x.squeeze(None if axes is None else tuple(_integers(axes)))


def _unsqueeze(x: Value, axes: Value) -> Value:
    return x.unsqueeze(_integers(axes)) if _library(x) is paddle else np.expand_dims(x, _integers(axes))


def _concat(*parts: Value, axis: int) -> Value:
    return _library(*parts).concat(parts, axis=axis)


def _cast(x: Value, *, to: int, **_: Any) -> Value:
    dtype = onnx.helper.tensor_dtype_to_np_dtype(to).name
    return x.astype(dtype) if _library(x) is paddle else np.asarray(x).astype(dtype)


def _gather(x: Value, indices: Value, *, axis: int = 0) -> Value:
    if isinstance(indices, paddle.Tensor):
        return functional.embedding(indices, x)
    return x[(slice(None),) * (axis % x.ndim) + (np.asarray(indices).tolist(),)]


def _divide(a: Value, b: Value) -> Value:
    return a // b if isinstance(a, np.ndarray) and a.dtype.kind == "i" else a / b


_OPERATORS: dict[str, Callable[..., Value]] = {
    "Abs": paddle.abs,
    "Add": lambda a, b: a + b,
    "AveragePool": _average_pool,
    "BatchNormalization": batch_norm,
    "Binarise": binarised,
    "Cast": _cast,
    "ChannelsLast": _channels_last,
    "Clip": lambda x, low=None, high=None: paddle.clip(x, low, high),
    "Concat": _concat,
    "Conv": _conv,
    "ConvTranspose": _conv_transpose,
    "Div": _divide,
    "Dropout": dropout,
    "Erf": paddle.erf,
    "Gather": _gather,
    "Gelu": lambda x, approximate=b"none": functional.gelu(x, approximate == b"tanh"),
    "GlobalAveragePool": lambda x: paddle.mean(x, [1, 2], keepdim=True),
    "GRU": partial(recurrent, "GRU"),
    "HardSigmoid": lambda x, alpha=0.2, beta=0.5: functional.hardsigmoid(x, alpha, beta),
    "HardSwish": functional.hardswish,
    "Identity": lambda x: x,
    "LayerNormalization": _layer_norm,
    "Linear": functional.linear,
    "LSTM": partial(recurrent, "LSTM"),
    "MatMul": paddle.matmul,
    "MaxPool": _max_pool,
    "Mul": lambda a, b: a * b,
    "Pow": lambda a, b: a * a if isinstance(b, float) and b == 2 else a**b,
    "ReduceMean": _reduce_mean,
    "ReduceSum": _reduce_sum,
    "Relu": functional.relu,
    "Reshape": _reshape,
    "Resize": _resize,
    "Scale": paddle.scale,
    "ScaledHardSwish": _scaled_hard_swish,
    "Shape": lambda x, start=0, end=None: np.array(x.shape[start:end], np.int64),
    "Sigmoid": functional.sigmoid,
    "Sign": lambda x: paddle.sign(x.detach()),
    "Silu": functional.silu,
    "Slice": _slice,
    "Softmax": lambda x, axis=-1: functional.softmax(x, axis),
    "Sqrt": paddle.sqrt,
    "Squeeze": _squeeze,
    "Sub": lambda a, b: a - b,
    "Tanh": paddle.tanh,
    "Transpose": lambda x, perm: paddle.transpose(x, perm),
    "Unsqueeze": _unsqueeze,
}
ON_PICTURES = (
    *("AveragePool", "BatchNormalization", "Conv", "ConvTranspose", "GlobalAveragePool", "MaxPool"),
    *("NormAndRelu", "Resize"),
)
ELEMENTWISE = (
    *(
        "Add",
        "Binarise",
        "Clip",
        "Div",
        "Dropout",
        "Erf",
        "Gelu",
        "HardSigmoid",
        "HardSwish",
        "Identity",
        "Mul",
        "Relu",
    ),
    *("Scale", "ScaledHardSwish", "Sigmoid", "Silu", "Sub", "Tanh"),
)


def operators(cpu_kernels: bool) -> dict[str, Callable[..., Value]]:
    if not cpu_kernels:
        return _OPERATORS
    from inktune.training import kernels  # late, since a GPU has no use for their compiler

    def multiply(a: Value, b: Value) -> Value:
        is_gate = getattr(a, "ndim", 0) == 4 and list(getattr(b, "shape", ())) == [a.shape[0], 1, 1, a.shape[3]]
        return kernels.gated(a, b) if is_gate else a * b

    def gelu(x: Value, approximate: bytes = b"none") -> Value:
        return kernels.gelu(x) if approximate == b"none" else _OPERATORS["Gelu"](x, approximate)

    def attention(queries: Value, keys: Value, values: Value, shape: Value, divisor: float, mask: Value) -> Value:
        return kernels.attention(queries, keys, values, heads=int(shape[2]), divisor=divisor, mask=np.asarray(mask))

    return _OPERATORS | {
        "Attention": attention,
        "PlainLayerNorm": kernels.layer_norm,
        "AveragePool": partial(_average_pool, kernels=kernels),
        "BatchNormalization": partial(batch_norm, kernels=kernels),
        "Binarise": kernels.binarised,
        "Dropout": partial(dropout, kernels=kernels),
        "MaxPool": partial(_max_pool, kernels=kernels),
        "NormAndRelu": partial(batch_norm, kernels=kernels, relu=True),
        "TanhEnergies": kernels.tanh_energies,
        "Conv": partial(_conv, kernels=kernels),
        "ConvTranspose": partial(_conv_transpose, kernels=kernels),
        "Resize": partial(_resize, kernels=kernels),
        "Gelu": gelu,
        "GlobalAveragePool": kernels.channel_means,
        "Linear": kernels.linear,
        "Mul": multiply,
        "ScaledHardSwish": lambda x, *constants: kernels.scaled_hard_swish(
            x, before=constants[:2], after=constants[2:]
        ),
    }
