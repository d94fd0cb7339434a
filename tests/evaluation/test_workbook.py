import csv
import json
import shutil
import subprocess
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from inktune import api
from inktune.evaluation.cells import storable
from inktune.project.edits import change_boxes
from inktune.project.labelling import type_text
from tests.evaluation.material import AWKWARD, reviewed_project
from tests.pages import LINES, make_project, texts


def report(folder, view=None, name="report.xlsx"):
    api.finish(api.export_report(folder, None, folder / name, view))
    return folder / name


def with_corrections(file, corrections, change=lambda rows: rows[::-1]):
    """As a colleague would: typed beside the ground truth, and then sorted."""
    sheet = (book := openpyxl.load_workbook(file))["Lines"]
    header, *rows = map(list, sheet.iter_rows(values_only=True))
    for row in rows:
        row[header.index("Correction")] = corrections.get(row[1])
    for cells, values in zip(sheet.iter_rows(min_row=2), change(rows), strict=True):
        for cell, value in zip(cells, values, strict=True):
            cell.value = value
            if isinstance(value, str):
                cell.data_type = "s"
    book.save(file)
    return file


def plain(text):
    """openpyxl leaves this one of the format's escapes in place."""
    return text.replace("_x005F_", "_")


@pytest.fixture
def folder(tmp_path):
    return reviewed_project(tmp_path / "project", LINES, [(text.replace("e", "c"), text) for text in LINES])


def test_labels_and_readings_stay_text_in_every_report(tmp_path):
    folder = reviewed_project(tmp_path, AWKWARD, [(text, f"{text}x", "?") for text in AWKWARD])
    view = api.View(sort=api.Sort.PAGE)
    sheet = openpyxl.load_workbook(report(folder, view))["Lines"]
    for column, ending in (("B", ""), ("C", ""), ("F", "x")):
        assert [plain(cell.value) for cell in sheet[column][1:]] == [storable(text) + ending for text in AWKWARD]
        assert {(cell.data_type, cell.hyperlink) for cell in sheet[column][1:]} == {("s", None)}
    assert [(cell.value, cell.number_format) for cell in sheet["L"][:2]] == [("Correction", "@"), (None, "@")]
    assert api.finish(api.read_corrections(folder, folder / "report.xlsx")).result["left_out"] == []

    assert [row["truth"] for row in json.loads(report(folder, view, "r.json").read_bytes())["rows"]] == list(AWKWARD)
    with report(folder, view, "r.csv").open(encoding="utf-8-sig", newline="") as stream:
        truths = [row["truth"] for row in csv.DictReader(stream)]
    assert truths[:7] == [f"'{text}" for text in AWKWARD[:7]] and truths[7:9] == list(AWKWARD[7:9])


def test_differences_are_coloured_and_pictures_lie_inside_their_cells(tmp_path):
    folder = reviewed_project(tmp_path, ["tea", "rum"], [["tee"], ["rm"]])
    book = openpyxl.load_workbook(report(folder), rich_text=True)
    sheet = book["Lines"]

    coloured = [
        [run.text for run in cell.value if getattr(run, "font", None) and run.font.b] for cell in sheet["C"][1:]
    ]
    assert coloured == [["e"], ["m"]]
    anchors = [picture.anchor for picture in sheet._images]
    assert [(a._from.row, a.to.row, a._from.col, a.to.col, a.editAs) for a in anchors] == [
        (n, n, 0, 0, None) for n in (1, 2)
    ]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", "A1:K3")
    assert book.sheetnames == ["Summary", "Lines", "Confusions", "By character", "By length", "Accepting"]
    assert len(book["Summary"]._charts) == 2


def test_rationed_pictures_go_to_the_worst_lines_and_the_sheet_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("inktune.evaluation.workbook.MAX_PICTURES", 1)
    folder = reviewed_project(tmp_path, ["a", "bbb", "c"], [["a"], ["xxx"], ["x"]])
    sheet = openpyxl.load_workbook(report(folder, api.View(sort=api.Sort.PAGE)))["Lines"]

    assert [picture.anchor._from.row for picture in sheet._images] == [2]
    assert "the worst 1 lines only" in sheet["A1"].value


