"""The user's lines, as they train: cut once, kept on disk, and augmented when they are drawn."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from inktune.events import Job, LeftOut
from inktune.imaging.augment import worn
from inktune.imaging.decode import Pixels
from inktune.imaging.distort import degraded, distorted
from inktune.models.graph import Array
from inktune.models.reader import COLUMNS_PER_FRAME, MAX_WIDTH, MIN_WIDTH, printed_order, scale_line
from inktune.project.records import as_line
from inktune.project.samples import Sample, evenly
from inktune.project.store import Project
from inktune.training.array_cache import ArrayCache
from inktune.training.batches import batches_of_like_size
from inktune.training.cutting import cut_samples
from inktune.training.settings import Settings
from inktune.training.survey import MOST_VAL_SAMPLES
from inktune.translation import tr
from inktune.wording import count

_TOO_LONG = tr("The label is too long for its box. Check its direction, or split it.")
HEIGHTS = (32, 48, 64)
_MOST_STRETCH = 3
_MOST_JOINED_CHARACTERS = 25
_FEWEST_GENERATED = 40  # in an epoch


class Example(NamedTuple):
    key: int
    width: int
    text: str  # as printed
    generated: bool


def as_printed(label: str) -> str:
    return printed_order(as_line(label))


def columns_needed(text: str, per_frame: int = COLUMNS_PER_FRAME) -> int:
    """CTC needs a frame for each character, and one more between two that are alike."""
    return per_frame * (len(text) + sum(a == b for a, b in pairwise(text)))


def fits(text: str, width: float) -> bool:
    return columns_needed(text) <= min(_MOST_STRETCH * max(width, COLUMNS_PER_FRAME), MAX_WIDTH)


def generated_an_epoch(own: int, generated: int) -> int:
    """However many there are, they must not drown the user's own."""
    return min(generated, max(own, _FEWEST_GENERATED))


class Examples:
    def __init__(self, settings: Settings, height: int, worn_at: int = 0, per_frame: int = COLUMNS_PER_FRAME) -> None:
        """Lines that train are kept at the height `worn_at`, if one is given."""
        self._settings, self._height, self._worn_at, self._per_frame = settings, height, worn_at or height, per_frame
        self._pictures = ArrayCache()
        self.all: list[Example] = []
        self.checks: list[tuple[Example, Sample]] = []

    def cut(self, project: Project, train: Sequence[Sample], val: Sequence[Sample]) -> Job:
        self.all = yield from cut_samples(project, train, self._to_learn)
        self.checks = yield from cut_samples(project, evenly(val, MOST_VAL_SAMPLES), self._to_check)

    def _to_learn(self, sample: Sample, crop: Pixels) -> Example | LeftOut:
        example, allowed = self._stored(sample, scale_line(crop, self._worn_at)), self._settings.characters
        if not fits(example.text, example.width):
            return LeftOut(sample.where, _TOO_LONG)
        if allowed and not set(allowed).issuperset(example.text):
            return LeftOut(sample.where, tr("The label has a character that the project's codes do not allow."))
        return example

    def _to_check(self, sample: Sample, crop: Pixels) -> tuple[Example, Sample]:
        return self._stored(sample, scale_line(crop, self._height)), sample

    def _stored(self, sample: Sample, picture: Pixels) -> Example:
        return Example(self._pictures.add(picture), picture.shape[1], as_printed(sample.box.text), sample.generated)

    def picture(self, example: Example) -> Pixels:
        return self._pictures[example.key]

    def joined(self, index: int, random: np.random.Generator) -> list[Example]:
        """The line, perhaps with up to two others after it."""
        parts = [self.all[index]]
        if random.random() < (self._settings.concatenate or 0):
            for other in (self.all[each] for each in random.integers(len(self.all), size=2)):
                both = [*parts, other]
                if sum(e.width for e in both) <= MIN_WIDTH and len(text_of(both)) <= _MOST_JOINED_CHARACTERS:
                    parts = both
        return parts

    def drawn(self, parts: Sequence[Example], height: int, random: np.random.Generator | None) -> Pixels:
        """Augmented, unless there is no `random`."""
        picture, settings = np.hstack([self.picture(each) for each in parts]), self._settings
        for share, change in ((settings.distort, distorted), (settings.wear, worn), (settings.degrade, degraded)):
            if random and random.random() < (share or 0):
                picture = change(picture, random)
        return scale_line(picture, height, columns_needed(text_of(parts), self._per_frame))

    def batches(self, random: np.random.Generator) -> list[Sequence[int]]:
        least = MIN_WIDTH if self._per_frame == COLUMNS_PER_FRAME else 0  # only PP-OCR's lines are always padded
        dealt = [index for index, each in enumerate(self.all) if not each.generated]
        if generated := [index for index, each in enumerate(self.all) if each.generated]:
            dealt += random.choice(generated, generated_an_epoch(len(dealt), len(generated)), replace=False).tolist()
        widths = [max(self.all[index].width, least) for index in dealt]
        return [[dealt[i] for i in batch] for batch in batches_of_like_size(widths, self._settings.batch_size, random)]


def gained(characters: Sequence[str]) -> str:
    return tr(
        "The model gains {characters}: {listed}",
        characters=count(len(characters), "character"),
        listed=" ".join(characters[:40]),
    )


def text_of(parts: Sequence[Example]) -> str:
    return "".join(each.text for each in parts)


def encoded(text: str, classes: Mapping[str, int]) -> Array:
    return np.array([classes[character] for character in text if character in classes], int)
