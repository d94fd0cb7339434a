"""Commands that score models and say what to do next."""

import argparse
from pathlib import Path

from inktune.errors import InktuneError
from inktune.evaluation.view_options import Show, Sort
from inktune.tasks import TASKS
from inktune.translation import tr
from inktune_app.cli.common import Commands, add_command, show


def register(commands: Commands) -> None:
    _register_eval(add_command(commands, "eval", _evaluate))

    parser = add_command(commands, "mistakes", _mistakes)
    parser.add_argument("project", type=Path)
    parser.add_argument("--model", help="the judge; by default the newest run")
    parser.add_argument("--most", type=int, default=50, metavar="N", help="labels to list")

    parser = add_command(commands, "next", _next)
    parser.add_argument("project", type=Path)
    parser.add_argument("--most", type=int, default=100, metavar="N", help="pages, and lines, to list")

    parser = add_command(commands, "corrections", _corrections)
    parser.add_argument("project", type=Path)
    parser.add_argument("workbook", type=Path)
    parser.add_argument("--apply", action="store_true", help="without this, they are only shown")
    parser.add_argument("--overwrite", action="store_true", help="also labels that have changed since the export")


def _register_eval(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", type=Path)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--model", nargs="+", action="extend")
    source.add_argument("--kept", nargs="?", const="", metavar="NAME", help="reopen an evaluation, or the newest")
    parser.add_argument("--task", choices=TASKS, help="by default, that of the models")
    parser.add_argument("--rec", metavar="MODEL", help="score detectors together with this reader")
    parser.add_argument("--split", choices=("train", "val", "test", "all"), help="test if there is one, else val")
    parser.add_argument("--most", type=int, metavar="N", help="score an even sample of so many")
    parser.add_argument("--beam", type=int, metavar="N", help="for formulas: follow so many readings at once")
    parser.add_argument("--ignore-case", action="store_true")
    parser.add_argument("--ignore-spaces", action="store_true")
    parser.add_argument("--xlsx", type=Path, metavar="FILE", help="also write an Excel report")
    parser.add_argument("--out", type=Path, action="append", default=[], metavar="FILE", help=".xlsx, .csv or .json")
    rows = parser.add_argument_group("the rows of a report")
    rows.add_argument("--show", choices=list(map(str, Show)), default=Show.ALL)
    rows.add_argument("--sort", choices=list(map(str, Sort)))
    for name in ("search", "page", "tag", "character"):
        rows.add_argument(f"--{name}", default="", metavar="TEXT")


def _evaluate(arguments: argparse.Namespace) -> None:
    """Score models on a project's confirmed boxes, or else reopen a kept evaluation."""
    from inktune.evaluation.evaluate import evaluate
    from inktune.evaluation.reports import reopen
    from inktune.evaluation.view import View

    filters = {name: getattr(arguments, name) for name in ("search", "page", "tag", "character")}
    view = View(show=Show(arguments.show), sort=arguments.sort and Sort(arguments.sort), **filters)
    reports = [arguments.xlsx, *arguments.out] if arguments.xlsx else arguments.out
    options = {
        name: getattr(arguments, name) for name in ("split", "ignore_case", "ignore_spaces", "task", "most", "beam")
    }
    if arguments.model:
        job = evaluate(arguments.project, arguments.model, reader=arguments.rec, reports=reports, view=view, **options)
    elif arguments.rec or any(options.values()):
        raise InktuneError(tr("A kept evaluation keeps its own split and rules. To change them, give --model."))
    else:
        job = reopen(arguments.project, arguments.kept, reports, view)
    show(job, arguments)


def _mistakes(arguments: argparse.Namespace) -> None:
    """List the confirmed labels that are most likely mistyped."""
    from inktune.evaluation.mistakes import find_mistakes

    show(find_mistakes(arguments.project, arguments.model, max(arguments.most, 1)), arguments)


def _next(arguments: argparse.Namespace) -> None:
    """List the pages and suggested lines that would teach a reader most."""
    from inktune.evaluation.next_lines import what_next

    show(what_next(arguments.project, max(arguments.most, 1)), arguments)


def _corrections(arguments: argparse.Namespace) -> None:
    """Show, or take in, what was typed into a report's Correction column."""
    from inktune.evaluation.corrections import read_corrections

    show(read_corrections(arguments.project, arguments.workbook, arguments.apply, arguments.overwrite), arguments)
