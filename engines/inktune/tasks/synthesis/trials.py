"""Held-out characters, each with references from its writer's other characters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from inktune.events import LeftOut
from inktune.imaging.strokes import Stroke, Strokes
from inktune.project.ink import character_of, with_paths, writer_of
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.tasks.synthesis.classifiers import fold_of
from inktune.tasks.synthesis.paths import simplified
from inktune.tasks.synthesis.pictures import has_glyph, no_glyph, of_path
from inktune.tasks.synthesis.scribe import REFERENCES, Scribe
from inktune.translation import tr

Inked = tuple[Sample, list[Stroke]]  # with its simplified path
_NO_REFERENCE = tr("Its writer has too few other characters to show the hand. Import more of them.")


class Trial(NamedTuple):
    """Characters of one writer and one fold. No reference is of that fold."""

    real: list[Inked]
    references: list[Strokes]

    def written(self, scribe: Scribe) -> list[list[Stroke]]:
        pictures = [of_path(each, scribe.layout.side) for each in self.references]
        return scribe.write([character_of(sample) for sample, _ in self.real], pictures)


def by_writer(samples: Iterable[Sample]) -> dict[str, list[Sample]]:
    found = defaultdict(list)
    for sample in samples:
        found[writer_of(sample)].append(sample)
    return found


def writable(project: Project, samples: Iterable[Sample]) -> Iterator[tuple[Sample, list[Stroke] | LeftOut]]:
    """Each with its path, or with the reason why SDT cannot write it."""
    for sample, path in with_paths(project, samples):
        text = character_of(sample)
        yield sample, path if has_glyph(text) else LeftOut(sample.where, no_glyph(text))


def trials_of(
    project: Project, scored: Sequence[Sample], own: Sequence[Sample]
) -> tuple[list[Trial], dict[int, LeftOut]]:
    """Of one writer, whose references come from `own`. What cannot be tried is listed by its box."""
    folds, left_out, trials = defaultdict[int, list[Inked]](list), {}, []
    for sample, path in writable(project, scored):
        if isinstance(path, LeftOut):
            left_out[sample.box.id] = path
        else:
            folds[fold_of(character_of(sample))].append((sample, simplified(path)))
    for fold, real in folds.items():
        others = [each for each in own if fold_of(character_of(each)) != fold]
        shown = (others[i] for i in np.random.default_rng(fold).permutation(len(others))[:REFERENCES])
        paths = (path for _, path in with_paths(project, sorted(shown, key=lambda each: each.page.id)))
        if references := [simplified(each) for each in paths if not isinstance(each, LeftOut)]:
            trials.append(Trial(real, [*references]))
        else:
            left_out |= {sample.box.id: LeftOut(sample.where, _NO_REFERENCE) for sample, _ in real}
    return trials, left_out
