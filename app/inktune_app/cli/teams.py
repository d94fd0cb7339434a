"""Commands that move pages between people and computers."""

import argparse
import re
from fnmatch import fnmatch
from pathlib import Path

from inktune.errors import InktuneError
from inktune.formats.catalogue import PACK_SUFFIX
from inktune.project.records import Page
from inktune.translation import tr
from inktune_app.cli.common import Commands, add_command, show

_FILE = f"FILE{PACK_SUFFIX}"


def register(commands: Commands) -> None:
    for name, run in (("hand-out", _hand_out), ("hand-back", _hand_back), ("pack", _pack)):
        parser = add_command(commands, name, run)
        parser.add_argument("project", type=Path, metavar="PROJECT")
        parser.add_argument("out", type=Path, metavar=_FILE)
        parser.add_argument("--overwrite", action="store_true", help="replace the file if it exists")
        if run is _hand_out:
            parser.add_argument(
                "--pages", nargs="+", required=True, help="places in the page list (1-20) or names ('1923*')"
            )

    parser = add_command(commands, "unpack", _unpack)
    parser.add_argument("file", type=Path, metavar=_FILE)
    parser.add_argument("project", type=Path, metavar="PROJECT", help="a new or empty folder")

    parser = add_command(commands, "merge", _merge)
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("file", type=Path, metavar=_FILE, help="or the colleague's project folder")
    parser.add_argument("--theirs", type=int, nargs="+", default=[], metavar="CONFLICT", help="take these")
    parser.add_argument("--keep", choices=("mine", "theirs"), help="settle every other conflict")


def _hand_out(arguments: argparse.Namespace) -> None:
    """Put some pages in one file for a colleague, who unpacks it, labels them and hands them back."""
    from inktune.exchange.handouts import hand_out
    from inktune.project.store import Project

    with Project(arguments.project) as project:
        pages = project.pages()
    ids = [page.id for wanted in arguments.pages for page in _matching(pages, wanted)]
    show(hand_out(arguments.project, arguments.out, ids, arguments.overwrite), arguments)


def _matching(pages: list[Page], wanted: str) -> list[Page]:
    if places := re.fullmatch(r"([1-9]\d*)(?:-(\d+))?", wanted):
        found = pages[int(places[1]) - 1 : int(places[2] or places[1])]
    else:
        found = [page for page in pages if wanted == page.name or fnmatch(Path(page.path).name, wanted)]
    if not found:
        raise InktuneError(
            tr(
                "No page matches {wanted}. Give places from 1 to {number}, or file names.",
                wanted=wanted,
                number=len(pages),
            )
        )
    return found


def _hand_back(arguments: argparse.Namespace) -> None:
    """Put the labels of pages that were handed to you in a small file, for their owner to merge."""
    from inktune.exchange.handouts import hand_back

    show(hand_back(arguments.project, arguments.out, arguments.overwrite), arguments)


def _merge(arguments: argparse.Namespace) -> None:
    """Take in a colleague's labels. Where you both changed a box, both are listed and yours is kept."""
    from inktune.exchange.merging import Side, merge

    choices: list[tuple[int, Side]] = [(key, "theirs") for key in arguments.theirs]
    show(merge(arguments.project, arguments.file, choices, arguments.keep), arguments)


def _pack(arguments: argparse.Namespace) -> None:
    """Put a whole project, with its scans and runs, in one file."""
    from inktune.exchange.packs import pack

    show(pack(arguments.project, arguments.out, arguments.overwrite), arguments)


def _unpack(arguments: argparse.Namespace) -> None:
    """Make a project of a pack or a hand-out."""
    from inktune.exchange.packs import unpack

    show(unpack(arguments.file, arguments.project), arguments)
