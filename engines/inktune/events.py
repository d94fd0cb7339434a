"""What long jobs report. A job is a generator of these, and its last event is `Finished`."""

import queue
import threading
import time
from collections.abc import Callable, Generator
from typing import Any

import msgspec

from inktune.project.records import Box


class _Event(msgspec.Struct, frozen=True, tag=True, tag_field="event", omit_defaults=True):
    pass


class Progress(_Event, frozen=True):
    stage: str
    done: int = 0
    total: int = 0  # 0 when unknown
    seconds_left: float | None = None


class Note(_Event, frozen=True):
    """Something the job did or found that the user should know."""

    text: str


class LeftOut(_Event, frozen=True):
    """One input that the job could not use. The job goes on."""

    where: str
    reason: str


class PageRead(_Event, frozen=True):
    """A page's suggestions have changed in the store."""

    page_id: int


class BoxRead(_Event, frozen=True):
    """The answer to a request to read one box. Nothing is stored."""

    request: int
    box: Box


class RunStarted(_Event, frozen=True):
    run: str
    device: str


class Stepped(_Event, frozen=True):
    step: int
    losses: dict[str, float]  # by the task's names, its main one first; these are means since the last such event
    score: float  # the task's metric on the training samples
    learning_rate: float
    samples_per_second: float


class Validated(_Event, frozen=True):
    step: int
    scores: dict[str, float]
    loss: float  # comparable with the main training loss
    examples: tuple[tuple[str, str], ...] = ()  # a few labels, with the model's answers
    best: bool = False


class Finished(_Event, frozen=True):
    summary: str
    result: Any = None  # plain JSON data; what `--json` prints


class Failed(_Event, frozen=True):
    """Stands in for an exception on the wire and in a run's history."""

    message: str


Event = Progress | Note | LeftOut | PageRead | BoxRead | RunStarted | Stepped | Validated | Finished | Failed
Job = Generator[Event, None, None]

decode_event: Callable[[bytes], Event] = msgspec.json.Decoder(Event).decode


def encode_event(event: Event) -> bytes:
    return msgspec.json.encode(event) + b"\n"


def finish(job: Job, on_event: Callable[[Event], object] | None = None) -> Finished:
    """Run a job to its end."""
    last = None
    for last in job:
        if on_event:
            on_event(last)
    assert isinstance(last, Finished)
    return last


class Control:
    """How a caller talks to a running job."""

    def __init__(self) -> None:
        self.stop = threading.Event()  # wind up early and keep the result so far
        self.requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._going = threading.Event()
        self._going.set()
        self._paused_seconds = 0.0

    def pause(self, paused: bool = True) -> None:
        (self._going.clear if paused else self._going.set)()

    def wait_while_paused(self) -> None:
        started = time.monotonic()
        while not (self._going.wait(0.1) or self.stop.is_set()):
            pass
        self._paused_seconds += time.monotonic() - started

    def clock(self) -> float:
        """Seconds, which stand still during a pause."""
        return time.monotonic() - self._paused_seconds


class Pace:
    """Counts a stage's items and reports progress a few times a second."""

    def __init__(self, stage: str, total: int, done: int = 0) -> None:
        self._stage, self._total = stage, total
        self._done = self._done_before = done
        self._started = self._reported = time.monotonic()

    def start(self) -> Progress:
        return Progress(self._stage, 0, self._total)

    def advance(self, items: int = 1) -> Job:
        self._done += items
        now = time.monotonic()
        if now - self._reported > 0.2 or self._done == self._total:
            self._reported = now
            left = (now - self._started) * (self._total - self._done) / max(self._done - self._done_before, 1)
            yield Progress(self._stage, self._done, self._total, left if self._total else None)
