"""PDF pages as pixels, at the resolution of the scan inside them."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from inktune.imaging.frame import Frame, UnreadableScan, check_size
from inktune.translation import tr

_POINTS_PER_INCH = 72
_DPI_WITHOUT_A_SCAN = 200.0
_INSET = 0.05  # of a pixel
_PDFIUM = threading.Lock()  # the library is not thread-safe


def probe(path: Path) -> list[Frame]:
    with _opened(path) as document:
        frames = []
        for index, page in enumerate(document):
            dpi = _scan_dpi(page)
            frames.append(Frame(index, *_size(path, page, dpi), dpi))
            page.close()
        return frames


def render(path: Path, frame: int, dpi: float | None) -> NDArray[np.uint8]:
    import pypdfium2 as pdfium

    with _opened(path) as document:
        page = document[frame]
        width, height = _size(path, page, dpi or _scan_dpi(page))
        bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        # PDFium rounds a picture's edges outwards, and one pixel more blurs the whole scan. So it is drawn just inside.
        across, down = (
            (side - 2 * _INSET) / points for side, points in zip((width, height), page.get_size(), strict=True)
        )
        placing, clip = (
            pdfium.raw.FS_MATRIX(across, 0, 0, down, _INSET, _INSET),
            pdfium.raw.FS_RECTF(0, 0, width, height),
        )
        pdfium.raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, placing, clip, pdfium.raw.FPDF_ANNOT)
        pixels = np.array(bitmap.to_numpy())
        bitmap.close()
        return pixels


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    import pypdfium2 as pdfium  # late, since most projects have no PDF

    try:
        with _PDFIUM, pdfium.PdfDocument(path) as document:
            yield document
    except FileNotFoundError as error:
        raise UnreadableScan.missing(path) from error
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise UnreadableScan(tr("{path} is encrypted. Save a copy without a password.", path=path.name)) from error
        raise UnreadableScan(tr("{path} is damaged, or is not a PDF. Copy it again.", path=path.name)) from error


def _size(path: Path, page: Any, dpi: float) -> tuple[int, int]:
    width, height = (max(1, round(side * dpi / _POINTS_PER_INCH)) for side in page.get_size())
    check_size(path, width, height)
    return width, height


def _scan_dpi(page: Any) -> float:
    """The resolution of the sharpest picture that covers much of the page."""
    import pypdfium2 as pdfium

    found = []
    for picture in page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_IMAGE]):
        square_points, holder = 1.0, picture
        while holder is not None:
            matrix = holder.get_matrix()
            square_points *= abs(matrix.a * matrix.d - matrix.b * matrix.c)
            holder = holder.container
        if square_points > 0.4 * math.prod(page.get_size()):
            found.append(_POINTS_PER_INCH * math.sqrt(math.prod(picture.get_px_size()) / square_points))
    # A picture of a few pixels is a background tint, not a scan.
    return max((dpi for dpi in found if dpi >= 50), default=_DPI_WITHOUT_A_SCAN)
