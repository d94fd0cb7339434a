"""Commands that read pages."""

import argparse
from pathlib import Path

from inktune_app.cli.common import Commands, add_command, show


def register(commands: Commands) -> None:
    prelabel = add_command(commands, "prelabel", _prelabel)
    prelabel.add_argument("project", type=Path)
    read = add_command(commands, "read", _read)
    read.add_argument("images", nargs="+", metavar="image")
    for parser in (prelabel, read):
        parser.add_argument("--det", metavar="MODEL", help="the detector, which finds the lines")
        parser.add_argument("--rec", metavar="MODEL", help="the reader")


def _prelabel(arguments: argparse.Namespace) -> None:
    """Suggest boxes and text on a project's pages. Nothing that a person has touched is replaced."""
    from inktune.reading.prelabel import prelabel

    show(prelabel(arguments.project, arguments.det, arguments.rec), arguments)


def _read(arguments: argparse.Namespace) -> None:
    """Print the text of images and PDFs."""
    from inktune.reading.read import read

    show(read(arguments.images, arguments.det, arguments.rec), arguments)
