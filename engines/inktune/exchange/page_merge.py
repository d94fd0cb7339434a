"""Joining two people's work on one page, given the page as it was when they parted."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from inktune.imaging.overlap import SAME_INK, OutlineIndex
from inktune.project.edits import Change
from inktune.project.records import NEW, Box, Origin, Page
from inktune.translation import tr


class Conflict(msgspec.Struct):
    """Two versions of one spot. A side has several boxes if it split a line."""

    key: int  # the same each time that one file is merged
    page_name: str
    mine: list[Box]
    theirs: list[Box]


def describe(version: Sequence[Box]) -> str:
    def label(box: Box) -> str:
        remarks = ", ".join(filter(None, (box.tag, "" if box.confirmed else tr("not confirmed"))))
        return f"“{box.text}” ({remarks})" if remarks else f"“{box.text}”"

    return " + ".join(label(box) for box in version if not box.deleted) or tr("deleted")


class PageMerge:
    """Only people's changes count: an untouched suggestion gives way on my side, and stays behind on theirs."""

    def __init__(self, page: Page, base: Sequence[Box], mine: Sequence[Box], theirs: Sequence[Box]) -> None:
        self.changes: list[Change] = []
        self.conflicts: list[Conflict] = []
        self._page = page
        self._base, self._mine = {box.id: box for box in base}, {box.id: box for box in mine}
        vanished = {box.id: replace(box, deleted=True) for box in base if not box.replaceable}
        self._theirs = vanished | {box.id: box for box in theirs}
        self._my_versions = {_version(box) for box in mine}
        self._agreed = self._my_versions & {_version(box) for box in self._theirs.values()}
        self._open = [box for box in mine if box.replaceable or self._differs(box)]
        self._index = OutlineIndex([box.points for box in self._open])
        for box in self._theirs.values():
            if self._differs(box):
                self._join(box)
            elif (own := self._counterpart(box)) and not box.replaceable:
                self._follow(own, box)

    def taking_theirs(self, conflict: Conflict) -> list[Change]:
        # Their side may hold a box that they left as it was, under one that they added.
        theirs = {box.id: box for box in conflict.theirs}
        theirs |= {b.id: self._theirs[b.id] for b in conflict.mine if b.id in self._base and b.id in self._theirs}
        return self._replacing(conflict.mine, list(theirs.values()))

    def _differs(self, box: Box) -> bool:
        """Whether a person changed it, and not as the other did."""
        before = self._base.get(box.id)
        changed = not box.replaceable and (before is None or _version(before) != _version(box))
        return changed and _version(box) not in self._agreed

    def _counterpart(self, theirs: Box) -> Box | None:
        return self._mine.get(theirs.id) if theirs.id in self._base else None

    def _join(self, box: Box) -> None:
        own = self._counterpart(box)
        if not own and _version(replace(box, deleted=True)) in self._my_versions:
            return  # an earlier merge brought it, and I have deleted it since
        near = (self._open[index] for index, share in self._index.overlaps(box.points) if share >= SAME_INK)
        # Boxes that were both there at the start are each other's neighbours, not versions.
        rivals = [each for each in near if not (own and each.id in self._base)] + ([own] if own else [])
        contested = [each for each in rivals if self._differs(each) and (each is own or not each.deleted)]
        if not contested or (box.deleted and all(each.deleted for each in contested)):
            self.changes += self._replacing([each for each in rivals if each is own or each.replaceable], [box])
            return
        conflict = Conflict(box.id, self._page.name, contested, [box])
        for other in [each for each in self.conflicts if not set(each.mine).isdisjoint(contested)]:
            self.conflicts.remove(other)
            conflict.mine = list(dict.fromkeys(other.mine + conflict.mine))
            conflict.theirs = other.theirs + conflict.theirs
        self.conflicts.append(conflict)

    def _follow(self, own: Box, theirs: Box) -> None:
        """Take what is no reason for a conflict: a new place in the order, or a look at an unseen label."""
        before, after = self._base[own.id], own
        if own.position == before.position:
            after = replace(after, position=theirs.position)
        if own.origin is Origin.BULK and _version(own) == _version(theirs):
            after = replace(after, origin=theirs.origin)
        if after != own and not self._differs(own):
            self.changes.append((own, after))

    def _replacing(self, mine: Sequence[Box], theirs: Sequence[Box]) -> list[Change]:
        taken: list[Change] = []
        for box in theirs:
            own = self._counterpart(box)
            taken.append((own, replace(box, held_out=own.held_out) if own else replace(box, id=NEW)))
        updated = {own for own, _ in taken}
        return [(box, None) for box in mine if box not in updated] + taken


def _version(box: Box) -> object:
    return box.points, box.angle, box.kind, box.text, box.tag, box.confirmed, box.deleted
