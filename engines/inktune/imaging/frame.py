"""What is known of a scan before it is decoded."""

from pathlib import Path

import msgspec

from inktune.errors import InktuneError
from inktune.limits import MAX_PIXELS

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
        return cls(f"{path} is missing. Put it back, or relink the project's scans.")


def check_size(path: Path, width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise UnreadableScan(
            f"{path.name} has {width:,} x {height:,} pixels, past the limit of "
            f"{MAX_PIXELS // 1_000_000} megapixels. Scale it down or cut it into parts."
        )
