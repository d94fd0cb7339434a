"""Handing pages out, merging their labels back, and packs."""

import shutil
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from inktune.errors import InktuneError
from inktune.exchange.handouts import hand_back, hand_out
from inktune.exchange.merging import merge
from inktune.exchange.packs import pack, unpack
from inktune.imaging.decode import decode
from inktune.project.edits import add_boxes, change_pages
from inktune.project.records import Box, Origin
from inktune.project.scans import page_pixels
from inktune.project.store import DATA_FOLDER_NAME, DATABASE_NAME, Project
from tests.formats.material import Outcome, add_page, boxes, change, contents, files, scan, slot, texts, typed, write


class Team:
    def __init__(self, folder, lines):
        self.mine, self.theirs, self.file = folder / "mine", folder / "theirs", folder / "work.inktune"
        page = add_page(self.mine, scan(folder / "scans" / "a.png"), lines)
        Outcome(hand_out(self.mine, self.file, [page.id]))
        Outcome(unpack(self.file, self.theirs))

    def merge(self, **options):
        Outcome(hand_back(self.theirs, self.file, overwrite=True))
        return Outcome(merge(self.mine, self.file, **options)).result["conflicts"]


@pytest.fixture
def team(tmp_path):
    return Team(tmp_path, typed("one", "two", "three"))


def draw(project, index, text):
    with Project(project) as opened:
        box = Box(page_id=opened.pages()[0].id, position=index, points=slot(index), text=text, confirmed=True)
        opened.apply(add_boxes("Draw", [box]))


def sides(conflict):
    return [["deleted" if box.get("deleted") else box["text"] for box in conflict[side]] for side in ("mine", "theirs")]


def test_what_only_one_changed_is_joined_and_merging_again_changes_nothing(team):
    change(team.mine, "one", text="my one")
    draw(team.mine, 4, "my new")
    change(team.theirs, "two", text="their two")
    change(team.theirs, "three", deleted=True)
    draw(team.theirs, 5, "their new")
    with Project(team.theirs) as theirs:
        theirs.apply(change_pages("Complete", theirs.pages(), complete=True))
    assert team.merge() == []
    merged = contents(team.mine)
    assert texts(team.mine) == ["my one", "their two", "my new", "their new"]
    assert all(page.complete for page in merged)
    assert team.merge() == [] and contents(team.mine) == merged


def test_a_merged_box_that_i_delete_stays_deleted(team):
    draw(team.theirs, 5, "their new")
    team.merge()
    change(team.mine, "their new", deleted=True)
    team.merge()
    assert texts(team.mine) == ["one", "two", "three"]


def test_where_both_changed_a_box_both_are_shown_and_mine_stays_until_i_choose(team):
    for side, name in ((team.mine, "my"), (team.theirs, "their")):
        change(side, "one", text=f"{name} one")
        change(side, "three", text="agreed")
        draw(side, 4, f"{name} new")
    change(team.mine, "two", text="my two")
    change(team.theirs, "two", deleted=True)
    conflicts = team.merge()
    assert list(map(sides, conflicts)) == [
        [["my one"], ["their one"]],
        [["my two"], ["deleted"]],
        [["my new"], ["their new"]],
    ]
    assert texts(team.mine) == ["my one", "my two", "agreed", "my new"]
    assert team.merge(choices=[(conflicts[1]["key"], "mine")], keep="theirs") == []
    assert texts(team.mine) == ["their one", "my two", "agreed", "their new"]


def test_a_colleagues_box_replaces_my_untouched_suggestion(tmp_path):
    team = Team(tmp_path, [])
    with Project(team.mine) as mine:
        mine.apply(add_boxes("Read", typed("guess", page_id=1, confirmed=False, origin=Origin.MODEL)))
    draw(team.theirs, 0, "typed")
    assert team.merge() == []
    assert texts(team.mine) == ["typed"]


CHANGES = st.sampled_from([None, {"text": "a"}, {"text": "b"}, {"deleted": True}, {"tag": "t"}, {"angle": 180}])


@settings(max_examples=12)
@given(st.lists(st.tuples(CHANGES, CHANGES), min_size=3, max_size=6), st.sampled_from(["mine", "theirs"]))
def test_each_box_ends_as_whoever_changed_it_or_as_chosen(changes, keep):
    def state(project):
        return {box.points: (box.text, box.tag, box.angle) for box in boxes(project)}

    with tempfile.TemporaryDirectory() as folder:
        team = Team(Path(folder), typed(*map(str, range(len(changes)))))
        for index, pair in enumerate(changes):
            for project, fields in zip((team.mine, team.theirs), pair, strict=True):
                change(project, str(index), **fields or {})
        mine, theirs = state(team.mine), state(team.theirs)
        assert len(team.merge()) == sum(bool(my and their and my != their) for my, their in changes)
        team.merge(keep=keep)
        merged = state(team.mine)
        for index, (my, their) in enumerate(changes):
            winner = theirs if their and (not my or keep == "theirs") else mine
            assert merged.get(slot(index)) == winner.get(slot(index))


