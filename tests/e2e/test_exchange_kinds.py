"""Importing and exporting boxes that are not text, through the window."""

from tests.e2e.test_exchange import dialog
from tests.formats.material import boxes, line_image


def test_class_folders_come_in_as_pictures_and_go_out_again(user, tmp_path):
    folder = tmp_path / "stamps"
    for name in ("paid", "void"):
        line_image(folder / name / "a.png")
    user.open(folder)
    user.choose("Work with pictures")
    user.will_answer(folder)
    user.choose("Add a folder")
    user.wait(dialog(user).choice.hasFocus)
    user.press("Down", "Return")
    user.wait_for_jobs()
    assert [(box.kind, box.text) for box in boxes(folder)] == [("picture", "paid"), ("picture", "void")]

    user.choose("Export labels")
    assert dialog(user).choice.currentText() == "Pictures"  # the only kind that has labels
    user.click("Export", dialog(user))
    user.wait_for_jobs()
    assert '"void"' in (tmp_path / "stamps-ppocrlabel" / "Label.txt").read_text("utf-8")
