import shutil

import numpy as np
import openpyxl
import pytest

from inktune import api
from inktune.events import LeftOut, Stepped
from inktune.imaging.synthesise import GeneralText
from inktune.models import graph as graphs
from inktune.models.catalog import installed_folder
from inktune.models.model import load_model, save_model
from inktune.models.reader import Reader
from inktune.project.edits import change_pages
from inktune.project.labelling import type_text
from inktune.project.samples import cropped, labelled_samples
from inktune.tasks.recognition.anatomy import Anatomy
from inktune.tasks.recognition.general import read_general_text
from inktune.training.run_names import delete_run
from inktune.training.runs import Run
from inktune.training.settings import load_settings
from tests.pages import make_project
from tests.training.runs import QUICK, model_of, obtained, outcome, read_with_paddleocr, train

pytestmark = pytest.mark.usefixtures("installed_models")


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
    verdict = train(demo, "all", freeze_backbone=False, steps=24, batch_size=2, replay=0)["verdict"]
    assert verdict["tuned"]["cer"] < verdict["base"]["cer"]
    assert changed_parts(model_of(demo, "all")) == (True, True)


def test_a_run_is_repeated_from_its_record(tmp_path):
    folder = make_project(tmp_path, 3, confirmed=True)
    first = train(folder, "timed", freeze_backbone=True, minutes=30, epochs=2, batch_size=2, seed=3)
    settings = load_settings(folder / "inktune-data" / "runs" / "timed" / "run.json")
    api.finish(api.train(folder, settings, "again"))

    assert (settings.steps, settings.minutes) == (first["steps_taken"], None)
    assert model_of(folder, "again").graph == model_of(folder, "timed").graph


def test_the_verdict_names_its_lines_and_generated_general_text(trained):
    verdict = trained[1]["verdict"]
    assert "on 30 validation lines.\n" in verdict["text"] and "reads ordinary print" in verdict["text"]
    assert verdict["general"][1] < verdict["general"][0] + 0.03


def test_general_text_is_read_through_a_shared_backbone_as_by_each_model_alone(trained):
    models = obtained("PP-OCRv6_small_rec"), model_of(trained[0], "frozen")
    readings, readers = outcome(read_general_text(*models)), list(map(Reader, models))
    text, random = GeneralText(models[0].alphabet, held_out=True), np.random.default_rng(5)
    lines = [text.picture(48, random) for _ in readings]
    assert lines and readings == [(label, *(read(line).text for read in readers)) for line, label in lines]


def test_stock_paddleocr_reads_with_the_tuned_model_as_we_do(trained):
    with api.Project(trained[0]) as project:
        crops = [crop for _, crop in cropped(project, labelled_samples(project)[-8:])]
    ours = Reader(model_of(trained[0], "frozen"))
    assert read_with_paddleocr(trained[0], "frozen", crops) == [ours(crop).text for crop in crops]


def test_a_new_character_is_learnt_and_the_whole_alphabet_kept(tmp_path):
    lines, labels = ("No & 41", "Tea & rum", "Oak & ash"), ["No ꝛ 41", "Tea ꝛ rum", "Oak ꝛ ash"]
    folder = make_project(tmp_path, 2, lines, labels, confirmed=True)
    result = train(folder, "new", freeze_backbone=True, steps=60, replay=0)
    stock = load_model(installed_folder("PP-OCRv6_small_rec"), "")

    assert model_of(folder, "new").alphabet == (*stock.alphabet, "ꝛ")
    assert result["verdict"]["tuned"]["cer"] == 0


def test_a_line_of_200_characters_trains(tmp_path):
    line = ("Twelve casks of tea at 40 " * 8)[:200]
    folder = make_project(tmp_path, 2, [line], confirmed=True, size=(4000, 140))
    events = list(api.train(folder, api.Settings(**QUICK, freeze_backbone=True, steps=3)))

    assert not [event for event in events if isinstance(event, LeftOut)]
    assert 0 < next(event for event in events if isinstance(event, Stepped)).losses["CTC"] < 50
    assert events[-1].result["verdict"]["tuned"]["cer"] < 0.05


def test_scores_on_lines_that_a_model_or_its_parent_trained_on_are_marked(trained, tmp_path):
    folder = shutil.copytree(trained[0], tmp_path / "demo")
    with api.Project(folder) as project:
        learnt = [page for page in project.pages() if page.split is api.Split.TRAIN][:1]
        project.apply(change_pages("Hold out", learnt, split=api.Split.TEST))
    child = train(folder, "child", base="frozen", steps=1, replay=0, characters="".join(map(chr, range(32, 400))))
    save_model(model_of(folder, "child"), tmp_path / "copy")
    with api.Project(folder) as project:
        delete_run(project, Run(project, "frozen"))
    done = api.finish(api.evaluate(folder, ["PP-OCRv6_small_rec", str(tmp_path / "copy")], xlsx=tmp_path / "r.xlsx"))

    assert "Its base had trained on 15 of" in child["verdict"]["text"]
    assert [each["trained_on"] for each in done.result["models"]] == [0, 15]
    assert "copy or its parent trained on 15" in done.summary
    assert len(openpyxl.load_workbook(tmp_path / "r.xlsx")["Training"]._charts) == 2


def test_mistyped_labels_come_first_also_after_training_on_them(demo):
    with api.Project(demo) as project:
        planted = [each.box for each in labelled_samples(project)[3:60:20]]
        for box, text in zip(planted, (planted[0].text[1:], f"x{planted[1].text}", f"{planted[2].text}."), strict=True):
            project.apply(type_text(box, text))
    train(demo, "taught", freeze_backbone=True, steps=60, replay=0)
    found = api.finish(api.find_mistakes(demo, most=5)).result

    assert found["model"] == "taught"
    assert {box.id for box in planted} <= {line["box"] for line in found["lines"]}
