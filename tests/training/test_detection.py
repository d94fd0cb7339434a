from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inktune import api
from inktune.imaging import geometry
from inktune.imaging.geometry import rectangle
from inktune.models import graph as graphs
from inktune.models.catalog import installed_folder
from inktune.models.ink_map import InkMap
from inktune.models.model import load_model, save_model
from inktune.project.edits import change_pages
from inktune.project.records import UNREADABLE, Box
from inktune.tasks.detection.matching import Truth
from inktune.tasks.detection.patches import SIDE, TAUGHT, cut_patch
from inktune.tasks.detection.thresholds import best_thresholds
from tests.pages import make_project
from tests.training.material import roomy_project
from tests.training.runs import model_of

BASE = "PP-OCRv6_small_det"


def test_boxes_match_one_to_one_and_unreadable_ones_count_for_nothing():
    truth = [Box(points=rectangle(0, 20 * row, 100, 20 * row + 10), text=text) for row, text in enumerate("ab")]
    truth.append(Box(points=rectangle(0, 40, 100, 50), text=UNREADABLE))
    found = [rectangle(0, 0, 90, 10), rectangle(5, 0, 100, 10), rectangle(0, 20, 50, 30), rectangle(0, 41, 20, 52)]
    assert Truth(truth).match(found) == ([(0, 0)], [1], [1, 2])
    assert (Truth([]).match(found).counts, Truth(truth).match([]).counts) == ((0, 0, 4), (0, 2, 0))


@given(st.integers(24, 150), st.integers(22, 60), st.integers(-40, 40), st.integers(0, 99))
def test_a_perfect_answer_gives_the_labelled_box_back(length, height, angle, seed):
    box = Box(points=geometry.rotate(rectangle(80, 80, 80 + length, 80 + height), angle, (100, 100)))
    patch = cut_patch(np.zeros((240, 240, 3), np.uint8), [box], 1, 0, np.random.default_rng(seed))
    found = InkMap((255 * patch.cores).astype(np.uint8), SIDE, SIDE).outlines(TAUGHT)
    assert Truth(patch.boxes).match(found).counts == (1, 1, 1)


def test_thresholds_are_tuned_to_the_labels_and_stored_with_the_model(weights, tmp_path):
    (chances := np.zeros((99, 400), np.uint8))[45:56, 50:350] = 115  # faint, and thin for its box
    truth = Truth([Box(points=rectangle(20, 20, 380, 80))])
    thresholds, scores = best_thresholds([(InkMap(chances, 400, 99), truth)])
    save_model(replace(load_model(weights["v4_det"], ""), thresholds=thresholds), tmp_path)

    assert (thresholds, scores["hmean"]) == ((0.3, 0.4, 2.6), 1)
    assert load_model(tmp_path, "").thresholds == thresholds


@pytest.mark.usefixtures("installed_models")
@pytest.mark.parametrize("frozen", [True, False])
def test_tuning_finds_the_users_boxes_and_keeps_a_frozen_backbone(tmp_path, frozen):
    folder = roomy_project(tmp_path)
    settings = api.Settings(task="detection", steps=6, batch_size=2, freeze_backbone=frozen)
    verdict = api.finish(api.train(folder, settings, "boxes")).result["verdict"]
    stock, tuned = load_model(installed_folder(BASE), ""), model_of(folder, "boxes")
    before, after = graphs.weights(stock.graph), graphs.weights(tuned.graph)
    first, last = (
        next(n.input[1] for n in stock.graph.graph.node if n.op_type == k) for k in ("Conv", "ConvTranspose")
    )

    assert verdict["base"]["hmean"] < 0.5 and verdict["tuned"]["hmean"] == 1
    assert [np.array_equal(before[name], after[name]) for name in (first, last)] == [frozen, False]


@pytest.mark.usefixtures("installed_models")
def test_a_detector_is_scored_alone_and_with_a_reader_also_on_a_turned_page(tmp_path):
    folder = make_project(tmp_path, 2, readings=["Invoice 2041", "Green tee 12.50"], confirmed=True)
    with api.Project(folder) as project:
        first, second = project.pages()
        project.apply(
            change_pages("Done", [first], complete=True) + change_pages("Turn", [second], complete=True, turn=2)
        )
    [alone] = api.finish(api.evaluate(folder, [BASE], xlsx=tmp_path / "r.xlsx")).result["models"]
    [together] = api.finish(api.evaluate(folder, [BASE], reader="PP-OCRv6_small_rec")).result["models"]

    assert [alone[key] for key in ("precision", "recall", "hmean")] == pytest.approx(
        [2 / 3, 1, 0.8]
    ) and "cer" not in alone
    assert (together["read_hmean"], together["cer"]) == pytest.approx((0.4, (1 + len("Total 12.50")) / 27))
    sheet = openpyxl.load_workbook(tmp_path / "r.xlsx")["Pages"]
    assert sheet["C2"].value == "2 matched, 0 missed, 1 false" and len(sheet._images) == 2


@pytest.mark.usefixtures("installed_models")
@pytest.mark.parametrize(
    ("pages", "settings", "cause"), [(1, {}, "has 1 confirmed page"), (2, {"replay": 1}, "no setting “Replay”")]
)
def test_training_that_cannot_start_says_why(tmp_path, pages, settings, cause):
    with pytest.raises(api.InktuneError, match=cause):
        api.finish(api.train(roomy_project(tmp_path, pages), api.Settings(task="detection", **settings)))
