"""What is known of a scan before it is decoded."""

from pathlib import Path

import msgspec

from inktune.errors import InktuneError
from inktune.limits import MAX_PIXELS
from inktune.translation import tr

SCAN_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".tif", ".tiff", ".webp", ".bmp", ".pdf")


class Frame(msgspec.Struct, frozen=True):
    """One page of a file."""

    index: int
    width: int
    height: int
    dpi: float | None = None  # PDF pages only


class UnreadableScan(InktuneError):
    @classmethod
    def missing(cls, path: Path) -> "UnreadableScan":
        return cls(tr("{path} is missing. Put it back, or relink the project's scans.", path=path))


def check_size(path: Path, width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise UnreadableScan(
            tr(
                "{path} has {width:,} x {height:,} pixels, past the limit of {max_pixels} megapixels. "
                "Scale it down or cut it into parts.",
                path=path.name,
                width=width,
                height=height,
                max_pixels=MAX_PIXELS // 1000000,
            )
        )
