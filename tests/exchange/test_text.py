"""The text itself: plain, JSON, Excel and searchable PDF."""

import json

import numpy as np
import openpyxl
import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw, ImageFont

from inktune.errors import InktuneError
from inktune.events import Finished
from inktune.exchange.text import export_text, written_to
from inktune.imaging import fonts, geometry
from inktune.imaging.decode import decode, probe
from inktune.imaging.geometry import rectangle
from inktune.project.records import Box, Origin
from tests.formats.material import Outcome, add_page, files, scan, slot, typed

LINES = ["Invoice No. 4711 for Größe", "发票金额合计人民币"]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def documents(tmp_path):
    """A TIFF of three pages, added out of order, and two images of one name."""
    home, pages = tmp_path / "project", [Image.open(scan(tmp_path / f"{'p' * n}.png")) for n in (1, 2, 3)]
    pages[0].save(tmp_path / "book.tif", save_all=True, append_images=pages[1:])
    add_page(home, tmp_path / "book.tif", typed("guess", confirmed=False, origin=Origin.MODEL), frame=1)
    add_page(home, tmp_path / "book.tif", typed("=1+1", "###", "007"), frame=0)
    add_page(home, tmp_path / "book.tif", typed("unseen", origin=Origin.BULK), frame=2)
    add_page(home, scan(tmp_path / "x" / "a.png"), typed("x"))
    add_page(home, scan(tmp_path / "y" / "a.png"), typed("y"))
    return home


def test_plain_text_is_one_file_a_document_and_names_unchecked_pages(documents, out):
    outcome = Outcome(export_text(documents, out, "txt"))
    assert files(out) == {
        "book.txt": b"=1+1\n007\n\f[Page 2: not checked]\nguess\n\f[Page 3: not checked]\nunseen\n",
        "a.txt": b"x\n",
        "a-2.txt": b"y\n",
    }
    assert outcome.result["unchecked"] == ["book.tif, page 2", "book.tif, page 3"]


def test_sorting_reads_by_place_and_keeps_a_row_together(tmp_path, out):
    places = {"last": slot(1), "2.50": rectangle(400, 22, 480, 52), "Tea": slot(0)}
    drawn = [Box(points=points, text=text, confirmed=True) for text, points in places.items()]
    add_page(tmp_path / "project", scan(tmp_path / "a.png"), drawn)
    Outcome(export_text(tmp_path / "project", out, "txt", sort=True))
    assert files(out) == {"a.txt": b"Tea 2.50\nlast\n"}


def test_json_has_each_pages_boxes(documents, out):
    Outcome(export_text(documents, out, "json"))
    pages = json.loads((out / "book.json").read_bytes())["pages"]
    assert [(page["page"], page["checked"]) for page in pages] == [(1, True), (2, False), (3, False)]
    assert [(box["text"], box["points"][0]) for box in pages[1]["boxes"]] == [("guess", [20, 20])]


def test_excel_holds_labels_as_text(documents, out):
    Outcome(export_text(documents, out, "xlsx"))
    book = openpyxl.load_workbook(out / "book.xlsx")
    assert [(cell.value, cell.data_type) for cell in book["Text"]["C"][1:3]] == [("=1+1", "s"), ("007", "s")]
    assert [cell.value for cell in book["Pages"]["C"][1:]] == ["checked", "not checked", "not checked"]


def test_a_pdf_has_the_documents_own_pages_and_marks_the_unchecked(documents, out, tmp_path):
    Outcome(export_text(documents, out, "pdf"))
    with pikepdf.open(out / "book.pdf") as pdf, pdf.open_outline() as marks:
        assert pdf.check_pdf_syntax() == []
        assert [mark.title for mark in marks.root] == ["Page 2: not checked", "Page 3: not checked"]
    for frame in range(3):
        assert np.array_equal(decode(out / "book.pdf", frame)[..., 0], decode(tmp_path / "book.tif", frame))


def test_a_missing_scan_costs_its_own_pdf(documents, out, tmp_path):
    (tmp_path / "book.tif").unlink()
    assert "book.tif is missing" in Outcome(export_text(documents, out, "pdf")).left_out[0]
    assert files(out).keys() == {"a.pdf", "a-2.pdf"}


def test_a_project_with_no_text_is_told_to_read_first(tmp_path, out):
    add_page(tmp_path / "project", scan(tmp_path / "a.png"), [])
    with pytest.raises(InktuneError, match="Pre-label"):
        Outcome(export_text(tmp_path / "project", out, "txt"))
    assert not out.exists()


def printed(angle=0):
    """A page, the box of each line, and the middle of each letter's ink."""
    image = Image.new("L", (900, 900), 255)
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(fonts.font_file(fonts.CJK), 40)
    boxes, middles = [], []
    for text, top in zip(LINES, (300, 500), strict=True):
        pen.text((200, top), text, font=font)
        left, upper, right, lower = pen.textbbox((200, top), text, font=font)
        outline = geometry.rotate(rectangle(left, upper, right, lower), angle, (450, 450))
        boxes.append(Box(points=outline, angle=angle, text=text, confirmed=True))
        along = (200 + font.getlength(text[:i]) + font.getlength(c) / 2 for i, c in enumerate(text) if c != " ")
        middles += geometry.rotate([(x, (upper + lower) / 2) for x in along], angle, (450, 450))
    return image.rotate(-angle, fillcolor=255), boxes, middles


