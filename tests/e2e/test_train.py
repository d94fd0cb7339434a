import json

import pytest
from PySide6.QtWidgets import QDialog

from inktune.project.store import Project
from inktune.training.runs import Run, Status, list_runs
from tests.pages import LINES, make_project

pytestmark = pytest.mark.usefixtures("installed_models")


def open_dialog(user, button):
    user.click(button)
    return next(each for each in user.window.findChildren(QDialog) if each.isVisible())


def visit_train(user, folder):
    user.open(folder)
    train = user.visit("Train")
    user.wait(lambda: train.choices.survey)
    return train


def test_the_recommendation_shows_the_users_choice_wins_and_findings_lead_to_boxes(user, tmp_path):
    choices = visit_train(user, make_project(tmp_path, readings=[*LINES[:2], "Total ꝛ2.50"], confirmed=True)).choices
    assert choices.freeze.isChecked() and choices.minutes.value() and "The base" in choices.reason.text()

    choices.freeze.click()
    choices.minutes.setValue(7)
    assert (choices.settings().freeze_backbone, choices.settings().minutes) == (False, 7)

    dialog = open_dialog(user, f"{len(choices.survey.findings)} findings")
    user.wait(dialog.isActiveWindow)
    user.press("Tab", "Return")
    assert user.label.isVisible() and user.label.field.text() == "Total ꝛ2.50"


def test_advanced_settings_are_checked_saved_and_loaded(user, tmp_path):
    choices = visit_train(user, make_project(tmp_path / "scans", confirmed=True)).choices
    dialog = open_dialog(user, "Advanced")
    dialog.fields["learning_rate"].setText("fast")
    user.click("Use these", dialog)
    assert "“Learning rate” must be a number" in dialog.problem.text()

    dialog.fields["learning_rate"].setText("0,002")
    dialog.fields["focal"].setCurrentText("yes")
    user.will_answer(tmp_path / "mine")
    user.click("Save", dialog)
    assert json.loads((tmp_path / "mine.json").read_text()) == {"focal": True, "learning_rate": 0.002}

    user.click("Reset", dialog)
    user.will_answer(tmp_path / "mine.json")
    user.click("Load", dialog)
    user.click("Use these", dialog)
    assert (choices.settings().learning_rate, choices.settings().focal) == (0.002, True)


def test_codes_flag_a_label_as_it_is_typed(user, tmp_path):
    visit_train(user, make_project(tmp_path, 1, ["AB-12", "CD-34"], confirmed=True))
    dialog = open_dialog(user, "Codes")
    dialog.pattern.setText("AA-99")
    user.click("Use these", dialog)
    user.visit("Label")
    assert "⚠" not in user.label.editor.state.text()

    user.type("3")
    assert "⚠ does not fit AA-99" in user.label.editor.state.text()


def test_runs_queue_pause_overlay_and_keep_a_checkpoint_when_the_window_closes(user, demo):
    train = visit_train(user, demo)
    curves = train.view.curves
    user.click("Train")
    assert train.view.verdict.text().startswith("Getting ready")
    user.click("Queue another run")
    user.wait(lambda: 10 in curves.scores, seconds=300)
    assert len(train.view.samples.lines) == 3

    user.click("Pause")
    user.qtbot.wait(2500)
    user.inspect()
    reached = max(curves.steps)
    user.qtbot.wait(2500)
    assert max(curves.steps) == reached
    user.click("Go on")
    user.wait(lambda: max(curves.steps) > reached)
    user.click("Stop")

    user.wait(lambda: train.runs.currentText() == "run-2" and curves.steps, seconds=300)
    train.overlay.click()
    assert list(curves.earlier) == ["run-1"] and curves.earlier["run-1"]
    user.wait(lambda: max(curves.steps) > 10, seconds=300)
    with Project(demo) as project:
        Run(project, "run-2").checkpoint_file.unlink()  # the one from step 10
    user.will_answer("Leave")
    assert user.window.close()
    with Project(demo) as project:
        second, first = list_runs(project)
    assert (first.status(), second.status()) == (Status.STOPPED, Status.INTERRUPTED)
    assert second.checkpoint_file.exists()