def test_a_hand_out_holds_nothing_of_the_other_pages(tmp_path):
    first, second = (Image.open(scan(tmp_path / name)) for name in ("p.png", "pp.png"))
    first.save(tmp_path / "book.tif", save_all=True, append_images=[second])
    add_page(tmp_path / "mine", tmp_path / "book.tif", typed("confidential"))
    page = add_page(tmp_path / "mine", tmp_path / "book.tif", typed("shared"), frame=1)
    Outcome(hand_out(tmp_path / "mine", tmp_path / "out.inktune", [page.id]))
    Outcome(unpack(tmp_path / "out.inktune", tmp_path / "theirs"))
    assert not any(b"confidential" in content for content in files(tmp_path / "theirs").values())
    (image,) = (tmp_path / "theirs" / "scans").iterdir()
    assert np.array_equal(decode(image), second)
    change(tmp_path / "theirs", "shared", text="corrected")
    Outcome(merge(tmp_path / "mine", tmp_path / "theirs"))
    assert texts(tmp_path / "mine") == ["confidential", "corrected"]


def test_labels_for_another_project_are_refused(team, tmp_path):
    add_page(tmp_path / "other", scan(tmp_path / "b.png"), typed("other"))
    with pytest.raises(InktuneError, match="None of the pages"):
        Outcome(merge(tmp_path / "other", team.file))


def test_a_pack_holds_the_whole_project(tmp_path):
    home, file = tmp_path / "project", tmp_path / "all.inktune"
    for image in (home / "scans" / "a.png", tmp_path / "x" / "scans" / "a.png", tmp_path / "y" / "scans" / "a.png"):
        add_page(home, scan(image), typed(str(image)))
    write(home / DATA_FOLDER_NAME / "runs" / "first" / "model.onnx", "weights")
    before = boxes(home)
    Outcome(pack(home, file))
    with pytest.raises(InktuneError, match="already exists"):
        Outcome(pack(home, file))
    for folder in (home, tmp_path / "x", tmp_path / "y"):
        shutil.rmtree(folder)
    Outcome(unpack(file, there := tmp_path / "elsewhere"))
    assert boxes(there) == before
    assert (there / DATA_FOLDER_NAME / "runs" / "first" / "model.onnx").read_text("utf-8") == "weights"
    with Project(there) as project:
        assert [page_pixels(project, page).shape for page in project.pages()] == [(400, 600)] * 3


def test_a_pack_that_points_at_this_computers_files_is_refused(team, tmp_path):
    with closing(sqlite3.connect(team.theirs / DATABASE_NAME)) as database, database:
        database.execute("UPDATE page SET path = '../private.png'")
    with zipfile.ZipFile(team.file) as real, zipfile.ZipFile(tmp_path / "forged.inktune", "w") as forged:
        forged.writestr("inktune-pack.json", real.read("inktune-pack.json"))
        forged.write(team.theirs / DATABASE_NAME, DATABASE_NAME)
    with pytest.raises(InktuneError, match="outside itself"):
        Outcome(unpack(tmp_path / "forged.inktune", tmp_path / "new"))
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(("manifest", "cause"), [('{"format": 2}', "newer Inktune"), ('{"format": 1}', "damaged")])
def test_a_newer_or_damaged_pack_is_refused_by_name(tmp_path, manifest, cause):
    with zipfile.ZipFile(tmp_path / "odd.inktune", "w") as archive:
        archive.writestr("inktune-pack.json", manifest)
        archive.writestr(DATABASE_NAME, "no database")
    with pytest.raises(InktuneError, match=rf"odd\.inktune.*{cause}"):
        Outcome(unpack(tmp_path / "odd.inktune", tmp_path / "new"))


def test_a_hand_out_holds_no_transcript_of_another_page(tmp_path):
    pages = [add_page(tmp_path / "mine", scan(tmp_path / f"{name}.png"), []) for name in "ab"]
    with Project(tmp_path / "mine") as project:
        for page, text in zip(pages, ("for the colleague", "confidential"), strict=True):
            project.set_transcript(page.id, text)
    Outcome(hand_out(tmp_path / "mine", tmp_path / "work.inktune", [pages[0].id]))
    with zipfile.ZipFile(tmp_path / "work.inktune") as archive:
        database = archive.read(DATABASE_NAME)
    assert b"for the colleague" in database and b"confidential" not in database
