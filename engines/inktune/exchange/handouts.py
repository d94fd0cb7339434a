"""Handing pages to a colleague, and their handing the labels back."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.events import Event, Finished, Job, LeftOut, Pace
from inktune.exchange import packs
from inktune.formats.file_names import Names, page_stem
from inktune.formats.png import encode_png
from inktune.imaging.decode import probe
from inktune.imaging.frame import UnreadableScan
from inktune.project.edits import Edit
from inktune.project.records import Box, Page
from inktune.project.scans import page_pixels
from inktune.project.store import Project
from inktune.translation import tr
from inktune.wording import count

_AS_HANDED_OUT = "as_handed_out"


class HandedPage(msgspec.Struct, frozen=True):
    """A page as it left its project. It travels with the hand-out, so that a merge sees who changed what."""

    page: Page
    boxes: list[Box]


def hand_out(project: Path, out: Path, page_ids: list[int], overwrite: bool = False) -> Job:
    """Put some pages, with their scans and boxes, in the file `out`. Nothing of the other pages goes along."""
    packs.check_new(out, overwrite)
    with Project(project) as store, packs.copy_of(store) as copy:
        wanted = set(page_ids)
        pages = [page for page in copy.pages() if page.id in wanted]
        places, files = {}, {}
        for outcome in _scans_of(store, pages, copy.folder):
            if isinstance(outcome, tuple):
                page, places[page], files[places[page].path] = outcome
            else:
                yield outcome
        if not places:
            raise InktuneError(tr("There is no page to hand out. Choose some whose scans are in place."))
        handed = [HandedPage(page, copy.boxes(page.id, with_deleted=True)) for page in places]
        with copy.db.transaction():
            every_page = copy.pages(with_generated=True)
            copy.apply(Edit(tr("Hand out"), pages=tuple((page, places.get(page)) for page in every_page)))
            copy.db.execute("DELETE FROM transcript WHERE page_id NOT IN (SELECT id FROM page)")
            copy.db.execute("DELETE FROM setting")
            copy.set_setting(_AS_HANDED_OUT, handed)
        yield from packs.write_pack(copy, files, out, "hand-out")
    yield Finished(
        tr("Handed out {pages} in {out}.", pages=count(len(handed), "page"), out=out),
        {"out": str(out), "pages": len(handed)},
    )


def _scans_of(project: Project, pages: list[Page], scratch: Path) -> Iterator[tuple[Page, Page, Path] | Event]:
    """Each page, what it is in the hand-out, and its file. A page of a longer document goes as an image."""
    names, pace, frames_of = Names(), Pace(tr("Gathering the scans"), len(pages)), cache(probe)
    root = packs.unused_folder(pages)
    for page in pages:
        scan, stem = project.locate(page.path), names.new(page_stem(page))
        try:
            if len(frames_of(scan)) == 1:
                yield page, replace(page, path=f"{root}/{stem}{scan.suffix}"), scan
            else:
                (scratch / f"{stem}.png").write_bytes(encode_png(page_pixels(project, page)))
                size = (scratch / f"{stem}.png").stat().st_size
                image = replace(page, path=f"{root}/{stem}.png", frame=0, dpi=None, file_size=size, file_checksum=None)
                yield page, image, scratch / f"{stem}.png"
        except UnreadableScan as error:
            yield LeftOut(page.name, str(error))
        yield from pace.advance()


def hand_back(project: Path, out: Path, overwrite: bool = False) -> Job:
    """Put the labels of a project that came as a hand-out in the small file `out`, for its owner to merge."""
    packs.check_new(out, overwrite)
    with Project(project) as store, packs.copy_of(store) as copy:
        pages = len(as_handed_out(copy, project))
        yield from packs.write_pack(copy, {}, out, "labels")
    yield Finished(
        tr("Wrote the labels of {pages} to {out}.", pages=count(pages, "page"), out=out),
        {"out": str(out), "pages": pages},
    )


def is_hand_out(project: Project) -> bool:
    return bool(project.db.value("SELECT 1 FROM setting WHERE key = ?", (_AS_HANDED_OUT,)))


def as_handed_out(project: Project, name: Path) -> list[HandedPage]:
    if not is_hand_out(project):
        raise InktuneError(
            tr(
                "{name} did not start as a hand-out, so nothing tells who changed what. "
                "Export its labels and import them instead.",
                name=name,
            )
        )
    return msgspec.convert(project.setting(_AS_HANDED_OUT), list[HandedPage])
