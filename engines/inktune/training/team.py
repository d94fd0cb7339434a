"""Several processes on one run, under `paddle.distributed`. The first leads; the others only compute gradients."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np


class Team:
    def __init__(self) -> None:
        self.rank = int(os.environ.get("PADDLE_TRAINER_ID", 0))
        self.size = int(os.environ.get("PADDLE_TRAINERS_NUM", 1))

    def join(self) -> None:
        if self.size > 1:
            import paddle

            paddle.distributed.init_parallel_env()

    def from_leader(self, values: np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
        """The others pass an array of the same shape, whose content does not matter."""
        if self.size == 1:
            return values
        import paddle

        paddle.distributed.broadcast(tensor := paddle.to_tensor(values), 0)
        return np.asarray(tensor.numpy())

    def message(self, content: bytes = b"") -> bytes:
        """The leader's."""
        [length] = self.from_leader(np.array([len(content)]))
        return self.from_leader(np.frombuffer(content.ljust(length + -length % 4), np.int32)).tobytes()[:length]

    def call_step(self, step: int = 0) -> int:
        """The leader's next step, or 0 when there are no more."""
        return int(self.from_leader(np.array([step]))[0])

    def share_weights(self, parameters: Sequence[Any]) -> None:
        for parameter in parameters if self.size > 1 else ():
            parameter.set_value(self.from_leader(parameter.numpy()))

    def summed(self, tensors: Sequence[Any]) -> Sequence[Any]:
        """Over all the processes, in one exchange."""
        if self.size == 1:
            return tensors
        import paddle

        paddle.distributed.all_reduce(flat := paddle.concat([each.flatten() for each in tensors]))
        parts = paddle.split(flat, [int(each.size) for each in tensors])
        return [part.reshape(each.shape) for part, each in zip(parts, tensors, strict=True)]
