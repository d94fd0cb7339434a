"""A change to a project, as a value that knows its opposite."""

import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from inktune.project.records import Box, Page

Change = tuple[Box | None, Box | None]


class Edit(msgspec.Struct, frozen=True):
    """Pairs of before and after. None stands for a record that does not exist."""

    name: str
    boxes: tuple[Change, ...] = ()
    pages: tuple[tuple[Page | None, Page | None], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.boxes or self.pages)

    def __add__(self, other: "Edit") -> "Edit":
        return Edit(self.name, self.boxes + other.boxes, self.pages + other.pages)

    def inverse(self) -> "Edit":
        return Edit(
            self.name,
            tuple((after, before) for before, after in reversed(self.boxes)),
            tuple((after, before) for before, after in reversed(self.pages)),
        )

    @property
    def page_ids(self) -> set[int]:
        of_boxes = {box.page_id for pair in self.boxes for box in pair if box}
        return of_boxes | {page.id for pair in self.pages for page in pair if page}


def by_hand(box: Box, **changes: Any) -> Box:
    """A box as a person changed it, which no model or import may then replace."""
    if "points" in changes and not box.found_at:
        changes["found_at"] = box.points
    return replace(box, **changes, edited=time.time())


def add_boxes(name: str, boxes: Iterable[Box]) -> Edit:
    return Edit(name, tuple((None, box) for box in boxes))


def change_boxes(name: str, boxes: Iterable[Box], **changes: Any) -> Edit:
    return Edit(name, tuple((box, by_hand(box, **changes)) for box in boxes if replace(box, **changes) != box))


def change_pages(name: str, pages: Iterable[Page], **changes: Any) -> Edit:
    pairs = ((page, replace(page, **changes)) for page in pages)
    return Edit(name, pages=tuple(pair for pair in pairs if pair[0] != pair[1]))


def change_paths(name: str, every_page: Sequence[Page], paths: Mapping[str, str]) -> Edit:
    """From old paths to new ones. A page's path names its group, so the crops in that group follow."""
    moved = {page: replace(page, path=paths[page.path]) for page in every_page if page.path in paths}
    groups = {old.own_group: new.own_group for old, new in moved.items()}
    groups |= {old.path: new.path for old, new in moved.items()}  # the pages of a document that has one class
    pairs = ((page, replace(moved.get(page, page), group=groups.get(page.group, page.group))) for page in every_page)
    return Edit(name, pages=tuple(pair for pair in pairs if pair[0] != pair[1]))
