"""How many boxes other than text a project has, kept up to date without asking the store at each keystroke."""

from collections import Counter

from inktune.project.classes import class_named
from inktune.project.edits import Edit
from inktune.project.first_boxes import of_kind
from inktune.project.records import Kind
from inktune.project.store import Project


class Tally:
    def __init__(self, project: Project) -> None:
        self._counts = Counter[tuple[Kind, str, bool]]()  # by kind, class and whether confirmed
        for kind, label in ((Kind.FORMULA, "''"), (Kind.PICTURE, "text"), (Kind.INK, "''")):
            sql = f"SELECT {label}, confirmed, origin, count(*) FROM box WHERE {of_kind(project, kind)}"
            for text, confirmed, origin, number in project.db.execute(f"{sql} GROUP BY 1, 2, 3 ORDER BY min(id)"):
                self._add(kind, text, bool(confirmed), origin, number)

    def follow(self, edit: Edit) -> None:
        for pair in edit.boxes:
            for box, number in zip(pair, (-1, 1), strict=True):
                if box and box.kind is not Kind.TEXT and not box.deleted:
                    self._add(box.kind, box.text, box.confirmed, box.origin, number)

    def confirmed(self, kind: Kind) -> int:
        return sum(number for (each, _, confirmed), number in self._counts.items() if each is kind and confirmed)

    def boxes(self, kind: Kind) -> int:
        return sum(number for (each, _, _), number in self._counts.items() if each is kind)

    def classes(self) -> dict[str, int]:
        """The oldest first, each with its number of confirmed pictures."""
        names = (name for (_, name, _), number in self._counts.items() if name and number > 0)
        return {name: self._counts[Kind.PICTURE, name, True] for name in names}

    def _add(self, kind: Kind, text: str, confirmed: bool, origin: str, number: int) -> None:
        self._counts[kind, class_named(text, confirmed, origin) if kind is Kind.PICTURE else "", confirmed] += number
