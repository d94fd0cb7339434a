"""ONNX operators, opset 11 and later, in Paddle.

Each takes the node's inputs in order and its attributes by name. Where a later opset turned an attribute into an
input, one parameter takes both. Shapes and indices travel as numpy arrays, and lone constants as floats.
A few are not ONNX's, but come from `fusing`.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import onnx
import paddle
from paddle.nn import functional

from inktune.training import picture_ops
from inktune.training.learning_ops import batch_norm, binarised, dropout, recurrent
from inktune.training.picture_ops import Value


def _library(*values: Value) -> Any:
    return paddle if any(isinstance(value, paddle.Tensor | paddle.pir.Value) for value in values) else np


def _integers(values: Value) -> list[int]:
    return [int(value) for value in np.ravel(values)]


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
    "AveragePool": picture_ops.average_pool,
    "BatchNormalization": batch_norm,
    "Binarise": binarised,
    "Cast": _cast,
    "ChannelsLast": picture_ops.channels_last,
    "Clip": lambda x, low=None, high=None: paddle.clip(x, low, high),
    "Concat": _concat,
    "Conv": picture_ops.conv,
    "ConvTranspose": picture_ops.conv_transpose,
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
    "MaxPool": picture_ops.max_pool,
    "Mul": lambda a, b: a * b,
    "Pow": lambda a, b: a * a if isinstance(b, float) and b == 2 else a**b,
    "ReduceMean": _reduce_mean,
    "ReduceSum": _reduce_sum,
    "Relu": functional.relu,
    "Reshape": _reshape,
    "Resize": picture_ops.resize,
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
        "AveragePool": partial(picture_ops.average_pool, kernels=kernels),
        "BatchNormalization": partial(batch_norm, kernels=kernels),
        "Binarise": kernels.binarised,
        "Dropout": partial(dropout, kernels=kernels),
        "MaxPool": partial(picture_ops.max_pool, kernels=kernels),
        "NormAndRelu": partial(batch_norm, kernels=kernels, relu=True),
        "TanhEnergies": kernels.tanh_energies,
        "Conv": partial(picture_ops.conv, kernels=kernels),
        "ConvTranspose": partial(picture_ops.conv_transpose, kernels=kernels),
        "Resize": partial(picture_ops.resize, kernels=kernels),
        "Gelu": gelu,
        "GlobalAveragePool": kernels.channel_means,
        "Linear": kernels.linear,
        "Mul": multiply,
        "ScaledHardSwish": lambda x, *constants: kernels.scaled_hard_swish(
            x, before=constants[:2], after=constants[2:]
        ),
    }
