import sys

import openpyxl
import pytest
from PySide6.QtWidgets import QDialog

from inktune.demo import demo_page
from inktune.evaluation.metrics import text_scores
from inktune.project.store import Project
from inktune.training.runs import Status, list_runs
from tests.pages import make_project, stored, texts


def read_all(user):
    user.click("Read all pages")
    user.wait_for_jobs()


def error_rate(truths, readings):
    return text_scores(list(zip(truths, readings, strict=True)))["cer"]


@pytest.mark.usefixtures("installed_models")
def test_scans_go_in_and_a_better_model_and_a_report_come_out(user, tmp_path):
    (folder := tmp_path / "ledger").mkdir()
    truths = []
    for number in range(5):
        picture, boxes = demo_page(number)
        picture.save(folder / f"{number}.jpg")
        truths.append([box.text for box in boxes])
    user.will_answer(folder)
    user.click("Open a folder of scans")
    user.wait_for_jobs()
    read_all(user)
    stock = error_rate(truths[4], texts(folder, 4))

    for truth in (line for page in truths[:4] for line in page):
        user.wait_for_scan()
        if user.label.field.text() != truth:
            user.retype(truth)
        user.press("Return")
    assert [texts(folder, page) for page in range(4)] == truths[:4]

    train = user.visit("Train")
    user.wait(lambda: train.choices.survey)
    assert train.choices.freeze.isChecked()
    user.click("Train")
    curves = train.view.curves
    user.wait(lambda: curves.steps, seconds=300)
    early = len(curves.steps)
    user.wait(lambda: max(curves.scores) >= 50, seconds=300)
    assert len(curves.steps) > early and "left" in train.status.text()
    user.click("Stop")
    user.wait_for_jobs()
    assert "fell from" in train.view.verdict.text()

    user.click("Review line by line")
    review = user.window.workspaces["Review"]
    assert review.evaluation.heading.models == ("PP-OCRv6_small_rec", "run-1")
    errors = [review.evaluation.errors[row, 1] for row in review.table.rows]
    assert len(errors) == 15 and errors == sorted(errors, reverse=True)
    review.filters.which.setCurrentText("Fixed")
    assert 0 < len(review.table.rows) <= 15
    user.will_answer(tmp_path / "report")
    user.click("Export to Excel")
    user.wait_for_jobs()
    lines = openpyxl.load_workbook(tmp_path / "report.xlsx")["Lines"]
    assert sorted(cell.value for cell in lines["B"][1:]) in [sorted(page) for page in truths]

    user.visit("Models")
    user.will_answer(tmp_path / "model")
    user.click("Export the model")
    user.wait_for_jobs()
    assert (tmp_path / "model" / "inference.onnx").is_file()
    user.click("Use for pre-labelling")
    user.visit("Label")
    read_all(user)
    assert {box.model for box in stored(folder, 4)} == {"run-1"}
    assert error_rate(truths[4], texts(folder, 4)) < stock / 2


@pytest.mark.usefixtures("installed_models")
def test_a_cancelled_run_ends_and_can_be_resumed(user, demo):
    user.open(demo)
    train = user.visit("Train")
    user.click("Train")
    user.wait(lambda: 10 in train.view.curves.scores, seconds=300)
    user.click("Cancel")
    user.wait_for_jobs()
    with Project(demo) as project:
        [run] = list_runs(project)
    assert run.status() is Status.INTERRUPTED

    user.visit("Models")
    user.click("Resume")
    user.wait(lambda: 30 in train.view.curves.scores, seconds=300)
    user.click("Stop")
    user.wait_for_jobs()
    assert run.status() is Status.STOPPED

    models = user.visit("Models")
    user.click("Use for pre-labelling")
    user.will_answer("Delete")
    user.click("Delete")
    assert not run.folder.exists()
    shown = [choice.name for choice in models.choices.values() if choice.isVisible()]
    assert shown == ["PP-OCRv6_small_rec", "PP-OCRv6_small_det"]


@pytest.mark.usefixtures("installed_models")
def test_a_comparison_opens_in_review_and_leads_back_to_the_box(user, tmp_path):
    user.open(make_project(tmp_path / "scans", readings=["Invoice 2041", "Green tee", "Total 12.50"], confirmed=True))
    review = user.visit("Review")
    user.click("Compare models")
    user.click("Compare", review.findChild(QDialog))
    user.wait(lambda: review.table.rows)
    assert review.evaluation[review.table.rows[0]].sample.box.text == "Green tee"

    review.table.setFocus()
    review.table.selectRow(1)
    user.press("Return")
    assert user.label.isVisible()
    assert (user.place.page.name, user.label.field.text()) == ("page-2.png", "Green tee")


def test_the_demo_opens_from_an_empty_window(user, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    user.click("Try the demo")
    user.wait(lambda: user.window.session.is_open)
    user.wait_for_scan()

    assert "Inktune demo" in user.window.windowTitle()
    assert len(user.place.boxes) == 15


@pytest.mark.usefixtures("no_models")
@pytest.mark.parametrize(
    ("readings", "message"),
    [((), "has 0 confirmed lines"), (["one"], "has 1 confirmed line"), (None, "no connection")],
)
def test_training_that_cannot_start_says_why(user, tmp_path, readings, message):
    user.open(make_project(tmp_path / "scans", 1, readings=readings, confirmed=True))
    train = user.visit("Train")
    user.click("Train")
    user.wait(lambda: not train.job)

    assert message in user.messages[-1]
    assert user.window.banner.isVisible()


def test_a_wrong_model_file_is_named(user, tmp_path):
    (wrong := tmp_path / "notes.onnx").write_text("notes")
    user.open(make_project(tmp_path / "scans"))
    user.visit("Models")
    user.will_answer(wrong)
    user.click("Add a model file")
    user.wait_for_jobs()

    assert "notes.onnx is not an ONNX model" in user.messages[-1]


@pytest.mark.skipif(sys.platform == "win32", reason="chmod does not protect a folder there")
def test_a_read_only_folder_gets_its_project_elsewhere(user, tmp_path):
    (folder := tmp_path / "archive").mkdir()
    demo_page(1)[0].save(folder / "a.jpg")
    folder.chmod(0o555)
    user.will_answer(tmp_path / "labels")
    user.open(folder)

    assert "is read-only" in user.messages[0]
    assert user.place.scan and user.window.session.project.folder == tmp_path / "labels"
    assert [file.name for file in folder.iterdir()] == ["a.jpg"]
