"""Generated lines only ever train."""

from contextlib import closing

import numpy as np
import pytest

from inktune import api
from inktune.events import Progress
from inktune.project.backups import back_up, list_backups, restore
from inktune.project.edits import change_pages
from inktune.project.labelling import type_text
from inktune.project.pictures import PictureFilter, find_pictures
from inktune.project.records import Split
from inktune.project.samples import labelled_samples
from inktune.project.search import find_boxes, find_pages
from inktune.project.splits import move_to_split
from inktune.tasks.recognition.examples import Examples
from inktune.training.check import check
from inktune.training.runs import Run
from tests.generating.material import generate, generated
from tests.pages import make_project


def sheets_of(folder):
    return list((folder / "inktune-data" / "generated").glob("*"))


def findings(folder):
    survey = api.finish(check(folder, api.Settings(base="starter"))).result["survey"]
    return " ".join(each["text"] for each in survey["findings"])


def test_the_users_own_labels_look_the_same_with_generated_lines(folder, tmp_path):
    def looks(name):
        api.finish(api.export_labels(folder, out := tmp_path / name, "rec"))
        with api.Project(folder) as project:
            found = find_pages(project), find_boxes(project, "12.50"), find_pictures(project, PictureFilter.ALL, True)
            counts = project.counts(), project.confirmed_by_split()
            return found, counts, labelled_samples(project), (out / "rec_gt.txt").read_text("utf-8")

    before = looks("before")
    generate(folder)
    assert looks("after") == before


@pytest.mark.usefixtures("installed_models")
def test_they_train_but_are_never_scored_or_doubted_even_when_edited_and_moved(folder):
    generate(folder)
    first = generated(folder)[0]
    with api.Project(folder) as project:
        project.apply(type_text(first.box, "Mine") + change_pages("Move", [first.page], split=Split.VAL))
        own = {each.box.id for each in labelled_samples(project)}
    assert "12 generated lines will train" in findings(folder)
    api.finish(api.train(folder, api.Settings(base="starter", steps=20, replay=0), "mixed"))

    with api.Project(folder) as project:
        assert sum(each.split is Split.TRAIN for each in Run(project, "mixed").samples()) == 3 + 12
    assert api.finish(api.evaluate(folder, ["mixed"], "all")).result["models"][0]["samples"] == len(own)
    assert {each["box"] for each in api.finish(api.find_mistakes(folder, "PP-OCRv6_small_rec")).result["lines"]} <= own


def test_many_of_them_do_not_drown_the_users_lines(folder):
    generate(folder, 120)
    examples = Examples(api.Settings(batch_size=8), 48)
    with api.Project(folder) as project:
        own = labelled_samples(project)
        list(examples.cut(project, [*own[:3], *generated(folder)], own[3:]))
    epochs = [set(np.concatenate(examples.batches(np.random.default_rng(seed))).tolist()) for seed in range(30)]
    assert all(len(each) == 3 + 40 and each > {0, 1, 2} for each in epochs)
    assert len(set().union(*epochs)) == 123


def test_val_is_settled_before_any_label_gives_its_words(tmp_path):
    generate(folder := make_project(tmp_path / "project", pages=4, confirmed=True))
    with api.Project(folder) as project:
        assert project.confirmed_by_split()[Split.VAL]
        assert "gave words" not in findings(folder)
        train = [page for page in project.pages() if page.split is Split.TRAIN]
        project.apply(move_to_split(project, train[:1], Split.TEST))
    assert "3 lines now in val or test gave words" in findings(folder)


def test_they_go_with_a_pack_but_not_with_a_hand_out(folder, tmp_path):
    generate(folder)
    api.finish(api.pack(folder, tmp_path / "all.inktune"))
    api.finish(api.hand_out(folder, tmp_path / "some.inktune", [1]))
    for name, lines, sheets in (("all", 12, 1), ("some", 0, 0)):
        api.finish(api.unpack(tmp_path / f"{name}.inktune", tmp_path / name))
        assert (len(generated(tmp_path / name)), len(sheets_of(tmp_path / name))) == (lines, sheets)


def test_one_step_removes_them_and_a_backup_that_names_them_says_so(folder):
    generate(folder)
    generate(folder, pattern="999")
    with api.Project(folder) as project:
        back_up(project, "before removing")
        own = labelled_samples(project)
        api.finish(api.remove_generated(folder))
        assert (generated(folder), sheets_of(folder), labelled_samples(project)) == ([], [], own)
        restore(project, list_backups(project)[0])
    assert "The files of 24 generated lines are gone" in findings(folder)


def test_a_cancelled_job_leaves_nothing(folder):
    with closing(api.synthesise(folder, api.Recipe(pattern="9"), 400)) as job:
        next(event for event in job if isinstance(event, Progress) and event.done > 200)
        assert sheets_of(folder)
    assert (generated(folder), sheets_of(folder)) == ([], [])
