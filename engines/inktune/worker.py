"""Runs one job in a process of its own: `python -m inktune.worker`.

The first line of standard input is a `Call`. Later lines stop or pause the job, or are requests for it. Events
leave as JSON lines. When standard input closes, because the parent cancelled or died, the worker ends.
"""

import _thread
import os
import pkgutil
import signal
import threading
import time
import traceback
import typing
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from inktune.errors import InktuneError, explain
from inktune.events import Control, Failed, Job, encode_event

STOP, PAUSE, GO_ON = "stop", "pause", "go on"
_SECONDS_TO_TIDY_UP = 5.0  # enough for a run to save its checkpoint


class Call(msgspec.Struct, frozen=True):
    job: str  # "package.module:function"
    arguments: dict[str, Any]


def encode_message(message: object) -> bytes:
    return msgspec.json.encode(message, enc_hook=os.fspath) + b"\n"


def _start(call: Call, control: Control) -> Job:
    function = pkgutil.resolve_name(call.job)
    hints = typing.get_type_hints(function)
    arguments = {
        name: msgspec.convert(value, hints[name], dec_hook=lambda _type, text: Path(text))
        for name, value in call.arguments.items()
    }
    if "control" in hints:
        arguments["control"] = control
    return typing.cast(Job, function(**arguments))


def _listen(parent: BinaryIO, control: Control) -> None:
    for line in parent:
        message = msgspec.json.decode(line)
        if message == STOP:
            control.stop.set()
        elif message in (PAUSE, GO_ON):
            control.pause(message == PAUSE)
        else:
            control.requests.put(message)
    _thread.interrupt_main()
    time.sleep(_SECONDS_TO_TIDY_UP)
    os._exit(1)


def main() -> int:
    # The pipes move off descriptors 0 and 1: native libraries print to one, and on Windows hang on the other.
    from_parent, to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background launch inherits "ignore"
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first
    call = msgspec.json.decode(from_parent.readline(), type=Call)
    control = Control()
    threading.Thread(target=_listen, args=(from_parent, control), daemon=True).start()
    try:
        with closing(_start(call, control)) as job:
            for event in job:
                to_parent.write(encode_event(event))
                to_parent.flush()
    except (KeyboardInterrupt, BrokenPipeError):
        return 1
    except Exception as error:
        if not isinstance(error, InktuneError):
            traceback.print_exc()
        with suppress(OSError):  # the parent has gone, which Windows does not report as a broken pipe
            to_parent.write(encode_event(Failed(explain(error))))
            to_parent.flush()
        return 1
    return 0


if __name__ == "__main__":
    os._exit(main())  # a normal exit would wait for the listener's lock on its pipe
