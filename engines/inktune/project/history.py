"""Undo and redo."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import asdict, replace

from inktune.project.backups import back_up
from inktune.project.edits import Edit
from inktune.project.records import Box, Kind, Page
from inktune.project.store import Project
from inktune.translation import term

Work = Callable[[Project], Edit]

_MOST_STEPS = 1000
_QUICK_TO_STORE = 2000  # pages and boxes
_PICTURES_AT_A_GO = 200


def _is_bulk(edit: Edit) -> bool:
    """Pictures from several pages are labelled at every keystroke, which would push out the backups that matter."""
    only_pictures = not edit.pages and all(box.kind is Kind.PICTURE for pair in edit.boxes for box in pair if box)
    return len(edit.page_ids) > (_PICTURES_AT_A_GO if only_pictures else 1)


def _store(edit: Edit, is_new: bool, project: Project) -> Edit:
    if is_new and _is_bulk(edit):
        back_up(project, term("before a change to many pages"))
    with project.db.transaction():
        pages = tuple(_on_stored_page(project, before, after) for before, after in edit.pages)
        return project.apply(replace(edit, pages=pages))


def _on_stored_page(project: Project, before: Page | None, after: Page | None) -> tuple[Page | None, Page | None]:
    """Only the fields that the edit changes are written, since training may have moved the page to val."""
    stored = project.page(before.id) if before else None
    if not (before and after and stored):
        return before, after
    changes = {name: value for name, value in asdict(after).items() if value != getattr(before, name)}
    return stored, replace(stored, **changes)


def _joined(earlier: Edit, later: Edit) -> Edit:
    """A box that is typed in keeps its first state and its last, and not one for each letter."""
    match (both := earlier + later).boxes:
        case (first, Box() as between), (again, last) if between == again:
            return replace(both, boxes=((first, last),) if first or last else ())
    return both


class History:
    """An edit that could not be stored raises, and leaves the history as it was."""

    def __init__(self, project: Project, run_slowly: Callable[[Work], Edit] | None = None) -> None:
        """`run_slowly` is handed the storing of large edits, so that a window need not freeze."""
        self._project, self._run_slowly = project, run_slowly
        self.done: deque[Edit] = deque(maxlen=_MOST_STEPS)
        self.undone: list[Edit] = []
        self._last_key: Hashable = None

    def apply(self, edit: Edit, key: Hashable = None) -> Edit:
        """Edits in a row with the same key, such as the letters of a word, undo as one."""
        edit = self._store(edit, is_new=True)
        self.done.append(_joined(self.done.pop(), edit) if key is not None and key == self._last_key else edit)
        self.undone.clear()
        self._last_key = key
        return edit

    def undo(self) -> Edit:
        applied = self._store(self.done[-1].inverse())
        if self.done:  # else a job that ended meanwhile has cleared it
            self.undone.append(self.done.pop())
        self._last_key = None
        return applied

    def redo(self) -> Edit:
        applied = self._store(self.undone[-1])
        if self.undone:
            self.done.append(self.undone.pop())
        return applied

    def _store(self, edit: Edit, is_new: bool = False) -> Edit:
        work = partial(_store, edit, is_new)
        if self._run_slowly and len(edit.boxes) + len(edit.pages) > _QUICK_TO_STORE:
            return self._run_slowly(work)
        return work(self._project)

    def clear(self) -> None:
        """After the project has changed underneath, when old edits would undo newer work."""
        self.done.clear()
        self.undone.clear()
        self._last_key = None
