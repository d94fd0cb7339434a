"""Scoring SDT: it writes the held-out characters, and the classifiers judge them beside the real ones."""

from collections.abc import Generator, Iterator, Sequence

import numpy as np

from inktune.evaluation.evaluate import Predictor
from inktune.events import Event, LeftOut, Pace
from inktune.imaging.strokes import Strokes
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.prediction import Prediction
from inktune.parallel import map_in_threads
from inktune.project.ink import character_of, writer_of
from inktune.project.records import Kind
from inktune.project.samples import Sample, labelled_samples
from inktune.project.store import Project
from inktune.tasks.synthesis.classifiers import Classifiers, classifiers_of
from inktune.tasks.synthesis.scores import Marks, dtw, stored, tiled
from inktune.tasks.synthesis.scribe import Scribe
from inktune.tasks.synthesis.trials import Trial, by_writer, trials_of
from inktune.translation import tr

_TOGETHER = 15  # characters from which a writer is told; one says too little
_FEWEST_CANDIDATES = 10
Answers = dict[int, Prediction | LeftOut]  # by box


def convene(
    project: Project, models: Sequence[Model], samples: Sequence[Sample]
) -> Generator[Event, None, list[Predictor]]:
    """With no model, it only trains the classifiers."""
    # A resumed run may hold samples that the project has lost.
    everything = [*({each.box.id: each for each in (*labelled_samples(project, Kind.INK), *samples)}).values()]
    jury = Jury((yield from classifiers_of(project, everything)), samples)
    scribes, own, answers = [Scribe(each) for each in models], by_writer(everything), [Answers() for _ in models]

    def answer(scored: Sequence[Sample]) -> list[Answers]:
        trials, left_out = trials_of(project, scored, own[writer_of(scored[0])])
        return [{**left_out, **dict(jury.marked(each, trials))} for each in scribes]

    pace = Pace(tr("Writing the characters"), len(samples))
    for found in map_in_threads(answer, by_writer(samples).values() if models else ()):
        for known, more in zip(answers, found, strict=True):
            known |= more
        yield from pace.advance(len(found[0]))

    def predictor(known: Answers) -> Predictor:
        return lambda _, sample: known[sample.box.id]

    return [*map(predictor, answers)]


class Jury:
    """A writer is told from the others that are scored, who are made up to ten if the project has so many."""

    def __init__(self, classifiers: Classifiers, scored: Sequence[Sample]) -> None:
        self._classifiers, writers = classifiers, {writer_of(each) for each in scored}
        ranked = sorted(classifiers.writers, key=lambda each: each not in writers)
        self._candidates = [classifiers.writers[each] for each in ranked[: max(len(writers), _FEWEST_CANDIDATES)]]

    def marked(self, scribe: Scribe, trials: Sequence[Trial]) -> Iterator[tuple[int, Prediction]]:
        """Of one writer's trials, by box."""
        if not trials:
            return
        samples, real = zip(*(each for trial in trials for each in trial.real), strict=True)
        made = [path for trial in trials for path in trial.written(scribe)]
        shown = [tiles for trial in trials for tiles in [stored(tiled(trial.references))] * len(trial.real)]
        (read, told), (read_real, told_real) = self._judged(samples, made), self._judged(samples, real)
        for i, sample in enumerate(samples):
            text = character_of(sample)
            marks = Marks(read[i] != text, read_real[i] != text, dtw(made[i], real[i]), told[i], told_real[i])
            answer = Prediction(read[i], 0, strokes=stored(made[i]), references=shown[i], marks=(*map(float, marks),))
            yield sample.box.id, answer

    def _judged(self, samples: Sequence[Sample], paths: Sequence[Strokes]) -> tuple[Sequence[str], Array]:
        """What each reads as, and whether it and some others, drawn at random, are told as their writer's."""
        writer, random = writer_of(samples[0]), np.random.default_rng(0)
        pairs = zip(paths, map(character_of, samples), strict=True)
        read, evidence = zip(*(self._classifiers.judge(path, text, writer) for path, text in pairs), strict=True)
        ring, of_candidates = random.permutation(len(paths)), np.array(evidence)[:, self._candidates]
        sums = sum(np.roll(of_candidates[ring], shift, axis=0) for shift in range(min(_TOGETHER, len(paths))))
        told = np.take(self._candidates, np.argmax(sums, axis=1)) == self._classifiers.writers[writer]
        return read, told[ring.argsort()]
