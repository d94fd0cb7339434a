import math

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QInputDialog

from inktune.imaging import geometry
from inktune.project.edits import change_boxes
from inktune.project.store import Project
from tests.pages import LINES, make_project, stored, texts

CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def folder(user, tmp_path):
    user.open(make_project(tmp_path / "scans", confirmed=True))
    user.press("Esc", "Ctrl+F")
    return tmp_path / "scans"


@pytest.fixture
def blank(user, tmp_path, installed_models):
    user.open(make_project(tmp_path / "scans", readings=()))
    user.press("Ctrl+F")
    return tmp_path / "scans"


def near(points, expected):
    return all(math.dist(a, b) < 2.5 for a, b in zip(points, expected, strict=True))


def test_a_drawn_box_is_read_at_once_and_undoes_with_its_reading(user, blank):
    user.press("W")
    user.drag((50, 125), (360, 178))
    user.wait(lambda: user.label.field.text())
    assert [(box.text, box.confirmed) for box in stored(blank)] == [(LINES[1], False)]

    user.press("Ctrl+Z")
    assert stored(blank) == []


def test_typing_before_the_reading_arrives_wins(user, blank):
    user.press("W")
    user.drag((50, 125), (360, 178))
    user.type("mine")
    user.drag((50, 205), (280, 258))
    user.wait(lambda: user.label.field.text())

    assert texts(blank) == ["mine", LINES[2]]


def test_boxes_drawn_in_any_order_fall_into_reading_order(user, blank):
    user.press("Q")
    user.click_on((280, 258), (50, 205), (50, 258), (280, 205))
    user.press("Esc", "E")
    user.drag((300, 48), (50, 48))
    user.click_on((100, 96))
    user.wait(lambda: all(texts(blank)))

    assert texts(blank) == [LINES[0], LINES[2]]


def test_boxes_move_resize_rotate_and_delete(user, folder):
    (left, top), _, (right, bottom), _ = stored(folder)[0].points
    user.drag((120, 72), (150, 82))
    assert near(stored(folder)[0].points, geometry.rectangle(left + 30, top + 10, right + 30, bottom + 10))

    user.drag((right + 30, bottom + 10), (400, 120))
    assert near(stored(folder)[0].points, geometry.rectangle(left + 30, top + 10, 400, 120))
    assert geometry.is_rectangle(stored(folder)[0].points)

    x, y = geometry.centre(stored(folder)[0].points)
    user.drag(user.label.canvas.pointer.handles()[-1].at, (x + 80, y))
    assert stored(folder)[0].angle == pytest.approx(90, abs=1.5)

    user.press("Del")
    assert texts(folder) == list(LINES[1:])


def test_shift_frees_one_corner_and_a_polygon_stays_one(user, folder):
    before = stored(folder)[0].points
    user.drag(before[2], (400, 120), SHIFT)
    assert stored(folder)[0].points[:2] == before[:2]

    five = ((54, 50), (200, 40), (300, 50), (300, 94), (54, 94))
    with Project(folder) as project:
        project.apply(change_boxes("", stored(folder)[:1], points=five))
    user.wait(lambda: len(user.place.box.points) == 5)
    user.drag((200, 40), (200, 20))
    assert near(stored(folder)[0].points, (five[0], (200, 20), *five[2:]))


def test_nudging_follows_the_screen_on_a_turned_page_and_undoes_as_one(user, folder):
    before = stored(folder)[0].points
    user.press("Ctrl+Alt+R", "Right", "Shift+Right")
    assert stored(folder)[0].points == geometry.translate(before, 0, -11)

    user.press("Ctrl+Z")
    assert stored(folder)[0].points == before


def test_several_boxes_are_selected_tagged_and_merged(user, folder):
    user.drag((20, 120), (500, 300), SHIFT)
    user.press("T")
    dialog = user.window.findChild(QInputDialog)
    dialog.setTextValue("price")
    dialog.accept()
    assert [box.tag for box in stored(folder)] == ["", "price", "price"]

    user.click_on((100, 230), (100, 70), modifiers=CONTROL)
    user.press("M")
    assert texts(folder) == [f"{LINES[0]} {LINES[1]}", LINES[2]]


def test_a_line_splits_at_the_caret_duplicates_and_changes_place(user, folder):
    user.press("F2", "End", "Ctrl+Left", "F7")
    first, second, *_ = stored(folder)
    assert (first.text, second.text) == ("Invoice", "2041")
    assert first.points[1] == second.points[0]

    user.press("Alt+Down", "Ctrl+D")
    assert texts(folder)[:3] == ["2041", "Invoice", "Invoice"]


def test_one_key_turns_the_direction_and_the_crop_with_it(user, folder):
    upright = user.label.editor.crop.image.copy()
    user.press("R", "R")

    assert stored(folder)[0].angle == 180
    assert user.label.editor.crop.image == upright.transformed(QTransform().rotate(180))


def test_zooming_keeps_the_selected_box_in_view(user, folder):
    user.press(*["+"] * 6, "F2", "Down", "Down")
    assert user.label.canvas.rect().contains(user.at(geometry.centre(stored(folder)[2].points)))
