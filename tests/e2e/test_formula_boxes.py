"""Formula boxes, and how text's machinery keeps away from boxes of other kinds."""

import threading

import pytest
from PySide6.QtGui import QAction

from inktune.project.codes import Codes, set_codes
from inktune.project.records import Kind, Origin
from inktune.project.store import Project
from inktune_app.label.find_replace import FindReplaceDialog
from tests.pages import make_project, stored

BELOW = (60, 290), (360, 350)


@pytest.fixture
def folder(user, tmp_path):
    user.open(make_project(tmp_path / "scans"))
    return tmp_path / "scans"


def offered(user):
    return " ".join(each.text() for each in user.label.findChildren(QAction) if each.isVisible()).lower()


def test_other_kinds_stay_out_of_sight_until_they_are_turned_on(user, folder):
    user.press("Esc", "Shift+F", "O")
    assert "formula" not in offered(user) and "picture" not in offered(user)
    assert [box.kind for box in stored(folder)] == [Kind.TEXT] * 3

    user.choose("Work with formulas")
    assert "CROHME" in user.messages[-1]
    assert "formula" in offered(user) and "picture" not in offered(user)
    user.press("F")
    user.choose("Work with formulas")
    assert "formula" not in offered(user) and user.label.toolbar.kind is Kind.TEXT


def test_a_formula_is_stored_as_typed_flagged_and_drawn_off_the_windows_thread(user, folder, monkeypatch):
    from inktune.latex import render

    threads, draw = set(), render.render
    monkeypatch.setattr(render, "render", lambda *given: threads.add(threading.current_thread()) or draw(*given))
    with Project(folder) as project:
        set_codes(project, Codes(pattern="AA-99"))
    user.window.session.look_for_changes()
    editor = user.label.editor
    user.box_formula(*BELOW, "x^2")
    assert not user.window.session.jobs  # no reader of text was started
    user.wait(lambda: not editor.formula.image.isNull())
    short = editor.formula.image.width()

    user.type(r" +  \frac{1}{2")
    assert "⚠" in editor.state.text() and "never closed" in editor.state.text()
    user.type("}")
    assert editor.state.text() == "Formula 1 of 1  ·  confirmed"
    user.wait(lambda: editor.formula.image.width() > short)
    assert (stored(folder)[-1].kind, stored(folder)[-1].text) == (Kind.FORMULA, r"x^2 +  \frac{1}{2}")
    assert threads and threading.main_thread() not in threads
    user.wait(lambda: "·   1 formula confirmed" in user.window._totals.text())


def test_a_changed_kind_loses_the_readers_text_and_gets_no_more(user, folder, installed_models):
    user.work_with("formula")
    user.press("Ctrl+R", "Esc", "Shift+F", "Ctrl+R")  # the first reading is still on its way
    user.click_on((100, 150))
    user.retype("")
    user.press("Ctrl+R")
    user.wait(lambda: stored(folder)[1].text)
    first = stored(folder)[0]
    assert (first.kind, first.text, first.origin) == (Kind.FORMULA, "", Origin.TYPED)

    user.click_on((100, 70))
    user.press("Shift+L")
    user.wait(lambda: stored(folder)[0].text == "Invoice 2041")


def test_proofreading_and_replacing_pass_other_kinds_by(user, folder):
    user.box_formula(*BELOW, "12.50")
    user.work_with("picture")
    user.press("Esc", "S", "O", "Ctrl+Shift+H")
    dialog = user.window.findChild(FindReplaceDialog)
    dialog.old.setText("12.50")
    dialog.new.setText("9")
    user.wait(dialog.go.isEnabled)
    user.click("Replace all", dialog)
    assert [box.text for box in stored(folder)] == ["", "Invoice 2041", "Green tea 9", "Total 9", "12.50"]

    user.click_on((100, 230))
    user.press("M")
    assert "cannot be merged" in user.messages[-1]
    user.press("Return", "Return", "Return")
    assert user.place.page.name == "page-2.png"
    user.press("PgUp", "Ctrl+Return")
    assert user.place.page.name == "page-2.png"  # the picture that has no class does not hold the page up
