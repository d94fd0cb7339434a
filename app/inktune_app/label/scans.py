"""Decoding pages for the screen, ahead of the user. The decoder is imported late, off the window's thread."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage

from inktune.project.records import Page
from inktune.project.store import Project
from inktune.translation import tr
from inktune_app.shell import preferences
from inktune_app.shell.background import Background
from inktune_app.shell.painting import to_image

if TYPE_CHECKING:
    from inktune.imaging.decode import Pixels

_CACHE_BYTES = 80 << 20  # this page and the next, at A4 and 300 dpi in colour
_SMALLEST_LEVEL = 1200  # pixels along its longer side
_MOST_PIXELS_AHEAD = 40_000_000
THUMBNAIL_SIDE = 48
_STRAIGHTENED = "straightened"


@dataclass(frozen=True)
class Scan:
    levels: "list[Pixels]"  # the page, and then each half the size of the one before
    changed: str = ""  # why its boxes may no longer fit
    skew: float = 0.0  # by which the view straightens it

    @property
    def pixels(self) -> "Pixels":
        return self.levels[0]


@dataclass(frozen=True)
class _Version:
    """A page's file as it is now. Turning or completing the page leaves it the same."""

    identity: tuple[object, ...]
    straightened: bool
    page: Page = field(compare=False)


class Scans(QObject):
    def __init__(self, parent: QObject, project: Project) -> None:
        super().__init__(parent)
        self._project = project
        self.straightened = preferences.recall(_STRAIGHTENED) == "yes"
        self.pages = Background(self, self._load, _CACHE_BYTES, lambda scan: scan.pixels.nbytes * 4 // 3, backlog=2)
        self.thumbnails = Background(self, self._thumbnail, 600)

    def get(self, page: Page) -> Scan | Exception | None:
        return self.pages.get(self._version(page))

    def straighten(self, wanted: bool) -> None:
        """The skew is measured as a page is decoded, so that the page never turns under the pointer."""
        self.straightened = wanted
        preferences.remember(_STRAIGHTENED, "yes" if wanted else "no")

    def look_ahead(self, page: Page) -> None:
        if page.width * page.height <= _MOST_PIXELS_AHEAD:
            self.get(page)

    def thumbnail(self, page: Page) -> QImage | Exception | None:
        return self.thumbnails.get((page.path, page.frame))

    def forget(self, page: Page) -> None:
        self.pages.forget(lambda version, _: version.page.id == page.id)
        self.thumbnails.forget(lambda key, _: key == (page.path, page.frame))

    def close(self) -> None:
        self.pages.close()
        self.thumbnails.close()

    def _version(self, page: Page) -> _Version:
        try:
            status = self._project.locate(page.path).stat()
            stamp = status.st_size, status.st_mtime_ns
        except OSError:
            stamp = 0, 0  # decoding will say what is wrong
        return _Version((page.id, page.path, page.width, page.height, stamp), self.straightened, page)

    def _load(self, version: _Version) -> Scan:
        from inktune.imaging.crop import halve
        from inktune.imaging.skew import skew_of
        from inktune.project.scans import ScanChanged, page_pixels

        try:
            levels, changed = [page_pixels(self._project, version.page)], ""
        except ScanChanged as error:
            levels, changed = (
                [error.pixels],
                tr("The scan of {page} has changed, so boxes may not fit.", page=version.page.name),
            )
        while max(levels[-1].shape[:2]) > _SMALLEST_LEVEL and min(levels[-1].shape[:2]) > 1:
            levels.append(halve(levels[-1]))
        return Scan(levels, changed, skew_of(levels[0]) if version.straightened else 0.0)

    def _thumbnail(self, key: tuple[str, int]) -> QImage:
        from inktune.imaging.crop import fit_within
        from inktune.imaging.decode import decode

        pixels = decode(self._project.locate(key[0]), key[1], roughly=True)
        return to_image(fit_within(pixels, 2 * THUMBNAIL_SIDE, 2 * THUMBNAIL_SIDE))
