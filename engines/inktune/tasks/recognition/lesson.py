"""Teaching a PP-OCR reader the user's lines, with CTC."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import paddle

from inktune.events import Job, Note, Validated
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.models.model import PP_OCR, RIGHT_TO_LEFT_NAME, Model
from inktune.models.reader import MIN_WIDTH
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.tasks.recognition.anatomy import Anatomy, narrowed, with_characters
from inktune.tasks.recognition.cnn_lstm_lesson import CnnLstmLesson
from inktune.tasks.recognition.examples import (
    HEIGHTS,
    Example,
    Examples,
    encoded,
    gained,
    text_of,
)
from inktune.tasks.recognition.front import Front
from inktune.tasks.recognition.guide import Guide
from inktune.tasks.recognition.losses import ctc_losses, greedy_errors, validated
from inktune.tasks.recognition.output_layer import OutputLayer
from inktune.tasks.recognition.replay import Replay, drift
from inktune.training.device import Device
from inktune.training.lesson import Lesson, Outcome, Own, Shard
from inktune.training.settings import Settings
from inktune.translation import term
from inktune.writing import is_right_to_left

_BACKBONE_RATE, _OUTPUT_RATE = 0.15, 3.0  # multiples of the learning rate
# In a shard. On a CPU, a training backbone is quickest with a line or two at a time, which stay in its cache.
_COLUMNS_ON_A_GPU, _COLUMNS_FROZEN, _COLUMNS_UNFROZEN = 24_000, 5200, 1500


def lesson_for(project: Project, base: Model, settings: Settings, device: Device) -> Lesson:
    return (ReadingLesson if base.network == PP_OCR else CnnLstmLesson)(project, base, settings, device)


class ReadingLesson(Lesson):
    def __init__(self, project: Project, base: Model, settings: Settings, device: Device) -> None:
        self._project, self._base, self._settings, self._device = project, base, settings, device
        self._stages = settings.learning_stages
        self._guided = bool(self._stages) and settings.guide != "off"
        self.loss_names = ["CTC", *[term("replay")] * bool(settings.replay), *[term("guide")] * self._guided]
        self._examples = Examples(settings, base.height)

    def prepare(self, train: Sequence[Sample], val: Sequence[Sample]) -> Job:
        allowed = set(self._settings.characters or "")
        yield from self._examples.cut(self._project, train, val)
        used = {character for example in self._examples.all for character in example.text}
        model = with_characters(self._base, used | allowed)
        if new := model.alphabet[len(self._base.alphabet) :]:
            yield Note(gained(new))
        if any(map(is_right_to_left, used)):
            model = replace(model, official_name=RIGHT_TO_LEFT_NAME)
        self._build(narrowed(model, allowed) if allowed else model, used | allowed)

    def _build(self, model: Model, characters: set[str]) -> None:
        device, seed = self._device, self._settings.seed
        self._anatomy = anatomy = Anatomy(model)
        self._front = Front(anatomy, self._stages, device)
        self._body = device.layer(anatomy.section(self._front.end, anatomy.feature_map)) if self._stages else None
        self._neck = device.layer(anatomy.section(anatomy.features, anatomy.frames))
        for parameter in self._neck.trainable.values():
            parameter.stop_gradient = bool(self._settings.freeze_neck)
        self._classes = {character: index for index, character in enumerate(model.classes)}
        self._output = OutputLayer(
            anatomy.output_weight, anatomy.output_bias, map(self._classes.__getitem__, characters)
        )
        self._replay = Replay(anatomy, self._front, device, seed) if self._settings.replay else None
        self._guide = None
        if self._guided:
            self._guide = Guide(anatomy.channels, len(characters) + 1, np.random.default_rng([seed, 4]))

    def parameter_groups(self) -> list[tuple[list[Any], float]]:
        return [
            (list(self._body.trainable.values()) if self._body else [], _BACKBONE_RATE),
            ([] if self._settings.freeze_neck else list(self._neck.trainable.values()), 1.0),
            ([self._output.weight, self._output.bias], _OUTPUT_RATE),
            (list(self._guide.parameters.values()) if self._guide else [], 1.0),
        ]

    def epoch(self, random: np.random.Generator) -> list[Sequence[int]]:
        return self._examples.batches(random)

    def shards(self, batch: Sequence[int], step: int, room: float) -> list[Shard]:
        settings, seed = self._settings, self._settings.seed
        random, size = np.random.default_rng([seed, 1, step]), settings.batch_size or 1
        height = int(random.choice(HEIGHTS)) if settings.multi_scale else self._base.height
        on_a_cpu = _COLUMNS_UNFROZEN if self._stages else _COLUMNS_FROZEN
        columns = room * (_COLUMNS_ON_A_GPU if self._device.all_in_paddle else on_a_cpu)
        size = min(size, len(self._examples.all))
        widths = [max(self._examples.all[index].width, MIN_WIDTH) for index in batch]
        loads = [(cost, partial(self._load_own, part, height)) for cost, part in _packed(batch, widths, columns)]
        if self._replay:
            number = math.ceil(size * (settings.replay or 0))
            drawn = self._replay.draw(number, step * number, random)
            loads += [
                (cost, partial(self._load_replay, part)) for cost, part in _packed(drawn, [MIN_WIDTH] * number, columns)
            ]
        return [
            Shard(cost, partial(load, 1 / size, np.random.default_rng([seed, 1, step, index + 1])))
            for index, (cost, load) in enumerate(loads)
        ]

    def _version(self, index: int, height: int, random: np.random.Generator) -> tuple[Array, str]:
        examples, front = self._examples, self._front
        if self._stages:
            parts = examples.joined(index, random)
            return examples.drawn(parts, height, random), text_of(parts)
        # The first copy is the line as it was scanned. Generated lines are many and varied as they are.
        copy = 0 if examples.all[index].generated else int(random.integers(1 + (self._settings.copies or 0)))
        random = np.random.default_rng([self._settings.seed, 3, index, copy])
        parts = examples.joined(index, random) if copy else [examples.all[index]]
        height = int(random.choice(HEIGHTS)) if copy and self._settings.multi_scale else self._base.height
        item = front.kept((index, copy), lambda: front.item(examples.drawn(parts, height, random if copy else None)))
        return item, text_of(parts)

    def _load_own(
        self, indices: Sequence[int], height: int, weight: float, random: np.random.Generator
    ) -> Callable[[Own], Outcome]:
        items, texts = zip(*(self._version(index, height, random) for index in indices), strict=True)
        # Stock PaddleOCR pads lines to their batch's widest, so a line sometimes trains with padding to spare.
        inputs = self._front.batch(items, int(random.integers(20)) if random.random() < 0.15 else 0)

        def learn(own: Own) -> Outcome:
            features = self._features(inputs, own)
            frames = self._neck(features.detach() if self._settings.guide == "alone" else features, own)
            logits, columns = self._output.logits(frames, own, np.zeros(0, int), random)
            labels = [columns[encoded(text, self._classes)] for text in texts]
            losses = {"CTC": ctc_losses(logits, labels, bool(self._settings.focal)).sum() * weight}
            if self._guide:
                losses["guide"] = self._guide.loss(features, labels, own) * weight
            return Outcome(losses, greedy_errors(logits.numpy(), labels), sum(map(len, labels)))

        return learn

    def _load_replay(
        self, indices: Sequence[int], weight: float, random: np.random.Generator
    ) -> Callable[[Own], Outcome]:
        assert self._replay
        lines = [self._replay.line(index) for index in indices]
        inputs, answers = self._front.batch([each.item for each in lines]), np.stack([each.classes for each in lines])

        def learn(own: Own) -> Outcome:
            frames = self._neck(self._features(inputs, own), own)
            logits, columns = self._output.logits(frames, own, answers, random)
            return Outcome({"replay": drift(lines, frames, logits, columns) * weight})

        return learn

    def _features(self, inputs: Array, own: Own) -> Any:
        batch = paddle.to_tensor(inputs)
        return self._anatomy.pool(self._body(batch, own)) if self._body else batch

    def validate(self, step: int) -> Validated:
        model, front = self.model(""), self._front
        network = self._device.network(graphs.section(model.graph, front.end, self._anatomy.probabilities))

        def chances(example: Example) -> Array:
            item = front.kept(example, lambda: front.item(self._examples.picture(example), exact=True))
            return np.asarray(network(front.batch([item]))[0])

        return validated(step, self._examples.checks, chances, model.classes)

    def model(self, name: str) -> Model:
        weights = self._neck.weights() | (self._body.weights() if self._body else {})
        tuned = self._anatomy.rebuilt(weights, *self._output.whole())
        return replace(tuned, name=name, tuned_from=self._base.official_name)


def _packed(lines: Sequence[int], widths: Sequence[int], columns: float) -> Iterator[tuple[int, list[int]]]:
    """As few even parts as keep each within `columns`, with their total widths."""
    parts = min(len(lines), math.ceil(len(lines) / max(1, columns // max(widths))))
    for part in np.array_split(np.argsort(widths, kind="stable"), parts):
        yield sum(widths[each] for each in part), [int(lines[each]) for each in part]
