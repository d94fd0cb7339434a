import shutil

import numpy as np
import pytest

from inktune import api
from inktune.events import Validated
from inktune.models import graph as graphs
from inktune.models.catalog import installed_folder
from inktune.models.model import load_model
from inktune.models.reader import Reader
from inktune.project.edits import change_pages
from inktune.project.samples import cropped, labelled_samples
from inktune.tasks.recognition.anatomy import Anatomy
from inktune.training.runs import Run
from tests.pages import make_project

pytestmark = pytest.mark.usefixtures("installed_models")
QUICK = {"replay_lines": 8, "copies": 0}


def train(folder, name, **settings):
    return api.finish(api.train(folder, api.Settings(**QUICK | settings), name)).result


def model_of(folder, name):
    with api.Project(folder) as project:
        return load_model(Run(project, name).model_folder, name)


def changed_parts(model):
    """Whether any bit of the backbone, and of the rest, differs from the stock model's."""
    stock = Anatomy(load_model(installed_folder("PP-OCRv6_small_rec"), ""))
    backbone = graphs.weights(stock.section(stock.picture, stock.features))
    before, after = graphs.weights(stock.model.graph), graphs.weights(model.graph)
    changed = {name for name in before if before[name].tobytes() != after[name].tobytes()}
    return bool(changed & backbone.keys()), bool(changed - backbone.keys())


@pytest.fixture(scope="module")
def trained(demo_original, installed_models, tmp_path_factory):
    folder = shutil.copytree(demo_original, tmp_path_factory.mktemp("trained") / "demo")
    return folder, train(folder, "frozen", freeze_backbone=True, steps=30)


def test_frozen_training_helps_and_leaves_the_backbone_bit_for_bit(trained):
    folder, result = trained
    assert result["verdict"]["tuned"]["cer"] < result["verdict"]["base"]["cer"] / 2
    assert changed_parts(model_of(folder, "frozen")) == (False, True)


def test_unfrozen_training_helps_and_changes_the_backbone(demo):
    with api.Project(demo) as project:
        project.apply(change_pages("Spare", project.pages()[5:], split=api.Split.TRAIN))
    verdict = train(demo, "all", freeze_backbone=False, steps=12, batch_size=2, replay_lines=0)["verdict"]
    assert verdict["tuned"]["cer"] < verdict["base"]["cer"]
    assert changed_parts(model_of(demo, "all")) == (True, True)


def test_a_stopped_run_resumes_to_the_weights_of_an_unbroken_one(trained):
    folder, control = trained[0], api.Control()
    job = api.train(folder, api.Settings(**QUICK, freeze_backbone=True, steps=30), "broken", control=control)
    stopped = api.finish(job, lambda event: isinstance(event, Validated) and event.step and control.stop.set())
    assert 0 < stopped.result["steps_taken"] < 30

    api.finish(api.train(folder, name="broken", resume=True))
    assert model_of(folder, "broken").graph == model_of(folder, "frozen").graph


def test_stock_paddleocr_reads_with_the_export_as_we_do(trained, tmp_path, monkeypatch):
    monkeypatch.setenv("PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK", "True")
    monkeypatch.setenv("PADDLE_PDX_CACHE_HOME", str(tmp_path / "paddlex"))
    from paddleocr import TextRecognition

    folder, out = trained[0], tmp_path / "export"
    name = api.finish(api.export_model(folder, "frozen", out)).result["model_name"]
    with api.Project(folder) as project:
        crops = [crop for _, crop in cropped(project, labelled_samples(project)[-8:])]
    theirs = TextRecognition(model_name=name, model_dir=str(out), engine="onnxruntime")
    ours = Reader(model_of(folder, "frozen"))

    assert [theirs.predict(crop)[0]["rec_text"] for crop in crops] == [ours(crop).text for crop in crops]


def test_a_new_character_is_learnt_and_the_whole_alphabet_kept(tmp_path):
    lines, labels = ("No & 41", "Tea & rum", "Oak & ash"), ["No ꝛ 41", "Tea ꝛ rum", "Oak ꝛ ash"]
    folder = make_project(tmp_path, 2, lines, labels, confirmed=True)
    result = train(folder, "new", freeze_backbone=True, steps=60, replay_lines=0)
    stock = load_model(installed_folder("PP-OCRv6_small_rec"), "")

    assert model_of(folder, "new").alphabet == (*stock.alphabet, "ꝛ")
    assert result["verdict"]["tuned"]["cer"] == 0


def test_a_line_of_200_characters_trains(tmp_path):
    line = ("Twelve casks of tea at 40 " * 8)[:200]
    folder = make_project(tmp_path, 2, [line], confirmed=True, size=(4000, 140))
    events = list(api.train(folder, api.Settings(**QUICK, freeze_backbone=True, steps=3)))

    assert not [event for event in events if type(event).__name__ == "LeftOut"]
    assert np.isfinite([event.loss for event in events if hasattr(event, "loss")]).all()
    assert events[-1].result["verdict"]["tuned"]["cer"] < 0.05
