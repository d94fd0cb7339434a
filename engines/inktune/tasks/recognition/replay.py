"""Against forgetting: generated lines of general text, on which the model must go on answering as its base did."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import paddle

from inktune.imaging.crop import resize
from inktune.imaging.synthesise import GeneralText
from inktune.models.graph import Array
from inktune.models.reader import MIN_WIDTH
from inktune.tasks.recognition.anatomy import Anatomy
from inktune.tasks.recognition.front import Front
from inktune.training.device import Device

_ANSWERS_PER_FRAME = 4  # the base's likeliest classes; the rest of its probability is negligible
_USES = 4  # of a line, on average: making one costs more than training on it
_FEWEST_LINES = 64
_TEMPERATURE, _ANSWERS_WEIGHT, _FRAMES_WEIGHT = 2, 4, 0.5


class Replayed(NamedTuple):
    item: Array
    classes: Array  # frames x answers
    shares: Array
    frames: Array


class Replay:
    """An endless series of lines, each made when it is first drawn. Thread-safe."""

    def __init__(self, base: Anatomy, front: Front, device: Device, seed: int) -> None:
        self._base, self._front, self._seed = base, front, seed
        self._text = GeneralText(base.model.alphabet)
        self._teacher = device.network(base.section(front.end, base.frames))

    @staticmethod
    def draw(number: int, drawn_before: int, random: np.random.Generator) -> list[int]:
        return list(random.integers(_FEWEST_LINES + drawn_before // _USES, size=number))

    def line(self, index: int) -> Replayed:
        front = self._front
        item = front.kept(("replay", index), lambda: front.item(self._picture(index)))
        frames = front.kept(("frames", index), lambda: self._teacher(front.batch([item]))[0])
        classes, shares = front.kept(("answers", index), lambda: self._answers(frames))
        return Replayed(item, classes.astype(int), shares, frames)

    def _picture(self, index: int) -> Array:
        random, height = np.random.default_rng([self._seed, 2, index]), self._base.model.height
        while (picture := self._text.picture(height, random)[0]).shape[1] > 1.3 * MIN_WIDTH:
            pass
        # All come out one width, so that a batch of them wastes nothing on padding.
        return resize(picture, min(picture.shape[1], MIN_WIDTH), height)

    def _answers(self, frames: Array) -> Array:
        logits, rows = frames @ self._base.output_weight + self._base.output_bias, np.arange(len(frames))
        classes, tops = [], []
        for _ in range(_ANSWERS_PER_FRAME):  # quicker than sorting thousands of classes
            classes.append(logits.argmax(axis=1))
            tops.append(logits[rows, classes[-1]])
            logits[rows, classes[-1]] = -np.inf
        shares = np.exp((np.stack(tops, axis=1) - tops[0][:, None]) / _TEMPERATURE)
        return np.stack([np.stack(classes, axis=1), shares / shares.sum(axis=1, keepdims=True)]).astype(np.float32)


def drift(lines: Sequence[Replayed], frames: Any, logits: Any, columns: Array) -> Any:
    """How far the model is from its base, summed over all frames. `columns` gives each class's place in `logits`.

    The answers alone are so sure on generated lines that they hold the network only loosely. The frames that
    the output layer reads hold it on real text too.
    """
    _, classes, shares, taught = zip(*lines, strict=True)
    target = np.zeros(logits.shape, np.float32)
    np.put_along_axis(target, columns[np.stack(classes)], np.stack(shares), axis=-1)
    entropy = -float((np.stack(shares) * np.log(np.stack(shares) + 1e-12)).sum())
    cross_entropy = -(paddle.to_tensor(target) * paddle.nn.functional.log_softmax(logits / _TEMPERATURE)).sum()
    distance = (frames.astype("float32") - paddle.to_tensor(np.stack(taught))).square().sum() / frames.shape[-1]
    return _ANSWERS_WEIGHT * (cross_entropy - entropy) + _FRAMES_WEIGHT * distance
