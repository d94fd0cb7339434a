"""Formulas and pictures, from the first box to the workbook."""

import openpyxl
import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from inktune.project.records import Kind
from inktune.project.store import Project
from inktune_app.review.crops import Rendering
from tests.e2e.test_train import open_dialog
from tests.evaluation.material import reviewed_boxes
from tests.pages import add_page, make_project

STAMPS = {"ring": ("ellipse", "red"), "frame": ("rectangle", "blue")}


def spot(number):
    return (20 + 150 * number, 40), (140 + 150 * number, 160)


def stamped_project(folder, pages):
    with Project(folder, create=True) as project:
        for number in range(pages):
            pen = ImageDraw.Draw(page := Image.new("RGB", (640, 420), "white"))
            for place, (shape, colour) in enumerate([*STAMPS.values()] * 2):
                left, top = spot(place)[0][0] + 12 + 3 * number, 50 + 2 * place
                getattr(pen, shape)((left, top, left + 90, top + 90), outline=colour, width=8)
            page.save(file := folder / f"page-{number}.png")
            add_page(project, file)
    return folder


def choose_task(user, name):
    choices = user.visit("Train").choices
    choices.kind.setCurrentIndex(choices.kind.findData(name))
    return choices


def set_advanced(user, **values):
    dialog = open_dialog(user, "Advanced")
    for name, value in values.items():
        assert dialog.fields[name].isVisible()
        dialog.fields[name].setText(str(value))
    user.click("Use these", dialog)


def train_and_review(user):
    user.click("Train")
    user.wait_for_jobs(300)
    assert "Trained." in user.window.workspaces["Train"].view.verdict.text(), user.messages
    user.inspect()
    user.click("Review ")
    review = user.window.workspaces["Review"]
    user.wait(lambda: not review.illustration.picture.pixmap().isNull())
    user.inspect()
    return review


def exported(user, file):
    user.will_answer(file)
    user.click("Export to Excel")
    user.wait_for_jobs()
    return openpyxl.load_workbook(file, data_only=True)


def click_cell(user, matrix, truth, answer):
    grid = matrix.grid
    grid.scrollTo(cell := matrix.cells.index(*map(matrix.cells.names.index, (truth, answer))))
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualRect(cell).center())


def listed_pairs(review):
    return [(review.table.cell_text(row, 1), review.table.cell_text(row, 2)) for row in range(len(review.table.rows))]


def test_formulas_are_boxed_labelled_trained_reviewed_and_exported(user, tmp_path):
    formulas = ("x+2", "y=1", "x-y")
    user.open(make_project(tmp_path / "scans", 2, formulas, readings=()))
    assert user.visit("Train").choices.kind.findData("formula") < 0
    user.visit("Label")
    for _ in range(2):
        for row, latex in enumerate(formulas):
            user.box_formula((50, 45 + 80 * row), (190, 100 + 80 * row), latex)
        user.press("PgDown")
        user.wait_for_scan()

    choices = choose_task(user, "formula")
    dialog = open_dialog(user, "Advanced")
    dialog.preset.setCurrentText("paper")
    user.click("Use these", dialog)
    assert choices.base.currentText() == "can-paper (from scratch, for a GPU)"
    dialog = open_dialog(user, "Advanced")
    dialog.preset.setCurrentText("cpu")
    dialog.fields["epochs"].setText("2")
    user.click("Use these", dialog)
    assert choices.base.name == "can"

    review = train_and_review(user)
    truths = sorted(truth for truth, _ in listed_pairs(review))
    assert truths == sorted(formulas)
    rendering = Rendering(review.evaluation.task.columns.render, truths[0])
    user.wait(lambda: isinstance(drawn := review.crops.get(rendering), QImage) and not drawn.isNull())
    book = exported(user, tmp_path / "report.xlsx")
    assert sorted(cell.value for cell in book["Formulas"]["B"][1:]) == truths
    assert len(book["Formulas"]._images) >= 2 * len(truths) and "Training" in book


def test_stamps_are_boxed_labelled_trained_reviewed_and_exported(user, tmp_path, backbone_file):
    user.open(stamped_project(tmp_path / "scans", 3))
    for names in ([*STAMPS, 1, 2], [1, 2] * 2, [1, 2] * 2):
        for place, name in enumerate(names):
            user.box_picture(*spot(place), name)
        user.press("PgDown")
        user.wait_for_scan()

    choices = choose_task(user, "classification")
    user.will_answer(backbone_file)
    user.click("From a file")
    set_advanced(user, side=96, epochs=3)
    assert choices.base.currentText() == backbone_file.name
    review = train_and_review(user)
    pairs = listed_pairs(review)
    assert sorted(truth for truth, _ in pairs) == ["frame", "frame", "ring", "ring"]

    review.tabs.setCurrentWidget(review.tabs.matrix)
    click_cell(user, review.tabs.matrix, *pairs[0])
    assert review.table.isVisible() and listed_pairs(review) == [pairs[0]] * pairs.count(pairs[0])
    book = exported(user, tmp_path / "report.xlsx")
    assert len(book["Pictures"]._images) == 4
    assert sum(times or 0 for row in list(book["Confusion matrix"].values)[1:] for times in row[1:]) == 4


@pytest.mark.parametrize(
    ("classes", "warning"), [(["ring"] * 3, "nothing to tell apart"), (["ring", "ring", "frame"], "one picture")]
)
def test_too_few_classes_or_pictures_are_said_before_training(user, tmp_path, backbone_file, classes, warning):
    user.open(reviewed_boxes(tmp_path, "classification", Kind.PICTURE, classes, [["ring"]] * 3))
    choices = choose_task(user, "classification")
    choices.set_base(str(backbone_file))
    user.wait(choices.warning.isVisible)
    assert warning in choices.warning.text()
    user.inspect()


def test_among_200_classes_the_worst_confusion_is_in_sight(user, tmp_path):
    pairs = [(f"class {n}",) * 2 for n in range(200)] + [("class 170", "class 93")] * 2 + [("class 5", "class 6")]
    truths, answers = [truth for truth, _ in pairs], [[answer] for _, answer in pairs]
    user.open(reviewed_boxes(tmp_path, "classification", Kind.PICTURE, truths, answers))
    user.work_with("formula")
    for name in ("Train", "Models", "Review"):
        review = user.visit(name)
    review.tabs.setCurrentWidget(matrix := review.tabs.matrix)
    assert matrix.cells.names[:4] == ["class 170", "class 93", "class 5", "class 6"]
    assert matrix.classes.cells[0] == ["class 170", "3", "33.3%", "100.0%"]
    user.inspect()

    click_cell(user, matrix, "class 93", "class 170")
    assert matrix.isVisible()  # an empty cell leads nowhere
    matrix.grid.setFocus()
    user.press("Up", "Right", "Return")
    assert listed_pairs(review) == [("class 170", "class 93")] * 2
