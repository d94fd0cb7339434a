"""Undo and redo."""

from collections import deque
from collections.abc import Hashable

from inktune.project.backups import back_up
from inktune.project.edits import Edit
from inktune.project.store import Project

_MOST_STEPS = 1000


class History:
    """An edit that could not be stored raises, and leaves the history as it was."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.done: deque[Edit] = deque(maxlen=_MOST_STEPS)
        self.undone: list[Edit] = []
        self._last_key: Hashable = None

    def apply(self, edit: Edit, key: Hashable = None) -> Edit:
        """Edits in a row with the same key, such as the letters of a word, undo as one."""
        if len(edit.page_ids) > 1:
            back_up(self._project, "before a change to many pages")
        edit = self._project.apply(edit)
        self.done.append(self.done.pop() + edit if key is not None and key == self._last_key else edit)
        self.undone.clear()
        self._last_key = key
        return edit

    def undo(self) -> Edit:
        applied = self._project.apply(self.done[-1].inverse())
        self.undone.append(self.done.pop())
        self._last_key = None
        return applied

    def redo(self) -> Edit:
        applied = self._project.apply(self.undone[-1])
        self.done.append(self.undone.pop())
        return applied

    def clear(self) -> None:
        """After the project has changed underneath, when old edits would undo newer work."""
        self.done.clear()
        self.undone.clear()
        self._last_key = None
