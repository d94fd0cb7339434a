"""Teaching SDT to write characters in the hand of a few references."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import paddle
from paddle.nn import functional

from inktune.errors import InktuneError
from inktune.events import Job, LeftOut, Pace, Validated
from inktune.imaging.strokes import Strokes
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.parallel import map_in_threads
from inktune.project.ink import character_of, writer_of
from inktune.project.samples import Sample, evenly
from inktune.tasks.synthesis import network
from inktune.tasks.synthesis.exercises import Batch, Exercise, batch_of, in_a_new_hand
from inktune.tasks.synthesis.losses import contrast, surprise
from inktune.tasks.synthesis.network import HEADS, TOKENS
from inktune.tasks.synthesis.paths import TOLERANCE, as_strokes, points_and_states, simplified
from inktune.tasks.synthesis.scores import dtw
from inktune.tasks.synthesis.scribe import Scribe, chosen
from inktune.tasks.synthesis.trials import Trial, by_writer, trials_of, writable
from inktune.training.learning_ops import Practice
from inktune.training.lesson import Outcome, Own, Shard
from inktune.training.own_lesson import FEATURES, OwnLesson
from inktune.training.survey import MOST_VAL_SAMPLES
from inktune.translation import term, tr

_PEN_WEIGHT = 2
_MOST_VAL_WRITERS = 10
_CONVOLVED = ["style_features", "content_features"]


class _Character(NamedTuple):
    text: str
    writer: int


class WritingLesson(OwnLesson):
    """A character's index is also the key of its path in `pictures`."""

    loss_names = (term("points"), term("pen"), *HEADS)

    def prepare(self, train: Sequence[Sample], val: Sequence[Sample]) -> Job:
        self._layout, self._characters = self.base.layout_as(network.Layout), list[_Character]()
        if only := self.settings.characters:
            train, val = ([each for each in samples if character_of(each) in {*only}] for samples in (train, val))
        writers, pace = dict[str, int](), Pace(tr("Preparing your samples"), len(train))
        self._of_writer = defaultdict[int, list[int]](list)
        for sample, path in writable(self.project, train):
            if isinstance(path, LeftOut):
                yield path
            else:
                writer = writers.setdefault(writer_of(sample), len(writers))
                finer = np.column_stack(points_and_states(simplified(path, TOLERANCE / 3)))
                self._of_writer[writer].append(self.pictures.add(finer.astype(np.float32)))
                self._characters.append(_Character(character_of(sample), writer))
            yield from pace.advance()
        self._trials, hands = list[Trial](), evenly([*by_writer(val).values()], _MOST_VAL_WRITERS) if val else []
        for own in hands:
            trials, left_out = trials_of(self.project, evenly(own, MOST_VAL_SAMPLES // len(hands)), own)
            self._trials += trials
            yield from left_out.values()
        if not (self._characters and self._trials):
            raise InktuneError(
                tr("Nothing is left to train or to validate on. Import several characters of each writer.")
            )
        self._alphabet = sorted({*self.base.alphabet, *(each.text for each in self._characters)})
        results = [FEATURES, "mixtures", *(f"{head}_projected" for head in HEADS)]
        self.take_up(graphs.section(self.base.graph, ["references", "glyphs", "moves"], results))

    def epoch(self, random: np.random.Generator) -> list[Sequence[int]]:
        """In a batch, each run of `sharing` characters has one writer, whose last run is filled with repeats."""
        sharing, runs = self._layout.sharing, list[Array]()
        for own in self._of_writer.values():
            runs += list(np.resize(random.permutation(own), (-(-len(own) // sharing), sharing)))
        each = max(1, round((self.settings.batch_size or 1) / sharing))
        # The last batch is filled too, since the contrastive losses depend on its size.
        order = np.resize(random.permutation(len(runs)), (-(-len(runs) // each), min(each, len(runs))))
        return list(np.array(runs)[order].reshape(len(order), -1).tolist())

    def shards(self, batch: Sequence[int], step: int, room: float) -> list[Shard]:
        runs = np.reshape(batch, (-1, self._layout.sharing))
        parts = self.parts(range(len(runs)), step, room)
        return [Shard(len(part), partial(self.load, runs[part].ravel().tolist(), its)) for part, its in parts]

    def _path(self, index: int) -> Strokes:
        kept = self.pictures[index]
        return as_strokes(kept[:, :2], kept[:, 2])

    def _exercise(self, run: Sequence[int], number: int, random: np.random.Generator) -> Exercise:
        writer, wanted = self._characters[run[0]].writer, self._layout.contrasted
        own = self._of_writer[writer]
        drawn = [own[i] for i in random.choice(len(own), min(len(own), wanted + len(run)), replace=False)]
        references = np.resize([each for each in drawn if each not in run] or drawn, wanted).tolist()
        texts = [self._characters[each].text for each in run]
        exercise = Exercise(writer, [*map(self._path, references)], texts, [*map(self._path, run)])
        bent = random.random() < (self.settings.distort or 0)
        return in_a_new_hand(exercise, -1 - number, random) if bent else exercise

    def load(self, indices: Sequence[int], practice: Practice) -> Callable[[Own], Outcome]:
        runs = np.reshape(indices, (-1, self._layout.sharing)).tolist()
        exercises = [self._exercise(run, number, practice.random) for number, run in enumerate(runs)]
        batch = batch_of(exercises, self._layout.side, practice.random)

        def learn(own: Own) -> Outcome:
            mixtures, tokens = self._forced(batch, len(exercises), self._layout.references, own, practice)
            losses = {
                "points": surprise(mixtures, batch.shifts).mean(),
                "pen": _PEN_WEIGHT * functional.cross_entropy(mixtures[:, :3], paddle.to_tensor(batch.states)),
                **self._contrasts(tokens, [each.writer for each in exercises], own, practice),
            }
            misses = np.linalg.norm(chosen(mixtures.numpy()) - batch.shifts, axis=1)
            shares = {name: each * practice.share for name, each in losses.items()}
            return Outcome(shares, misses.sum(), len(misses), practice.shifts)

        return learn

    def _forced(
        self, batch: Batch, writers: int, seen: int, own: Own, practice: Practice | None
    ) -> tuple[Any, list[Any]]:
        """Each real point's mixture, when told the points before it and `seen` references; and each head's tokens."""
        pictures = {"references": paddle.to_tensor(batch.references), "glyphs": paddle.to_tensor(batch.glyphs)}
        convolved = self.layer.run(pictures, _CONVOLVED, own, None if self.settings.freeze_backbone else practice)
        names = ["content", *(f"{head}_tokens" for head in HEADS)]
        content, *tokens = self.layer.run(dict(zip(_CONVOLVED, convolved, strict=True)), names, own, practice)
        given = {"content": content, "moves": paddle.to_tensor(batch.moves)}
        for head, each in zip(HEADS, tokens, strict=True):
            given[f"{head}_memory"] = each.reshape([writers, -1, self._layout.width])[:, : seen * TOKENS]
        [mixtures] = self.layer.run(given, ["mixtures"], own, practice)
        return paddle.gather(mixtures.flatten(0, 1), paddle.to_tensor(batch.real)).astype("float32"), tokens

    def _contrasts(self, tokens: Sequence[Any], writers: Sequence[int], own: Own, practice: Practice) -> dict[str, Any]:
        """Two halves of a writer's references are a pair, and so are two of a picture's four tokens."""
        (of_writers, of_glyphs), width = tokens, self._layout.width
        pictures = np.arange(of_glyphs.shape[0])
        two = practice.random.random((len(pictures), TOKENS)).argsort(axis=1)[:, :2] + TOKENS * pictures[:, None]
        pooled = {
            "writer_pooled": of_writers.reshape([2 * len(writers), -1, width]).mean(axis=1),
            "glyph_pooled": paddle.gather(of_glyphs.flatten(0, 1), paddle.to_tensor(two.ravel())),
        }
        projected = self.layer.run(pooled, [f"{head}_projected" for head in HEADS], own, practice)
        labels = np.repeat(writers, 2), np.repeat(pictures, 2)
        return {head: contrast(*pair) for head, *pair in zip(HEADS, projected, labels, strict=True)}

    def validate(self, step: int) -> Validated:
        scribe = Scribe(self.model(""))

        def distances(trial: Trial) -> list[float]:
            return [dtw(made, real) for made, (_, real) in zip(trial.written(scribe), trial.real, strict=True)]

        score = fmean(each for some in map_in_threads(distances, self._trials) for each in some)
        return Validated(step, {"dtw": score}, fmean(map(self._loss, self._trials)))

    def _loss(self, trial: Trial) -> float:
        samples, paths = zip(*trial.real, strict=True)
        exercise = Exercise(0, trial.references, [*map(character_of, samples)], paths)
        batch = batch_of([exercise], self._layout.side, np.random.default_rng(0))
        mixtures, _ = self._forced(batch, 1, len(trial.references), lambda parameter: parameter.detach(), None)
        return float(surprise(mixtures, batch.shifts).mean())

    def model(self, name: str) -> Model:
        return self.named(network.built(self._layout, self._alphabet, self.layer.weights()), name)
