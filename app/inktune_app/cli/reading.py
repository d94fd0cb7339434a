"""Commands that read pages."""

import argparse
from pathlib import Path

from inktune.errors import InktuneError
from inktune.formats.catalogue import TEXT_OUTPUTS
from inktune_app.cli.common import Commands, add_command, show


def register(commands: Commands) -> None:
    prelabel = add_command(commands, "prelabel", _prelabel)
    prelabel.add_argument("project", type=Path)
    read = add_command(commands, "read", _read)
    read.add_argument("images", nargs="+", metavar="image")
    read.add_argument("--out", type=Path, metavar="FOLDER", help="a new or empty folder, to get a file a document")
    read.add_argument("--format", choices=list(TEXT_OUTPUTS), help="of those files (default: txt)")
    for parser in (prelabel, read):
        parser.add_argument("--det", metavar="MODEL", help="the detector, which finds the lines")
        parser.add_argument("--rec", metavar="MODEL", help="the reader")


def _prelabel(arguments: argparse.Namespace) -> None:
    """Suggest boxes and text on a project's pages. Nothing that a person has touched is replaced."""
    from inktune.reading.prelabel import prelabel

    show(prelabel(arguments.project, arguments.det, arguments.rec), arguments)


def _read(arguments: argparse.Namespace) -> None:
    """Print the text of images and PDFs, or write it as text, JSON, Excel or searchable PDF."""
    if arguments.format and not arguments.out:
        raise InktuneError("--format needs a folder to write to. Add --out FOLDER.")
    from inktune.reading.read import read

    job = read(arguments.images, arguments.det, arguments.rec)
    if arguments.out:
        from inktune.exchange.text import written_to

        job = written_to(job, arguments.out, arguments.format or "txt")
    show(job, arguments)
