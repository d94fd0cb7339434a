"""Arrays kept on disk for the length of a run, so that memory stays flat however many there are."""

import tempfile
import threading
import weakref

import numpy as np

from inktune.files import cache_folder
from inktune.models.graph import Array


class ArrayCache:
    def __init__(self) -> None:
        # The system deletes this file however the process ends.
        self._file = tempfile.TemporaryFile(dir=cache_folder("training"))  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()
        self._entries: list[tuple[int, tuple[int, ...], np.dtype[np.generic]]] = []
        self.size = 0  # in bytes

    def add(self, array: Array) -> int:
        """Returns the key."""
        with self._lock:
            self._file.seek(self.size)
            self._entries.append((self.size, array.shape, array.dtype))
            self.size += self._file.write(array.tobytes())
            return len(self._entries) - 1

    def __getitem__(self, key: int) -> Array:
        offset, shape, dtype = self._entries[key]
        array = np.empty(shape, dtype)
        with self._lock:
            self._file.seek(offset)
            self._file.readinto(array.data)
        return array
