"""The layers that Paddle is slow at on a CPU, with their gradients. Pictures are N x H x W x C.

Each function takes arrays, and returns its result with a function from the result's gradient to those of its
array arguments. The heavy loops release the GIL.
"""

import math
from collections.abc import Callable, Sequence
from functools import wraps
from itertools import product
from typing import Any

import numba
import numpy as np
import paddle

from inktune.models.graph import Array
from inktune.models.runtime import matrix_product

Result = tuple[Array, Callable[[Array], Sequence[Array]]]
_compiled: Callable[[Callable[..., None]], Callable[..., None]] = numba.njit(
    nogil=True, cache=True, fastmath={"contract", "reassoc", "nsz"}, error_model="numpy"
)

# The normal distribution's integral, close enough together that a straight line between two is exact in float32.
_REACH, _PER_UNIT = np.float32(6), np.float32(512)
_PHI = np.array([(1 + math.erf(x / math.sqrt(2))) / 2 for x in np.arange(-6, 6.01, 1 / 512)], np.float32)


class _Call(paddle.autograd.PyLayer):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, function: Callable[..., Result], options: dict[str, Any], *tensors: Any) -> Any:
        context.wanted = [not each.stop_gradient for each in tensors]
        result, context.gradients = function(*map(_as_array, tensors), **options)
        return _as_tensor(result)

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        found, context.gradients = context.gradients(_as_array(gradient)), None
        return tuple(_as_tensor(each) if wanted else None for each, wanted in zip(found, context.wanted, strict=True))


def _as_tensor(array: Array) -> Any:
    # `paddle.from_dlpack` would deadlock with a backward pass in another thread.
    return paddle.Tensor(value=np.ascontiguousarray(array), place=paddle.CPUPlace(), zero_copy=True)


def _as_array(tensor: Any) -> Array:
    return np.ascontiguousarray(np.from_dlpack(tensor.detach()))


def _for_paddle(function: Callable[..., Result]) -> Callable[..., Any]:
    """Tensors are given by position and all else by name. Nothing is copied."""
    return wraps(function)(lambda *tensors, **options: _Call.apply(function, options, *tensors))


def _dense(x: Array, weight: Array, bias: Array, outputs_first: bool) -> Result:
    rows = x.reshape(-1, x.shape[-1])
    y = matrix_product(turn_second=outputs_first, biased=True)(rows, weight, bias)

    def gradients(gradient: Array) -> Sequence[Array]:
        gradient = gradient.reshape(len(rows), -1)
        of_x = matrix_product(turn_second=not outputs_first)(gradient, weight).reshape(x.shape)
        of_weight = matrix_product(turn_first=True)(*((gradient, rows) if outputs_first else (rows, gradient)))
        return of_x, of_weight, np.ones(len(rows), np.float32) @ gradient

    return y.reshape(*x.shape[:-1], -1), gradients


@_for_paddle
def linear(x: Array, weight: Array, bias: Array) -> Result:
    return _dense(x, weight, bias, outputs_first=False)


