"""Teaching WS-DAN the user's classes."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import Any

import cv2
import numpy as np
import paddle
from msgspec.structs import replace
from paddle.nn import functional

from inktune.evaluation.scoring import mean_scores
from inktune.events import Job, Validated
from inktune.imaging.crop import resize
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.runtime import onnx_network
from inktune.parallel import map_in_threads
from inktune.project.records import as_line
from inktune.project.samples import Sample, evenly
from inktune.tasks.classification import network
from inktune.tasks.classification.classifier import Classifier, square, to_input
from inktune.tasks.classification.scores import class_tally, scores_of_classes
from inktune.tasks.classification.views import training_views
from inktune.training.graph_layer import new_parameter
from inktune.training.learning_ops import Practice
from inktune.training.lesson import Outcome, Own
from inktune.training.own_lesson import EXAMPLES_SHOWN, FEATURES, OwnLesson
from inktune.training.survey import MOST_VAL_SAMPLES
from inktune.translation import term

_MAPS, _CENTRE_RATE = 32, 0.05
_DAMPING = 0.01  # of whitening
_ATTENTION_RATE = 0.03  # without a batch's own statistics to steady them, the maps swing at the full rate
_CALIBRATING = 16  # pictures
_TRAINED_SHARE = 0.875  # of each side
_CROP_LEVELS, _DROP_LEVELS = (0.4, 0.6), (0.2, 0.5)


def centre_shift(centres: Array, vectors: Array, labels: Array) -> Array:
    """Every picture pulls on its class's centre, also where a class comes twice."""
    shift = np.zeros_like(centres)
    np.add.at(shift, labels, _CENTRE_RATE * (vectors - _unit(centres[labels])))
    return shift


def _whitened(vectors: Array) -> Array:
    """A step along one of these moves only its own picture's answer, however alike the pictures of the batch are."""
    return np.linalg.solve(vectors @ vectors.T + _DAMPING * np.eye(len(vectors), dtype=np.float32), vectors)


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-12))


