"""Layers that treat each channel on its own."""

from collections.abc import Sequence

import numpy as np

from inktune.models.graph import Array
from inktune.training.kernels.bridge import Result, compiled, for_paddle, output_size


@for_paddle
def depthwise(x: Array, weight: Array, bias: Array, *, strides: Sequence[int], padding: Sequence[int]) -> Result:
    taps = np.ascontiguousarray(weight[:, 0].transpose(1, 2, 0))
    placing = (*strides, padding[0], padding[2])
    y = np.empty((len(x), *output_size(x, taps.shape, strides, padding), len(bias)), np.float32)
    _depthwise(x, taps, bias, y, *placing)

    def gradients(gradient: Array) -> Sequence[Array]:
        of_x, of_taps = np.zeros_like(x), np.zeros_like(taps)
        _depthwise_gradients(x, taps, gradient, of_x, of_taps, *placing)
        return of_x, of_taps.transpose(2, 0, 1)[:, None], gradient.sum(axis=(0, 1, 2))

    return y, gradients


@compiled
def _depthwise(x: Array, taps: Array, bias: Array, y: Array, down: int, across: int, top: int, left: int) -> None:
    for n, row, column in np.ndindex(y.shape[:3]):
        for c in range(len(bias)):
            y[n, row, column, c] = bias[c]
        r, k = row * down - top, column * across - left
        for i in range(max(0, -r), min(taps.shape[0], x.shape[1] - r)):
            for j in range(max(0, -k), min(taps.shape[1], x.shape[2] - k)):
                for c in range(len(bias)):
                    y[n, row, column, c] += x[n, r + i, k + j, c] * taps[i, j, c]


@compiled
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


@for_paddle
def max_pool(x: Array, *, kernel: Sequence[int], strides: Sequence[int], padding: Sequence[int]) -> Result:
    y = np.full((len(x), *output_size(x, kernel, strides, padding), x.shape[3]), -np.inf, np.float32)
    winners, placing = np.zeros(y.shape, np.int32), (*kernel, *strides, padding[0], padding[2])
    _max_pool(x, y, winners, *placing)

    def gradients(gradient: Array) -> Sequence[Array]:
        of_x = np.zeros(x.shape, np.float32)
        _route(gradient, winners, of_x.reshape(len(x), -1, x.shape[3]))
        return [of_x]

    return y, gradients


@compiled
def _max_pool(
    x: Array, y: Array, winners: Array, high: int, wide: int, down: int, across: int, top: int, left: int
) -> None:
    for n, row, column in np.ndindex(y.shape[:3]):
        r, k = row * down - top, column * across - left
        for i in range(max(0, r), min(r + high, x.shape[1])):
            for j in range(max(0, k), min(k + wide, x.shape[2])):
                pixel = np.int32(i * x.shape[2] + j)
                for c in range(x.shape[3]):
                    value, best, winner = x[n, i, j, c], y[n, row, column, c], winners[n, row, column, c]
                    winners[n, row, column, c] = winner + (pixel - winner) * np.int32(value > best)
                    y[n, row, column, c] = max(value, best)


@compiled
def _route(of_y: Array, winners: Array, of_x: Array) -> None:
    for n, row, column in np.ndindex(of_y.shape[:3]):
        for c in range(of_y.shape[3]):
            of_x[n, np.uint32(winners[n, row, column, c]), c] += of_y[n, row, column, c]


@for_paddle
def channel_means(x: Array) -> Result:
    area = np.float32(x.shape[1] * x.shape[2])
    return x.mean(axis=(1, 2), keepdims=True), lambda gradient: [np.broadcast_to(gradient / area, x.shape)]


@for_paddle
def gated(x: Array, gate: Array) -> Result:
    """Each channel of each picture times one number."""
    return x * gate, lambda gradient: (gradient * gate, np.einsum("nhwc,nhwc->nc", gradient, x).reshape(gate.shape))


@for_paddle
def enlarged(x: Array, *, factor: int) -> Result:
    """Each pixel becomes a square."""
    n, height, width, channels = x.shape
    squares = np.broadcast_to(x[:, :, None, :, None], shape := (n, height, factor, width, factor, channels))
    return squares.reshape(n, height * factor, -1, channels), lambda gradient: [gradient.reshape(shape).sum(2).sum(3)]
