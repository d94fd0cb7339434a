"""Giving pictures their classes, on the page and in the grid."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from inktune.imaging.geometry import rectangle
from inktune.project.backups import list_backups
from inktune.project.edits import add_boxes
from inktune.project.records import Kind, Origin
from inktune.project.store import Project
from inktune_app.label.classes_dialog import ClassesDialog
from tests.pages import LINES, make_project, stored, suggestion, texts


@pytest.fixture
def folder(user, tmp_path):
    user.open(make_project(tmp_path / "scans", pages=4, readings=()))
    return tmp_path / "scans"


def spot(number):
    return (20 + 100 * number, 40), (100 + 100 * number, 120)


def classes(folder):
    return ["".join(box.text for box in stored(folder, page) if box.confirmed) for page in range(4)]


def test_pictures_get_classes_by_name_by_completion_and_by_a_key_that_stays(user, folder):
    user.box_picture(*spot(0), "seal")
    user.box_picture(*spot(1), " round   logo")
    user.box_picture(*spot(2), 1)
    user.drag(*spot(3))
    user.type("2")
    user.drag(*spot(4))
    user.type("LO")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        user.qtbot.keyClick(QApplication.activePopupWidget(), key)
    user.drag(*spot(5))
    user.press("Esc", "2", "F2", "1")
    assert texts(folder) == ["seal", "round logo", "seal", "round logo", "round logo", "seal"]
    assert all(box.confirmed and box.kind is Kind.PICTURE for box in stored(folder))

    user.window.close_project()
    user.open(folder)
    assert user.label.classes.keys == {1: "seal", 2: "round logo"}


def test_a_half_typed_name_is_kept_but_is_no_class(user, folder):
    user.work_with("picture")
    user.press("O")
    user.type("invo")
    user.press("PgDown")
    assert [(box.text, box.confirmed) for box in stored(folder)] == [("invo", False)]
    assert user.label.classes.names == []


def test_one_key_makes_a_whole_page_a_picture_that_dragging_leaves_in_place(user, folder):
    user.label_whole_page("invoice")
    user.press("O", "1", "O", "Esc", "O")
    user.drag((300, 200), (350, 260))
    assert classes(folder) == ["invoice", "invoice", "", ""]
    assert [box.points for box in stored(folder, 2)] == [rectangle(0, 0, 640, 420)]


def test_the_grid_labels_many_pages_whole_and_undoes_them_at_once(user, folder):
    grid = user.open_grid()
    user.press("Shift+Right")
    user.type("form")
    user.press("Return")
    user.type("card")
    user.press("Return", "1", "Del")
    assert classes(folder) == ["form", "form", "card", "form"]
    assert not [each for each in list_backups(user.window.session.project) if "many pages" in each.reason]

    user.press("Ctrl+A", "2")
    assert classes(folder) == ["card"] * 4
    user.press("Ctrl+Z", "Ctrl+Z")
    assert classes(folder) == ["form", "form", "card", ""] and stored(folder, 3) == []
    assert len(grid.tiles.pictures) == 4
    user.press("End", "Alt+Return")
    assert not grid.isVisible() and user.place.page.name == "page-4.png"


def test_suggestions_come_least_sure_first_and_are_accepted_or_corrected(user, folder):
    with Project(folder) as project:
        scores = zip(project.pages(), (0.9, 0.3, 0.7, 0.5), strict=True)
        square = rectangle(0, 0, 99, 99)
        project.apply(add_boxes("", [suggestion(square, "a", s, page_id=p.id, kind=Kind.PICTURE) for p, s in scores]))
    user.window.session.look_for_changes()
    grid = user.open_grid()
    user.qtbot.keyClicks(grid.filter, "S")
    assert [picture.page_id for picture in grid.tiles.pictures] == [2, 4, 3, 1]
    user.wait(lambda: len(grid.tiles.seen) == 4)

    user.type("b")
    user.press("Return", "Return")
    assert classes(folder) == ["", "b", "", "a"]
    assert [stored(folder, page)[0].origin for page in (1, 3)] == [Origin.TYPED, Origin.ACCEPTED]
    assert [picture.page_id for picture in grid.tiles.pictures] == [3, 1]


def test_classes_are_renamed_and_merged_with_their_keys_and_undone(user, folder):
    for name in ("zeta", "beta", "alpha"):
        user.label_whole_page(name)
    user.open_grid()
    user.click("Classes")
    dialog = user.window.findChild(ClassesDialog)
    user.wait(dialog.isActiveWindow)
    for row, name, step in ((2, "omega", "Rename"), (0, "beta", "Merge")):
        dialog.tree.topLevelItem(row).setSelected(True)
        dialog.name.setText(name)
        user.click(step, dialog)
    user.click("Close", dialog)
    assert classes(folder) == ["omega", "beta", "beta", ""]
    assert user.label.classes.keys == {1: "omega", 2: "beta"}

    user.press("Ctrl+Z", "Ctrl+Z")
    assert classes(folder) == ["zeta", "beta", "alpha", ""]
    assert user.label.classes.keys == {1: "zeta", 2: "beta", 3: "alpha"}


def test_sorting_pages_that_have_text_leaves_the_text_alone(user, tmp_path):
    user.open(folder := make_project(tmp_path / "read", pages=4))
    user.label_whole_page("form")
    user.press("O", "1", "O", "1")
    assert classes(folder) == ["form", "form", "form", ""]
    assert [texts(folder, page)[-3:] for page in range(4)] == [list(LINES)] * 4
