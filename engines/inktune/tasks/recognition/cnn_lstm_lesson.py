"""Teaching the CNN+LSTM, from scratch or from a saved model."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from msgspec.structs import replace

from inktune.events import Job, Note, Validated
from inktune.generating.fonts import project_fonts
from inktune.imaging.crop import resize
from inktune.imaging.decode import Pixels
from inktune.imaging.synthesise import WholeAlphabet
from inktune.models.model import Model
from inktune.models.reader import MIN_WIDTH, to_input
from inktune.models.runtime import onnx_network
from inktune.project.samples import Sample
from inktune.tasks.recognition import cnn_lstm
from inktune.tasks.recognition.examples import Examples, columns_needed, encoded, gained
from inktune.tasks.recognition.losses import ctc_losses, greedy_errors, validated
from inktune.training.learning_ops import Practice
from inktune.training.lesson import Outcome, Own
from inktune.training.own_lesson import FEATURES, OwnLesson

_WORN_AT = 48  # pixels high, at least
_CHARACTERS_A_SQUARE = (1.4, 2.7)  # of a generated line
_FULLY_PADDED = 0.08  # the share of shards that are padded as a short line is when it is read


class CnnLstmLesson(OwnLesson):
    loss_names = ("CTC",)

    def prepare(self, train: Sequence[Sample], val: Sequence[Sample]) -> Job:
        base, settings = self.base, self.settings
        self._examples = Examples(settings, base.height, max(base.height, _WORN_AT), cnn_lstm.COLUMNS_PER_FRAME)
        yield from self._examples.cut(self.project, train, val)
        used = {character for each in self._examples.all for character in each.text}
        allowed = set(settings.characters or "")
        kept = [each for each in base.alphabet if each in allowed or not allowed]
        new = sorted((used | allowed) - {*kept, " "})
        if new and not base.untrained:
            yield Note(gained(new))
        self._layout = replace(base.layout_as(cnn_lstm.Layout), binary=bool(settings.binary))
        self._start = cnn_lstm.built(self._layout, kept + new, cnn_lstm.weights_of(base), base.classes, packed=False)
        self._classes = {character: index for index, character in enumerate(self._start.classes)}
        self._general = WholeAlphabet(base.alphabet or new, project_fonts(self.project)) if settings.replay else None
        self.take_up(self._start.graph)

    def epoch(self, random: np.random.Generator) -> list[Sequence[int]]:
        return self._examples.batches(random)

    def _lines(self, indices: Sequence[int], random: np.random.Generator) -> list[tuple[Pixels, str]]:
        """Generated lines go with the user's, so that a batch's statistics are those of both."""
        height, examples = self.base.height, self._examples
        lines = [(examples.drawn([each], height, random), each.text) for each in (examples.all[i] for i in indices)]
        widest = max(height, *(line.shape[1] for line, _ in lines))
        for _ in range(int(len(indices) * (self.settings.replay or 0) + random.random())):
            assert self._general
            length = math.ceil(random.uniform(*_CHARACTERS_A_SQUARE) * min(widest / height, 20))
            picture, text = self._general.picture_of(length, random)
            width = max(picture.shape[1] * height // len(picture), columns_needed(text, cnn_lstm.COLUMNS_PER_FRAME))
            lines.append((resize(picture, min(width, widest), height), text))  # squeezed, or the others would be padded
        return lines

    def load(self, indices: Sequence[int], practice: Practice) -> Callable[[Own], Outcome]:
        lines = self._lines(indices, practice.random)
        least = MIN_WIDTH if practice.random.random() < _FULLY_PADDED else 0
        width = max(least, *(line.shape[1] for line, _ in lines))
        grey = np.concatenate([to_input(line, width).mean(axis=1, keepdims=True) for line, _ in lines])
        labels = [encoded(text, self._classes) for _, text in lines]

        def learn(own: Own) -> Outcome:
            [logits] = self.layer.run(
                {FEATURES: self.features({"grey": grey}, own, practice)}, ["logits"], own, practice
            )
            losses = {"CTC": ctc_losses(logits, labels).mean() * practice.share}
            return Outcome(losses, greedy_errors(logits.numpy(), labels), sum(map(len, labels)), practice.shifts)

        return learn

    def constrain(self) -> None:
        # Past 1 a latent weight would get no gradient, and could never come back.
        for index in range(1, len(self._layout.channels)) if self._layout.binary else ():
            filters = self.layer.trainable[f"conv{index}.weight"]
            filters.set_value(filters.clip(-1, 1))

    def validate(self, step: int) -> Validated:
        network, examples = onnx_network((model := self.model("")).graph), self._examples
        return validated(
            step, examples.checks, lambda each: network(to_input(examples.picture(each)))[0], model.classes
        )

    def model(self, name: str) -> Model:
        tuned = cnn_lstm.built(self._layout, self._start.alphabet, self.layer.weights(), self._start.classes)
        return self.named(tuned, name)
