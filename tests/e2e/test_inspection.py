"""Nothing is clipped on a small screen, and everything works with a keyboard and a screen reader."""

import pytest
from PySide6 import QtWidgets as W
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from inktune_app.label.page_painting import KIND_COLOURS
from inktune_app.shell import theme
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import button, column, label, named, row, show_dialog
from tests.e2e.inspection import USABLE, contrast, faults, settle
from tests.e2e.screens import Walk, project_of_every_kind
from tests.pages import make_project, stored

LONG = "a caption that needs more room than it has"


def squeezed(widget, height=30):
    widget.setFixedSize(90, height)
    return named(widget, "squeezed")


def filled(widget, add):
    add(widget, LONG)
    return widget


def holding(*children):
    (parent := W.QWidget()).setFixedSize(60, 20)
    parent.setLayout(row(*(squeezed(each) for each in children)))
    return parent


def without_focus(widget):
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return widget


FAULTY = [
    ("is clipped", lambda: squeezed(label(LONG))),
    ("is clipped", lambda: squeezed(label(LONG, wrap=True))),
    ("is clipped", lambda: squeezed(W.QCheckBox(LONG))),
    ("is clipped", lambda: squeezed(W.QLineEdit(placeholderText=LONG))),
    ("is clipped", lambda: squeezed(filled(W.QComboBox(), W.QComboBox.addItem))),
    ("is clipped", lambda: squeezed(filled(W.QTabBar(), W.QTabBar.addTab))),
    ("is clipped", lambda: squeezed(filled(W.QToolBar(), W.QToolBar.addAction))),
    ("is clipped", lambda: squeezed(filled(W.QTreeWidget(), W.QTreeWidget.setHeaderLabel), 90)),
    ("sticks out", lambda: holding(label())),
    ("overlaps", lambda: holding(label(), label())),
    ("does not fit the screen", lambda: label("\n" * 100)),
    ("has no accessible name", lambda: W.QLineEdit(placeholderText="a hint")),
    ("has no accessible name", lambda: filled(W.QComboBox(), W.QComboBox.addItem)),
    ("a screen reader cannot read", lambda: named(W.QTableWidget(1, 1, tabKeyNavigation=False), "blank")),
    ("cannot be reached", lambda: without_focus(W.QPushButton("mouse only"))),
    ("traps the focus", lambda: named(W.QPlainTextEdit(), "takes Tab")),
]


def shown_with(window, widget):
    dialog = Dialog(window, "")
    dialog.lay_out(column(widget), dialog.last_row())
    show_dialog(dialog)
    return dialog


def test_the_inspection_finds_each_kind_of_fault(window):
    for fault, make in FAULTY:
        dialog = shown_with(window, make())
        assert fault in " ".join(faults(dialog))
        dialog.reject()


def test_the_inspection_misses_the_focus_ring_when_it_is_gone(window, monkeypatch):
    dialog = shown_with(window, named(W.QComboBox(), "name"))
    assert faults(dialog) == []
    monkeypatch.setattr("inktune_app.shell.window.show_focus", lambda _: None)
    assert "does not show that it has the focus" in " ".join(faults(dialog))


@pytest.mark.usefixtures("no_models")
def test_no_screen_has_a_fault_and_no_dialog_outlives_its_use(user, tmp_path):
    found, window = {}, user.window
    window.resize(USABLE)
    walk = Walk(user, lambda name, top: found.update({name: faults(top)}))
    walk.look("welcome")
    user.open(project_of_every_kind(tmp_path / "scans"))
    walk.workspaces()
    walk.dialogs()
    assert len(found) > 40 and {name: its for name, its in found.items() if its} == {}

    for answer, entry in (("Cancel", "Remove from the project"), (tmp_path / "pack", "Pack the project")):
        user.will_answer(answer)
        user.choose(entry)
    settle()
    assert window.findChildren(W.QDialog) == []


@pytest.mark.parametrize("look", [theme.LIGHT, theme.DARK])
def test_all_text_has_the_contrast_that_wcag_asks(look):
    grounds = (look.window, look.surface, look.selection)
    pairs = [(ink, each) for ink in (look.text, look.quiet, look.accent, look.good, look.doubt) for each in grounds]
    pairs += [(look.bad, each) for each in (*grounds, look.bad_fill)] + [(look.text, look.bad_fill)]
    pairs += [(look.doubt, look.doubt_fill), (look.on_accent, look.accent), (look.quiet, look.desk)]
    pairs += [("white", badge) for badge in KIND_COLOURS.values()]
    assert [pair for pair in pairs if contrast(*(QColor(each).getRgb()[:3] for each in pair)) < 4.5] == []


def test_enter_presses_the_button_that_has_the_focus_and_else_the_default(user):
    for keys, expected in ((["Return"], ["go"]), (["Tab", "Return"], [])):
        pressed, dialog = [], Dialog(user.window, "")
        dialog.lay_out(W.QLineEdit(), dialog.closing_row(button("Go", lambda to=pressed: to.append("go"))))
        show_dialog(dialog)
        user.wait(dialog.isActiveWindow)
        user.press(*keys)
        assert pressed == expected
        dialog.reject() if pressed else None


def test_pages_and_lines_are_chosen_in_their_lists_by_keyboard(user, tmp_path):
    user.open(folder := make_project(tmp_path / "scans", pages=3))
    user.label.pages.table.setFocus()
    user.press("Down", "Shift+Down")
    assert user.label.pages.chosen_ids() == [2, 3]
    user.label.lines.setFocus()
    user.press("Down", "Shift+Down", "Del", "Return")
    assert len(stored(folder, 2)) == 1 and user.label.field.hasFocus()
