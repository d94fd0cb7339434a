import shutil

import pytest

from inktune.errors import InktuneError
from inktune.project.records import Split
from inktune.project.samples import labelled_samples
from inktune.project.scans import page_pixels
from inktune.project.splits import ensure_validation
from inktune.project.store import DATABASE_NAME, Project
from tests.pages import add_page, make_project, print_page


def test_a_newer_or_damaged_project_is_refused_and_left_alone(tmp_path):
    with Project(make_project(tmp_path)) as project:
        project.db.execute("PRAGMA user_version = 99")
    before = (tmp_path / DATABASE_NAME).read_bytes()
    with pytest.raises(InktuneError, match="newer Inktune"):
        Project(tmp_path)
    assert (tmp_path / DATABASE_NAME).read_bytes() == before

    (tmp_path / DATABASE_NAME).write_text("not a database " * 100)
    with pytest.raises(InktuneError, match="damaged"):
        Project(tmp_path)


def test_a_project_that_moves_alone_keeps_hold_of_its_scans(tmp_path):
    print_page(scan := tmp_path / "scans" / "a.png")
    with Project(tmp_path / "project", create=True) as project:
        add_page(project, scan)
    with Project(shutil.move(tmp_path / "project", tmp_path / "scans" / "deeper")) as project:
        assert page_pixels(project, project.pages()[0]).shape[:2] == (420, 640)


def test_validation_takes_whole_pages_and_stays_as_pages_are_added(tmp_path):
    def validating(project):
        ensure_validation(project, labelled_samples(project))
        return [(each.page.id, each.box.id) for each in labelled_samples(project) if each.split is Split.VAL]

    with Project(make_project(tmp_path, pages=12, confirmed=True)) as project:
        first = validating(project)
        print_page(tmp_path / "later.png")
        add_page(project, tmp_path / "later.png")

        assert len(first) == 3 * len({page for page, _ in first}) == 6
        assert validating(project) == first


def test_one_page_holds_out_lines_and_says_so(tmp_path):
    with Project(make_project(tmp_path, pages=1, confirmed=True)) as project:
        assert "from a page that also trains" in ensure_validation(project, labelled_samples(project))
        assert sorted(each.split for each in labelled_samples(project)) == ["train", "train", "val"]
