"""A project's pages and the files behind them."""

import zlib
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from inktune.imaging.decode import Pixels, decode, probe
from inktune.imaging.frame import UnreadableScan
from inktune.project.edits import Edit
from inktune.project.records import Page
from inktune.project.store import Project
from inktune.translation import tr


class ScanChanged(UnreadableScan):
    def __init__(self, page: Page, pixels: Pixels) -> None:
        super().__init__(
            tr(
                "The scan of {page} has changed, so its boxes may no longer fit. "
                "Put the old one back, or look at the page in Label and keep the new one.",
                page=page.name,
            )
        )
        self.pixels = pixels


def new_pages(project: Project, file: Path) -> list[Page]:
    """The pages in a file, not yet stored."""
    frames = probe(file)
    path, file_size = project.stored_path(file), file.stat().st_size
    return [
        Page(path=path, frame=f.index, width=f.width, height=f.height, dpi=f.dpi, file_size=file_size) for f in frames
    ]


def page_pixels(project: Project, page: Page) -> Pixels:
    """Safe to call from any thread."""
    file = project.locate(page.path)
    pixels = decode(file, page.frame, page.dpi)
    # Both must differ: an edit to a file's metadata changes one, and a newer decoder may change the other.
    repainted = (
        page.file_checksum is not None
        and _file_checksum(file) != page.file_checksum
        and zlib.crc32(pixels.data) != page.pixel_checksum
    )
    if repainted or pixels.shape[:2] != (page.height, page.width):
        raise ScanChanged(page, pixels)
    return pixels


def with_checksums(project: Project, page: Page, pixels: Pixels) -> Page:
    """Safe to call from any thread."""
    file = project.locate(page.path)
    return replace(page, file_checksum=_file_checksum(file), pixel_checksum=zlib.crc32(pixels.data))


def remember_checksums(project: Project, page: Page) -> None:
    """Store what `with_checksums` found, unless the page has some already."""
    with project.db.transaction():
        project.db.execute(
            "UPDATE page SET file_checksum = ?, pixel_checksum = ? WHERE id = ? AND file_checksum IS NULL",
            (page.file_checksum, page.pixel_checksum, page.id),
        )


def keep_new_scan(project: Project, page: Page, pixels: Pixels) -> Edit:
    """Accept a changed scan. Boxes scale with it, and must be confirmed again."""
    height, width = pixels.shape[:2]
    file_size = project.locate(page.path).stat().st_size
    now = replace(
        with_checksums(project, page, pixels), width=width, height=height, file_size=file_size, complete=False
    )
    boxes = []
    for box in project.boxes(page.id):
        points = tuple((x * width / page.width, y * height / page.height) for x, y in box.points)
        boxes.append((box, replace(box, points=points, confirmed=False)))
    return Edit(tr("Keep the new scan"), tuple(boxes), ((page, now),))


def _file_checksum(file: Path) -> int:
    status = file.stat()
    return _checksum_of_version(file, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=16)  # a PDF is read once for all its pages
def _checksum_of_version(file: Path, _size: int, _modified: int) -> int:
    checksum = 0
    with file.open("rb") as content:
        while piece := content.read(1 << 20):
            checksum = zlib.crc32(piece, checksum)
    return checksum
