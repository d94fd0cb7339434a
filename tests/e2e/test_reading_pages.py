import pytest

from inktune.project.store import Project
from inktune.reading import progress
from tests.e2e.user import User
from tests.pages import LINES, add_page, make_project, print_page, stored, texts

pytestmark = pytest.mark.usefixtures("installed_models")


def test_the_visible_page_is_read_first_and_reading_resumes_after_a_restart(user, tmp_path, new_window, qtbot):
    user.open(folder := make_project(tmp_path / "scans", pages=25, readings=()))
    user.press(*["D"] * 12)
    user.click("Read all pages")
    user.wait(lambda: user.place.boxes)
    user.window.close()
    assert (texts(folder, 12), texts(folder, 11)) == (list(LINES), [])

    User(new_window(), qtbot).open(folder)
    assert all(texts(folder, page) == list(LINES) for page in range(25))


def test_typing_goes_into_the_first_line_that_is_read(user, tmp_path):
    user.open(folder := make_project(tmp_path / "scans", readings=()))
    user.click("Read all pages")
    user.wait_for_jobs()
    user.type(" due")

    assert texts(folder) == [f"{LINES[0]} due", *LINES[1:]]


def test_a_cancelled_reading_does_not_start_again_by_itself(user, tmp_path):
    user.open(folder := make_project(tmp_path / "scans", pages=40, readings=()))
    user.click("Read all pages")
    user.wait(lambda: user.place.boxes)
    user.click("Cancel")
    user.wait_for_jobs()

    with Project(folder) as project:
        assert not progress.is_unfinished(project)
    assert texts(folder, 39) == []


def test_reading_replaces_only_untouched_suggestions_and_undoes(user, tmp_path):
    lines = ("Typed line", "Tagged line", "Moved line", "Deleted line", "Stale line")
    user.open(folder := make_project(tmp_path / "scans", 1, lines, readings=["old"] * 5, size=(640, 500)))
    user.retype("mine")
    user.press("Down")
    user.label.box_editing.tag("total")
    user.press("Down", "Esc", *["Shift+Right"] * 30)
    user.wait(lambda: texts(folder)[2] != "old")
    user.press("F2", "Down", "Esc", "Del")
    touched = stored(folder)[:3]

    user.click("Read all pages")
    user.wait_for_jobs()
    assert stored(folder)[:3] == touched
    assert texts(folder)[3:] == ["Stale line"]

    user.choose("Undo the last reading")
    user.wait_for_jobs()
    assert stored(folder)[:3] == touched
    assert [box.text for box in user.place.boxes[3:]] == ["old"]


def test_pages_that_people_transcribed_are_read_only_if_the_user_says_so(user, tmp_path):
    folder = make_project(tmp_path / "scans", 1, readings=LINES[:1], confirmed=True)
    with Project(folder) as project:
        print_page(folder / "blank.png")
        add_page(project, folder / "blank.png")
    user.open(folder)
    user.will_answer("Cancel")
    user.click("Read all pages")
    assert not user.window.session.jobs

    user.will_answer("Only the other 1 page")
    user.click("Read all pages")
    user.wait_for_jobs()
    assert (texts(folder, 0), texts(folder, 1)) == ([LINES[0]], list(LINES))

    progress.begin(user.window.session.project, resumable=True, skip_labelled=True)  # as if it had been cut off
    user.window.close_project()
    user.open(folder)
    user.wait(lambda: not progress.is_unfinished(user.window.session.project))
    user.wait_for_jobs()
    assert texts(folder, 0) == [LINES[0]]

    user.choose("Read the selected pages")
    user.wait_for_jobs()
    assert texts(folder, 0) == list(LINES)
