"""Batch normalisation, with the ReLU that follows it."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from inktune.models.graph import Array
from inktune.training.kernels.bridge import Result, as_array, compiled, for_paddle


def _wide(x: Array) -> Array:
    """Rows of several pixels, since the loops are only quick over long rows."""
    return x.reshape(-1, x.shape[-1] * math.gcd(x.size // x.shape[-1], 16))


def _folded(row: Array, channels: int) -> Array:
    return np.asarray(row.reshape(-1, channels).sum(axis=0))


def moments(tensor: Any) -> tuple[Array, Array]:
    """Each channel's mean and variance."""
    rows, channels = _wide(as_array(tensor)), tensor.shape[-1]
    _sums(rows, sums := np.zeros(rows.shape[1], np.float32), squares := np.zeros(rows.shape[1], np.float32))
    mean, square = (_folded(each, channels) / np.float32(rows.size // channels) for each in (sums, squares))
    return mean, np.maximum(square - mean * mean, 0)


@compiled
def _sums(x: Array, sums: Array, squares: Array) -> None:
    for row in range(len(x)):
        for c in range(len(sums)):
            sums[c] += x[row, c]
            squares[c] += x[row, c] * x[row, c]


@for_paddle
def batch_norm(
    x: Array, scale: Array, bias: Array, *, mean: Array, variance: Array, of_this_batch: bool, relu: bool
) -> Result:
    """`variance` includes the epsilon."""
    rows, channels, floor = _wide(x), len(scale), np.float32(0 if relu else -np.inf)
    y, inverse = np.empty_like(rows), 1 / np.sqrt(variance)

    def tiled(*vectors: Array) -> Array:
        return np.tile(np.stack(vectors), rows.shape[1] // channels)

    _affine(rows, y, tiled(factor := scale * inverse, bias - mean * factor), floor)

    def gradients(gradient: Array) -> Sequence[Array]:
        of_y, of_x, sums = gradient.reshape(rows.shape), np.empty_like(rows), np.zeros((2, rows.shape[1]), np.float32)
        _gradient_sums(rows, y, of_y, sums, floor)
        of_bias = _folded(sums[0], channels)
        of_scale = (_folded(sums[1], channels) - mean * of_bias) * inverse
        share = factor * np.float32(of_this_batch * channels / x.size)
        slope = -share * of_scale * inverse
        _input_gradient(rows, y, of_y, of_x, tiled(factor, slope, -share * of_bias - slope * mean), floor)
        return of_x.reshape(x.shape), of_scale, of_bias

    return y.reshape(x.shape), gradients


@compiled
def _affine(x: Array, y: Array, terms: Array, floor: float) -> None:
    for row in range(len(x)):
        for c in range(x.shape[1]):
            value = x[row, c] * terms[0, c] + terms[1, c]
            y[row, c] = floor if value < floor else value


@compiled
def _gradient_sums(x: Array, y: Array, of_y: Array, sums: Array, floor: float) -> None:
    plain, weighted = sums[0], sums[1]
    for row in range(len(x)):
        for c in range(x.shape[1]):
            passed = of_y[row, c] * np.float32(y[row, c] > floor)
            plain[c] += passed
            weighted[c] += passed * x[row, c]


@compiled
def _input_gradient(x: Array, y: Array, of_y: Array, of_x: Array, terms: Array, floor: float) -> None:
    for row in range(len(x)):
        for c in range(x.shape[1]):
            passed = of_y[row, c] * np.float32(y[row, c] > floor)
            of_x[row, c] = passed * terms[0, c] + x[row, c] * terms[1, c] + terms[2, c]