class ClassLesson(OwnLesson):
    def prepare(self, train: Sequence[Sample], val: Sequence[Sample]) -> Job:
        settings, base, attends = self.settings, self.base, self.settings.pooling == "attention"
        self._layout = layout = replace(
            base.layout_as(network.Layout),
            side=settings.side or 0,
            maps=_MAPS * attends,
            second_look=attends and settings.views == "attention",
            kept=1.0 if settings.distort else _TRAINED_SHARE,  # bent pictures also train out to their edges
        )
        whole = round(layout.side / _TRAINED_SHARE)
        learning = yield from self.cut(train, lambda crop: resize(crop, whole, whole))
        uncut = replace(layout, side=round(layout.side / layout.kept), kept=1.0)
        self._checks = yield from self.cut(evenly(val, MOST_VAL_SAMPLES), partial(square, layout=uncut))
        self._classes = sorted({as_line(sample.box.text) for _, sample in learning})
        self._labelled = [(key, self._classes.index(as_line(sample.box.text))) for key, sample in learning]
        self.loss_names = [term("classes"), *[term("centres")] * attends]
        model = network.built(layout, self._classes, graphs.weights(base.graph), base.alphabet)
        self._build(self._calibrated(model) if attends and base.untrained else model)

    def _calibrated(self, model: Model) -> Model:
        """With the statistics that its new attention maps have on these pictures."""
        respond = onnx_network(graphs.section(model.graph, "x", "responses"))
        pictures = (square(self.pictures[key], self._layout) for key, _ in evenly(self._labelled, _CALIBRATING))
        found = np.concatenate(list(map_in_threads(lambda each: respond(to_input([each])), pictures)))
        statistics = {"running_mean": found.mean(axis=(0, 2, 3)), "running_var": found.var(axis=(0, 2, 3))}
        weights = graphs.weights(model.graph) | {f"attention.norm.{name}": each for name, each in statistics.items()}
        return network.built(self._layout, self._classes, weights, self._classes)

    def _build(self, model: Model) -> None:
        """What is frozen runs apart, which on a CPU is several times quicker."""
        stages = [name for node in model.graph.graph.node for name in node.output if name.startswith(network.STAGE)]
        ends = ["pictures", *stages, FEATURES]
        self._start = ends[max(0, len(ends) - 1 - self.settings.learning_stages)]
        self._normalise = onnx_network(graphs.section(model.graph, "x", "pictures"))
        self._front = (
            self.device.network(graphs.section(model.graph, "pictures", self._start))
            if self._start != "pictures"
            else None
        )
        self._views = onnx_network(training_views(self._layout.side))
        self._weights, self._output = graphs.weights(model.graph), f"output{self._layout.maps}"
        self.take_up(graphs.section(model.graph, self._start, "logits"))
        self._centres = new_parameter(np.zeros_like(self._weights[self._output].T), learns=False)

    def parameter_groups(self) -> list[tuple[list[Any], float]]:
        [(parameters, rate)] = super().parameter_groups()
        slow = self.layer.trainable.get("attention.weight") if self._front else None
        groups = [([each for each in parameters if each is not slow], rate), ([self._centres], 0)]
        return groups if slow is None else [*groups, ([slow], _ATTENTION_RATE)]

    def epoch(self, random: np.random.Generator) -> list[Sequence[int]]:
        """A small last batch would jolt the output layer, so they are evened out."""
        batches = math.ceil(len(self._labelled) / (self.settings.batch_size or 1))
        return [each.tolist() for each in np.array_split(random.permutation(len(self._labelled)), batches)]

    def _augmented(self, picture: Array, random: np.random.Generator) -> Array:
        side, whole, angle, zoom = self._layout.side, len(picture), 0.0, 1.0
        if random.random() < (self.settings.distort or 0):
            angle, zoom = random.uniform(-8, 8), random.uniform(_TRAINED_SHARE, 1.1)
        matrix = np.asarray(cv2.getRotationMatrix2D((whole / 2, whole / 2), angle, zoom), float)
        matrix[:, 2] -= ((whole - side) + (zoom * whole - side) * random.uniform(-1, 1, 2)) // 2
        picture = cv2.warpAffine(picture, matrix, (side, side), borderMode=cv2.BORDER_REPLICATE).astype(np.float32)
        grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)[..., None]
        brightness, saturation = (1 + random.uniform(-1, 1, 2) * (0.126, 0.5)).tolist()
        picture = ((grey + (picture - grey) * saturation) * brightness).clip(0, 255)
        return np.asarray(picture[:, ::-1] if self.settings.mirror and random.random() < 0.5 else picture)

    def _look(self, pictures: Array, own: Own, practice: Practice, *results: str) -> list[Any]:
        """The logits, the vectors, and then the other `results`."""
        features = paddle.to_tensor(self._front(pictures) if self._front else pictures)
        # Unless all of it learns, it keeps its statistics: those of a small batch would hide how look-alikes differ.
        found = self.layer.run({self._start: features}, ["vector", *results], own, None if self._front else practice)
        vectors, *others = (each.astype("float32") for each in found)
        return [self._logits(vectors, own(self.layer.trainable[self._output])), vectors, *others]

    def _logits(self, vectors: Any, output: Any) -> Any:
        if not self.settings.whiten:
            return network.SHARPNESS * vectors @ output
        # The second term is zero. It only changes the gradient of the output layer.
        steering = paddle.to_tensor(_whitened(vectors.numpy()))
        return network.SHARPNESS * (vectors @ output.detach() + steering @ (output - output.detach()))

    def load(self, indices: Sequence[int], practice: Practice) -> Callable[[Own], Outcome]:
        keys, labels = np.transpose([self._labelled[index] for index in indices])
        random, attends, views = practice.random, bool(self._layout.maps), self.settings.views
        pictures = self._normalise(to_input([self._augmented(self.pictures[key], random) for key in keys]))

        def learn(own: Own) -> Outcome:
            first, vectors, *attention = self._look(pictures, own, practice, *["attention"] * attends)
            logits, targets = first, labels
            if views != "off":
                maps = _drawn(attention[0].numpy(), random) if views == "attention" else _random(len(keys), random)
                levels = (
                    random.uniform(*each, (len(keys), 1, 1, 1)).astype("f") for each in (_CROP_LEVELS, _DROP_LEVELS)
                )
                more, _ = self._look(self._views(pictures, *maps, *levels), own, practice)
                logits, targets = paddle.concat([first, more]), np.tile(labels, 3)
            losses = {"classes": functional.cross_entropy(logits, paddle.to_tensor(targets)) * practice.share}
            if attends:
                centres = self._centres.numpy()
                distances = (vectors - paddle.to_tensor(_unit(centres[labels]))).square().sum(axis=1)
                losses["centres"] = distances.mean() * practice.share
                practice.shift(self._centres, centre_shift(centres, vectors.numpy(), labels))
            return Outcome(losses, (first.numpy().argmax(axis=1) == labels).sum(), len(labels), practice.shifts)

        return learn

    def validate(self, step: int) -> Validated:
        classifier = Classifier(self.model(""))
        answers, chances = zip(
            *map_in_threads(lambda c: classifier.with_chances(self.pictures[c[0]]), self._checks), strict=True
        )
        truths = [as_line(sample.box.text) for _, sample in self._checks]
        known = [(truth, its) for truth, its in zip(truths, chances, strict=True) if truth in self._classes]
        loss = fmean([-math.log(max(its[self._classes.index(truth)], 1e-12)) for truth, its in known] or [0])
        scores = mean_scores(scores_of_classes, list(map(class_tally, truths, answers)))
        shown = evenly([(truth, answer.text) for truth, answer in zip(truths, answers, strict=True)], EXAMPLES_SHOWN)
        return Validated(step, scores, loss, tuple(shown))

    def model(self, name: str) -> Model:
        weights = self._weights | self.layer.weights()
        return self.named(network.built(self._layout, self._classes, weights, self._classes), name)


def _drawn(attention: Array, random: np.random.Generator) -> Array:
    """Two maps of each picture, the stronger ones more often: 2 x pictures x 1 x rows x columns."""
    weights = np.sqrt(attention.sum(axis=(2, 3), dtype=float)) + 1e-12
    pairs = [
        maps[random.choice(len(maps), 2, p=each / each.sum())] for maps, each in zip(attention, weights, strict=True)
    ]
    return np.ascontiguousarray(np.swapaxes(pairs, 0, 1)[:, :, None])


def _random(pictures: int, random: np.random.Generator) -> Array:
    """In their place, bumps that lie anywhere."""
    centres, widths = (random.uniform(*each, (2, 2, pictures, 1, 1)) for each in ((0.1, 0.9), (0.1, 0.3)))
    down, across = np.exp(-0.5 * ((np.linspace(0, 1, 16) - centres) / widths) ** 2)
    return np.asarray(down[..., None] * across[..., None, :], np.float32)
