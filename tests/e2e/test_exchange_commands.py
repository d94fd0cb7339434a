"""Import, export and teamwork through the `inktune` command."""

import json

import pypdfium2 as pdfium
import pytest
from PIL import Image

from inktune_app.cli.main import main
from tests.formats.material import change, labelled_folder, texts, write
from tests.pages import LINES, print_page


@pytest.fixture
def inktune(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, fails=False):
        assert main([*command.split(), "--json"]) == fails
        printed = capfd.readouterr()
        return printed.err if fails else json.loads(printed.out)

    return run


def test_labels_go_in_and_out(inktune, tmp_path):
    labelled_folder(tmp_path / "scans", a=["one", "two"])
    assert inktune("import p scans --split val --complete")["boxes"] == 2
    info = inktune("info p")
    assert (info["complete"], info["splits"]["val"]) == (1, {"pages": 1, "confirmed": 2})
    assert inktune("export p out --format rec")["boxes"] == 2
    assert "not empty" in inktune("export p out --format rec", fails=True)
    assert list(inktune("export p text --format xlsx")["files"]) == ["a.xlsx"]
    assert "does not exist" in inktune("import p nowhere", fails=True)


def test_a_team_works_without_a_window(inktune, tmp_path):
    labelled_folder(tmp_path / "scans", a=["one"], b=["two"], c=["three"])
    inktune("import mine scans")
    assert inktune("hand-out mine out.inktune --pages 2 c*")["pages"] == 2
    inktune("unpack out.inktune theirs")
    change(tmp_path / "theirs", "two", text="theirs")
    change(tmp_path / "mine", "two", text="mine")
    inktune("hand-back theirs back.inktune")
    (conflict,) = inktune("merge mine back.inktune")["conflicts"]
    assert inktune(f"merge mine back.inktune --theirs {conflict['key']}")["conflicts"] == []
    inktune("pack mine all.inktune")
    inktune("unpack all.inktune copy")
    assert texts(tmp_path / "copy") == ["one", "theirs", "three"]


def test_read_writes_a_searchable_pdf_in_page_order_and_names_what_it_cannot_read(inktune, tmp_path, installed_models):
    print_page(tmp_path / "1.png")
    print_page(tmp_path / "2.png", ["Second page"])
    pages = [Image.open(tmp_path / f"{number}.png") for number in (1, 2)]
    pages[0].save(tmp_path / "letter.tif", save_all=True, append_images=pages[1:])
    write(tmp_path / "broken.png", "no image")
    entries = inktune("read letter.tif broken.png --format pdf --out out")
    assert [(entry.get("page"), "error" in entry) for entry in entries] == [(1, False), (2, False), (None, True)]
    with pdfium.PdfDocument(tmp_path / "out" / "letter.pdf") as pdf:
        assert [page.get_textpage().get_text_range().splitlines() for page in pdf] == [[*LINES], ["Second page"]]
        assert pdf.get_metadata_value("Subject") == "Pages not checked: 1, 2"


def test_a_transcript_is_matched_with_its_pages_lines(inktune, tmp_path, installed_models):
    print_page(tmp_path / "scans" / "a.png")
    write(tmp_path / "scans" / "a.txt", "INVOICE 2041 Green Tea 12,50\nTOTAL 12,50\n")
    inktune("import p scans")
    inktune("prelabel p")
    assert texts(tmp_path / "p") == ["INVOICE 2041", "Green Tea 12,50", "TOTAL 12,50"]
