"""Scans that move, and projects that move away from them."""

import pytest

from inktune import api
from inktune.project.relink import relink
from inktune.project.splits import group_of
from inktune.project.store import Project
from tests.formats.material import bring_in, contents, line_image, scan


@pytest.mark.parametrize("what", ["scans", "project"])
def test_a_page_and_its_crops_stay_one_group_after_a_move(tmp_path, what):
    project, scans = tmp_path / "project", tmp_path / "scans"
    bring_in(project, scan(scans / "a.png"), line_image(scans / "crop_img" / "a_crop_0.png"))
    (elsewhere := tmp_path / "elsewhere").mkdir()
    moved = (tmp_path / what).rename(elsewhere / what)
    if what == "scans":
        api.finish(relink(project, elsewhere))

    with Project(project if what == "scans" else moved) as opened:
        assert [opened.locate(page.path).is_file() for page in opened.pages()] == [True, True]
        assert len(set(map(group_of, opened.pages()))) == 1


def test_relinking_tells_namesakes_by_their_folders_and_passes_over_a_broken_link(tmp_path):
    project, old, new = tmp_path / "project", tmp_path / "old", tmp_path / "new"
    bring_in(project, *(scan(old / name / "1.png") for name in "ab"))
    old.rename(new)
    (new / "1.png").symlink_to(tmp_path / "gone")

    assert api.finish(relink(project, new)).result == {"relinked": 2, "missing": 0}
    assert [page.path for page in contents(project)] == ["../new/a/1.png", "../new/b/1.png"]
