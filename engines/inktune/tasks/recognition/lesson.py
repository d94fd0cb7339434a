"""Teaching a PP-OCR reader the user's lines, with CTC."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import msgspec
import numpy as np
import paddle

from inktune.errors import InktuneError
from inktune.evaluation.metrics import text_scores
from inktune.events import Control, Job, LeftOut, Note, Pace
from inktune.imaging import geometry
from inktune.imaging.augment import worn
from inktune.imaging.decode import Pixels
from inktune.models import graph as graphs
from inktune.models.model import Model
from inktune.models.reader import COLUMNS_PER_FRAME, MAX_WIDTH, MIN_WIDTH, decode_line, flip_order, scale_line
from inktune.parallel import map_in_threads
from inktune.project.records import as_line
from inktune.project.samples import Sample, cropped
from inktune.project.store import Project
from inktune.tasks.recognition.anatomy import Anatomy, with_characters
from inktune.tasks.recognition.lines import Line, LineCache
from inktune.tasks.recognition.output_layer import OutputLayer
from inktune.tasks.recognition.replay import Replay
from inktune.training.device import Device
from inktune.training.graph_layer import GraphLayer
from inktune.training.lesson import Costs
from inktune.training.settings import Settings
from inktune.wording import count

_MOST_VAL_LINES = 400  # for the curve and the choice of checkpoint; the verdict takes them all
_FEWEST_REPLAY_LINES, _MOST_REPLAY_LINES = 48, 2400
_MOST_COPIES, _ENOUGH_VARIETY = 8, 1500  # worn copies of a line; pictures in all
_MOST_STRETCH = 3
_MOST_FRAMES_A_LINE = 130  # a batch of longer lines holds fewer, which bounds its memory
_BACKBONE_RATE, _OUTPUT_RATE = 0.1, 3.0  # multiples of the learning rate
# What training on a line costs, as a multiple of reading it. They only size the budget.
_FROZEN_COST, _UNFROZEN_COST = 0.6, 16


class _Example(NamedTuple):
    versions: list[Line]  # as scanned, then the worn copies
    label: list[int]


class ReadingLesson:
    def __init__(
        self, project: Project, base: Model, train: Sequence[Sample], val: Sequence[Sample], device: Device
    ) -> None:
        self._project, self._base, self._device = project, base, device
        self._train = train
        self._val = val[:: math.ceil(len(val) / _MOST_VAL_LINES)]
        self._characters = {character for sample in train for character in _as_printed(sample)}
        self._anatomy = Anatomy(with_characters(base, self._characters))

    @cached_property
    def _seconds_a_column(self) -> float:
        """To read, with all cores busy."""
        network = self._device.network(self._base.graph)
        batch = np.zeros((1, 3, self._base.height, 2 * MIN_WIDTH), np.float32)
        network(batch)
        started = time.monotonic()
        lines = len(list(map_in_threads(lambda _: len(network(batch)), range(16))))
        return (time.monotonic() - started) / (lines * batch.shape[-1])

    def _reading_seconds(self, samples: Sequence[Sample]) -> float:
        sizes = (geometry.quad_size(geometry.reading_corners(each.box.points, each.box.angle)) for each in samples)
        widths = (min(max(self._base.height * length / max(high, 1), MIN_WIDTH), MAX_WIDTH) for length, high in sizes)
        return sum(widths) * self._seconds_a_column

    def costs(self, settings: Settings) -> Costs:
        assert settings.batch_size
        train, val = self._reading_seconds(self._train), self._reading_seconds(self._val)
        replay_line = MIN_WIDTH * self._seconds_a_column
        replay = replay_line * (_FEWEST_REPLAY_LINES if settings.replay_lines is None else settings.replay_lines)
        step = settings.batch_size * (train / len(self._train) + replay_line)
        if settings.freeze_backbone:
            preparing = train * (1 + (settings.copies or 0)) + val + replay
            return Costs(preparing, step * _FROZEN_COST, val / 4 + 1, val / len(self._val))
        return Costs(replay, step * _UNFROZEN_COST, val + 1, val / len(self._val))

    def settle(self, settings: Settings, spare_seconds: float) -> Settings:
        replay_lines, copies = settings.replay_lines, settings.copies
        replay_line = 1.3 * MIN_WIDTH * self._seconds_a_column
        if replay_lines is None:
            # More than can be trained on would be wasted.
            useful = min(_MOST_REPLAY_LINES, 200 + 4 * len(self._train)) // (1 if settings.freeze_backbone else 4)
            replay_lines = int(max(_FEWEST_REPLAY_LINES, min(useful, 0.6 * spare_seconds / replay_line)))
        if copies is None:
            a_copy = self._reading_seconds(self._train) * (1 if settings.freeze_backbone else 0.1)
            affordable = max(0, spare_seconds - replay_lines * replay_line) / a_copy
            copies = int(min(_MOST_COPIES, _ENOUGH_VARIETY / len(self._train), affordable))
        return msgspec.structs.replace(settings, replay_lines=replay_lines, copies=copies)

    def prepare(self, settings: Settings, control: Control) -> Job:
        anatomy, self._settings = self._anatomy, settings
        if new := anatomy.model.alphabet[len(self._base.alphabet) :]:
            yield Note(f"The model gains {count(len(new), 'character')}: {' '.join(new[:40])}")
        self._start = anatomy.features if settings.freeze_backbone else anatomy.picture
        self._layer = GraphLayer(anatomy.section(self._start, anatomy.frames))
        self._classes = {character: index for index, character in enumerate(anatomy.model.classes)}
        trained = (self._classes[character] for character in self._characters)
        self._output = OutputLayer(anatomy.output_weight, anatomy.output_bias, trained)
        frozen = anatomy.section(anatomy.picture, anatomy.features) if settings.freeze_backbone else None
        self._cache = LineCache(self._device.network(frozen) if frozen else None, self._base.height)
        yield from self._prepare_lines(control)
        self._replay = Replay()
        if not control.stop.is_set():
            teacher = self._device.network(anatomy.section(self._start, anatomy.probabilities))
            yield from self._replay.generate(
                settings.replay_lines or 0, self._base, teacher, self._cache, settings.seed, control
            )

    def _prepare_lines(self, control: Control) -> Job:
        self._examples: list[_Example] = []
        self._checks: list[tuple[Line, str]] = []
        samples = [*self._train, *self._val]
        pace = Pace("Preparing your lines", len(samples))
        problem = ""
        for prepared in map_in_threads(self._prepare_line, enumerate(cropped(self._project, samples))):
            if isinstance(prepared, LeftOut):
                problem = prepared.reason
                yield prepared
            elif isinstance(prepared, _Example):
                self._examples.append(prepared)
            else:
                self._checks.append(prepared)
            yield from pace.advance()
            if control.stop.is_set():
                return
        if not (self._examples and self._checks):
            raise InktuneError(f"No line is left to {'validate' if self._examples else 'train'} on. {problem}")

    def _prepare_line(self, item: tuple[int, tuple[Sample, Pixels | LeftOut]]) -> _Example | tuple[Line, str] | LeftOut:
        index, (sample, crop) = item
        if isinstance(crop, LeftOut):
            return crop
        picture = scale_line(crop, self._base.height)
        if index >= len(self._train):
            return self._cache.add(picture, exact=True), sample.box.text
        label = [self._classes[character] for character in _as_printed(sample)]
        # CTC needs a frame for each character, and one more between two that are alike.
        needed = COLUMNS_PER_FRAME * (len(label) + sum(a == b for a, b in pairwise(label)))
        if needed > min(_MOST_STRETCH * picture.shape[1], MAX_WIDTH):
            return LeftOut(sample.where, "The label is too long for its box. Check its direction, or split it.")
        random = np.random.default_rng([self._settings.seed, 3, index])
        versions = [picture, *(worn(picture, random) for _ in range(self._settings.copies or 0))]
        return _Example([self._cache.add(scale_line(each, self._base.height, needed)) for each in versions], label)

    def parameter_groups(self) -> list[tuple[list[Any], float]]:
        backbone = graphs.weights(self._anatomy.section(self._anatomy.picture, self._anatomy.features))
        weights = self._layer.trainable
        return [
            ([weights[name] for name in weights if name in backbone], _BACKBONE_RATE),
            ([weights[name] for name in weights if name not in backbone], 1.0),
            ([self._output.weight, self._output.bias], _OUTPUT_RATE),
        ]

    def epoch(self, random: np.random.Generator) -> list[Sequence[int]]:
        """Lines of like width go together. The batches' sizes come from the widths alone, so they never change."""
        size = self._settings.batch_size or 1
        frames = np.array([example.versions[0].frames for example in self._examples])
        order = np.argsort(-frames * random.uniform(0.92, 1.08, len(frames))).tolist()
        widest_first = np.sort(frames)[::-1]
        batches: list[Sequence[int]] = []
        start = 0
        while start < len(order):
            end = start + max(1, min(size, size * _MOST_FRAMES_A_LINE // int(widest_first[start])))
            batches.append(order[start:end])
            start = end
        return [batches[index] for index in random.permutation(len(batches))]

    def loss(self, batch: Sequence[int], random: np.random.Generator) -> Any:
        examples = [self._examples[index] for index in batch]
        lines = [example.versions[random.integers(len(example.versions))] for example in examples]
        logits, columns = self._output.logits(self._frames(lines), np.zeros(0, int), random)
        lengths = np.array([len(example.label) for example in examples], np.int64)
        labels = np.zeros((len(examples), lengths.max()), np.int32)
        for row, example in zip(labels, examples, strict=True):
            row[: len(example.label)] = columns[example.label]
        # The padding counts, and so learns to read as nothing: stock PaddleOCR pads to a batch's widest.
        frames = np.full(len(examples), logits.shape[1], np.int64)
        tensors = (paddle.to_tensor(each) for each in (labels, frames, lengths))
        loss = paddle.nn.functional.ctc_loss(logits.transpose([1, 0, 2]), *tensors, reduction="sum") / len(examples)
        if not self._replay.lines:
            return loss
        chosen = random.integers(len(self._replay.lines), size=self._settings.batch_size).tolist()
        replayed = self._frames([self._replay.lines[index] for index in chosen])
        return loss + self._replay.loss(chosen, *self._output.logits(replayed, self._replay.classes(chosen), random))

    def _frames(self, lines: Sequence[Line]) -> Any:
        return self._layer(paddle.to_tensor(self._cache.batch(lines)))

    def validate(self) -> dict[str, float]:
        model = self.model("")
        network = self._device.network(graphs.section(model.graph, self._start, self._anatomy.probabilities))
        classes = model.classes

        def read(check: tuple[Line, str]) -> tuple[str, str]:
            return check[1], decode_line(network(self._cache.batch([check[0]]))[0], classes).text

        return text_scores(list(map_in_threads(read, self._checks)))

    def model(self, name: str) -> Model:
        tuned = self._anatomy.rebuilt(self._layer.weights(), *self._output.whole())
        return replace(tuned, name=name, tuned_from=self._base.official_name)


def _as_printed(sample: Sample) -> str:
    return flip_order(as_line(sample.box.text))
