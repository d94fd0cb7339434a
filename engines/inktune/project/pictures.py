"""Finding and labelling a project's pictures, many at a time."""

from collections.abc import Collection, Iterable
from enum import Enum
from typing import NamedTuple

from inktune.project.classes import give_class
from inktune.project.drawing import whole_page
from inktune.project.edits import Edit
from inktune.project.first_boxes import of_kind
from inktune.project.records import NEW, Box, Kind, as_line
from inktune.project.store import IS_GENERATED, Project
from inktune.translation import tr

_SUGGESTED = "NOT confirmed AND origin = 'model' AND text != ''"


class Picture(NamedTuple):
    page_id: int
    box_id: int  # NEW for a page that has no picture box, and stands for the picture itself


class PictureFilter(Enum):
    """Each value is a title and its condition."""

    ALL = tr("All pictures"), "1"
    UNLABELLED = tr("Unlabelled"), f"NOT confirmed AND NOT ({_SUGGESTED})"
    SUGGESTED = tr("Suggested"), _SUGGESTED


def find_pictures(project: Project, which: PictureFilter | str, whole_pages: bool = False) -> list[Picture]:
    """By a filter or a class. Suggestions, alone or in a class, come least sure first; all else in page order."""
    boxes = f"FROM box WHERE {of_kind(project, Kind.PICTURE)}"
    if isinstance(which, str):
        sql = f"SELECT page_id, id, text {boxes} ORDER BY confirmed, CASE WHEN NOT confirmed THEN score END, 1, 2"
        return [Picture(page_id, box_id) for page_id, box_id, text in project.db.execute(sql) if as_line(text) == which]
    sql = f"SELECT page_id, id {boxes} AND {which.value[1]}"
    if which is PictureFilter.SUGGESTED:
        return list(map(Picture._make, project.db.execute(f"{sql} ORDER BY score, 1, 2")))
    if whole_pages:
        sql += f" UNION ALL SELECT id, {NEW} FROM page WHERE NOT {IS_GENERATED} AND id NOT IN (SELECT page_id {boxes})"
    return list(map(Picture._make, project.db.execute(f"{sql} ORDER BY 1, 2")))


def box_of(project: Project, picture: Picture) -> Box | None:
    """For a page, the box that it would get. None if the picture is gone."""
    if picture.box_id != NEW:
        return project.box(picture.box_id)
    return whole_page(page) if (page := project.page(picture.page_id)) else None


def boxes_of(project: Project, pictures: Iterable[Picture]) -> list[Box]:
    return [box for picture in pictures if (box := box_of(project, picture))]


def label_pictures(project: Project, pictures: Iterable[Picture], name: str, seen: Collection[int]) -> Edit:
    edit = give_class(boxes_of(project, pictures), name, seen)
    return Edit(edit.name, tuple((None if box and box.id == NEW else box, after) for box, after in edit.boxes))
