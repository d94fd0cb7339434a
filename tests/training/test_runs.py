"""A run's name, its place among the others, what it tells the user, and being cut off."""

import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from inktune import api
from inktune.events import Note, Progress, Stepped, Validated
from inktune.imaging.geometry import rectangle
from inktune.project.edits import change_boxes, change_pages
from inktune.tasks.recognition.cnn_lstm_lesson import CnnLstmLesson
from inktune.training.gradients import Gradients
from inktune.training.run_names import rename_run
from inktune.training.runs import Run, Status, list_runs
from tests.pages import make_project, print_page
from tests.training.runs import model_of

SETTINGS = api.Settings(base="starter", steps=2, replay=0)


@pytest.fixture
def folder(tmp_path):
    return make_project(tmp_path, confirmed=True)


def test_a_run_cut_off_in_its_verdict_resumes_to_that_and_keeps_its_model(folder):
    with closing(api.train(folder, SETTINGS, "cut")) as job:
        next(each for each in job if isinstance(each, Progress) and each.stage == "Comparing the models")
    model, events = model_of(folder, "cut"), list(api.train(folder, resume=True))

    assert not [each for each in events if isinstance(each, Stepped)] and model_of(folder, "cut") == model
    with api.Project(folder) as project:
        assert (Run(project, "cut").status(), events[-1].result["steps_taken"]) == (Status.FINISHED, 2)


def test_a_run_stopped_while_it_prepares_leaves_nothing(folder):
    job = api.train(folder, SETTINGS, control=(control := api.Control()))
    with pytest.raises(api.InktuneError, match="Stopped before training began"):
        api.finish(job, lambda event: getattr(event, "stage", "") == "Preparing your samples" and control.stop.set())
    assert not list((folder / "inktune-data" / "runs").iterdir())


def test_names_follow_the_rules_of_windows_and_runs_keep_their_order_in_a_copy(folder):
    for name in ("old", "console"):
        api.finish(api.train(folder, SETTINGS, name))
    for name in ("OLD", "Starter", "pp-ocrv6_small_rec", "con", "NUL.v2", "com1", "a:b", "end."):
        with pytest.raises(api.InktuneError, match=r"is taken|for a device|cannot name a run"):
            api.finish(api.train(folder, SETTINGS, name))
    with api.Project(folder) as project:
        for file in rename_run(project, Run(project, "old"), "Old").folder.iterdir():
            os.utime(file)
        assert [run.name for run in list_runs(project)] == ["console", "Old"]


def test_samples_never_fill_the_disk(folder, monkeypatch):
    real = shutil.disk_usage
    monkeypatch.setattr(shutil, "disk_usage", lambda path: real(path)._replace(free=100_000_000))
    with pytest.raises(api.InktuneError, match=r"The disk of .*training is too full"):
        api.finish(api.train(folder, SETTINGS))
    monkeypatch.setattr(shutil, "disk_usage", real)
    assert api.finish(api.train(folder, resume=True)).result["steps_taken"] == 2


def notes(job):
    return " ".join(each.text for each in job if isinstance(each, Note))


def test_thin_boxes_are_named_and_so_are_those_that_the_verdict_leaves_out(folder):
    with api.Project(folder) as project:
        first, second = project.pages()
        project.apply(change_pages("", [second], split=api.Split.VAL))
        project.apply(change_boxes("", project.boxes(first.id)[:1], points=rectangle(54, 66, 290, 76)))
        project.apply(change_boxes("", project.boxes(second.id)[:1], text="###"))
    said = notes(api.train(folder, SETTINGS))
    assert "1 box far thinner" in said and "leaves out 1 box of val" in said and "mistyped" not in said


@pytest.mark.parametrize(("epochs", "told"), [(10_000, True), (30, False)])
def test_a_run_that_was_still_improving_says_so_only_if_time_cut_it_short(folder, monkeypatch, epochs, told):
    control, seconds = api.Control(), [0]
    real_step = Gradients.of_step
    monkeypatch.setattr(control, "clock", lambda: seconds[0])
    monkeypatch.setattr(Gradients, "of_step", lambda *given: seconds.insert(0, seconds[0] + 20) or real_step(*given))
    monkeypatch.setattr(CnnLstmLesson, "validate", lambda _, step: Validated(step, {"cer": 1 / (1 + step)}, 0))
    settings = api.Settings(base="cnn-lstm", minutes=12, epochs=epochs)
    assert ("still improving" in notes(api.train(folder, settings, control=control))) == told


def test_a_run_reads_a_folder_by_its_name_and_project(folder):
    api.finish(api.train(folder, SETTINGS, "mine"))
    print_page(folder / "page-10.png")
    (folder / "empty").mkdir()
    *pages, empty = api.finish(api.read([folder, folder / "empty"], "mser", "mine", folder)).result

    assert [Path(each["image"]).stem for each in pages] == ["page-1", "page-2", "page-10"]
    assert all(len(each["boxes"]) == 3 for each in pages) and "holds no images" in empty["error"]
    with pytest.raises(api.InktuneError, match="needs its project"):
        api.finish(api.read([folder], "mser", "mine"))
