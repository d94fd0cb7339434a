"""From a step's gradients to new weights."""

import math
from collections.abc import Sequence
from typing import Any

import paddle

from inktune.training.settings import Settings

_USUAL_CLIP = 5.0


class Optimiser:
    def __init__(self, groups: Sequence[tuple[list[Any], float]], settings: Settings) -> None:
        self._parameters, self._settings = [each for group, _ in groups for each in group], settings
        learning = [([each for each in group if not each.stop_gradient], rate) for group, rate in groups]
        options = {
            "parameters": [{"params": group, "learning_rate": rate} for group, rate in learning if group],
            "weight_decay": float(settings.weight_decay or 0),
        }
        if settings.optimiser == "sgd":
            self.rule = paddle.optimizer.Momentum(momentum=0.9, **options)
        elif settings.optimiser == "adadelta":
            self.rule = paddle.optimizer.Adadelta(rho=0.9, epsilon=1e-6, **options)
        else:
            decayed = {each.name for each in self._parameters if sum(n > 1 for n in each.shape) > 1}
            self.rule = paddle.optimizer.AdamW(apply_decay_param_fun=decayed.__contains__, **options)

    def norm(self, gradients: Sequence[Any]) -> float:
        pairs = zip(self._parameters, gradients, strict=True)
        flat = paddle.concat([tensor.flatten() for each, tensor in pairs if not each.stop_gradient])
        return math.sqrt(float(paddle.matmul(flat, flat)))

    def update(self, gradients: Sequence[Any], norm: float, rate_factor: float) -> None:
        longest = self._settings.clip or _USUAL_CLIP
        for parameter, tensor in zip(self._parameters, gradients, strict=True):
            if parameter.stop_gradient:
                parameter.add_(tensor)
            else:
                parameter.grad = tensor * (longest / norm) if norm > longest else tensor
        self.rule.set_lr((self._settings.learning_rate or 0) * rate_factor)
        self.rule.step()
