"""A project's pages and the files behind them."""

from pathlib import Path

from inktune.imaging.decode import Pixels, decode, probe
from inktune.imaging.frame import UnreadableScan
from inktune.project.records import Page
from inktune.project.store import Project


def new_pages(project: Project, file: Path) -> list[Page]:
    """The pages in a file, not yet stored."""
    frames = probe(file)
    path, file_size = project.stored_path(file), file.stat().st_size
    return [
        Page(path=path, frame=f.index, width=f.width, height=f.height, dpi=f.dpi, file_size=file_size)
        for f in frames
    ]


def page_pixels(project: Project, page: Page) -> Pixels:
    """Safe to call from any thread."""
    pixels = decode(project.locate(page.path), page.frame, page.dpi)
    if pixels.shape[:2] != (page.height, page.width):
        raise UnreadableScan(
            f"{page.name} had {page.width} x {page.height} pixels and now has {pixels.shape[1]} x "
            f"{pixels.shape[0]}, so its boxes no longer fit. Put the old scan back."
        )
    return pixels
