"""The one decoder. Everything that shows, reads or trains on a page gets its pixels here."""

import math
import mmap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import simplejpeg
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from inktune.imaging import pdf
from inktune.imaging.frame import Frame, UnreadableScan, check_size
from inktune.translation import tr

Pixels = NDArray[np.uint8]  # height x width for a grey page, height x width x 3 (BGR) for a colour one

_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP")
_NEW_SUBFILE_TYPE, _IS_THUMBNAIL = 254, 1
_BAND_ROWS = 128
_ROUGH_DPI, _ROUGH_SIZE = 24, (200, 200)
Image.MAX_IMAGE_PIXELS = None  # check_size holds our own limit


def probe(path: Path) -> list[Frame]:
    """The pages in a file, from its headers alone."""
    if path.suffix.lower() == ".pdf":
        return pdf.probe(path)
    with _opened(path) as image:
        frames = []
        for index in range(getattr(image, "n_frames", 1) if image.format == "TIFF" else 1):
            image.seek(index)
            check_size(path, *image.size)
            if not (index and image.getexif().get(_NEW_SUBFILE_TYPE, 0) & _IS_THUMBNAIL):
                frames.append(Frame(index, *_upright_size(image)))
        return frames


def decode(path: Path, frame: int = 0, dpi: float | None = None, *, roughly: bool = False) -> Pixels:
    """A page with its EXIF orientation applied. `dpi` is what `probe` gave for a PDF page.

    `roughly` is for thumbnails: the page may come smaller where that is quicker.
    """
    if path.suffix.lower() == ".pdf":
        return pdf.render(path, frame, _ROUGH_DPI if roughly else dpi)
    with _opened(path) as image:
        image.seek(frame)
        check_size(path, *image.size)
        if roughly:
            image.draft(None, _ROUGH_SIZE)
        elif (pixels := _plain_jpeg(path, image)) is not None:
            return pixels
        ImageOps.exif_transpose(image, in_place=True)
        return _to_pixels(image)


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    if path.is_dir():
        raise UnreadableScan(tr("{path} is a folder. Give the scans that are in it.", path=path))
    try:
        # Given a name, Pillow maps uncompressed TIFFs into memory and gets their orientation wrong.
        with path.open("rb") as file, Image.open(file, formats=_FORMATS) as image:
            yield image
    except FileNotFoundError as error:
        raise UnreadableScan.missing(path) from error
    except UnidentifiedImageError as error:
        raise UnreadableScan(
            tr(
                "{path} is damaged, or is not a JPEG, PNG, TIFF, WebP or BMP image. Scan or copy it again.",
                path=path.name,
            )
        ) from error
    except (OSError, SyntaxError, ValueError, EOFError, TypeError) as error:
        raise UnreadableScan(
            tr("{path} cannot be read ({error}). Scan or copy it again.", path=path.name, error=error)
        ) from error


def _upright_size(image: Image.Image) -> tuple[int, int]:
    # Pillow's TIFF reader has already swapped the sides, and its PNG reader would decode to look for EXIF.
    if image.format == "TIFF":
        return image.size
    return (image.height, image.width) if orientation(image) in (5, 6, 7, 8) else image.size


def orientation(image: Image.Image) -> object:
    return Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)


def _plain_jpeg(path: Path, image: Image.Image) -> Pixels | None:
    """Pillow's pixels in less than half the time. Whatever is unusual or flawed is left to Pillow."""
    if image.format != "JPEG" or image.mode not in ("L", "RGB") or orientation(image) != 1:
        return None
    grey = image.mode == "L"
    pixels = _blank((image.height, image.width) if grey else (image.height, image.width, 3))
    try:
        simplejpeg.decode_jpeg(path.read_bytes(), "GRAY" if grey else "BGR", buffer=pixels.reshape(-1))
    except ValueError:
        return None
    return pixels


def _blank(shape: tuple[int, ...]) -> Pixels:
    """Mapped, since the heap would keep the memory of every page that a thread has let go."""
    return np.frombuffer(mmap.mmap(-1, math.prod(shape), access=mmap.ACCESS_COPY), np.uint8).reshape(shape)


def _to_pixels(image: Image.Image) -> Pixels:
    """Band by band, since each conversion makes a copy and a page may have hundreds of megapixels."""
    tops = range(0, image.height, _BAND_ROWS)

    def band(top: int) -> Image.Image:
        return image.crop((0, top, image.width, min(top + _BAND_ROWS, image.height)))

    white = 0
    if image.mode.startswith(("I", "F")):
        # Scanners put 10 to 16 bits in these, so white is wherever the values end.
        brightest = max(float(np.asarray(band(top)).max()) for top in tops)
        white = 2 ** max(8, int(brightest).bit_length()) - 1 if brightest > 1 else 1
    first = _convert(band(0), white)
    pixels = _blank((image.height, *first.shape[1:]))
    for top in tops:
        pixels[top : top + _BAND_ROWS] = _convert(band(top), white) if top else first
    return pixels


def _convert(image: Image.Image, white: int) -> Pixels:
    if white:
        return np.asarray(np.multiply(np.asarray(image).clip(min=0), 255 / white, dtype=np.float32).round(), np.uint8)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    if image.mode in ("1", "L"):
        return np.asarray(image.convert("L") if image.mode == "1" else image)
    colour = image if image.mode == "RGB" else image.convert("RGB")
    return np.frombuffer(colour.tobytes("raw", "BGR"), np.uint8).reshape(image.height, image.width, 3)