def _output_size(x: Array, kernel: Sequence[int], strides: Sequence[int], padding: Sequence[int]) -> list[int]:
    return [(x.shape[1 + i] + padding[2 * i] + padding[2 * i + 1] - kernel[i]) // strides[i] + 1 for i in (0, 1)]


@_for_paddle
def convolution(x: Array, weight: Array, bias: Array, *, strides: Sequence[int], padding: Sequence[int]) -> Result:
    """As one matrix product over the patches under the kernel."""
    outputs, channels, *kernel = weight.shape
    size = _output_size(x, kernel, strides, padding)
    top, bottom, left, right = padding
    pointwise = kernel == [1, 1] and size == list(x.shape[1:3])
    padded = x if pointwise else np.pad(x, ((0, 0), (top, bottom), (left, right), (0, 0)))
    taps = [
        np.s_[:, i : i + size[0] * strides[0] : strides[0], j : j + size[1] * strides[1] : strides[1]]
        for i, j in product(*map(range, kernel))
    ]
    patches = x if pointwise else np.concatenate([padded[tap] for tap in taps], axis=-1)
    y, of_dense = _dense(patches, weight.transpose(0, 2, 3, 1).reshape(outputs, -1), bias, outputs_first=True)

    def gradients(gradient: Array) -> Sequence[Array]:
        of_x, of_weight, of_bias = of_dense(gradient)
        if not pointwise:
            of_padded = np.zeros_like(padded)
            for tap, part in zip(taps, np.split(of_x, len(taps), axis=-1), strict=True):
                of_padded[tap] += part
            of_x = of_padded[:, top : top + x.shape[1], left : left + x.shape[2]]
        return of_x, of_weight.reshape(outputs, *kernel, channels).transpose(0, 3, 1, 2), of_bias

    return y, gradients


@_for_paddle
def depthwise(x: Array, weight: Array, bias: Array, *, strides: Sequence[int], padding: Sequence[int]) -> Result:
    taps = np.ascontiguousarray(weight[:, 0].transpose(1, 2, 0))
    placing = (*strides, padding[0], padding[2])
    y = np.empty((len(x), *_output_size(x, taps.shape, strides, padding), len(bias)), np.float32)
    _depthwise(x, taps, bias, y, *placing)

    def gradients(gradient: Array) -> Sequence[Array]:
        of_x, of_taps = np.zeros_like(x), np.zeros_like(taps)
        _depthwise_gradients(x, taps, gradient, of_x, of_taps, *placing)
        return of_x, of_taps.transpose(2, 0, 1)[:, None], gradient.sum(axis=(0, 1, 2))

    return y, gradients


@_compiled
def _depthwise(x: Array, taps: Array, bias: Array, y: Array, down: int, across: int, top: int, left: int) -> None:
    for n, row, column in np.ndindex(y.shape[:3]):
        for c in range(len(bias)):
            y[n, row, column, c] = bias[c]
        r, k = row * down - top, column * across - left
        for i in range(max(0, -r), min(taps.shape[0], x.shape[1] - r)):
            for j in range(max(0, -k), min(taps.shape[1], x.shape[2] - k)):
                for c in range(len(bias)):
                    y[n, row, column, c] += x[n, r + i, k + j, c] * taps[i, j, c]


@_compiled
def _depthwise_gradients(
    x: Array, taps: Array, of_y: Array, of_x: Array, of_taps: Array, down: int, across: int, top: int, left: int
) -> None:
    for n, row, column in np.ndindex(of_y.shape[:3]):
        r, k = row * down - top, column * across - left
        for i in range(max(0, -r), min(taps.shape[0], x.shape[1] - r)):
            for j in range(max(0, -k), min(taps.shape[1], x.shape[2] - k)):
                for c in range(x.shape[3]):
                    of_x[n, r + i, k + j, c] += of_y[n, row, column, c] * taps[i, j, c]
                    of_taps[i, j, c] += of_y[n, row, column, c] * x[n, r + i, k + j, c]


def _activation(loop: Callable[..., None], x: Array, *constants: object) -> Result:
    y, slope = np.empty_like(x), np.empty_like(x)
    loop(x.reshape(-1), y.reshape(-1), slope.reshape(-1), *constants)
    return y, lambda gradient: [np.multiply(slope, gradient, out=slope)]


@_for_paddle
def gelu(x: Array) -> Result:
    return _activation(_gelu, x, _PHI)


@_compiled
def _gelu(x: Array, y: Array, slope: Array, table: Array) -> None:
    for i in range(len(x)):
        # Written so that a NaN, too, stays inside the table.
        at = ((min(x[i], _REACH) if x[i] > -_REACH else -_REACH) + _REACH) * _PER_UNIT
        index = np.uint32(at)
        rise = table[index + np.uint32(1)] - table[index]
        share = table[index] + rise * (at - np.float32(index))
        y[i], slope[i] = x[i] * share, share + x[i] * rise * _PER_UNIT


@_for_paddle
def scaled_hard_swish(x: Array, *, before: Sequence[float], after: Sequence[float]) -> Result:
    return _activation(_scaled_hard_swish, x, *np.array([*before, *after], np.float32))


@_compiled
def _scaled_hard_swish(x: Array, y: Array, slope: Array, scale: float, shift: float, gain: float, lift: float) -> None:
    zero, one, half, sixth = np.float32(0), np.float32(1), np.float32(0.5), np.float32(1 / 6)
    for i in range(len(x)):
        value = x[i] * scale + shift
        share = min(max(value * sixth + half, zero), one)
        y[i] = value * share * gain + lift
        slope[i] = (share + (value * sixth if zero < share < one else zero)) * scale * gain


@_for_paddle
def channel_means(x: Array) -> Result:
    area = np.float32(x.shape[1] * x.shape[2])
    return x.mean(axis=(1, 2), keepdims=True), lambda gradient: [np.broadcast_to(gradient / area, x.shape)]


@_for_paddle
def gated(x: Array, gate: Array) -> Result:
    """Each channel of each picture times one number."""
    return x * gate, lambda gradient: (gradient * gate, np.einsum("nhwc,nhwc->nc", gradient, x).reshape(gate.shape))


@_for_paddle
def enlarged(x: Array, *, factor: int) -> Result:
    """Each pixel becomes a square."""
    n, height, width, channels = x.shape
    squares = np.broadcast_to(x[:, :, None, :, None], shape := (n, height, factor, width, factor, channels))
    return squares.reshape(n, height * factor, -1, channels), lambda gradient: [gradient.reshape(shape).sum(2).sum(3)]


@_for_paddle
def spread(x: Array, weight: Array) -> Result:
    """A transposed convolution whose kernel is as large as its stride, as one matrix product."""
    (n, height, width, _), (channels, outputs, down, across) = x.shape, weight.shape
    matrix = weight.transpose(0, 2, 3, 1).reshape(channels, -1)
    y, of_dense = _dense(x, matrix, np.zeros(matrix.shape[1], np.float32), outputs_first=False)

    def gradients(gradient: Array) -> Sequence[Array]:
        of_x, of_matrix, _ = of_dense(gradient.reshape(n, height, down, width, -1).swapaxes(2, 3))
        return of_x, of_matrix.reshape(channels, down, across, outputs).transpose(0, 3, 1, 2)

    return y.reshape(n, height, width, down, -1).swapaxes(2, 3).reshape(n, height * down, -1, outputs), gradients
