"""Confirmed boxes, as training, evaluation and export take them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

import msgspec

from inktune.events import LeftOut
from inktune.imaging.crop import crop
from inktune.imaging.decode import Pixels
from inktune.imaging.frame import UnreadableScan
from inktune.project.records import Box, Kind, Origin, Page, Split
from inktune.project.scans import page_pixels
from inktune.project.store import Project, is_generated

Item = TypeVar("Item")


class Sample(msgspec.Struct, frozen=True, omit_defaults=True):
    page: Page
    box: Box
    parts: tuple[Box, ...] = ()  # where the sample is a whole page, the boxes on it

    @property
    def generated(self) -> bool:
        return is_generated(self.page)

    @property
    def split(self) -> Split:
        if self.generated:
            return Split.TRAIN
        return Split.VAL if self.box.held_out and self.page.split is Split.TRAIN else self.page.split

    @property
    def can_score(self) -> bool:
        """A suggestion that nobody looked at would only measure how like its maker a model is."""
        return self.box.origin is not Origin.BULK and not self.generated

    @property
    def where(self) -> str:
        return f"{self.page.name}, “{self.box.text[:30]}”" if self.box.text else self.page.name


def evenly(items: Sequence[Item], most: int) -> Sequence[Item]:
    """At most so many, at equal steps from the first."""
    return items[:: math.ceil(len(items) / most) or 1]


def is_labelled(box: Box) -> bool:
    return box.confirmed and bool(box.text.strip()) and not box.unreadable


def labelled_samples(project: Project, kind: Kind = Kind.TEXT) -> list[Sample]:
    """The user's confirmed boxes with a readable label, page by page in reading order."""
    return _labelled_on(project, project.pages(), kind)


def generated_samples(project: Project) -> list[Sample]:
    """Kept apart from the others, so that nothing but training meets them."""
    return _labelled_on(project, filter(is_generated, project.pages(with_generated=True)), Kind.TEXT)


def _labelled_on(project: Project, pages: Iterable[Page], kind: Kind) -> list[Sample]:
    boxes = ((page, box) for page in pages for box in project.boxes(page.id))
    return [Sample(page, box) for page, box in boxes if box.kind is kind and is_labelled(box)]


def cropped(project: Project, samples: Iterable[Sample]) -> Iterator[tuple[Sample, Pixels | LeftOut]]:
    """Each sample with its crop, or with the reason why it has none. A run of one page decodes it once."""
    for page, group in groupby(samples, key=lambda sample: sample.page):
        on_page = list(group)
        try:
            pixels = page_pixels(project, page)
        except UnreadableScan as error:
            yield from ((sample, LeftOut(sample.where, str(error))) for sample in on_page)
        else:
            yield from ((sample, crop(pixels, sample.box.points, sample.box.angle)) for sample in on_page)
