"""Storing a model's suggestions without touching anyone's work, and taking them back."""

import math
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from inktune.imaging import geometry
from inktune.imaging.overlap import OutlineIndex
from inktune.project.edits import Edit
from inktune.project.records import NEW, Box, Kind, only
from inktune.project.store import Project
from inktune.reading.order import placed_among
from inktune.translation import tr

_SAME_INK = 0.4  # the share of the smaller of two boxes
_ALIKE = 0.9  # the cosine between two directions


def store_suggestions(project: Project, page_id: int, found: Sequence[Box], read_by: str) -> int:
    """Put `found` in the place of the page's untouched suggestions. Returns how many were stored."""
    with project.db.transaction():
        if project.page(page_id) is None:  # removed while it was being read
            return 0
        old, new = _swap(project, page_id, found)
        project.db.execute(
            "INSERT OR IGNORE INTO replaced_suggestions SELECT id, read_by, ? FROM page WHERE id = ?",
            (msgspec.json.encode(old).decode(), page_id),
        )
        project.db.execute("UPDATE page SET read_by = ? WHERE id = ?", (read_by, page_id))
    return len(new)


def restore_suggestions(project: Project, page_id: int) -> None:
    """Back to what the page had before the latest reading. What was touched since stays."""
    with project.db.transaction():
        sql = "DELETE FROM replaced_suggestions WHERE page_id = ? RETURNING read_by, boxes"
        for read_by, boxes in project.db.execute(sql, (page_id,)):
            _swap(project, page_id, msgspec.json.decode(boxes, type=list[Box]))
            project.db.execute("UPDATE page SET read_by = ? WHERE id = ?", (read_by, page_id))


def _swap(project: Project, page_id: int, found: Sequence[Box]) -> tuple[list[Box], list[Box]]:
    boxes = project.boxes(page_id, with_deleted=True)  # text may lie within a picture, so those take no part
    lines, formulas = only(Kind.TEXT, boxes), only(Kind.FORMULA, boxes)
    old, kept = [box for box in lines if box.replaceable], [box for box in lines if not box.replaceable] + formulas
    free = _beside(found, kept)
    # A line keeps its id, so that the window keeps its place, and text being typed lands on the right box.
    earlier, unclaimed = OutlineIndex([box.points for box in old]), dict(enumerate(old))
    pairs: list[tuple[Box | None, Box | None]] = []
    new = []
    for box in placed_among(free, [box for box in kept if not box.deleted]):
        same = (index for index, share in earlier.overlaps(box.points) if share > _SAME_INK and index in unclaimed)
        before = unclaimed.pop(next(same, -1), None)
        new.append(replace(box, id=before.id if before else NEW, page_id=page_id))
        pairs.append((before, new[-1]))
    project.apply(Edit(tr("Read"), (*pairs, *((box, None) for box in unclaimed.values()))))
    return old, new


def _beside(found: Sequence[Box], kept: Sequence[Box]) -> list[Box]:
    """Those that are not on a line that has its box already, even if that is only a strip along the line."""
    taken = [(outline, box.angle) for box in kept for outline in (box.points, box.found_at) if outline]
    index = OutlineIndex([outline for outline, _ in taken])

    def is_on(box: Box, other: int, share: float) -> bool:
        sizes = geometry.reading_size(box.points, box.angle), geometry.reading_size(*taken[other])
        could_share = math.prod(map(min, *sizes))  # the shorter length by the lesser height
        runs_alike = abs(math.cos(math.radians(box.angle - taken[other][1]))) > _ALIKE
        return share >= _SAME_INK or (runs_alike and share * min(map(math.prod, sizes)) >= _SAME_INK * could_share)

    return [box for box in found if not any(is_on(box, *overlap) for overlap in index.overlaps(box.points))]
