"""Which window may edit a project. The system drops the lock with its process, so a crash leaves none."""

import socket
from pathlib import Path

import filelock


class EditLock:
    def __init__(self, folder: Path) -> None:
        self._lock = filelock.FileLock(folder / "window.lock", blocking=False)
        self._owner = folder / "window.owner"

    def acquire(self) -> str | None:
        """Take the lock, or return the name of the computer that holds it."""
        try:
            self._lock.acquire()
        except filelock.Timeout:
            return self._holder()
        self._owner.write_text(socket.gethostname(), "utf-8")
        return None

    def other_computer(self) -> str | None:
        """The computer that holds the lock, unless it is this one, whose jobs work beside its window."""
        if self._holder() == socket.gethostname():
            return None
        try:
            with self._lock:
                return None
        except filelock.Timeout:
            return self._holder()

    def release(self) -> None:
        self._lock.release()

    def _holder(self) -> str:
        name = self._owner.read_text("utf-8") if self._owner.exists() else ""
        return name or socket.gethostname()
