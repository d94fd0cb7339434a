"""Where a project's formula and picture boxes begin. `kind` has no index, and most projects hold only text."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import msgspec

from inktune.project.records import Box, Kind

if TYPE_CHECKING:
    from inktune.project.store import Project

_SETTING = "first_boxes"
_QUICK_TO_SEARCH = 20_000  # boxes


class _Searched(msgspec.Struct):
    up_to: int = 0  # a box's id; later boxes have not been looked at
    first: dict[Kind, int] = {}


def of_kind(project: "Project", kind: Kind) -> str:
    """An SQL condition for the boxes of any kind but text, which spares SQLite the rows before them."""
    searched = _recall(project)
    if _last_id(project) - searched.up_to > _QUICK_TO_SEARCH:
        with project.db.only_if_free(), project.db.transaction():
            searched = _search_on(project)
    first = searched.first.get(kind, searched.up_to + 1)
    return f"box.id >= {first:d} AND box.kind = '{Kind(kind)}' AND NOT box.deleted"


def note(project: "Project", boxes: Iterable[Box]) -> None:
    """Part of the transaction that stores them, since a box that was searched may have changed its kind."""
    if others := [box for box in boxes if box.kind is not Kind.TEXT]:
        searched = _recall(project)
        for box in sorted(others, key=lambda box: box.id):
            if box.id < searched.first.get(box.kind, searched.up_to + 1):
                searched.first[box.kind] = box.id
                project.set_setting(_SETTING, searched)


def _recall(project: "Project") -> _Searched:
    return msgspec.convert(project.setting(_SETTING, {}), _Searched)


def _last_id(project: "Project") -> int:
    return project.db.value("SELECT max(id) FROM box") or 0


def _search_on(project: "Project") -> _Searched:
    before = _recall(project)
    sql = "SELECT kind, min(id) FROM box WHERE id > ? AND kind != 'text' GROUP BY kind"
    found = {Kind(kind): box_id for kind, box_id in project.db.execute(sql, (before.up_to,))}
    project.set_setting(_SETTING, searched := _Searched(_last_id(project), found | before.first))
    return searched
