import pytest
from PySide6.QtWidgets import QApplication, QDialog

from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.models.model import load_model, save_model
from inktune.project.store import Project
from tests.models.stand_in_hub import serving
from tests.pages import make_project
from tests.training.test_detection import roomy_project


@pytest.mark.usefixtures("installed_models")
def test_a_detector_is_trained_reviewed_renamed_and_put_to_use(user, tmp_path):
    user.open(folder := roomy_project(tmp_path / "scans"))
    train = user.visit("Train")
    train.choices.kind.setCurrentIndex(1)
    user.wait(lambda: train.choices.survey and "H-mean" in train.choices.reason.text())
    user.click("Train")
    user.wait(lambda: 10 in train.view.curves.scores, seconds=300)
    user.click("Stop")
    user.wait_for_jobs()
    assert "H-mean rose" in train.view.verdict.text()

    user.click("Use for pre-labelling")
    user.inspect()
    user.click("Review page by page")
    review = user.window.workspaces["Review"]
    user.wait(lambda: not review.illustration.picture.pixmap().isNull())
    assert review.illustration.isVisible() and review.table.cell_text(0, 1) == "3 boxes"
    user.inspect()

    models = user.visit("Models")
    user.click("Rename")
    user.press("Ctrl+A")
    user.type("roomy boxes")
    user.press("Return")
    assert models.runs.table.cells[0][0] == "roomy boxes  (pre-labels)"
    user.inspect()
    with Project(folder) as project:
        assert [catalog.chosen(project, role) for role in catalog.DEFAULT] == [
            catalog.DEFAULT[Role.READER],
            "roomy boxes",
        ]


@pytest.mark.usefixtures("no_models")
def test_a_failed_download_offers_the_other_hub_and_bases_can_be_tried(user, tmp_path, weights, monkeypatch):
    name = catalog.DEFAULT[Role.READER]
    user.open(make_project(tmp_path / "scans", 1, confirmed=True))
    shelf = user.visit("Models").shelf
    with serving(tmp_path / "hub") as hub:
        save_model(
            load_model(weights["v6_rec"], name), hub.root / "models" / "PaddlePaddle" / f"{name}_onnx/resolve/master"
        )
        monkeypatch.setenv("MODELSCOPE_ENDPOINT", hub.address)
        user.click("Download")
        user.wait(shelf.retry.isVisible)
        assert "no connection to Hugging Face" in user.messages[-1] and not hub.sent
        user.inspect()
        user.click("Try ModelScope")
        user.wait_for_jobs()
    assert shelf.table.cells[0][0] == name and shelf.table.cells[0][4].endswith("MB")

    user.will_answer(weights["v4_rec"])
    user.click("Add a model file")
    user.wait_for_jobs()
    user.click("Which base reads")
    user.click("Try them", QApplication.activeModalWidget() or shelf.findChild(QDialog))
    user.wait_for_jobs()
    assert user.messages[-1].startswith(f"The best is {name}: 0.00%")
    assert user.window.workspaces["Review"].evaluation.heading.models == (name, "PP-OCRv4_mobile_rec")
