import openpyxl
import pytest

from inktune import api
from tests.pages import LINES, make_project

pytestmark = pytest.mark.usefixtures("installed_models")


def report(folder):
    job = api.evaluate(folder, ["PP-OCRv6_small_rec"], xlsx=folder / "report.xlsx")
    return api.finish(job).result, openpyxl.load_workbook(folder / "report.xlsx")


def test_labels_and_readings_stay_text(tmp_path):
    lines = ("=1+1", "+49 30", "@SUM(A1)", "#N/A", "007", "1E5", "3/4", "<b>")
    _, book = report(make_project(tmp_path, 1, lines, confirmed=True, size=(400, 720)))
    truths, readings = book["Lines"]["B"][1:], book["Lines"]["C"][1:]

    assert sorted(cell.value for cell in truths) == sorted(lines)
    assert {cell.data_type for cell in truths + readings} == {"s"}
    assert len(book["Lines"]._images) == len(lines)


def test_every_line_is_scored_once_or_reported(tmp_path):
    make_project(tmp_path, 3, confirmed=True)
    (tmp_path / "page-2.png").write_text("spoilt")
    result, book = report(tmp_path)

    assert (result["models"][0]["samples"], len(result["left_out"])) == (6, 3)
    assert sorted(cell.value for cell in book["Lines"]["B"][1:]) == sorted(2 * LINES)
    assert book["Left out"].max_row == 4
