"""Layers that are matrix products."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from inktune.models.graph import Array
from inktune.models.runtime import matrix_product
from inktune.training.kernels.bridge import Result, compiled, for_paddle, output_size

_PATCH_NUMBERS = 200_000  # at a time, so that they stay in the processor's cache


def _dense(x: Array, weight: Array, bias: Array, outputs_first: bool) -> Result:
    rows = x.reshape(-1, x.shape[-1])
    y = matrix_product(turn_second=outputs_first, biased=True)(rows, weight, bias)

    def gradients(gradient: Array) -> Sequence[Array]:
        gradient = gradient.reshape(len(rows), -1)
        of_x = matrix_product(turn_second=not outputs_first)(gradient, weight).reshape(x.shape)
        of_weight = matrix_product(turn_first=True)(*((gradient, rows) if outputs_first else (rows, gradient)))
        return of_x, of_weight, np.ones(len(rows), np.float32) @ gradient

    return y.reshape(*x.shape[:-1], -1), gradients


@for_paddle
def linear(x: Array, weight: Array, bias: Array) -> Result:
    return _dense(x, weight, bias, outputs_first=False)


@for_paddle
def convolution(
    x: Array, weight: Array, bias: Array, *, strides: Sequence[int], padding: Sequence[int], is_first: bool = False
) -> Result:
    """As matrix products over the patches under the kernel. The first layer's input needs no gradient."""
    outputs, channels, *kernel = weight.shape
    size, (top, _, left, _) = output_size(x, kernel, strides, padding), padding
    if kernel == [1, 1] and size == list(x.shape[1:3]):
        y, of_dense = _dense(x, weight.reshape(outputs, channels), bias, outputs_first=True)
        return y, lambda gradient: [
            a.reshape(b.shape) for a, b in zip(of_dense(gradient), (x, weight, bias), strict=True)
        ]
    y = np.empty((len(x), *size, outputs), np.float32)
    # Patches are cut on the side that has fewer channels, from which a convolution is its own transpose.
    if narrows := outputs < channels and list(strides) == [1, 1]:
        patches = _Patches(x.shape, outputs, kernel, strides, (kernel[0] - 1 - top, kernel[1] - 1 - left))
        matrix = np.ascontiguousarray(weight[:, :, ::-1, ::-1].transpose(2, 3, 0, 1)).reshape(-1, channels)
        y[:] = bias
        patches.spread(x, matrix, y)
    else:
        patches = _Patches(y.shape, channels, kernel, strides, (top, left))
        matrix = np.ascontiguousarray(weight.transpose(2, 3, 1, 0)).reshape(-1, outputs)
        for part, cut in patches.of(x):
            np.matmul(cut, matrix, out=_rows(y[part]))
        if bias.any():
            y += bias

    def gradients(gradient: Array) -> Sequence[Array]:
        of_x, of_matrix = np.zeros(x.shape, np.float32), np.zeros_like(matrix)
        for part, cut in patches.of(gradient if narrows else x):
            of_matrix += cut.T @ _rows((x if narrows else gradient)[part])
            if narrows:
                np.matmul(cut, matrix, out=_rows(of_x[part]))
        if narrows:
            of_weight = of_matrix.reshape(*kernel, outputs, channels).transpose(2, 3, 0, 1)[:, :, ::-1, ::-1]
        else:
            of_weight = of_matrix.reshape(*kernel, channels, outputs).transpose(3, 2, 0, 1)
            if not is_first:
                patches.spread(gradient, matrix, of_x)
        return of_x, of_weight, np.ones(gradient.size // outputs, np.float32) @ _rows(gradient)

    return y, gradients


def _rows(pictures: Array) -> Array:
    return pictures.reshape(-1, pictures.shape[-1])


class _Patches:
    """One for each pixel of pictures of `shape`, made a few pictures at a time."""

    def __init__(
        self, shape: Sequence[int], channels: int, kernel: Sequence[int], strides: Sequence[int], lead: Sequence[int]
    ) -> None:
        self._shape, self._placing = (*shape[1:3], kernel[0], kernel[1] * channels), (*strides, *lead)
        step = max(1, _PATCH_NUMBERS // math.prod(self._shape))
        self._parts = [slice(start, start + step) for start in range(0, shape[0], step)]

    def of(self, pictures: Array) -> Iterator[tuple[slice, Array]]:
        room = np.empty((len(pictures[self._parts[0]]), *self._shape), np.float32)
        for part in self._parts:
            _cut(_lines(pictures[part]), cut := room[: len(pictures[part])], pictures.shape[3], *self._placing)
            yield part, cut.reshape(-1, math.prod(self._shape[2:]))

    def spread(self, x: Array, matrix: Array, onto: Array) -> None:
        """Each pixel of `x` makes a patch through the transposed matrix, and these are added in their places."""
        for part in self._parts:
            made = (_rows(x[part]) @ matrix.T).reshape(-1, *self._shape)
            _add(_lines(onto[part]), made, onto.shape[3], *self._placing)


def _lines(pictures: Array) -> Array:
    """A patch's row is then one unbroken run."""
    return pictures.reshape(*pictures.shape[:2], -1)


# Unsigned indices spare the test for negative ones, which would keep these loops from being vectorised.
@compiled
def _cut(x: Array, patches: Array, channels: int, down: int, across: int, top: int, left: int) -> None:
    run = patches.shape[4]
    for n, row, column in np.ndindex(patches.shape[:3]):
        start = (column * across - left) * channels
        first, last = max(0, -start), min(run, x.shape[2] - start)
        for i in range(patches.shape[3]):
            r = row * down - top + i
            if first or last < run or not 0 <= r < x.shape[1]:
                for c in range(run):
                    patches[n, row, column, i, c] = 0
            if 0 <= r < x.shape[1]:
                for c in range(last - first):
                    patches[n, row, column, i, np.uint64(first + c)] = x[n, r, np.uint64(start + first + c)]


@compiled
def _add(x: Array, patches: Array, channels: int, down: int, across: int, top: int, left: int) -> None:
    for n, row, column in np.ndindex(patches.shape[:3]):
        start, r = (column * across - left) * channels, row * down - top
        first, last = max(0, -start), min(patches.shape[4], x.shape[2] - start)
        for i in range(max(0, -r), min(patches.shape[3], x.shape[1] - r)):
            for c in range(last - first):
                x[n, r + i, np.uint64(start + first + c)] += patches[n, row, column, i, np.uint64(first + c)]


@for_paddle
def spread(x: Array, weight: Array) -> Result:
    """A transposed convolution whose kernel is as large as its stride, as one matrix product."""
    (n, height, width, _), (channels, outputs, down, across) = x.shape, weight.shape
    matrix = weight.transpose(0, 2, 3, 1).reshape(channels, -1)
    y, of_dense = _dense(x, matrix, np.zeros(matrix.shape[1], np.float32), outputs_first=False)

    def gradients(gradient: Array) -> Sequence[Array]:
        of_x, of_matrix, _ = of_dense(gradient.reshape(n, height, down, width, -1).swapaxes(2, 3))
        return of_x, of_matrix.reshape(channels, down, across, outputs).transpose(0, 3, 1, 2)

    return y.reshape(n, height, width, down, -1).swapaxes(2, 3).reshape(n, height * down, -1, outputs), gradients
