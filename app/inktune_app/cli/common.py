"""What all commands share: how they are declared, and how a job's events are printed.

A command imports its engine inside its function, so that each loads only what it needs.
"""

import argparse
import json
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Never, TypeAlias

from inktune.events import Event, Finished, Job, LeftOut, Note, Progress, RunStarted, Validated, finish
from inktune.tasks import TASKS, get_task
from inktune.translation import tr
from inktune.wording import duration

if TYPE_CHECKING:
    from tqdm import tqdm

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, run: Callable[[argparse.Namespace], None]) -> argparse.ArgumentParser:
    """Declare a command whose help is the docstring of `run`."""
    parser = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    parser.add_argument("--json", action="store_true", help="print the result as one JSON value")
    parser.set_defaults(run=run)
    return parser


def show(job: Job, arguments: argparse.Namespace) -> None:
    """Run a job, with its progress on standard error and its result on standard output."""
    printer = _EventPrinter()
    try:
        finished = finish(job, printer.print)
    finally:
        printer.close_bar()
    print_result(finished, arguments)


def print_result(finished: Finished, arguments: argparse.Namespace) -> None:
    print(json.dumps(finished.result, ensure_ascii=False) if arguments.json else finished.summary)


class _EventPrinter:
    def __init__(self) -> None:
        self._bar: tqdm[Never] | None = None
        self._stage = ""

    def print(self, event: Event) -> None:
        match event:
            case Progress():
                self._advance(event)
            case Note(text):
                self._say(text)
            case LeftOut(where, reason):
                self._say(tr("Left out {where}: {reason}", where=where, reason=reason))
            case RunStarted(run, device):
                self._say(tr("Run {run}, on {device}", run=run, device=device))
            case Validated(step, scores):
                known = {name: each for task in TASKS for name, each in get_task(task).scoring.scores.items()}
                self._say(
                    tr("Step {step}: ", step=step)
                    + ", ".join(f"{name} {known[name].shown(x)}" for name, x in scores.items())
                )

    def _advance(self, progress: Progress) -> None:
        if not sys.stderr.isatty():
            if progress.stage != self._stage:
                self._say(progress.stage)
        else:
            from tqdm import tqdm

            if self._bar is None or progress.stage != self._stage:
                self.close_bar()
                self._bar = tqdm(desc=progress.stage, leave=False, bar_format="{l_bar}{bar}|{postfix}")
            self._bar.total, self._bar.n = progress.total or None, progress.done
            left = progress.seconds_left
            self._bar.set_postfix_str("" if left is None else tr("{time} left", time=duration(left)))
        self._stage = progress.stage

    def _say(self, text: str) -> None:
        if self._bar is not None:
            self._bar.clear()
        print(text, file=sys.stderr)

    def close_bar(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
