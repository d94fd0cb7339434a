"""Teaching CAN the user's formulas."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import paddle
from msgspec.structs import replace
from paddle.nn import functional

from inktune.evaluation.scoring import mean_scores
from inktune.events import Job, Note, Validated
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.runtime import onnx_network
from inktune.parallel import map_in_threads
from inktune.project.samples import Sample, evenly
from inktune.tasks.formula import network
from inktune.tasks.formula.cleaning import cleaned, to_input
from inktune.tasks.formula.network import COUNTING_KERNELS, END, START
from inktune.tasks.formula.reader import CHANGING, FormulaReader, steady
from inktune.tasks.formula.scores import formula_tally, scores_of_formulas, units
from inktune.training.batches import batches_of_like_shape
from inktune.training.learning_ops import Practice
from inktune.training.lesson import Outcome, Own
from inktune.training.own_lesson import EXAMPLES_SHOWN, FEATURES, OwnLesson
from inktune.training.survey import MOST_VAL_SAMPLES
from inktune.translation import term, tr
from inktune.wording import count

_UNSEEN = (*network.ENDS, "{", "}", "^", "_")  # tokens that are no ink, and so are not counted
_SPARE_TOKENS = 8  # validation gives up on a reading that is this much too long


class _Formula(NamedTuple):
    key: int
    label: list[int]  # with the end token
    shape: tuple[int, ...]


class FormulaLesson(OwnLesson):
    def prepare(self, train: Sequence[Sample], val: Sequence[Sample]) -> Job:
        base = self.base
        learning = yield from self.cut(train, lambda crop: cleaned(crop).ink)
        self._checks = yield from self.cut(evenly(val, MOST_VAL_SAMPLES), lambda crop: cleaned(crop).ink)
        labels = [units(sample.box.text) for _, sample in learning]
        new = sorted({token for label in labels for token in label} - {*base.alphabet})
        if new and not base.untrained:
            yield Note(
                tr("The model gains {symbols}: {new}", symbols=count(len(new), "symbol"), new=" ".join(new[:40]))
            )
        self._tokens = (*base.alphabet, *new)
        self._indices = {token: index for index, token in enumerate(self._tokens)}
        self._formulas = [
            _Formula(key, self._encoded(label), self.pictures[key].shape)
            for (key, _), label in zip(learning, labels, strict=True)
        ]
        self._layout = layout = replace(base.layout_as(network.Layout), counts=bool(self.settings.counting))
        self.loss_names = [term("tokens"), *[term("counts")] * layout.counts]
        self._mean_length = fmean([len(each.label) for each in self._formulas] or [1])
        graph = network.built(layout, self._tokens, graphs.weights(base.graph), base.alphabet).graph
        self._positions = onnx_network(graphs.section(graph, "mask", "positions"))
        self.take_up(graphs.section(graph, ["image", "mask", "positions", *CHANGING], ["logits", "start", "covered"]))

    def _encoded(self, label: Sequence[str]) -> list[int]:
        return [*(self._indices[each] for each in label if each in self._indices), END]

    def epoch(self, random: np.random.Generator) -> list[Sequence[int]]:
        return batches_of_like_shape([each.shape for each in self._formulas], self.settings.batch_size, random)

    def _images(self, formulas: Sequence[_Formula], random: np.random.Generator) -> tuple[Array, Array]:
        """Padded with paper, and the mask of what is not padding."""
        layout, zoom, images = self._layout, math.exp(random.uniform(-0.2, 0.2)), []
        for each in formulas:
            wide, high = zoom * np.exp(random.uniform(-0.1, 0.1, 2))
            tilt = random.uniform(-1, 1) * min(0.06, 0.2 * each.shape[0] / each.shape[1])
            bend = np.array([[wide, random.uniform(-0.22, 0.22)], [tilt, high]])
            bent = random.random() < (self.settings.distort or 0)
            images.append(to_input(self.pictures[each.key], layout.shrink, layout.stride, bend if bent else None))
        batch = np.zeros((2, len(images), 1, *np.max([each.shape for each in images], axis=0)), np.float32)
        for index, image in enumerate(images):
            batch[:, index, 0, : image.shape[0], : image.shape[1]] = image, np.ones_like(image)
        return batch[0], np.ascontiguousarray(batch[1, ..., :: layout.stride, :: layout.stride])

    def load(self, indices: Sequence[int], practice: Practice) -> Callable[[Own], Outcome]:
        formulas = [self._formulas[index] for index in indices]
        image, mask = self._images(formulas, practice.random)
        labels = np.full((len(formulas), max(len(each.label) for each in formulas)), -1)
        for row, each in zip(labels, formulas, strict=True):
            row[: len(each.label)] = each.label
        tokens = np.vstack([np.full(len(labels), START), labels.T[:-1].clip(min=END)])
        given = {"mask": mask, "positions": self._positions(mask), "tokens": tokens}
        counts = np.array([np.bincount(each.label, minlength=len(self._tokens)) for each in formulas], np.float32)
        counts[:, [self._indices[each] for each in _UNSEEN if each in self._indices]] = 0

        def learn(own: Own) -> Outcome:
            values = {name: paddle.to_tensor(each) for name, each in given.items()}
            values[FEATURES] = self.features({"image": image}, own, practice)
            logits, counted = self._forced(values, own, practice)
            entropy = functional.cross_entropy(logits, paddle.to_tensor(labels), ignore_index=-1, reduction="sum")
            # By the mean length, or the tokens of a batch of short formulas would weigh most.
            losses = {"tokens": entropy * practice.share / (len(labels) * self._mean_length)}
            if counted:
                misses = [functional.smooth_l1_loss(each, paddle.to_tensor(counts[:, None])) for each in counted]
                losses["counts"] = paddle.add_n(misses) * practice.share
            exact = ((logits.numpy().argmax(axis=-1) == labels) | (labels < 0)).all(axis=1)
            return Outcome(losses, exact.sum(), len(labels), practice.shifts)

        return learn

    def _forced(self, values: dict[str, Any], own: Own, practice: Practice) -> tuple[Any, list[Any]]:
        """The logits when each step is told the true token before it, and the counts. Only attention needs a loop."""
        run = partial(self.layer.run, own=own, practice=practice)
        branches = [f"counts{kernel}" for kernel in COUNTING_KERNELS if self._layout.counts]
        names = [*steady(self._layout), *branches, "start"]
        values |= dict(zip(names, run(values, names), strict=True))
        values["states"], queries = run(values | {"state": values["start"]}, ["states", "queries"])
        coverage, looks = paddle.zeros_like(values["mask"]), []
        for query in queries.split(queries.shape[1], axis=1):
            look, coverage = run(values | {"coverage": coverage, "queries": query}, ["attention", "covered"])
            looks.append(look)
        [logits] = run(values | {"attention": paddle.concat(looks, axis=1)}, ["logits"])
        return logits.astype("float32"), [values[each].astype("float32") for each in (*branches, "counts") if branches]

    def validate(self, step: int) -> Validated:
        reader = FormulaReader(self.model(""))

        def read(check: tuple[int, Sample]) -> tuple[tuple[str, str], float]:
            truth, encoded = check[1].box.text, reader.encoded(self.pictures[check[0]])
            reading = reader.text(reader.search(encoded, len(label := units(truth)) + _SPARE_TOKENS))
            return (truth, reading), reader.loss(encoded, self._encoded(label))

        pairs, losses = zip(*map_in_threads(read, self._checks), strict=True)
        shown = [(" ".join(units(truth)), " ".join(units(text))) for truth, text in evenly(pairs, EXAMPLES_SHOWN)]
        scores = mean_scores(scores_of_formulas, [formula_tally(*pair) for pair in pairs])
        return Validated(step, scores, fmean(losses), tuple(shown))

    def model(self, name: str) -> Model:
        return self.named(network.built(self._layout, self._tokens, self.layer.weights(), self._tokens), name)
