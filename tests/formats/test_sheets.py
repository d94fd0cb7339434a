"""Sheets as people and spreadsheets save them."""

import datetime
import zipfile

import openpyxl
import pytest

from inktune.errors import InktuneError
from inktune.formats.catalogue import ENCODING_ADVICE
from inktune.formats.preview import preview
from tests.formats.material import boxes, bring_in, contents, labelled_folder, line_image, texts, write


@pytest.fixture(autouse=True)
def _images(source):
    for name in "abc":
        line_image(source / f"{name}.png")


@pytest.mark.parametrize(
    "content",
    [
        'file,text\na.png,007\nb.png,"1,5; two"\n',
        'file;text\r\na.png;007\r\n;\r\nb.png;"1,5; two"\r\n',
        'sep=;\nfile;text\na.png;007\nb.png;"1,5; two"\n',
        "Text\tImage Path\n007\ta.png\n1,5; two\tb.png",
        'My labels, May\n\n,File Name , Label,Remark\n,a.png,007,fine\n,b.png,"1,5; two",\n',
        'file,text\na.png,007 \nb.png," 1,5; two"\n',
        'file;text\na.png;="007"\nb.png;"1,5; two"\n',
        'a.png,007\rb.png,"1,5; two"\r',
        '文件名,文本\na,007\nb,"1,5; two"\n',
    ],
)
def test_every_ordinary_way_of_saving_gives_the_same(source, home, content):
    write(source / "labels.csv", content)
    bring_in(home, source)
    assert texts(home) == ["007", "1,5; two"]


@pytest.mark.parametrize(
    ("row", "cause"), [("b.png,one, two", "more cells"), ('b.png,"open', "quotation"), ("b.png,", "no text")]
)
def test_an_ambiguous_row_is_named_and_costs_no_other(source, home, row, cause):
    write(source / "labels.csv", f"file,text\na.png,first\n{row}\nc.png,last\n")
    (entry,) = bring_in(home, source).left_out
    assert "labels.csv, line 3" in entry and cause in entry
    assert texts(home) == ["first", "last"]


def test_a_sheets_scores_and_splits_keep_rows_out_of_training(source, home):
    write(source / "labels.csv", "file;text;Confidence;split\na.png;typed;;\nb.png;guess;0,8;\nc.png;x;;holdout\n")
    (entry,) = bring_in(home, source).left_out
    assert "line 4" in entry and "holdout" in entry
    assert [(box.text, box.confirmed) for box in boxes(home)] == [("typed", True), ("guess", False)]


CORNERS = "0,0,99,0,99,30,0,30"


@pytest.mark.parametrize(
    "rows",
    [
        [f"{CORNERS},007", f"{CORNERS},No. 1, High St"],
        [f"{CORNERS},007,", f"{CORNERS},No. 1, High St"],
        [f"{CORNERS},007,", f"{CORNERS},No. 1, High St,"],
        [f"{CORNERS},007", f'{CORNERS},"No. 1, High St"'],
        [f"{CORNERS},007,".replace(",", ";"), f"{CORNERS},No. 1, High St".replace(",", ";")],
        ['"{}"'.format(row.replace(",", '","')) for row in (f"{CORNERS},007", f"{CORNERS},No. 1, High St")],
        [f"{CORNERS},007 ".replace(",", ", "), f"{CORNERS},No. 1, High St".replace("99", "9.9e+01")],
    ],
)
def test_sroie_boxes_survive_a_spreadsheet(source, home, rows):
    write(source / "a.csv", "\r\n".join(rows))
    assert bring_in(home, source).left_out == []
    assert texts(home) == ["007", "No. 1, High St"]


def test_a_missing_coordinate_does_not_shift_a_number_into_its_place(source, home):
    write(source / "a.csv", f"{CORNERS[1:]},007\n{CORNERS},Street,\n{CORNERS},Town\n")
    assert "line 1" in bring_in(home, source).left_out[0]
    assert texts(home) == ["Street,", "Town"]


