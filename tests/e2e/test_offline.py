"""With no hub and no model on the computer."""

import pytest

from inktune.training.runs import list_runs
from tests.e2e.test_other_tasks import set_advanced
from tests.e2e.test_train import open_dialog
from tests.pages import LINES, make_project, stored

pytestmark = pytest.mark.usefixtures("no_models")


def test_one_click_reads_the_pages_with_the_built_in_models(user, tmp_path):
    user.open(make_project(tmp_path, 1, readings=()))
    user.choose("Read all pages")
    user.wait_for_jobs()
    said = user.window.banner.text.text()
    assert "no connection" in said and "A PP-OCR model adds" in said and "--rec" not in said

    user.click("Use starter and mser")
    user.wait_for_jobs()
    assert [box.model for box in stored(tmp_path)] == ["starter"] * len(LINES)


def test_one_click_trains_the_starter_and_only_its_settings_are_offered(user, tmp_path):
    user.open(make_project(tmp_path, confirmed=True))
    choices = user.visit("Train").choices
    set_advanced(user, epochs=1)
    user.click("Train")
    user.wait_for_jobs()
    assert "A PP-OCR model adds" in user.window.banner.text.text()

    user.click("Train starter instead")
    user.wait(lambda: list_runs(user.window.session.project) and choices.survey, 300)
    [run] = list_runs(user.window.session.project)
    assert run.record().settings.base == "starter" and run.record().verdict

    dialog = open_dialog(user, "Advanced")
    assert dialog.fields["binary"].isVisible() and not dialog.fields["guide"].isVisible()
    dialog.preset.setCurrentText("paper")
    user.click("Use these", dialog)
    assert "The CNN+LSTM has no setting" in dialog.problem.text()
