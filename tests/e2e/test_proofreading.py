import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from inktune.project.edits import change_boxes
from inktune.project.records import Origin
from inktune.project.samples import labelled_samples
from inktune.project.store import Project
from inktune_app.label.find_replace import FindReplaceDialog
from inktune_app.label.keys_dialog import KeysDialog
from inktune_app.label.transcript_dialog import TranscriptDialog
from inktune_app.shell.restore import RestoreDialog
from tests.pages import LINES, make_project, stored, texts

MISREAD = ("lnvoice 2041", "Green tea 12.50", "Tota1 12.50")


@pytest.fixture
def folder(user, tmp_path):
    user.open(make_project(tmp_path / "scans", readings=MISREAD))
    return tmp_path / "scans"


@pytest.fixture
def long_page(user, tmp_path):
    user.open(make_project(tmp_path / "long", lines=[f"Line {n}" for n in range(30)], size=(400, 2500)))
    return tmp_path / "long"


def test_enter_confirms_and_goes_on_across_pages(user, folder):
    user.press("Home", "Del")
    user.type("I")
    user.press("Return", "Return", "Return")

    assert [(box.text, box.confirmed, box.origin) for box in stored(folder)] == [
        ("Invoice 2041", True, Origin.TYPED),
        ("Green tea 12.50", True, Origin.ACCEPTED),
        ("Tota1 12.50", True, Origin.ACCEPTED),
    ]
    assert (user.place.page.name, user.label.field.text()) == ("page-2.png", "lnvoice 2041")


def test_a_held_enter_key_confirms_nothing_more(user, folder):
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", True)
    QApplication.sendEvent(user.label.field, held)

    assert not any(box.confirmed for box in stored(folder))


def test_letters_and_editing_keys_belong_to_the_text_field(user, folder):
    user.retype("wad qrs")
    user.press("Ctrl+A", "Ctrl+C", "End", "Ctrl+V", "Backspace", "Home", "Del")
    user.type("?/+[")

    assert texts(folder) == ["?/+[ad qrswad qr", *MISREAD[1:]]
    assert user.place.page.name == "page-1.png"


def test_an_input_method_stores_only_what_it_commits(user, folder):
    user.retype("")
    QApplication.sendEvent(user.label.field, QInputMethodEvent("fa piao", []))
    assert texts(folder)[0] == ""

    user.type("发票𠀀")
    assert texts(folder)[0] == "发票𠀀"


def test_a_word_undoes_as_one_and_undo_goes_back_to_its_page(user, folder):
    user.type(" paid")
    user.press("PgDown", "Ctrl+Z")
    assert (texts(folder), user.place.page.name, user.label.field.text()) == (list(MISREAD), "page-1.png", MISREAD[0])

    user.press("Ctrl+Shift+Z")
    assert texts(folder)[0] == "lnvoice 2041 paid"


def test_the_least_sure_line_is_one_key_away_with_its_doubt_marked(user, folder):
    with Project(folder) as project:
        project.apply(change_boxes("", stored(folder)[2:], score=0.4, doubts=(4,)))
    user.wait(lambda: user.place.boxes[2].doubts)
    user.press("F3")

    assert [mark.cursor.selectedText() for mark in user.label.field.extraSelections()] == ["1"]
    user.press("Backspace")
    user.type("l")
    assert texts(folder)[2] == "Total 12.50"


def test_a_click_in_the_list_puts_the_caret_on_that_character(user, folder):
    lines = user.label.lines
    area = lines.text_area(2)
    QTest.mouseClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(area.left(), area.center().y()))
    user.type("Sub")

    assert texts(folder)[2] == "SubTota1 12.50"


def test_lines_that_nobody_saw_train_but_never_score(user, long_page):
    in_view = user.label.lines.boxes_in_view()
    user.wait(lambda: in_view[-1].id in user.place.seen)
    user.press("Ctrl+Return")

    with Project(long_page) as project:
        samples = labelled_samples(project)
        assert project.pages()[0].complete
    assert 3 < len(in_view) < len(samples) == 30
    assert [each.box.id for each in samples if each.can_score] == [box.id for box in in_view]


