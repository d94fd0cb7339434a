"""Pen paths in the real window."""

import openpyxl

from tests.e2e.conftest import new_window, qapp_args, user, window  # noqa: F401


def test_ink_is_shown_and_its_run_is_reviewed_and_reported(user, taught, tmp_path):  # noqa: F811
    user.open(taught)
    assert [box.kind for box in user.place.boxes] == ["ink"] * 6 and not user.window.grab().isNull()

    for name in ("Label", "Train"):
        user.visit(name)
        user.inspect()
    review = user.visit("Review")
    user.wait(lambda: len(review.table.rows) == 6)
    review.table.selectRow(0)
    user.wait(lambda: not review.illustration.picture.pixmap().isNull())
    shown = review.illustration.picture.pixmap()
    assert round(shown.width() / shown.height()) == 3  # references, real and generated
    user.inspect()

    user.will_answer(tmp_path / "report")
    user.click("Export to Excel")
    user.wait_for_jobs()
    assert len(openpyxl.load_workbook(tmp_path / "report.xlsx")["Characters"]._images) == 6
