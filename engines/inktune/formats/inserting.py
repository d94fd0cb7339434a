"""Storing imported boxes in bulk. Binding every column of every box would take half of a large import."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, islice
from operator import attrgetter

import msgspec

from inktune.project import rows
from inktune.project.records import Box
from inktune.project.store import Project

_OWN = ("position", "points", "angle", "text", "tag")
_SHARED = tuple(name for name in Box.__struct_fields__ if name not in ("id", "page_id", *_OWN))
_MOST_AT_ONCE = 100  # SQLite keeps a statement for each number up to this
_encode = msgspec.json.Encoder().encode


def insert_boxes(project: Project, page_id: int, boxes: Sequence[Box]) -> None:
    """For a page that has none yet. What neighbours have in common is bound once."""
    for _, alike in groupby(boxes, key=attrgetter(*_SHARED)):
        while batch := list(islice(alike, _MOST_AT_ONCE)):
            first = dict(zip(Box.__struct_fields__, rows.box_row(batch[0]), strict=True))
            values = [page_id, *(first[name] for name in _SHARED)]
            for box in batch:
                values += (box.position, _encode(box.points).decode(), box.angle, box.text, box.tag)
            project.db.execute(_statement(len(batch)), values)


@cache
def _statement(boxes: int) -> str:
    names = ", ".join(f'"{name}"' for name in ("page_id", *_SHARED, *_OWN))
    own = ", ".join([f"({', '.join('?' * len(_OWN))})"] * boxes)
    return f"INSERT INTO box ({names}) SELECT {'?, ' * (1 + len(_SHARED))}* FROM (VALUES {own})"
