"""A document's own images, with its text behind them."""

import zlib
from contextlib import nullcontext
from pathlib import Path

import cv2
import numpy as np
import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image

from inktune.events import Job, LeftOut, Pace
from inktune.exchange.documents import Document, Volume
from inktune.exchange.text_layer import TextLayer, remove_hidden_text
from inktune.formats.plain_images import is_plain_image
from inktune.imaging.decode import decode, probe
from inktune.imaging.frame import UnreadableScan
from inktune.project.records import Page
from inktune.translation import tr

_POINTS_PER_INCH = 72
_USUAL_DPI = 200
_LONGEST_SIDE = 14_400  # points; viewers refuse more


def write_pdf(volume: Volume, file: Path, pace: Pace) -> Job:
    """If no scan can be read, no file is written."""
    with pikepdf.new() as pdf:
        layer, written = TextLayer(pdf, volume.pages), list[Document]()
        for document in volume.documents:
            before = len(pdf.pages)
            try:
                yield from _add_document(pdf, layer, document, pace)
                written.append(document)
            except UnreadableScan as error:
                del pdf.pages[before:]
                yield LeftOut(str(document.scan), str(error))
        if written:
            _add_bookmarks(pdf, Volume(written, volume.is_collection))
            pdf.save(file)


def _add_document(pdf: pikepdf.Pdf, layer: TextLayer, document: Document, pace: Pace) -> Job:
    scan = document.scan
    sizes = {frame.index: (frame.width, frame.height) for frame in probe(scan)}
    if any(sizes.get(each.page.frame) != (each.page.width, each.page.height) for each in document.pages):
        raise UnreadableScan(
            tr("{scan} has changed, so its text no longer fits. Put the old scan back.", scan=scan.name)
        )
    try:
        with pikepdf.open(scan) if scan.suffix.lower() == ".pdf" else nullcontext() as source:
            for each in document.pages:
                if source is None:
                    _add_image_page(pdf, scan, each.page)
                else:
                    pdf.pages.append(source.pages[each.page.frame])
                    remove_hidden_text(pdf, pdf.pages[-1])
                page = pdf.pages[-1]
                page.add_overlay(layer.form(each), _visible_area(page))
                page.rotate(90 * each.page.turn, relative=True)
                yield from pace.advance()
    except pikepdf.PdfError as error:
        raise UnreadableScan(
            tr("{scan} is damaged ({error}). Print it to a new PDF.", scan=scan.name, error=error)
        ) from error


def _visible_area(page: pikepdf.Page) -> pikepdf.Rectangle:
    return pikepdf.Rectangle(page.cropbox) & pikepdf.Rectangle(page.mediabox)


def _add_bookmarks(pdf: pikepdf.Pdf, volume: Volume) -> None:
    pdf.docinfo["/Creator"] = "Inktune"
    numbers = range(1, len(pdf.pages) + 1) if volume.is_collection else [page.number for page in volume.pages]
    if unchecked := [str(number) for number, page in zip(numbers, volume.pages, strict=True) if not page.checked]:
        pdf.docinfo["/Subject"] = "Pages not checked: " + ", ".join(unchecked)
    headings = enumerate(map(volume.heading, volume.pages))
    if items := [pikepdf.OutlineItem(heading, index) for index, heading in headings if heading]:
        with pdf.open_outline() as bookmarks:
            bookmarks.root.extend(items)


def _add_image_page(pdf: pikepdf.Pdf, scan: Path, page: Page) -> None:
    with Image.open(scan) as image:
        image.seek(page.frame)
        stated_dpi, is_jpeg = float(image.info.get("dpi", (0,))[0]), image.format in ("JPEG", "MPO")
    # Cameras and screenshots state 72 or 96 whatever they show.
    dpi = stated_dpi if 100 <= stated_dpi <= 2400 else _USUAL_DPI
    scale = min(_POINTS_PER_INCH / dpi, _LONGEST_SIDE / max(page.width, page.height))
    width, height = page.width * scale, page.height * scale
    content = pdf.make_stream(f"q {width:.4f} 0 0 {height:.4f} 0 0 cm /Scan Do Q".encode())
    resources = Dictionary(XObject=Dictionary(Scan=_picture(pdf, scan, page, is_jpeg)))
    sheet = Dictionary(Type=Name.Page, MediaBox=[0, 0, width, height], Contents=content, Resources=resources)
    pdf.pages.append(pikepdf.Page(sheet))


def _picture(pdf: pikepdf.Pdf, scan: Path, page: Page, is_jpeg: bool) -> pikepdf.Object:
    """An upright JPEG goes in byte for byte, and what is not a JPEG without loss."""
    pixels = decode(scan, page.frame)
    is_grey, bits = pixels.ndim == 2, 8
    if is_jpeg:
        content = scan.read_bytes() if is_plain_image(scan) else cv2.imencode(".jpg", pixels)[1].tobytes()
    elif is_grey and not cv2.countNonZero(cv2.inRange(pixels, np.array(1), np.array(254))):
        content, bits = zlib.compress(np.packbits(pixels, axis=1).tobytes()), 1
    else:
        content = zlib.compress((pixels if is_grey else cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)).tobytes(), 3)
    return pdf.make_stream(
        content,
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=page.width,
        Height=page.height,
        BitsPerComponent=bits,
        ColorSpace=Name.DeviceGray if is_grey else Name.DeviceRGB,
        Filter=Name.DCTDecode if is_jpeg else Name.FlateDecode,
    )