def selectable(file):
    """What a viewer selects, and where each letter is in the pixels of the rendered page."""
    (frame,) = probe(file)
    with pdfium.PdfDocument(file) as document:
        page = document[0]
        text, to_pixels = page.get_textpage(), pdfium.PdfPosConv(page, (0, 0, frame.width, frame.height, 0))
        middles = []
        for index in range(text.count_chars()):
            if text.get_text_range(index, 1).strip():
                left, bottom, right, top = text.get_charbox(index, loose=True)
                middles.append(to_pixels.to_bitmap((left + right) / 2, (bottom + top) / 2))
        return [row.strip() for row in text.get_text_range().splitlines() if row.strip()], middles


def assert_text_lies_over_ink(file, middles):
    lines, found = selectable(file)
    assert lines == LINES
    assert np.linalg.norm(np.subtract(found, middles), axis=1).max() < 12  # of letters 40 pixels high


@pytest.mark.parametrize("angle", [0, 7, 90])
@pytest.mark.parametrize("suffix", [".png", ".jpg", ".pdf"])
def test_selected_text_lies_over_its_ink(tmp_path, out, angle, suffix):
    image, boxes, middles = printed(angle)
    image.save(file := tmp_path / f"a{suffix}", resolution=200)
    add_page(tmp_path / "project", file, boxes)
    Outcome(export_text(tmp_path / "project", out, "pdf"))
    assert_text_lies_over_ink(out / "a.pdf", middles)
    assert np.abs(decode(out / "a.pdf")[..., 0].astype(int) - image).mean() < 1


def test_so_it_does_on_a_rotated_and_cropped_pdf_page(tmp_path, out):
    image, boxes, middles = printed()
    framed = Image.new("L", (1100, 1000), 255)
    framed.paste(image.rotate(90), (200, 0))
    framed.save(tmp_path / "plain.pdf", resolution=72)
    with pikepdf.open(tmp_path / "plain.pdf") as pdf:
        pdf.pages[0].CropBox, pdf.pages[0].Rotate = [200, 100, 1100, 1000], 90
        pdf.save(tmp_path / "a.pdf")
    add_page(tmp_path / "project", tmp_path / "a.pdf", boxes)
    Outcome(export_text(tmp_path / "project", out, "pdf"))
    assert_text_lies_over_ink(out / "a.pdf", middles)


def test_a_page_turned_in_the_project_is_turned_in_the_pdf(tmp_path, out):
    image, boxes, _ = printed(270)
    image.save(tmp_path / "a.png")
    add_page(tmp_path / "project", tmp_path / "a.png", boxes, turn=1)
    Outcome(export_text(tmp_path / "project", out, "pdf"))
    assert_text_lies_over_ink(out / "a.pdf", printed()[2])


def test_an_earlier_reading_is_taken_out_of_a_pdf(tmp_path, out):
    image, boxes, middles = printed()
    image.save(tmp_path / "a.png")
    add_page(tmp_path / "first", tmp_path / "a.png", typed("misread"))
    Outcome(export_text(tmp_path / "first", tmp_path / "earlier", "pdf"))
    add_page(tmp_path / "second", tmp_path / "earlier" / "a.pdf", boxes)
    Outcome(export_text(tmp_path / "second", out, "pdf"))
    assert_text_lies_over_ink(out / "a.pdf", middles)


def test_only_confirmed_lines_go_into_one_file_under_their_pages_names(documents, out):
    outcome = Outcome(export_text(documents, out, "txt", confirmed_only=True, one_file=True))
    assert files(out)["project.txt"].decode().split("\f") == [
        "[book.tif]\n=1+1\n007\n",
        "[book.tif, page 2: not checked]\n",
        "[book.tif, page 3: not checked]\nunseen\n",
        "[a.png]\nx\n",
        "[a.png]\ny\n",
    ]
    assert len(files(out)) == 1 and "Left out 1 suggestion " in outcome.notes


def test_one_sheet_or_json_file_names_each_document(documents, tmp_path):
    for format in ("xlsx", "json"):
        Outcome(export_text(documents, tmp_path / format, format, one_file=True))
    rows = [row[:4] for row in openpyxl.load_workbook(tmp_path / "xlsx" / "project.xlsx")["Text"].values]
    assert (rows[0], rows[3], rows[-1]) == (
        ("File", "Page", "Line", "Text"),
        ("book.tif", 2, 1, "guess"),
        ("a.png", 1, 1, "y"),
    )
    entries = json.loads((tmp_path / "json" / "project.json").read_bytes())
    assert [(each["image"], len(each["pages"])) for each in entries] == [("book.tif", 3), ("a.png", 1), ("a.png", 1)]


def test_one_pdf_holds_every_scan_that_can_be_read(documents, tmp_path, out):
    Image.open(scan(tmp_path / "z.png")).save(tmp_path / "z.pdf")
    add_page(documents, tmp_path / "z.pdf", typed("z"))
    (tmp_path / "x" / "a.png").unlink()
    [left_out] = Outcome(export_text(documents, out, "pdf", one_file=True)).left_out
    with pdfium.PdfDocument(out / "project.pdf") as pdf:
        assert [page.get_textpage().get_text_range() for page in pdf][1:] == ["guess", "unseen", "y", "z"]
        assert [each.get_title() for each in pdf.get_toc()][-2:] == ["a.png", "z.pdf, page 1"]
    assert "is missing" in left_out and decode(out / "project.pdf", 4).std() > 20


def test_what_was_read_goes_into_one_file_too(tmp_path, out):
    entries = [{"image": str(scan(tmp_path / f"{n}.png")), "boxes": [{"points": slot(0), "text": n}]} for n in "ab"]
    Outcome(written_to(iter([Finished("", entries)]), out, "txt", one_file=True))
    assert files(out) == {"out.txt": b"[a.png: not checked]\na\n\f[b.png: not checked]\nb\n"}