def test_corrections_are_previewed_and_taken_after_sorting(folder):
    file = with_corrections(report(folder), {LINES[0]: "007", LINES[2]: "=3/4 "})
    preview = api.finish(api.read_corrections(folder, file)).result
    assert sorted(each["text"] for each in preview["corrections"]) == ["007", "=3/4"]
    assert texts(folder) == list(LINES)

    api.finish(api.read_corrections(folder, file, apply=True))
    assert texts(folder) == ["007", LINES[1], "=3/4"]
    assert api.finish(api.read_corrections(folder, file)).result["corrections"] == []


def test_a_line_changed_since_the_export_is_shown_and_kept(folder):
    file = with_corrections(report(folder), dict.fromkeys(LINES, "theirs"))
    with api.Project(folder) as project:
        first, second, _ = project.boxes(1)
        project.apply(type_text(first, "mine") + change_boxes("Turn", [second], angle=180))
    done = api.finish(api.read_corrections(folder, file, apply=True))

    assert "now “mine”" in done.summary and texts(folder) == ["mine", LINES[1], "theirs"]
    api.finish(api.read_corrections(folder, file, apply=True, overwrite=True))
    assert texts(folder) == ["theirs"] * 3


@pytest.mark.parametrize(
    ("typed", "change", "cause"),
    [
        (
            "new",
            lambda rows: [[*a[:-1], b[-1]] for a, b in zip(rows, rows[1:] + rows[:1], strict=True)],
            "sorted apart",
        ),
        (None, lambda rows: [[row[0], "retyped", *row[2:]] for row in rows], "Type only under Correction"),
        ("new", lambda rows: [[*row[:-1], None] for row in rows], "Key is missing"),
        (date(2024, 3, 4), list, "not as typed"),
        ("x" * 10_001, list, "at most 10,000"),
    ],
)
def test_a_correction_that_could_land_wrongly_is_refused(folder, typed, change, cause):
    file = with_corrections(report(folder), {LINES[0]: typed}, change)
    result = api.finish(api.read_corrections(folder, file, apply=True)).result
    assert cause in result["left_out"][0]["reason"] and texts(folder) == list(LINES)


def test_another_projects_report_changes_nothing(folder, tmp_path):
    other = make_project(tmp_path / "other", confirmed=True)
    done = api.finish(api.read_corrections(other, with_corrections(report(folder), {LINES[0]: "x"}), apply=True))
    assert "not in this project" in done.result["left_out"][0]["reason"] and texts(other) == list(LINES)


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_corrections_survive_libreoffice(tmp_path):
    folder = reviewed_project(tmp_path, AWKWARD, [["?"]] * len(AWKWARD))
    file = with_corrections(report(folder), {"007": "0070", "1E5": "1/2"})
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "saved", file], check=True
    )
    result = api.finish(api.read_corrections(folder, tmp_path / "saved" / file.name, apply=True)).result

    assert result["left_out"] == []
    assert texts(folder) == [{"007": "0070", "1E5": "1/2"}.get(text, text) for text in AWKWARD]


def test_a_workbook_that_excel_holds_survives(folder, monkeypatch):
    before = report(folder).read_bytes()

    def refuse(*_):
        raise PermissionError(13, "The process cannot access the file")  # as Windows does

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(api.InktuneError, match=r"report\.xlsx could not be replaced. Close the program"):
        report(folder, api.View(show=api.Show.FIXED))
    assert (folder / "report.xlsx").read_bytes() == before and not list(folder.glob(".partial*"))


@pytest.mark.usefixtures("installed_models")
def test_every_line_is_scored_once_or_reported(tmp_path):
    make_project(tmp_path, 3, confirmed=True)
    (tmp_path / "page-2.png").write_text("spoilt")
    result = api.finish(api.evaluate(tmp_path, ["PP-OCRv6_small_rec"], xlsx=tmp_path / "report.xlsx")).result
    book = openpyxl.load_workbook(tmp_path / "report.xlsx")

    assert (result["models"][0]["samples"], len(result["left_out"])) == (6, 3)
    assert sorted(cell.value for cell in book["Lines"]["B"][1:]) == sorted(2 * LINES)
    assert book["Left out"].max_row == 4
