"""Against forgetting: generated lines of general text, on which the model must go on answering as its base did."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import paddle

from inktune.events import Control, Job, Pace
from inktune.imaging.augment import worn
from inktune.imaging.crop import resize
from inktune.imaging.synthesise import GeneralText, render_line
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.reader import MIN_WIDTH
from inktune.models.runtime import Network
from inktune.parallel import map_in_threads
from inktune.tasks.recognition.lines import Line, LineCache

_ANSWERS_PER_FRAME = 4  # the base's likeliest classes; the rest of its probability is negligible


class Replay:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._classes: list[Array] = []
        self._shares: list[Array] = []

    def generate(
        self, number: int, base: Model, teacher: Network, cache: LineCache, seed: int, control: Control
    ) -> Job:
        text = GeneralText(base.alphabet)

        def one_line(index: int) -> tuple[Line, Array, Array]:
            random = np.random.default_rng([seed, 2, index])
            picture = worn(render_line(*text.line(random), base.height, random), random)
            while picture.shape[1] > 1.3 * MIN_WIDTH:
                picture = worn(render_line(*text.line(random), base.height, random), random)
            # All come out one width, so that a batch of them wastes nothing on padding.
            line = cache.add(resize(picture, min(picture.shape[1], MIN_WIDTH), base.height))
            return line, *_likeliest(teacher(cache.batch([line]))[0])

        pace = Pace("Preparing general text, so that the model does not forget it", number)
        for line, classes, shares in map_in_threads(one_line, range(number)):
            self.lines.append(line)
            self._classes.append(classes)
            self._shares.append(shares)
            yield from pace.advance()
            if control.stop.is_set():
                return

    def classes(self, chosen: Sequence[int]) -> Array:
        return np.stack([self._classes[index] for index in chosen])

    def loss(self, chosen: Sequence[int], logits: Any, columns: Array) -> Any:
        """The divergence from the base's answers, summed over a line's frames."""
        shares = np.stack([self._shares[index] for index in chosen])
        target = np.zeros(logits.shape, np.float32)
        np.put_along_axis(target, columns[self.classes(chosen)], shares, axis=-1)
        entropy = -float((shares * np.log(shares + 1e-12)).sum())
        cross_entropy = -(paddle.to_tensor(target) * paddle.nn.functional.log_softmax(logits)).sum()
        return (cross_entropy - entropy) / len(chosen)


def _likeliest(probabilities: Array) -> tuple[Array, Array]:
    frames = np.arange(len(probabilities))
    classes, shares = [], []
    for _ in range(_ANSWERS_PER_FRAME):  # quicker than sorting thousands of classes
        classes.append(probabilities.argmax(axis=1))
        shares.append(probabilities[frames, classes[-1]])
        probabilities[frames, classes[-1]] = -1
    stacked = np.stack(shares, axis=1)
    return np.stack(classes, axis=1), stacked / stacked.sum(axis=1, keepdims=True)
