"""Commands that fetch, list and export models."""

import argparse
from pathlib import Path

from inktune_app.cli.common import Commands, add_command, show


def register(commands: Commands) -> None:
    parser = add_command(commands, "export-model", _export_model)
    parser.add_argument("project", type=Path)
    parser.add_argument("run_name", metavar="run")
    parser.add_argument("out", type=Path)
    parser.add_argument("--int8", action="store_true", help="a smaller model, for ONNX Runtime; its cost is measured")

    parser = add_command(commands, "models", _models)
    parser.add_argument("--source", help="for downloads from now on: huggingface, modelscope, or a mirror's address")
    parser.add_argument("--remove", metavar="NAME", help="delete an installed model")

    add_command(commands, "download", _download).add_argument("name")
    add_command(commands, "add-model", _add_model).add_argument("source", type=Path)


def _export_model(arguments: argparse.Namespace) -> None:
    """Write a run's model as a folder that PaddleOCR and RapidOCR load, and check it."""
    from inktune.models.export import export_model

    show(export_model(arguments.project, arguments.run_name, arguments.out, arguments.int8), arguments)


def _models(arguments: argparse.Namespace) -> None:
    """List the official and the installed models."""
    from inktune.models.shelf import list_models

    show(list_models(arguments.source, arguments.remove), arguments)


def _download(arguments: argparse.Namespace) -> None:
    """Fetch an official model now. A download that was cut off goes on where it stopped."""
    from inktune.models.hub import download_model

    show(download_model(arguments.name), arguments)


def _add_model(arguments: argparse.Namespace) -> None:
    """Install a model from a folder or a file, in ONNX or Paddle's format, so that it is found by name."""
    from inktune.models.library import add_model

    show(add_model(arguments.source), arguments)
