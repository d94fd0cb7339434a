"""The NRTR guide: a transformer that spells the label from the backbone's features, in training only."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import paddle
from paddle.nn import functional

from inktune.models.graph import Array
from inktune.models.positions import sines
from inktune.tasks.recognition.losses import padded
from inktune.training.graph_layer import new_parameter
from inktune.training.lesson import Own

_WIDTH, _LAYERS, _HEADS, _HIDDEN = 384, 4, 12, 1536
_SMOOTHING = 0.1


class Guide:
    """It starts from random weights, since an inference model carries none for it. Class 0 starts and ends a label."""

    def __init__(self, channels: int, classes: int, random: np.random.Generator) -> None:
        self.parameters: dict[str, Any] = {"embedding": new_parameter(random.normal(0, 1, (classes, _WIDTH)))}
        sizes = {"memory": (channels, _WIDTH), "output": (_WIDTH, classes)}
        for layer in range(_LAYERS):
            for name in ("self", "cross"):
                sizes |= {f"{layer}{name}{part}": (_WIDTH, _WIDTH) for part in "qkvo"}
            sizes |= {f"{layer}up": (_WIDTH, _HIDDEN), f"{layer}down": (_HIDDEN, _WIDTH)}
            for norm in range(3):
                self.parameters[f"{layer}norm{norm}"] = new_parameter(np.ones(_WIDTH))
                self.parameters[f"{layer}norm{norm}+"] = new_parameter(np.zeros(_WIDTH))
        for name, size in sizes.items():
            self.parameters[name] = new_parameter(random.normal(0, (2 / sum(size)) ** 0.5, size))
            self.parameters[f"{name}+"] = new_parameter(np.zeros(size[1]))

    def loss(self, features: Any, labels: Sequence[Array], own: Own) -> Any:
        """The sum over lines of each one's mean cross-entropy. `features` is N x C x 1 x frames."""
        weights = {name: own(parameter) for name, parameter in self.parameters.items()}

        def linear(name: str, x: Any) -> Any:
            return functional.linear(x, weights[name], weights[f"{name}+"])

        def normed(name: str, x: Any) -> Any:
            return functional.layer_norm(x, [_WIDTH], weights[name], weights[f"{name}+"])

        def attend(name: str, x: Any, source: Any, mask: Any = 0) -> Any:
            query, key, value = (
                linear(name + part, each).reshape([len(x), -1, _HEADS, _WIDTH // _HEADS]).transpose([0, 2, 1, 3])
                for part, each in zip("qkv", (x, source, source), strict=True)
            )
            shares = functional.softmax(paddle.matmul(query, key, transpose_y=True) / (_WIDTH / _HEADS) ** 0.5 + mask)
            return linear(name + "o", paddle.matmul(shares, value).transpose([0, 2, 1, 3]).reshape(x.shape))

        given, wanted = (padded(each) for each in ([np.r_[0, x] for x in labels], [np.r_[x, 0] for x in labels]))
        memory = linear("memory", features.squeeze(2).transpose([0, 2, 1]))
        memory = memory + _positions(memory.shape[1])
        x = functional.embedding(paddle.to_tensor(given, "int64"), weights["embedding"]) + _positions(given.shape[1])
        ahead = paddle.to_tensor(np.triu(np.full((given.shape[1],) * 2, -1e4, np.float32), 1))
        for layer in range(_LAYERS):
            x = normed(f"{layer}norm0", x + attend(f"{layer}self", x, x, ahead))
            x = normed(f"{layer}norm1", x + attend(f"{layer}cross", x, memory))
            x = normed(f"{layer}norm2", x + linear(f"{layer}down", functional.relu(linear(f"{layer}up", x))))
        logits = linear("output", x)
        target = np.full(logits.shape, _SMOOTHING / (logits.shape[-1] - 1), np.float32)
        np.put_along_axis(target, wanted[..., None], 1 - _SMOOTHING, axis=-1)
        lengths = np.array([[len(label) + 1] for label in labels])
        target *= ((np.arange(given.shape[1]) < lengths) / lengths)[..., None]
        return -(paddle.to_tensor(target) * functional.log_softmax(logits)).sum()


def _positions(length: int) -> Any:
    return paddle.to_tensor(sines(length, _WIDTH), "float32")
