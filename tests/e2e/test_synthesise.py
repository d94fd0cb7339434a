from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from inktune.generating.references import read_reference
from inktune.imaging.decode import decode
from tests.e2e.user import LEFT
from tests.generating.material import generated, labelled_project, scribbler


def open_dialog(user, folder):
    user.open(folder)
    user.choose("Synthesise")
    return QApplication.activeModalWidget()


def drag(widget, *points):
    QTest.mousePress(widget, LEFT, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(widget, point)
    QTest.mouseRelease(widget, LEFT, pos=points[-1])


def test_lines_are_previewed_added_shown_as_generated_and_removed(user, tmp_path):
    dialog = open_dialog(user, folder := labelled_project(tmp_path / "project"))
    dialog.text.source.setCurrentIndex(dialog.text.source.findData("pattern"))
    dialog.text.pattern.setText("ธ")
    user.wait(lambda: "None of the text can be drawn" in dialog.notes.toPlainText())
    assert not dialog.go.isEnabled()
    dialog.text.pattern.setText("N-999|ธ")
    user.wait(dialog.go.isEnabled)
    assert "Left out 1 character (ธ)" in dialog.notes.toPlainText()
    assert [row["generated"] for row in dialog.preview.rows] == [False] * 3 + [True] * 9
    dialog.number.setValue(7)
    user.click("Add them", dialog)
    user.wait_for_jobs()

    assert [each.box.text[:2] for each in generated(folder)] == ["N-"] * 7
    assert len(user.place.page_ids) == 3
    user.label.pages.filter.setCurrentText("Generated lines")
    assert user.place.boxes == [each.box for each in generated(folder)]
    user.will_answer("Remove")
    user.choose("Remove the generated")
    user.wait_for_jobs()
    assert (generated(folder), user.place.page) == ([], None)


def test_a_hand_is_boxed_and_drawn_and_then_writes(user, tmp_path):
    dialog = open_dialog(user, folder := labelled_project(tmp_path / "project"))
    dialog.look.source.setCurrentIndex(1)
    user.wait(lambda: "Choose a trained SDT model" in dialog.notes.toPlainText())
    user.click("Box on a scan", dialog)
    boxing = QApplication.activeModalWidget()
    drag(boxing.view.viewport(), *(boxing.view.mapFromScene(QPointF(*at)) for at in ((58, 130), (70, 150), (88, 175))))
    drag(boxing.view.viewport(), *(boxing.view.mapFromScene(QPointF(*at)) for at in ((5, 5), (20, 20), (40, 40))))
    assert "shows no character" in boxing.status.text()
    user.click("Done", boxing)
    user.click("Draw", dialog)
    drawing = QApplication.activeModalWidget()
    drag(drawing.pad, QPoint(60, 40), QPoint(60, 200), QPoint(180, 200))
    user.click("Keep it", drawing)
    user.click("Done", drawing)

    boxed, drawn = map(read_reference, dialog.look.hand.files)
    assert (boxed == decode(folder / "train.png")[130:176, 58:89]).all()
    assert drawn[:, :40].min() == 0 < drawn[:80, 60:].min()  # an L
    dialog.look.model.refresh(str(scribbler(tmp_path / "model", "2041")))
    user.wait(dialog.go.isEnabled)
    assert {row["text"][:4] for row in dialog.preview.rows if row["generated"]} == {"2041"}
    user.click("Cancel", dialog)
