"""The user's lines, as they train: cut once, kept on disk, and augmented when they are drawn."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from inktune.imaging.augment import worn
from inktune.imaging.decode import Pixels
from inktune.imaging.distort import degraded, distorted
from inktune.models.graph import Array
from inktune.models.reader import COLUMNS_PER_FRAME, MAX_WIDTH, MIN_WIDTH, printed_order, scale_line
from inktune.project.records import as_line
from inktune.training.array_cache import ArrayCache
from inktune.training.settings import Settings

TOO_LONG = "The label is too long for its box. Check its direction, or split it."
HEIGHTS = (32, 48, 64)
_MOST_STRETCH = 3
_MOST_JOINED_CHARACTERS = 25


class Example(NamedTuple):
    key: int
    width: int
    text: str  # as printed


def as_printed(label: str) -> str:
    return printed_order(as_line(label))


def columns_needed(text: str) -> int:
    """CTC needs a frame for each character, and one more between two that are alike."""
    return COLUMNS_PER_FRAME * (len(text) + sum(a == b for a, b in pairwise(text)))


def fits(text: str, width: float) -> bool:
    return columns_needed(text) <= min(_MOST_STRETCH * max(width, COLUMNS_PER_FRAME), MAX_WIDTH)


class Examples:
    def __init__(self, settings: Settings, height: int) -> None:
        self._settings, self._height = settings, height
        self._pictures = ArrayCache()
        self.all: list[Example] = []

    def stored(self, picture: Pixels, label: str) -> Example:
        return Example(self._pictures.add(picture), picture.shape[1], as_printed(label))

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
        return scale_line(picture, height, columns_needed(text_of(parts)))

    def batches(self, random: np.random.Generator) -> list[Sequence[int]]:
        """One pass, in random order. Lines of like width go together, since a shard is padded to its widest."""
        size = self._settings.batch_size or 1
        widths = np.maximum([example.width for example in self.all], MIN_WIDTH)
        order = np.argsort(widths * random.uniform(0.92, 1.08, len(widths))).tolist()
        return [order[start : start + size] for start in random.permutation(range(0, len(order), size))]


def text_of(parts: Sequence[Example]) -> str:
    return "".join(each.text for each in parts)


def encoded(text: str, classes: Mapping[str, int]) -> Array:
    return np.array([classes[character] for character in text if character in classes], int)
