"""Teaching a PP-OCR detector where the user's lines are."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import paddle

from inktune.errors import InktuneError
from inktune.events import Job, Validated
from inktune.imaging import geometry
from inktune.models import graph as graphs
from inktune.models.detector import Detector, scale_for, scale_for_lines, scaled
from inktune.models.graph import Array
from inktune.models.ink_map import InkMap, to_input
from inktune.models.model import Model
from inktune.parallel import map_in_threads
from inktune.project.records import Box
from inktune.project.samples import Sample, evenly
from inktune.project.store import Project
from inktune.tasks.detection.advice import MOST_VAL_PAGES, PATCHES_A_PAGE
from inktune.tasks.detection.matching import Truth
from inktune.tasks.detection.patches import TAUGHT, ZOOM, Patch, as_rectangle, cut_patch
from inktune.tasks.detection.thresholds import CANDIDATES, best_thresholds
from inktune.training.array_cache import ArrayCache
from inktune.training.cutting import cut_samples
from inktune.training.device import Device
from inktune.training.lesson import Lesson, Outcome, Own, Shard
from inktune.training.settings import Settings
from inktune.translation import term, tr

_BACKBONE_RATE = 0.3  # a multiple of the learning rate
_PATCHES_ON_A_GPU = 32
_ENTROPY_WEIGHT = 4


class _Page(NamedTuple):
    key: int  # of its picture
    scale: float
    boxes: list[Box]


class _Check(NamedTuple):
    page: _Page
    key: int  # of the page at its own size
    truth: Truth


class FindingLesson(Lesson):
    """An inference model has lost DB's threshold head, so its map of chances learns alone."""

    loss_names = ("Dice", term("cross-entropy"))

    def __init__(self, project: Project, base: Model, settings: Settings, device: Device) -> None:
        self._project, self._base, self._settings, self._device = project, base, settings, device
        self._pictures, self._thresholds = ArrayCache(), base.thresholds
        self._pages: list[_Page] = []
        self._checks: list[_Check] = []

    def prepare(self, train: Sequence[Sample], val: Sequence[Sample]) -> Job:
        self._build()
        self._pages = yield from cut_samples(self._project, train, self._stored)
        self._checks = yield from cut_samples(self._project, evenly(val, MOST_VAL_PAGES), self._to_check)

    def _to_check(self, sample: Sample, page: Array) -> _Check:
        return _Check(self._stored(sample, page), self._pictures.add(page), Truth(sample.parts))

    def _stored(self, sample: Sample, page: Array) -> _Page:
        boxes = [as_rectangle(box) for box in sample.parts]
        scale = ZOOM * scale_for_lines([geometry.quad_size(box.points) for box in boxes], scale_for(page))
        picture = scaled(page, *(math.ceil(scale * side) for side in page.shape[1::-1]))
        return _Page(self._pictures.add(picture), scale, boxes)

    def _build(self) -> None:
        graph, nodes = self._base.graph, self._base.graph.graph.node
        enlarged = [node.input[0] for node in nodes if node.op_type == "Resize"]
        if not enlarged or nodes[-1].op_type != "Sigmoid":
            raise InktuneError(
                tr("{base} is not built like a PP-OCR mobile detector. Choose another base.", base=self._base.name)
            )
        source = graph.graph.input[0].name
        self._layer = self._device.layer(graphs.section(graph, source, nodes[-1].input[0]))
        # The backbone is all that leads to the smallest map, which is the first to be enlarged.
        self._backbone = {each.name for each in graphs.section(graph, source, enlarged[0]).graph.initializer}
        for name, parameter in self._layer.trainable.items():
            parameter.stop_gradient = bool(self._settings.freeze_backbone) and name in self._backbone

    def parameter_groups(self) -> list[tuple[list[Any], float]]:
        learning = [(name, each) for name, each in self._layer.trainable.items() if not each.stop_gradient]
        return [
            ([each for name, each in learning if name in self._backbone], _BACKBONE_RATE),
            ([each for name, each in learning if name not in self._backbone], 1.0),
        ]

    def epoch(self, random: np.random.Generator) -> list[Sequence[int]]:
        order, size = random.permutation(PATCHES_A_PAGE * len(self._pages)), self._settings.batch_size or 1
        return [(order[start : start + size] % len(self._pages)).tolist() for start in range(0, len(order), size)]

    def shards(self, batch: Sequence[int], step: int, room: float) -> list[Shard]:
        size = max(1, int(room * _PATCHES_ON_A_GPU)) if self._device.all_in_paddle else 1
        parts = [(start, batch[start : start + size]) for start in range(0, len(batch), size)]
        return [
            Shard(len(part), partial(self._load, part, 1 / len(batch), [self._settings.seed, 1, step, start]))
            for start, part in parts
        ]

    def _patch(self, page: _Page, wear: float, random: np.random.Generator) -> Patch:
        return cut_patch(self._pictures[page.key], page.boxes, page.scale, wear, random)

    def _load(self, indices: Sequence[int], weight: float, seed: list[int]) -> Callable[[Own], Outcome]:
        random = np.random.default_rng(seed)
        patches = [self._patch(self._pages[index], self._settings.wear or 0, random) for index in indices]
        batch = np.concatenate([to_input(each.picture) for each in patches])

        def learn(own: Own) -> Outcome:
            logits = self._layer(paddle.to_tensor(batch), own).astype("float32")[:, 0]
            chances = paddle.nn.functional.sigmoid(logits)
            cores = paddle.to_tensor(np.stack([each.cores for each in patches]))
            weights = paddle.to_tensor(np.stack([each.weights for each in patches]))
            entropy = paddle.nn.functional.binary_cross_entropy_with_logits(logits, cores, weights, "none").mean([1, 2])
            losses = _dice(chances, cores, weights).sum(), _ENTROPY_WEIGHT * entropy.sum()
            matched, labelled, found = np.sum(list(map(self._counts, chances.numpy(), patches)), axis=0).tolist()
            named = {name: loss * weight for name, loss in zip(self.loss_names, losses, strict=True)}
            return Outcome(named, 2 * matched, labelled + found)

        return learn

    def _counts(self, chances: Array, patch: Patch) -> tuple[int, int, int]:
        ink = InkMap((255 * np.nan_to_num(chances)).astype(np.uint8), *chances.shape)
        return Truth(patch.boxes).match(ink.outlines(TAUGHT)).counts

    def validate(self, step: int) -> Validated:
        """It also tunes the thresholds, which go with the model. The start is shown with the base's own."""
        model = self.model("")
        detector = Detector(model, network := self._device.network(model.graph))

        def check(index: int) -> tuple[tuple[InkMap, Truth], float]:
            page, key, truth = self._checks[index]
            patch = self._patch(page, 0, np.random.default_rng(index))
            loss = _dice(network(to_input(patch.picture))[:, 0], patch.cores[None], patch.weights[None])
            return (detector.look(self._pictures[key]), truth), float(loss[0])

        pages, losses = zip(*map_in_threads(check, range(len(self._checks))), strict=True)
        self._thresholds, scores = best_thresholds(pages, CANDIDATES if step else [self._base.thresholds])
        return Validated(step, scores, fmean(losses))

    def model(self, name: str) -> Model:
        graph = graphs.with_weights(self._base.graph, self._layer.weights())
        return replace(
            self._base, name=name, graph=graph, tuned_from=self._base.official_name, thresholds=self._thresholds
        )


def _dice(chances: Any, cores: Any, weights: Any) -> Any:
    """One a patch, in numpy or in Paddle. The 100 pixels keep a patch without text from counting as all wrong."""
    common, both = ((each * weights).sum((1, 2)) for each in (chances * cores, chances + cores))
    return 1 - (2 * common + 100) / (both + 100)