@pytest.mark.parametrize("content", ['"a.png"\t"007"\n', "007\ta.png\n", "a.png\t007 \n", "a.png 007\n"])
def test_a_recognition_list_survives_a_spreadsheet_or_an_editor(source, home, content):
    write(source / "rec_gt.txt", content)
    bring_in(home, source)
    assert texts(home) == ["007"]


def test_a_workbook_gives_what_excel_shows_or_names_the_cell(source, home):
    book = openpyxl.Workbook()
    for row in [("file", "text"), ("a.png", 7), ("b.png", datetime.date(2024, 1, 2)), ("c.png", 12.5)]:
        book.active.append(row)
    book.active["B2"].number_format, book.active["B4"].number_format = "000", "0.00"
    book.save(source / "labels.xlsx")
    (entry,) = bring_in(home, source).left_out
    assert texts(home) == ["007", "12.50"]
    assert "B3" in entry and "Format it as Text" in entry


@pytest.mark.parametrize(("encoding", "text"), [("gb18030", "发票金额"), ("cp1252", "Größe 5 €"), ("utf-16", "发票 ß")])
def test_another_encoding_is_asked_for_and_never_guessed(source, home, encoding, text):
    file = write(source / "labels.csv", f"file,text\r\na.png,{text}\r\n".encode(encoding))
    (entry,) = bring_in(home, source).left_out
    assert entry.endswith(ENCODING_ADVICE)
    assert texts(home) == []
    assert preview(file, encoding).startswith(f"a.png,{text}")
    bring_in(home, source, encoding=encoding)
    assert texts(home) == [text]


def test_a_chosen_encoding_does_not_garble_a_utf8_file(source, home):
    write(source / "labels.csv", "file,text\na.png,Größe\n")
    assert "would garble" in bring_in(home, source, encoding="cp1252").left_out[0]
    assert texts(home) == []


def test_a_zip_from_chinese_windows_has_its_own_names_and_ppocrlabels_utf8(tmp_path, home):
    folder = labelled_folder(tmp_path / "scans", 发票=["金额"])
    with zipfile.ZipFile(file := tmp_path / "scans.zip", "w") as archive:
        archive.write(folder / "Label.txt", "Label.txt")
        archive.write(folder / "发票.png", "@@@@.png")
    write(file, file.read_bytes().replace(b"@@@@.png", "发票.png".encode("gbk")))
    with pytest.raises(InktuneError, match="names of its files are not UTF-8"):
        bring_in(home, file)
    bring_in(home, file, encoding="gb18030")
    assert [page.name for page in contents(home)] == ["发票.png"]
    assert texts(home) == ["金额"]


@pytest.mark.parametrize(
    ("word", "of_names", "of_text", "chosen"),
    [
        ("März", "cp850", "cp1252", "cp1252"),
        ("发票", "gbk", "utf-8", "gb18030"),
        ("发票", "utf-8", "gbk", "gb18030"),
    ],
)
def test_one_choice_of_encoding_reads_a_zips_names_and_its_sheet(
    source, tmp_path, home, word, of_names, of_text, chosen
):
    name = word.encode(of_names)
    with zipfile.ZipFile(file := tmp_path / "scans.zip", "w") as archive:
        archive.writestr("lines\\", b"")  # a folder, as PowerShell writes it
        archive.write(source / "a.png", f"lines\\{'@' * len(name)}.png")
        archive.writestr("labels.csv", f"file,text\nlines/{word}.png,{word}\n".encode(of_text))
    write(file, file.read_bytes().replace(b"@" * len(name) + b".png", name + b".png"))
    assert bring_in(home, file, encoding=chosen).left_out == []
    assert [(page.name, box.text) for page, (box,) in contents(home).items()] == [(f"{word}.png", word)]


@pytest.mark.parametrize(("content", "cause"), [("", "is empty"), (",\r\n", "is empty"), ("file,text\n", "no rows")])
def test_a_sheet_with_no_labels_is_in_the_account(source, home, content, cause):
    write(source / "labels.csv", content)
    (entry,) = bring_in(home, source).left_out
    assert cause in entry
