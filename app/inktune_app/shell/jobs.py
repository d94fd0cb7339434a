"""A thread that supervises one worker process and turns its JSON lines into signals."""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from PySide6.QtCore import QObject, QThread, Signal

from inktune.events import Failed, Finished, LeftOut, Note, decode_event
from inktune.translation import tr
from inktune.worker import GO_ON, PAUSE, STOP, Call, encode_message

_SECONDS_BEFORE_KILLING = 5.5
_OUT_OF_MEMORY = (-9, 0xC0000017, 0xC000012D)  # SIGKILL, and Windows' STATUS_NO_MEMORY and STATUS_COMMITMENT_LIMIT

if sys.platform == "win32":
    # A worker has a hidden console. Under pythonw it would have none, and each program that Paddle runs would show one.
    _PYTHON = str(Path(sys.executable).with_name(Path(sys.executable).name.replace("pythonw", "python")))
    _CREATION_FLAGS = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    _PYTHON, _CREATION_FLAGS = sys.executable, 0


class JobThread(QThread):
    reported = Signal(object)  # every event but the last
    succeeded = Signal(object)  # the Finished event
    failed = Signal(str)
    cancelled = Signal()

    def __init__(self, parent: QObject, title: str, job: str, arguments: Mapping[str, object]) -> None:
        super().__init__(parent)
        self.title = title
        self.worth_waiting_for = True  # whether closing the window asks first
        self.notes: list[str] = []
        self.left_out: list[LeftOut] = []
        self.process: subprocess.Popen[bytes] | None = None
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._cancelling = False
        self.send(Call(job, dict(arguments)))

    def send(self, request: object) -> None:
        self._outbox.put(encode_message(request))

    def stop(self) -> None:
        """Ask the job to wind up and keep what it has."""
        self.send(STOP)

    def pause(self, paused: bool) -> None:
        self.send(PAUSE if paused else GO_ON)

    def cancel(self) -> None:
        self._cancelling = True
        self._outbox.put(None)

    def run(self) -> None:
        try:
            last = self._supervise()
        except OSError as error:
            last = Failed(
                tr(
                    "{title} could not start: {error}. Check the free disk space and memory.",
                    title=self.title,
                    error=error,
                )
            )
        if isinstance(last, Finished):
            self.succeeded.emit(last)
        elif self._cancelling:
            self.cancelled.emit()
        else:
            self.failed.emit(last.message)

    def _supervise(self) -> Finished | Failed:
        last = None
        with tempfile.TemporaryFile() as errors:
            self.process = subprocess.Popen(
                [_PYTHON, "-P", "-m", "inktune.worker"],  # -P: nothing is imported from the user's folder
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                creationflags=_CREATION_FLAGS,
            )
            feeder = threading.Thread(target=self._feed, args=(self.process,), daemon=True)
            feeder.start()
            assert self.process.stdout
            with self.process.stdout as lines:
                for event in (decode_event(line) for line in lines if line.endswith(b"\n")):
                    if isinstance(event, Finished | Failed):
                        last = event
                        continue
                    if isinstance(event, LeftOut):
                        self.left_out.append(event)
                    elif isinstance(event, Note):
                        self.notes.append(event.text)
                    self.reported.emit(event)
            self._outbox.put(None)
            feeder.join()
            errors.seek(max(0, errors.seek(0, os.SEEK_END) - 2000))
            return last or Failed(self._obituary(self.process.wait(), errors.read().decode(errors="replace")))

    def _feed(self, process: subprocess.Popen[bytes]) -> None:
        """Writing has a thread of its own, so that a busy worker never blocks the window."""
        assert process.stdin
        with suppress(OSError), process.stdin as pipe:
            for message in iter(self._outbox.get, None):
                pipe.write(message)
                pipe.flush()
        try:
            process.wait(_SECONDS_BEFORE_KILLING)  # a closed pipe tells the worker to tidy up and end
        except subprocess.TimeoutExpired:
            process.kill()  # on Windows this is a venv's launcher, whose job object takes the worker with it

    def _obituary(self, code: int, errors: str) -> str:
        last_words = errors.strip().rpartition("\n")[2]
        cause = (
            tr("was killed, perhaps because memory ran out")
            if code in _OUT_OF_MEMORY
            else tr("crashed (code {code}) {last_words}", code=code, last_words=last_words)
        )
        return tr(
            "{title} ended early: its worker process {cause}. Your labels are safe; try again.",
            title=self.title,
            cause=cause.strip(),
        )
