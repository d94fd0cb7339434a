"""The export job: a project's confirmed labels, in another tool's format."""

import pkgutil
from pathlib import Path

from inktune.errors import InktuneError
from inktune.events import Finished, Job, LeftOut, Note, Progress
from inktune.files import new_folder
from inktune.formats.catalogue import EXPORTS, INK_EXPORTS
from inktune.formats.writing import Destination
from inktune.project.records import Kind
from inktune.project.store import ON_OWN_PAGE, Project
from inktune.translation import tr
from inktune.wording import count, plural


def export_labels(project: Path, out: Path, format: str, kind: Kind = Kind.TEXT) -> Job:
    """Write every confirmed box of one kind, with its image, to the new or empty folder `out`."""
    if format not in (exports := EXPORTS | INK_EXPORTS):
        raise InktuneError(
            tr(
                "There is no label format called {format}. Choose from {exports}.",
                format=format,
                exports=", ".join(exports),
            )
        )
    export, kind, left_out = exports[format], Kind.INK if format in INK_EXPORTS else kind, 0
    write = pkgutil.resolve_name(f"{__package__}.{export.writer}")
    yield Progress(tr("Getting ready"))
    with Project(project) as store, new_folder(out) as folder:
        destination = Destination(store, folder, out.resolve().name, Kind(kind))
        for event in write(destination):
            left_out += isinstance(event, LeftOut)
            yield event
        yield from _not_exported(store, Kind(kind))
    if kind == Kind.INK and format not in INK_EXPORTS:
        yield Note(tr("These are pictures of the pen paths. The format svg holds the paths themselves."))
    elif kind not in (Kind.TEXT, Kind.INK):
        yield Note(
            tr(
                "The files do not say that these are {kinds}. To import them again, use --kind {option}.",
                kinds=plural(kind),
                option=kind,
            )
        )
    if export.caveat:
        yield Note(tr("{title}: {caveat}", title=export.title, caveat=export.caveat))
    boxes, pages = destination.boxes, destination.pages
    yield Finished(
        tr(
            "Exported {boxes} from {pages} to {out}.",
            boxes=count(boxes, "box", "boxes"),
            pages=count(pages, "page"),
            out=out,
        ),
        {"out": str(out), "format": format, "pages": pages, "boxes": boxes, "left_out": left_out},
    )


def _not_exported(project: Project, kind: Kind) -> Job:
    if suggested := project.counts()["suggested"]:
        yield Note(tr("Left out {suggestions} that nobody has confirmed.", suggestions=count(suggested, "suggestion")))
    if kind is Kind.TEXT and (generated := project.generated_lines()):
        yield Note(tr("Left out {lines}.", lines=count(generated, "generated line")))
    others = f"SELECT kind, count(*) FROM box WHERE confirmed AND NOT deleted AND kind != ? AND {ON_OWN_PAGE}"
    for other, number in project.db.execute(f"{others} GROUP BY kind", (kind,)):
        boxes = count(number, "line" if other == Kind.TEXT else Kind(other).noun)
        yield Note(tr("Left out {boxes}; use --kind {option}.", boxes=boxes, option=other))
