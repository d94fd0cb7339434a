"""What a Transformer needs beside matrix products. Tokens are batch x tokens x width."""

from collections.abc import Sequence

import numpy as np

from inktune.models.graph import Array
from inktune.training.kernels.bridge import Result, compiled, for_paddle


@for_paddle
def attention(queries: Array, keys: Array, values: Array, *, heads: int, divisor: float, mask: Array | float) -> Result:
    """The heads are views, so nothing is moved. Shares are keys x queries, in which order their sums are quick."""

    def by_head(x: Array) -> Array:
        return x.reshape(*x.shape[:2], heads, -1).swapaxes(1, 2)

    def product(first: Array, second: Array, like: Array) -> Array:
        np.matmul(first, by_head(second), out=by_head(result := np.empty_like(like)))
        return result

    scaled = queries / np.float32(divisor)
    shares = by_head(keys) @ by_head(scaled).swapaxes(2, 3)
    if np.any(mask):
        shares += np.transpose(mask)
    shares -= shares.max(axis=2, keepdims=True)
    np.exp(shares.clip(min=-60, out=shares), out=shares)  # numbers that are any smaller are slow
    shares /= shares.sum(axis=2, keepdims=True)

    def gradients(gradient: Array) -> Sequence[Array]:
        of_energies = by_head(values) @ by_head(gradient).swapaxes(2, 3)
        of_energies -= np.einsum("bhkq,bhkq->bhq", of_energies, shares)[:, :, None]
        of_energies *= shares
        of_queries = product(of_energies.swapaxes(2, 3), keys, queries) / np.float32(divisor)
        return of_queries, product(of_energies, scaled, keys), product(shares, gradient, values)

    return product(shares.swapaxes(2, 3), values, queries), gradients


@for_paddle
def layer_norm(x: Array, scale: Array, bias: Array) -> Result:
    rows = x.reshape(-1, len(scale))
    y, normed, inverses = np.empty_like(rows), np.empty_like(rows), np.empty(len(rows), np.float32)
    _normalise(rows, scale, bias, y, normed, inverses)

    def gradients(gradient: Array) -> Sequence[Array]:
        of_x, of_scale, of_bias = np.empty_like(rows), np.zeros_like(scale), np.zeros_like(bias)
        _norm_gradients(gradient.reshape(rows.shape), normed, inverses, scale, of_x, of_scale, of_bias)
        return of_x.reshape(x.shape), of_scale, of_bias

    return y.reshape(x.shape), gradients


@compiled
def _normalise(x: Array, scale: Array, bias: Array, y: Array, normed: Array, inverses: Array) -> None:
    share = np.float32(1 / len(scale))
    for row in range(len(x)):
        mean = variance = np.float32(0)
        for c in range(len(scale)):
            mean += x[row, c] * share
        for c in range(len(scale)):
            variance += (x[row, c] - mean) * (x[row, c] - mean) * share
        inverses[row] = inverse = np.float32(1) / np.sqrt(variance + np.float32(1e-5))
        for c in range(len(scale)):
            normed[row, c] = value = (x[row, c] - mean) * inverse
            y[row, c] = value * scale[c] + bias[c]


@compiled
def _norm_gradients(
    of_y: Array, normed: Array, inverses: Array, scale: Array, of_x: Array, of_scale: Array, of_bias: Array
) -> None:
    share = np.float32(1 / len(scale))
    for row in range(len(of_y)):
        plain = weighted = np.float32(0)
        for c in range(len(scale)):
            plain += of_y[row, c] * scale[c] * share
            weighted += of_y[row, c] * scale[c] * normed[row, c] * share
        for c in range(len(scale)):
            of_scale[c] += of_y[row, c] * normed[row, c]
            of_bias[c] += of_y[row, c]
        for c in range(len(scale)):
            of_x[row, c] = (of_y[row, c] * scale[c] - plain - normed[row, c] * weighted) * inverses[row]
