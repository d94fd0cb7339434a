import shutil
import sys
import threading

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QProgressBar

from inktune.project import history
from inktune.project.labelling import type_text
from inktune.project.records import Split
from inktune.project.store import Project
from inktune_app.shell import theme
from tests.e2e.user import User
from tests.pages import LINES, make_project, print_page, stored, texts


@pytest.fixture
def folder(user, tmp_path):
    user.open(make_project(tmp_path / "scans", pages=3))
    return tmp_path / "scans"


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(window, QDragEnterEvent(QPoint(9, 9), *rest))
    QApplication.sendEvent(window, QDropEvent(QPointF(9, 9), *rest))


def test_every_kind_of_scan_can_be_dropped_and_shows_its_ink(user, tmp_path):
    print_page(original := tmp_path / "original.png")
    picture, folder = Image.open(original), tmp_path / "scans"
    folder.mkdir()
    for suffix in ("jpg", "png", "webp", "bmp"):
        picture.save(folder / f"a.{suffix}")
    picture.save(folder / "b.pdf", resolution=300, save_all=True, append_images=[picture])
    picture.convert("1").save(
        folder / "c.tif", compression="group4", save_all=True, append_images=[picture.convert("1")]
    )
    Image.fromarray(np.asarray(picture.convert("L"), np.uint16) * 257).save(folder / "d.tiff")
    drop(user.window, *sorted(folder.iterdir()))
    user.wait_for_jobs()

    assert len(user.place.page_ids) == 9
    for _ in range(9):
        user.wait_for_scan()
        pixels = user.place.scan.pixels
        grey = pixels if pixels.ndim == 2 else pixels.mean(axis=2)
        assert np.abs(grey - np.asarray(picture.convert("L"), float)).mean() < 3, user.place.page.name
        user.press("PgDown")


def test_filters_and_search_narrow_the_list(user, folder):
    pages, (first, second, third) = user.label.pages, user.place.page_ids
    user.press("Ctrl+Return", "Down")
    user.retype("Crème brûlée")
    user.press("PgDown")
    user.choose("Move to test")

    for title, expected in (("Complete", [first]), ("Has suggestions", [second, third]), ("Split: test", [third])):
        pages.filter.setCurrentText(title)
        assert user.place.page_ids == expected
    pages.filter.setCurrentText("All pages")
    pages.search.setText("BRÛLÉE")
    user.wait(lambda: user.place.page_ids == [second])
    assert user.label.field.text() == "Crème brûlée"


def test_removing_a_page_keeps_its_scan_and_undoes(user, folder):
    before = stored(folder)
    user.will_answer("Remove")
    user.choose("Remove from the project")
    assert (user.place.page.name, len(user.place.page_ids)) == ("page-2.png", 2)
    assert (folder / "page-1.png").exists()

    user.press("Ctrl+Z")
    assert (stored(folder), user.place.page.name) == (before, "page-1.png")


def test_undo_does_not_take_back_what_training_did_to_a_page(user, folder):
    user.choose("Mark complete")
    with Project(folder) as project, project.db.transaction():
        project.db.execute("UPDATE page SET split = 'val'")
    user.press("Ctrl+Z")

    assert (user.place.page.complete, user.place.page.split) == (False, Split.VAL)


def test_new_scans_are_found_and_moved_ones_relinked(user, tmp_path):
    print_page((folder := tmp_path / "scans") / "a.png")
    user.open(folder)
    print_page(folder / "b.png")
    user.press("F5")
    user.wait_for_jobs()
    assert len(user.place.page_ids) == 2

    (tmp_path / "elsewhere").mkdir()
    shutil.move(folder / "b.png", tmp_path / "elsewhere")
    user.press("PgDown")
    user.wait_for_scan()
    assert "b.png is missing" in user.label.notice.text.text()

    user.will_answer(tmp_path / "elsewhere")
    user.choose("Relink")
    user.wait(lambda: user.place.scan)
    assert not user.label.notice.isVisible()


def test_a_repainted_scan_is_noticed_and_can_be_kept(user, folder):
    user.press("Return")
    user.wait(lambda: user.window.session.project.pages()[0].pixel_checksum)
    print_page(folder / "page-1.png", LINES[::-1])
    user.press("PgDown", "PgUp")
    user.wait_for_scan()
    assert "has changed" in user.label.notice.text.text()

    user.click("Keep the new scan")
    user.wait_for_scan()
    assert not user.label.notice.isVisible()
    assert texts(folder) == list(LINES)
    assert not stored(folder)[0].confirmed


def test_the_next_start_remembers_project_page_and_theme(user, folder, new_window, qtbot):
    user.press("PgDown")
    user.choose("Dark theme")
    user.window.close()

    theme.apply_saved()
    again = User(new_window(), qtbot)
    again.click("scans")
    assert (again.place.page.name, theme.colours()) == ("page-2.png", theme.DARK)


def test_long_labels_widen_no_workspace_and_markup_stays_text(user, tmp_path):
    user.open(
        make_project(tmp_path / ("scans" if sys.platform == "win32" else "<b>scans"), readings=["<img src=x>" * 200])
    )
    for name in ("Label", "Train", "Review", "Models"):
        user.visit(name)
        least = user.window.minimumSizeHint()
        assert least.width() <= 1300 and least.height() <= 680, name
    assert {each.textFormat() for each in user.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_long_change_shows_a_progress_bar_lets_nothing_in_and_undoes(user, folder, monkeypatch):
    session, seen, shown, apply = user.window.session, [], threading.Event(), Project.apply

    def slowly(project, edit):
        assert shown.wait(30)  # which a frozen window would never let happen
        return apply(project, edit)

    def look():
        dialog = QApplication.activeModalWidget()
        if dialog and dialog.findChild(QProgressBar) and not shown.is_set():
            dialog.close()
            seen.append((dialog.isVisible(), session.edit(type_text(stored(folder)[0], "late"))))
            shown.set()

    monkeypatch.setattr(history, "_QUICK_TO_STORE", 5)
    monkeypatch.setattr(Project, "apply", slowly)
    (watch := QTimer(user.window, interval=20)).timeout.connect(look)
    watch.start()
    user.choose("Select all pages")
    user.will_answer("Remove")
    user.choose("Remove from the project")
    assert seen == [(True, None)] and not session.project.pages()

    session.undo()
    assert [texts(folder, page) for page in range(3)] == [list(LINES)] * 3
