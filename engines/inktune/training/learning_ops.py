"""The operators that a network needs to learn from scratch. Some behave otherwise while it does."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import paddle

from inktune.models.graph import Array

_MOMENTUM = 0.1
_GATES = {"LSTM": [0, 2, 3, 1], "GRU": [1, 0, 2]}  # ONNX's, in Paddle's order


@dataclass
class Practice:
    """One shard's way through a network, with dropout and with the statistics of its own batch."""

    random: np.random.Generator
    share: float  # of the step
    shifts: dict[str, Array] = field(default_factory=dict)  # see `lesson.Outcome`

    def shift(self, parameter: Any, change: Array) -> None:
        self.shifts[parameter.name] = self.shifts.get(parameter.name, 0) + change


def batch_norm(
    x: Any,
    scale: Any,
    bias: Any,
    *stored: Any,
    practice: Practice | None = None,
    kernels: Any = None,
    relu: bool = False,
    epsilon: float = 1e-5,
    **_: Any,
) -> Any:
    """Without `practice`, the stored mean and variance hold in training too, as they will in the exported model."""
    mean, variance = stored
    if practice:
        mean, variance = kernels.moments(x) if kernels else _moments(x.astype("float32"))
        for old, new in zip(stored, (mean, variance), strict=True):
            practice.shift(old, _MOMENTUM * practice.share * (_numbers(new) - old.numpy()))
    if kernels:
        statistics = {"mean": _numbers(mean), "variance": _numbers(variance) + np.float32(epsilon)}
        return kernels.batch_norm(x, scale, bias, **statistics, of_this_batch=bool(practice), relu=relu)
    factor = scale * paddle.rsqrt(variance + epsilon)
    return x * factor + (bias - mean * factor)


def _moments(x: Any) -> tuple[Any, Any]:
    return (mean := x.mean([0, 1, 2])), (x - mean).square().mean([0, 1, 2])


def _numbers(values: Any) -> Array:
    return np.asarray(values.numpy() if isinstance(values, paddle.Tensor) else values)


def dropout(x: Any, share: float, *, practice: Practice | None = None, kernels: Any = None) -> Any:
    if not practice:
        return x
    if not kernels:  # a GPU would wait for numbers drawn here
        return paddle.nn.functional.dropout(x, share)
    return kernels.thinned(x, share=share, random=practice.random)


def binarised(x: Any) -> Any:
    """The sign, with that of 0 being +1. Gradients pass straight through it between -1 and 1."""
    return (x >= 0).astype(x.dtype) * 2 - 1 + (x - x.detach()) * (x.abs() <= 1).astype(x.dtype)


def recurrent(
    cell: str, x: Any, inputs: Any, states: Any, bias: Any, _: None = None, start: Any = None, **__: Any
) -> Any:
    ways, rows, size = states.shape
    order = paddle.to_tensor(np.arange(rows).reshape(-1, size)[_GATES[cell]].ravel())
    pairs = [(inputs[way], states[way]) for way in range(ways)] + [bias[way].chunk(2) for way in range(ways)]
    weights = [paddle.index_select(each, order) for pair in pairs for each in pair]
    starts = [paddle.zeros([ways, x.shape[1], size]) if start is None else start] * (1 + (cell == "LSTM"))
    # The public layers would own their weights, where each of our threads has its own view of them.
    with paddle.amp.auto_cast(enable=False):
        y, *_rest = paddle._C_ops.rnn(
            *(x.astype("float32"), [each.astype("float32") for each in starts], weights, None),
            *(paddle.zeros([1], "uint8"), 0.0, ways == 2, x.shape[2], size, 1, cell, 0, False),
        )
    return y.reshape([*x.shape[:2], ways, size]).transpose([0, 2, 1, 3])
