"""Which pages a reading could spoil. Light enough for the window."""

from typing import NamedTuple

from inktune.project.store import IS_GENERATED, Project


class OpenPages(NamedTuple):
    """The ids of those that are not complete."""

    labelled: list[int]  # wholly by people or by an import: a model would only add stray lines between theirs
    others: list[int]


def open_pages(project: Project) -> OpenPages:
    is_labelled = "confirmed_boxes > 0 AND suggested_boxes = 0 AND read_by = ''"
    rows = project.db.execute(
        f"SELECT id, {is_labelled} FROM page WHERE NOT complete AND NOT {IS_GENERATED} ORDER BY id"
    )
    return OpenPages([row[0] for row in rows if row[1]], [row[0] for row in rows if not row[1]])
