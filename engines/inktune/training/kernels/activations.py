"""Functions of single numbers, each in one pass."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from inktune.models.graph import Array
from inktune.training.kernels.bridge import Result, compiled, for_paddle

# The normal distribution's integral, close enough together that a straight line between two is exact in float32.
_REACH, _PER_UNIT = np.float32(6), np.float32(512)
_PHI = np.array([(1 + math.erf(x / math.sqrt(2))) / 2 for x in np.arange(-6, 6.01, 1 / 512)], np.float32)


def _activation(loop: Callable[..., None], x: Array, *constants: object) -> Result:
    y, slope = np.empty_like(x), np.empty_like(x)
    loop(x.reshape(-1), y.reshape(-1), slope.reshape(-1), *constants)
    return y, lambda gradient: [np.multiply(slope, gradient, out=slope)]


@for_paddle
def gelu(x: Array) -> Result:
    return _activation(_gelu, x, _PHI)


@compiled
def _gelu(x: Array, y: Array, slope: Array, table: Array) -> None:
    for i in range(len(x)):
        # Written so that a NaN, too, stays inside the table.
        at = ((min(x[i], _REACH) if x[i] > -_REACH else -_REACH) + _REACH) * _PER_UNIT
        index = np.uint32(at)
        rise = table[index + np.uint32(1)] - table[index]
        share = table[index] + rise * (at - np.float32(index))
        y[i], slope[i] = x[i] * share, share + x[i] * rise * _PER_UNIT


@for_paddle
def scaled_hard_swish(x: Array, *, before: Sequence[float], after: Sequence[float]) -> Result:
    return _activation(_scaled_hard_swish, x, *np.array([*before, *after], np.float32))


@compiled
def _scaled_hard_swish(x: Array, y: Array, slope: Array, scale: float, shift: float, gain: float, lift: float) -> None:
    zero, one, half, sixth = np.float32(0), np.float32(1), np.float32(0.5), np.float32(1 / 6)
    for i in range(len(x)):
        value = x[i] * scale + shift
        share = min(max(value * sixth + half, zero), one)
        y[i] = value * share * gain + lift
        slope[i] = (share + (value * sixth if zero < share < one else zero)) * scale * gain


@for_paddle
def binarised(x: Array) -> Result:
    return _activation(_binarised, x)


@compiled
def _binarised(x: Array, y: Array, slope: Array) -> None:
    for i in range(len(x)):
        y[i], slope[i] = 1 if x[i] >= 0 else -1, abs(x[i]) <= 1


@for_paddle
def thinned(x: Array, *, share: float, random: np.random.Generator) -> Result:
    """Dropout."""
    draws = random.bit_generator.random_raw(x.size // 4 + 1).view(np.uint16)
    return _activation(_thinned, x, draws, np.uint16(share * 2**16), np.float32(1 / (1 - share)))


@compiled
def _thinned(x: Array, y: Array, slope: Array, draws: Array, least: int, gain: float) -> None:
    for i in range(len(x)):
        slope[i] = gain * np.float32(draws[i] >= least)
        y[i] = x[i] * slope[i]


@for_paddle
def tanh_energies(keys: Array, changes: Array, queries: Array, weight: Array) -> Result:
    """Additive attention: tanh(keys + changes + queries) @ weight, with one query for all of a picture's places."""
    active = keys + changes
    np.tanh(np.add(active, queries, out=active), out=active)
    rows = active.reshape(-1, len(weight))

    def gradients(gradient: Array) -> Sequence[Array]:
        of_weight, of_queries = rows.T @ gradient.reshape(-1, 1), np.zeros_like(queries)
        _tanh_slopes(active, gradient, weight.reshape(-1), of_queries)
        return active, active.copy(), of_queries, of_weight

    return (rows @ weight).reshape(*keys.shape[:2], 1), gradients


@compiled
def _tanh_slopes(active: Array, of_y: Array, weight: Array, of_queries: Array) -> None:
    for n, place in np.ndindex(active.shape[:2]):
        of_energy = of_y[n, place, 0]
        for c in range(len(weight)):
            active[n, place, c] = slope = (np.float32(1) - active[n, place, c] ** 2) * weight[c] * of_energy
            of_queries[n, 0, c] += slope
