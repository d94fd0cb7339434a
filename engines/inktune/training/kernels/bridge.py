"""Between Paddle and numpy.

A kernel takes arrays, and returns its result with a function from the result's gradient to those of its array
arguments. The heavy loops release the GIL.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import numba
import numpy as np
import paddle

from inktune.models.graph import Array

Result = tuple[Array, Callable[[Array], Sequence[Array]]]
compiled: Callable[[Callable[..., None]], Callable[..., None]] = numba.njit(
    nogil=True, cache=True, fastmath={"contract", "reassoc", "nsz"}, error_model="numpy"
)


class _Call(paddle.autograd.PyLayer):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, function: Callable[..., Result], options: dict[str, Any], *tensors: Any) -> Any:
        context.wanted = [not each.stop_gradient for each in tensors]
        result, context.gradients = function(*map(as_array, tensors), **options)
        return _as_tensor(result)

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        found, context.gradients = context.gradients(as_array(gradient)), None
        return tuple(_as_tensor(each) if wanted else None for each, wanted in zip(found, context.wanted, strict=True))


def _as_tensor(array: Array) -> Any:
    # `paddle.from_dlpack` would deadlock with a backward pass in another thread.
    return paddle.Tensor(value=np.ascontiguousarray(array), place=paddle.CPUPlace(), zero_copy=True)


def as_array(tensor: Any) -> Array:
    return np.ascontiguousarray(np.from_dlpack(tensor.detach()))


def for_paddle(function: Callable[..., Result]) -> Callable[..., Any]:
    """Tensors are given by position and all else by name. Nothing is copied."""
    return wraps(function)(lambda *tensors, **options: _Call.apply(function, options, *tensors))


def output_size(x: Array, kernel: Sequence[int], strides: Sequence[int], padding: Sequence[int]) -> list[int]:
    return [(x.shape[1 + i] + padding[2 * i] + padding[2 * i + 1] - kernel[i]) // strides[i] + 1 for i in (0, 1)]
