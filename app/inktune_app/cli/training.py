"""Commands that train, score and export models."""

import argparse
import signal
import sys
from pathlib import Path

from inktune.events import Control
from inktune.tasks import DEFAULT_TASK, TASKS
from inktune_app.cli.common import Commands, add_command, show


def register(commands: Commands) -> None:
    parser = add_command(commands, "train", _train)
    parser.add_argument("project", type=Path)
    parser.add_argument("--task", choices=TASKS, default=DEFAULT_TASK)
    parser.add_argument("--base", metavar="MODEL", help="the model to start from (PP-OCRv6_small_rec)")
    parser.add_argument("--preset", help="frozen or unfrozen")
    parser.add_argument("--freeze-backbone", action=argparse.BooleanOptionalAction, help="on by default")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--minutes", type=float, help="a budget for all the work, from start to verdict (10)")
    length.add_argument("--epochs", type=int)
    length.add_argument("--steps", type=int, help="with the other settings in its run.json, repeats a run")
    parser.add_argument("--lr", dest="learning_rate", type=float)
    parser.add_argument("--batch-size", type=int)
    parser.add_argument("--replay-lines", type=int, help="generated lines that keep the base's general reading")
    parser.add_argument("--copies", type=int, help="worn copies of each training line")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--name", metavar="RUN")
    parser.add_argument("--resume", action="store_true", help="go on with the named run, or the latest")
    parser.add_argument("--device", default="auto", help="auto, cpu, gpu or gpu:N")

    parser = add_command(commands, "eval", _evaluate)
    parser.add_argument("project", type=Path)
    parser.add_argument("--model", nargs="+", action="extend", required=True)
    parser.add_argument("--split", choices=("train", "val", "test", "all"), help="test if there is one, else val")
    parser.add_argument("--ignore-case", action="store_true")
    parser.add_argument("--xlsx", type=Path, metavar="FILE", help="also write an Excel report")

    parser = add_command(commands, "export-model", _export_model)
    parser.add_argument("project", type=Path)
    parser.add_argument("run_name", metavar="run")
    parser.add_argument("out", type=Path)

    add_command(commands, "add-model", _add_model).add_argument("source", type=Path)


def _train(arguments: argparse.Namespace) -> None:
    """Tune a model on a project's confirmed boxes. Ctrl+C stops and keeps the best; a second one cancels."""
    from inktune.training.settings import Settings
    from inktune.training.train import train

    settings = Settings(**{name: getattr(arguments, name) for name in Settings.__struct_fields__})
    control = Control()

    def stop(*_: object) -> None:
        print("\nStopping, and keeping the best model so far.", file=sys.stderr)
        control.stop.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    before = signal.signal(signal.SIGINT, stop)
    try:
        show(train(arguments.project, settings, arguments.name, arguments.resume, control), arguments)
    finally:
        signal.signal(signal.SIGINT, before)


def _evaluate(arguments: argparse.Namespace) -> None:
    """Score models on a project's confirmed boxes."""
    from inktune.evaluation.evaluate import evaluate

    job = evaluate(arguments.project, arguments.model, arguments.split, arguments.ignore_case, arguments.xlsx)
    show(job, arguments)


def _export_model(arguments: argparse.Namespace) -> None:
    """Write a run's model as a folder that PaddleOCR loads."""
    from inktune.models.export import export_model

    show(export_model(arguments.project, arguments.run_name, arguments.out), arguments)


def _add_model(arguments: argparse.Namespace) -> None:
    """Install a model from a folder or an .onnx file, so that it is found by name without a hub."""
    from inktune.models.library import add_model

    show(add_model(arguments.source), arguments)
