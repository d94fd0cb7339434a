"""A run's folder: its record, a snapshot of its samples, its events, its checkpoint and its best model."""

import re
import shutil
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from enum import StrEnum

import filelock
import msgspec
from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.evaluation.verdict import Outcome, Verdict
from inktune.events import Event, decode_event, encode_event
from inktune.files import new_folder, write_file
from inktune.models import catalog
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.tasks import get_task
from inktune.training.settings import Settings
from inktune.translation import term, tr
from inktune.versioned import read_versioned

FORMAT_VERSION = 1
TRAINING_STAGE = tr("Training")
Identity = tuple[int, int]  # of a sample: its page's id and its box's
_NAME = re.compile(r"\w([\w .-]{0,78}[\w-])?")


class Status(StrEnum):
    RUNNING = term("running")
    FINISHED = term("finished")
    STOPPED = term("stopped early")
    INTERRUPTED = term("interrupted")


class RunRecord(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT_VERSION
    created: datetime
    settings: Settings  # as settled, so that they repeat the run
    device: str
    steps_taken: int = 0
    seconds: float = 0
    evaluation: str | None = None
    verdict: Verdict | None = None


class Run:
    def __init__(self, project: Project, name: str) -> None:
        if not _NAME.fullmatch(name):
            raise InktuneError(
                tr("“{name}” cannot name a run. Use up to 80 letters, digits, spaces and - _ .", name=name)
            )
        self.name = name
        self.folder = catalog.run_folder(project, name)
        self.model_folder = self.folder / "model"
        self.early_model_folder = self.folder / "early-model"  # from before it could learn wrong labels by heart
        self.checkpoint_file = self.folder / "checkpoint.safetensors"
        self._record_file = self.folder / "run.json"
        self._events_file = self.folder / "events.jsonl"
        self._lock = filelock.FileLock(self.folder / "running.lock")

    @property
    def exists(self) -> bool:
        return self._record_file.is_file()

    @property
    def has_model(self) -> bool:
        return (self.model_folder / catalog.GRAPH_FILE).is_file()

    @property
    def role(self) -> catalog.Role:
        return get_task(self.record().settings.task).role

    @property
    def can_resume(self) -> bool:
        try:
            return self.status() in (Status.INTERRUPTED, Status.STOPPED)
        except InktuneError:
            return False

    @property
    def lost(self) -> bool:
        """Whether its verdict was that its base is better."""
        with suppress(InktuneError):
            return (verdict := self.record().verdict) is not None and verdict.outcome is Outcome.WORSE
        return False

    def create(self, record: RunRecord, samples: Sequence[Sample], inherited: Collection[Identity]) -> None:
        with new_folder(self.folder) as folder:
            (folder / self._record_file.name).write_bytes(msgspec.json.format(msgspec.json.encode(record)))
            (folder / "samples.json").write_bytes(msgspec.json.encode(samples))
            (folder / "inherited.json").write_bytes(msgspec.json.encode(sorted(inherited)))

    def record(self) -> RunRecord:
        return read_versioned(self._record_file, RunRecord, FORMAT_VERSION)

    def update(self, **changes: object) -> None:
        record = replace(self.record(), **changes)
        write_file(self._record_file, msgspec.json.format(msgspec.json.encode(record)))

    def samples(self) -> list[Sample]:
        return msgspec.json.decode((self.folder / "samples.json").read_bytes(), type=list[Sample])

    def inherited(self) -> set[Identity] | None:
        """What its base and that model's ancestors had trained on, if that was recorded."""
        file = self.folder / "inherited.json"
        return msgspec.json.decode(file.read_bytes(), type=set[Identity]) if file.is_file() else None

    def log(self, event: Event) -> None:
        with self._events_file.open("ab") as file:
            file.write(encode_event(event))

    def events(self, offset: int = 0) -> tuple[list[Event], int]:
        """The events from a byte offset on, and the offset to go on from."""
        if not self._events_file.is_file():
            return [], offset
        with self._events_file.open("rb") as file:
            file.seek(offset)
            content = file.read()
        whole = content[: content.rfind(b"\n") + 1]
        events = []
        for line in whole.splitlines():
            with suppress(msgspec.DecodeError):  # a line that a power cut tore
                events.append(decode_event(line))
        return events, offset + len(whole)

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            self._lock.acquire(timeout=1)  # a window may be looking at this moment
        except filelock.Timeout as error:
            raise InktuneError(
                tr("The run {name} is still training. Wait for it, or stop it.", name=self.name)
            ) from error
        try:
            yield
        finally:
            self._lock.release()

    def status(self) -> Status:
        try:
            with suppress(PermissionError), self._lock.acquire(blocking=False):
                pass
        except filelock.Timeout:
            return Status.RUNNING
        if self.record().verdict is None:
            return Status.INTERRUPTED
        return Status.STOPPED if self.checkpoint_file.exists() else Status.FINISHED

    def delete(self) -> None:
        with self.running():
            self._record_file.unlink()
        shutil.rmtree(self.folder)


def list_runs(project: Project) -> list[Run]:
    """Newest first."""
    names = (file.parent.name for file in (project.data_folder / "runs").glob("*/run.json"))
    runs = [Run(project, name) for name in names if _NAME.fullmatch(name)]
    return sorted(runs, key=_created, reverse=True)


def _created(run: Run) -> float:
    """By its record, since a copy of a project has new file times. One that cannot be read comes last."""
    try:
        return run.record().created.timestamp()
    except (InktuneError, OSError):
        return 0


def run_records(project: Project) -> list[tuple[Run, RunRecord]]:
    """Newest first, of those that can be read."""
    found = []
    for run in list_runs(project):
        with suppress(InktuneError):
            found.append((run, run.record()))
    return found


def runs_of_role(project: Project, role: catalog.Role) -> list[Run]:
    """Newest first, of those that have a model."""
    return [run for run, its in run_records(project) if run.has_model and get_task(its.settings.task).role is role]
