"""Short work, such as decoding a scan, off the window's thread."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
_MOST_KEPT = 1000  # however little they weigh


class Background(QObject, Generic[Key, Value]):
    """A cache that fills itself. What was asked for last is made first, since that is what is on screen."""

    ready = Signal(object)  # the key
    _made = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        make: Callable[[Key], Value],
        capacity: int,
        weigh: Callable[[Value], int] = lambda _: 1,
        backlog: int = 40,
    ) -> None:
        super().__init__(parent)
        self._make, self._capacity, self._weigh, self._backlog = make, capacity, weigh, backlog
        self._cache: OrderedDict[Key, Value | Exception] = OrderedDict()
        self._wanted: list[Key] = []
        self._in_hand: set[Key] = set()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._closed = False
        self._made.connect(self._store)

    def get(self, key: Key) -> Value | Exception | None:
        """The value, or why there is none; or None for now, with `ready` to follow."""
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        with self._lock:
            if key not in self._in_hand and not self._closed:
                self._wanted = [*(each for each in self._wanted if each != key), key][-self._backlog :]
                if self._thread is None:
                    self._thread = threading.Thread(target=self._work, daemon=True)
                    self._thread.start()
        return None

    def forget(self, unwanted: Callable[[Key, Value | Exception], bool]) -> None:
        self._cache = OrderedDict(item for item in self._cache.items() if not unwanted(*item))

    def close(self) -> None:
        with self._lock:
            self._closed, self._wanted, thread = True, [], self._thread
        if thread:
            thread.join()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._wanted:
                    self._thread = None
                    return
                self._in_hand.add(key := self._wanted.pop())
            try:
                self._made.emit(key, self._make(key))
            except Exception as error:
                self._made.emit(key, error.with_traceback(None))

    def _weight(self, value: Value | Exception) -> int:
        return 1 if isinstance(value, Exception) else self._weigh(value)

    def _store(self, key: Key, value: Value | Exception) -> None:
        self._in_hand.discard(key)
        self._cache[key] = value
        total = sum(map(self._weight, self._cache.values()))
        while len(self._cache) > (1 if total > self._capacity else _MOST_KEPT):
            total -= self._weight(self._cache.popitem(last=False)[1])
        self.ready.emit(key)
