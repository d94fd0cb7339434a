"""Commands that train models."""

import argparse
import signal
import sys
from pathlib import Path

from inktune.events import Control
from inktune.project.codes import PATTERN_HELP, state_codes
from inktune.tasks import TASKS
from inktune.training.settings import ADVANCED, Settings, load_settings
from inktune.translation import tr
from inktune_app.cli.common import Commands, add_command, show


def register(commands: Commands) -> None:
    parser = add_command(commands, "train", _train)
    _add_settings(parser)
    parser.add_argument("--name", metavar="RUN")
    parser.add_argument("--resume", action="store_true", help="go on with the named run, or the latest")
    _add_settings(add_command(commands, "check", _check))

    parser = add_command(commands, "starter", _starter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fonts", type=Path, nargs="+", default=[], metavar="FILE", help="besides Inktune's own")
    parser.add_argument("--steps", type=int)
    parser.add_argument("--binary", action="store_true")

    parser = add_command(commands, "codes", _codes)
    parser.add_argument("project", type=Path)
    parser.add_argument("--characters", help="the only ones that labels may have; empty for any")
    parser.add_argument("--pattern", help=PATTERN_HELP)
    parser.add_argument("--suggested", action="store_true", help="take both from the labels")


def _add_settings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", type=Path)
    parser.add_argument("--task", choices=TASKS)
    parser.add_argument("--base", metavar="MODEL", help="the model to start from; for text, PP-OCRv6_small")
    parser.add_argument("--preset", help="paper: the published recipe; cpu: the most for the time on a CPU")
    parser.add_argument("--settings", type=Path, metavar="FILE", help="saved settings, or a run's run.json to repeat")
    parser.add_argument("--freeze-backbone", action=argparse.BooleanOptionalAction, help="chosen to fit the job")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--minutes", type=float, help="a budget for all the work, from start to verdict")
    length.add_argument("--epochs", type=int)
    length.add_argument("--steps", type=int)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--device", help="auto, cpu, gpu or gpu:N")
    advanced = parser.add_argument_group("advanced")
    for name, option in ADVANCED.items():
        flag = "--lr" if name == "learning_rate" else f"--{name.replace('_', '-')}"
        if isinstance(option.kind, tuple):
            advanced.add_argument(flag, choices=option.kind, help=option.about)
        elif option.kind is bool:
            advanced.add_argument(flag, action=argparse.BooleanOptionalAction, help=option.about)
        else:
            advanced.add_argument(flag, dest=name, type=option.kind, metavar="N", help=option.about)


def _settings(arguments: argparse.Namespace) -> Settings:
    saved = load_settings(arguments.settings) if arguments.settings else Settings()
    return saved.overridden({name: getattr(arguments, name, None) for name in Settings.__struct_fields__})


def _check(arguments: argparse.Namespace) -> None:
    """Look over the labels, and show what training would choose and how long it would take."""
    from inktune.training.check import check

    show(check(arguments.project, _settings(arguments)), arguments)


def _codes(arguments: argparse.Namespace) -> None:
    """Show or state the characters and the pattern of a project's labels, where they are codes."""
    show(state_codes(arguments.project, arguments.characters, arguments.pattern, arguments.suggested), arguments)


def _starter(arguments: argparse.Namespace) -> None:
    """Train a reader like the one that comes with Inktune, on generated lines, into FOLDER/starter.onnx."""
    from inktune.starter import STEPS, make_starter

    show(make_starter(arguments.folder, arguments.fonts, arguments.steps or STEPS, arguments.binary), arguments)


def _train(arguments: argparse.Namespace) -> None:
    """Tune a model on a project's confirmed boxes. Ctrl+C stops and keeps the best; a second one cancels."""
    from inktune.training.train import train

    settings, control = _settings(arguments), Control()

    def stop(*_: object) -> None:
        print(tr("\nStopping, and keeping the best model so far."), file=sys.stderr)
        control.stop.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    before = signal.signal(signal.SIGINT, stop)
    try:
        show(train(arguments.project, settings, arguments.name, arguments.resume, control), arguments)
    finally:
        signal.signal(signal.SIGINT, before)
