"""The export job: a project's confirmed labels, in another tool's format."""

import pkgutil
from pathlib import Path

from inktune.errors import InktuneError
from inktune.events import Finished, Job, LeftOut, Note
from inktune.files import new_folder
from inktune.formats.catalogue import EXPORTS, INK_EXPORTS
from inktune.formats.writing import Destination
from inktune.project.records import Kind
from inktune.project.store import ON_OWN_PAGE, Project
from inktune.wording import count


def export_labels(project: Path, out: Path, format: str, kind: Kind = Kind.TEXT) -> Job:
    """Write every confirmed box of one kind, with its image, to the new or empty folder `out`."""
    if format not in (exports := EXPORTS | INK_EXPORTS):
        raise InktuneError(f"There is no label format called {format}. Choose from {', '.join(exports)}.")
    export, kind, left_out = exports[format], Kind.INK if format in INK_EXPORTS else kind, 0
    write = pkgutil.resolve_name(f"{__package__}.{export.writer}")
    with Project(project) as store, new_folder(out) as folder:
        destination = Destination(store, folder, out.resolve().name, Kind(kind))
        for event in write(destination):
            left_out += isinstance(event, LeftOut)
            yield event
        if suggested := store.counts()["suggested"]:
            yield Note(f"Left out {count(suggested, 'suggestion')} that nobody has confirmed.")
        if kind == Kind.TEXT and (generated := store.generated_lines()):
            yield Note(f"Left out {count(generated, 'generated line')}.")
        others = f"SELECT kind, count(*) FROM box WHERE confirmed AND NOT deleted AND kind != ? AND {ON_OWN_PAGE}"
        for other, number in store.db.execute(f"{others} GROUP BY kind", (kind,)):
            yield Note(f"Left out {count(number, f'{other} box', f'{other} boxes')}; use --kind {other}.")
    if kind == Kind.INK and format not in INK_EXPORTS:
        yield Note("These are pictures of the pen paths. The format svg holds the paths themselves.")
    elif kind not in (Kind.TEXT, Kind.INK):
        yield Note(f"The files do not say that these are {kind}s. To import them again, use --kind {kind}.")
    if export.caveat:
        yield Note(f"{export.title}: {export.caveat}")
    boxes, pages = destination.boxes, destination.pages
    yield Finished(
        f"Exported {count(boxes, 'box', 'boxes')} from {count(pages, 'page')} to {out}.",
        {"out": str(out), "format": format, "pages": pages, "boxes": boxes, "left_out": left_out},
    )
