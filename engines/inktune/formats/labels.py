"""What a label file says, before it is matched with a scan."""

import math
from collections.abc import Iterator
from typing import TypeVar

import msgspec

from inktune.errors import InktuneError
from inktune.events import LeftOut, Note
from inktune.imaging.geometry import Outline, rectangle
from inktune.limits import MAX_BOXES_PER_PAGE
from inktune.project.records import Kind, Split
from inktune.translation import tr

Item = TypeVar("Item")

WHOLE_IMAGE: Outline = rectangle(0, 0, math.inf, math.inf)  # the outline of a line image, until its size is known


class BadLabels(InktuneError):
    """A file or a row that cannot be used. The message follows its name in the account."""


class Shape(msgspec.Struct, gc=False):
    points: Outline
    text: str = ""
    tag: str = ""
    angle: float | None = None  # None where the file does not say
    score: float | None = None
    difficult: bool = False
    line: int = 0  # in the label file, if it is not the line of its `Labels`


class Labels(msgspec.Struct, kw_only=True):
    """All that one file says of one image."""

    image: str = ""  # as the file spells it; empty if the image is named like the file
    line: int = 0
    shapes: list[Shape] = []
    transcript: str = ""
    frame: int | None = None
    size: tuple[float, float] | None = None  # of the image that the shapes were drawn on
    embedded: bytes = b""  # the image itself
    is_drawn: bool = False  # whether that image was made here, so that no scan can be meant
    kind: Kind | None = None  # where the format holds only one
    writer: str = ""  # of pen paths
    split: Split | None = None
    complete: bool = False
    suggested: bool = False  # a model's output, with or without scores
    in_order: bool = True  # whether the order of the shapes means anything

    @property
    def is_line(self) -> bool:
        return bool(self.shapes) and self.shapes[0].points is WHOLE_IMAGE


Reading = Iterator[Labels | LeftOut | Note]


def picture_of(image: str, name: str, line: int, split: Split | None) -> Labels:
    """A whole image and its class."""
    return Labels(image=image, line=line, shapes=[Shape(WHOLE_IMAGE, name)], kind=Kind.PICTURE, split=split)


def within_limit(boxes: list[Item]) -> list[Item]:
    if len(boxes) > MAX_BOXES_PER_PAGE:
        raise BadLabels(
            tr(
                "It is past the limit of {max_boxes_per_page:,} boxes on a page. Cut the page up.",
                max_boxes_per_page=MAX_BOXES_PER_PAGE,
            )
        )
    return boxes
