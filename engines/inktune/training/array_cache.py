"""Arrays kept on disk for the length of a run, so that memory stays flat however many there are."""

import shutil
import tempfile
import threading
import weakref

import numpy as np

from inktune.errors import InktuneError
from inktune.files import cache_folder
from inktune.models.graph import Array
from inktune.translation import tr

_LEFT_FREE = 256 << 20  # bytes, for the run's models and the project, which may share the disk


class ArrayCache:
    def __init__(self) -> None:
        self._folder = cache_folder("training")
        # The system deletes this file however the process ends.
        self._file = tempfile.TemporaryFile(dir=self._folder)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()
        self._entries: list[tuple[int, tuple[int, ...], np.dtype[np.generic]]] = []
        self.size = 0  # in bytes

    def room(self) -> int:
        """In bytes."""
        return shutil.disk_usage(self._folder).free - _LEFT_FREE

    def add(self, array: Array) -> int:
        """Returns the key."""
        if array.nbytes > self.room():
            raise InktuneError(
                tr(
                    "The disk of {folder} is too full for the samples of this run. Free some space there, "
                    "or set INKTUNE_CACHE to a folder on another disk, and resume the run.",
                    folder=self._folder,
                )
            )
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
