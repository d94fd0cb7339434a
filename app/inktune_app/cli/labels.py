"""Commands that move labels in and out of a project."""

import argparse
from pathlib import Path

from inktune.events import Finished
from inktune.formats.catalogue import EXPORTS, INK_EXPORTS, TEXT_OUTPUTS
from inktune.project.records import Kind, Split
from inktune_app.cli import teams
from inktune_app.cli.common import Commands, add_command, print_result, show


def register(commands: Commands) -> None:
    parser = add_command(commands, "import", _import)
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("sources", type=Path, nargs="+", metavar="SOURCE", help="a file, folder or zip file")
    parser.add_argument("--split", choices=list(map(str, Split)), help="put every page in this split")
    _add_kind(parser)
    parser.add_argument("--complete", action="store_true", help="the labelled pages have all their text boxed")
    parser.add_argument("--encoding", help="of text files that are not UTF-8, such as gb18030 or cp1252")
    parser.add_argument("--overwrite", action="store_true", help="replace corrections made in the project")

    parser = add_command(commands, "export", _export)
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("out", type=Path, metavar="OUT", help="a new or empty folder")
    parser.add_argument("--format", required=True, choices=[*EXPORTS, *INK_EXPORTS, *TEXT_OUTPUTS])
    parser.add_argument("--sort", action="store_true", help="for the text: work out the reading order from the page")
    parser.add_argument("--confirmed-only", action="store_true", help="for the text: leave the suggestions out")
    parser.add_argument("--one-file", action="store_true", help="for the text: put all documents in one file")
    _add_kind(parser)

    add_command(commands, "info", _info).add_argument("project", type=Path, metavar="PROJECT")
    teams.register(commands)


def _add_kind(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--kind", choices=list(map(str, Kind)), default=Kind.TEXT, help="what the boxes hold")


def _import(arguments: argparse.Namespace) -> None:
    """Bring in scans and labels, making the project if need be."""
    from inktune.formats.importing import import_sources

    options = {name: getattr(arguments, name) for name in ("split", "kind", "complete", "encoding", "overwrite")}
    show(import_sources(arguments.project, arguments.sources, **options), arguments)


def _export(arguments: argparse.Namespace) -> None:
    """Write the confirmed labels in another tool's format, or the text itself."""
    if arguments.format in TEXT_OUTPUTS:
        from inktune.exchange.text import export_text

        options = {name: getattr(arguments, name) for name in ("sort", "confirmed_only", "one_file")}
        show(export_text(arguments.project, arguments.out, arguments.format, **options), arguments)
    else:
        from inktune.formats.exporting import export_labels

        show(export_labels(arguments.project, arguments.out, arguments.format, arguments.kind), arguments)


def _info(arguments: argparse.Namespace) -> None:
    """Count a project's pages and boxes."""
    from inktune.project.store import IS_GENERATED, Project

    with Project(arguments.project) as project:
        counts = project.counts() | {"generated": project.generated_lines()}
        splits = {str(split): {"pages": 0, "confirmed": 0} for split in Split}
        by_split = f"SELECT split, count(*), sum(confirmed_boxes) FROM page WHERE NOT {IS_GENERATED} GROUP BY split"
        for split, pages, confirmed in project.db.execute(by_split):
            splits[split] = {"pages": pages, "confirmed": confirmed}
    rows = [f"{name:<10} {number:>9,}" for name, number in counts.items()]
    rows += [f"{name:<10} {n['pages']:>9,} of the pages, {n['confirmed']:,} confirmed" for name, n in splits.items()]
    print_result(Finished("\n".join(rows), counts | {"splits": splits}), arguments)
