"""Commands that read pages."""

import argparse
from pathlib import Path

from inktune.errors import InktuneError
from inktune.formats.catalogue import TEXT_OUTPUTS
from inktune.translation import tr
from inktune_app.cli.common import Commands, add_command, show


def register(commands: Commands) -> None:
    prelabel = add_command(commands, "prelabel", _prelabel)
    prelabel.add_argument("project", type=Path)
    read = add_command(commands, "read", _read)
    read.add_argument("images", nargs="+", metavar="image")
    read.add_argument("--out", type=Path, metavar="FOLDER", help="a new or empty folder, to get a file a document")
    read.add_argument("--format", choices=list(TEXT_OUTPUTS), help="of those files (default: txt)")
    read.add_argument("--one-file", action="store_true", help="put all documents in one of them")
    read.add_argument("--project", type=Path, help="whose runs --det and --rec may name")
    prelabel.add_argument("--skip-labelled", action="store_true", help="leave pages that hold only confirmed labels")
    prelabel.add_argument("--kind", choices=("formula", "picture"), help="label the boxes of this kind instead")
    prelabel.add_argument("--model", help="for --kind; by default the newest run")
    prelabel.add_argument("--whole-pages", action="store_true", help="for --kind: a page without such a box is one")
    formulas = add_command(commands, "formulas", _formulas)
    formulas.add_argument("--beam", type=int, default=1, metavar="N", help="follow so many readings at once")
    for parser in (formulas, add_command(commands, "classify", _classify)):
        parser.add_argument("images", nargs="+", metavar="image")
        parser.add_argument("--model", required=True, help="a model's folder, or with --project a run's name")
        parser.add_argument("--project", type=Path)
    for parser in (prelabel, read):
        parser.add_argument("--det", metavar="MODEL", help="the detector, which finds the lines")
        parser.add_argument("--rec", metavar="MODEL", help="the reader")


def _prelabel(arguments: argparse.Namespace) -> None:
    """Suggest boxes and text on a project's pages. Nothing that a person has touched is replaced."""
    from inktune.reading.prelabel import prelabel
    from inktune.reading.suggest import suggest

    if not arguments.kind and (arguments.model or arguments.whole_pages):
        raise InktuneError(tr("--model and --whole-pages need --kind. For text, give --det and --rec."))
    if arguments.kind:
        show(suggest(arguments.project, arguments.kind, arguments.whole_pages, arguments.model), arguments)
    else:
        show(
            prelabel(arguments.project, arguments.det, arguments.rec, skip_labelled=arguments.skip_labelled), arguments
        )


def _formulas(arguments: argparse.Namespace) -> None:
    """Print the LaTeX of images that each hold one formula."""
    from inktune.reading.whole_images import read_formulas

    show(read_formulas(arguments.images, arguments.model, arguments.beam, arguments.project), arguments)


def _classify(arguments: argparse.Namespace) -> None:
    """Print the class of each image, and of each page of a PDF or TIFF."""
    from inktune.reading.whole_images import classify

    show(classify(arguments.images, arguments.model, arguments.project), arguments)


def _read(arguments: argparse.Namespace) -> None:
    """Print the text of images, PDFs and folders of them, or write it as text, JSON, Excel or searchable PDF."""
    if (arguments.format or arguments.one_file) and not arguments.out:
        raise InktuneError(tr("--format and --one-file need a folder to write to. Add --out FOLDER."))
    from inktune.reading.read import read

    job = read(arguments.images, arguments.det, arguments.rec, project=arguments.project)
    if arguments.out:
        from inktune.exchange.text import written_to

        job = written_to(job, arguments.out, arguments.format or "txt", arguments.one_file)
    show(job, arguments)
