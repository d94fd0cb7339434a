"""The output layer in training: as good as the whole alphabet, at the price of a few hundred classes."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import paddle

from inktune.models.graph import Array
from inktune.models.runtime import matrix_product
from inktune.training.graph_layer import new_parameter
from inktune.training.lesson import Own

_FRAMES_SEARCHED, _CONFUSERS = 48, 96


class OutputLayer:
    """Only the classes in the user's labels train. The others keep their weights.

    A softmax over all of them costs more than the rest of a step, but a class that is left out is never pushed
    down, and returns as errors in the exported model. So each step also takes the *confusers*: the classes that
    the network, as it is now, finds likeliest on this batch.
    """

    def __init__(self, weight: Array, bias: Array, trained: Iterable[int]) -> None:
        self._weight, self._bias = weight, bias
        self._trained = np.array(sorted({0, *trained}))  # so the blank stays class 0
        self.weight = new_parameter(weight[:, self._trained])
        self.bias = new_parameter(bias[self._trained])

    def logits(self, frames: Any, own: Own, needed: Array, random: np.random.Generator) -> tuple[Any, Array]:
        """Logits for the trained classes, the `needed` ones and the confusers, and each class's column in them."""
        frames = frames.astype("float32")  # under mixed precision too
        trained = paddle.nn.functional.linear(frames, own(self.weight), own(self.bias)).astype("float32")
        confusers = self._confusers(frames.numpy(), trained.numpy(), random)
        others = np.setdiff1d(np.concatenate([needed.ravel(), confusers]), self._trained)
        columns = np.zeros(len(self._bias), np.int32)
        columns[np.concatenate([self._trained, others])] = np.arange(len(self._trained) + len(others))
        if not len(others):
            return trained, columns
        weight, bias = paddle.to_tensor(self._weight[:, others]), paddle.to_tensor(self._bias[others])
        return paddle.concat(
            [trained, paddle.nn.functional.linear(frames, weight, bias).astype("float32")], -1
        ), columns

    def _confusers(self, frames: Array, trained: Array, random: np.random.Generator) -> Array:
        if len(self._bias) <= _CONFUSERS:
            return np.arange(len(self._bias))
        frames, trained = frames.reshape(-1, frames.shape[-1]), trained.reshape(-1, trained.shape[-1])
        # Most frames are plainly blank; the search is spent on those that hold a character.
        inked = trained[:, 1:].max(axis=1) > trained[:, 0] - 2
        chosen = np.argsort(random.random(len(trained)) - inked)[: min(_FRAMES_SEARCHED, len(frames) // 3)]
        margins = matrix_product()(frames[chosen], self._weight)
        margins -= trained[chosen].max(axis=1, keepdims=True)
        threat = margins.max(axis=0) + self._bias
        threat[self._trained] = -np.inf
        return np.argpartition(-threat, _CONFUSERS)[:_CONFUSERS]

    def whole(self) -> tuple[Array, Array]:
        weight, bias = self._weight.copy(), self._bias.copy()
        weight[:, self._trained], bias[self._trained] = self.weight.numpy(), self.bias.numpy()
        return weight, bias
