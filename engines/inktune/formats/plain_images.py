"""Which scans can be handed to another program as they are."""

from pathlib import Path

from PIL import Image

from inktune.imaging.decode import orientation
from inktune.project.records import Page

_FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".bmp": "BMP"}


def is_plain_image(scan: Path, page: Page | None = None) -> bool:
    """Whether every program sees the pixels that we do: no EXIF turn, no odd depth, no further pages."""
    if not (expected := _FORMATS.get(scan.suffix.lower())):
        return False
    try:
        with Image.open(scan, formats=[expected]) as image:
            return (
                image.mode in ("1", "L", "P", "RGB")
                and not image.has_transparency_data
                and orientation(image) == 1
                and (page is None or image.size == (page.width, page.height))
            )
    except (OSError, SyntaxError, ValueError):
        return False  # the decoder will say what is wrong
