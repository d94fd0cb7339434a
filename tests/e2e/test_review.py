import openpyxl
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent, QTextDocument
from PySide6.QtWidgets import QApplication, QDialog, QToolTip

from inktune_app.review.crops import Wanted
from tests.evaluation.material import AWKWARD, reviewed_project
from tests.evaluation.test_workbook import with_corrections
from tests.pages import make_project, texts


@pytest.fixture
def folder(tmp_path):
    return reviewed_project(tmp_path / "p", ["tee", "rum", "oak"], [("tea", "tea"), ("run", "rum"), ("oak", "oak")])


@pytest.fixture
def review(user, folder):
    user.open(folder)
    return user.visit("Review")


def listed(review):
    return [review.table.cell_text(row, 1) for row in range(len(review.table.rows))]


def test_a_label_is_corrected_in_place_and_the_scores_follow(user, review, folder):
    assert review.scores.table.cells[1][1].startswith("11.1%")
    review.table.setFocus()
    user.retype("tea")
    user.press("Return")
    assert texts(folder)[0] == listed(review)[0] == "tea" and review.isVisible()
    assert review.scores.table.cells[1][1].startswith("0.00%") and not user.window.session.jobs

    user.retype("never mind")
    user.press("Esc", "Ctrl+Z")
    assert texts(folder)[0] == "tee" and review.scores.table.cells[1][1].startswith("11.1%")


def test_what_is_being_typed_survives_closing(user, review, folder):
    review.table.setFocus()
    user.retype("tea")
    user.window.close_project()
    assert texts(folder)[0] == "tea"


def test_a_confusion_leads_to_its_lines_and_only_those_are_exported(user, review, tmp_path):
    review.tabs.setCurrentIndex(1)
    assert "1 error in 1 line would slip through" in review.tabs.failures.answer.text()
    review.tabs.failures.confusions.setFocus()
    review.tabs.failures.confusions.selectRow(0)
    user.press("Return")
    assert listed(review) == ["tee"]

    user.click("Export only these")
    user.will_answer(tmp_path / "some")
    user.click("Export to Excel")
    user.wait_for_jobs()
    assert [cell.value for cell in openpyxl.load_workbook(tmp_path / "some.xlsx")["Lines"]["B"][1:]] == ["tee"]


def test_corrections_from_excel_are_previewed_and_a_changed_label_is_kept(user, review, folder, tmp_path):
    user.will_answer(file := tmp_path / "report.xlsx")
    user.click("Export to Excel")
    user.wait_for_jobs()
    with_corrections(file, {"tee": "theirs", "oak": "007"})
    review.table.setFocus()
    user.retype("mine")
    user.press("Return")
    user.will_answer(file)
    user.choose("Read corrections")
    user.wait(lambda: review.findChild(QDialog, "") and hasattr(QApplication.activeModalWidget(), "take"))

    dialog = QApplication.activeModalWidget()
    assert [dialog.table.cell_text(0, column) for column in (0, 2, 3, 4)] == ["", "tee", "⚠ mine", "theirs"]
    user.click("Take 1 correction", dialog)
    assert texts(folder) == ["mine", "rum", "007"]


def test_awkward_text_stays_text_in_the_table_and_its_tooltips(user, tmp_path):
    user.open(reviewed_project(tmp_path, AWKWARD, [[text] for text in AWKWARD]))
    table = user.visit("Review").table
    for row, text in enumerate(AWKWARD):
        table.scrollTo(cell := table.model().index(row, 1))
        at = table.visualRect(cell).center()
        QApplication.sendEvent(table.viewport(), QHelpEvent(QEvent.Type.ToolTip, at, table.mapToGlobal(at)))
        (shown := QTextDocument()).setHtml(QToolTip.text())
        assert shown.toPlainText() == table.cell_text(row, 2) == text


@pytest.mark.usefixtures("installed_models")
def test_find_my_mistakes_puts_the_mistyped_line_first(user, tmp_path):
    user.open(make_project(tmp_path, 1, readings=["Invoice 2041", "Green tea 12.50", "Totl 12.50"], confirmed=True))
    review = user.visit("Review")
    user.click("Find my mistakes")
    user.wait(lambda: review.table.rows)
    assert listed(review)[0] == "Totl 12.50" and review.filters.sort.currentText() == "Likely mistakes first"
    user.press("F2")
    assert review.table.field.hasFocus()


@pytest.mark.usefixtures("installed_models")
def test_the_pictures_of_an_evaluation_go_when_another_opens(user, review):
    first = review.evaluation
    wanted = Wanted(first[0].sample, size=(100, 20))  # a size that the table does not ask for
    user.wait(lambda: review.crops.get(wanted) is not None)
    user.click("Find my mistakes")
    user.wait(lambda: review.evaluation is not first)
    assert review.crops.get(wanted) is None


def test_what_to_label_next_opens_its_lines_in_label(user, tmp_path):
    user.open(make_project(tmp_path, 1, readings=["a", "Green tea 12.50", "Tot"]))
    review = user.visit("Review")
    user.click("What to label next")
    user.wait(lambda: review.findChild(QDialog))
    dialog = review.findChild(QDialog)
    user.click("Open in Label", dialog)
    assert user.label.isVisible() and user.label.field.text() == "Green tea 12.50"
    user.click("Open the next", dialog)
    assert user.label.field.text() == "Tot"