def test_shift_enter_confirms_a_screenful_at_a_time(user, long_page):
    shown = len(user.label.lines.boxes_in_view())
    user.press("Shift+Return")
    assert [box.confirmed for box in stored(long_page)] == [True] * shown + [False] * (30 - shown)

    user.press(*["Shift+Return"] * (29 // shown))
    assert {box.origin for box in stored(long_page)} == {Origin.ACCEPTED}
    assert user.place.page.name == "page-2.png"


def test_many_pages_confirm_at_once_and_a_backup_brings_them_back(user, folder):
    user.choose("Select all pages")
    user.will_answer("Confirm them")
    user.choose("Confirm without looking")
    assert {box.origin for page in (0, 1) for box in stored(folder, page)} == {Origin.BULK}

    user.choose("Restore a backup")
    user.click("Restore", user.window.findChild(RestoreDialog))
    user.wait_for_jobs()
    assert not any(box.confirmed for box in [*stored(folder), *user.place.boxes])


def test_an_empty_box_is_not_confirmed_but_can_be_marked_unreadable(user, folder):
    user.retype("")
    user.press("Return")
    assert not stored(folder)[0].confirmed
    assert "no text yet" in user.messages[-1]

    user.press("F4")
    assert stored(folder)[0].unreadable
    assert user.place.row == 1


def test_the_palette_offers_a_character_once_it_has_been_typed(user, folder):
    user.retype("Waſſer")
    user.press("Return")
    user.retype("i")
    user.press("Alt+1")

    assert user.label.field.text() == "iſ"


def test_a_pasted_transcript_fills_lines_and_lists_what_is_left(user, folder):
    user.press("Down")
    user.retype("Green tea, 12.50")
    user.choose("Paste a transcript")
    dialog = user.window.findChild(TranscriptDialog)
    dialog.text.setPlainText("Invoice 2041\nGreen tea 12.50\nTotal 12.50\nWith our many thanks")
    user.wait(dialog.fill.isEnabled)
    assert dialog.misfits.toPlainText() == "No line for “With our many thanks”"
    user.click("Fill in", dialog)

    assert texts(folder) == [LINES[0], "Green tea, 12.50", LINES[2]]
    assert not any(box.confirmed for box in stored(folder))


def test_find_and_replace_previews_and_undoes(user, folder):
    user.choose("Find and replace")
    dialog = user.window.findChild(FindReplaceDialog)
    dialog.old.setText("Tota1")
    dialog.new.setText(r"Total \1")
    user.wait(dialog.go.isEnabled)
    assert dialog.summary.text().startswith("2 lines")
    assert texts(folder) == list(MISREAD)

    user.click("Replace all", dialog)
    assert texts(folder, 0)[2] == texts(folder, 1)[2] == r"Total \1 12.50"
    user.press("Ctrl+Z")
    assert texts(folder, 0) == texts(folder, 1) == list(MISREAD)


def test_the_question_mark_lists_keys_and_none_has_two_meanings(user, folder):
    user.press("Esc", "?")
    assert user.window.findChild(KeysDialog).isVisible()

    actions = user.window.findChildren(type(user.label.commands["Box"][0]))
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 60


def test_no_stray_key_confirms_a_page_unseen_and_undo_says_what_it_undid(user, tmp_path):
    user.open(folder := make_project(tmp_path / "scans", 1, [f"line {n}" for n in range(30)], size=(400, 2500)))
    user.press(*["Down"] * 15)
    assert user.place.boxes[18] in user.label.lines.boxes_in_view()
    assert not user.label.canvas.hint
    user.press("Esc", "End")
    assert "letters are commands" in user.label.canvas.hint
    assert not any(box.confirmed for box in stored(folder))

    user.press("Ctrl+Return")
    assert "unseen" in user.messages[-1]
    user.press("Ctrl+Z")
    assert (user.messages[-1], user.place.row) == ("Undid: Confirm the page", 0)
    user.press("Esc", "M")
    assert user.messages[-1].startswith("Done: Merge")


def test_a_slow_disk_gets_keystrokes_in_batches_and_loses_none(user, folder, monkeypatch):
    monkeypatch.setattr("inktune_app.label.text_field._SLOW_SECONDS", -1)
    user.retype("after a pause")
    assert texts(folder)[0] == "after a pause"
    user.qtbot.keyClicks(user.label.field, ", or on leaving")
    assert texts(folder)[0] == "after a pause"
    user.qtbot.keyClick(user.label.field, Qt.Key.Key_Down)
    assert texts(folder)[0] == "after a pause, or on leaving"
