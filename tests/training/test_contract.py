"""What every task promises, for each of its networks."""

from typing import NamedTuple

import numpy as np
import openpyxl
import pytest

from inktune import api
from inktune.events import Stepped, Validated
from inktune.models import graph as graphs
from inktune.tasks import TASKS, get_task
from inktune.training import device, trial
from tests.pages import make_project
from tests.synthesis.material import ink_project
from tests.training.material import formula_project, roomy_project, stamp_project
from tests.training.runs import model_of, obtained

FEW_LETTERS = "0123456789. IGTaceilnortv"


def lines_project(folder):
    return make_project(folder, 3, confirmed=True)


CASES = {
    "PP-OCR": (lines_project, {"task": "recognition", "base": "PP-OCRv6_small_rec", "characters": FEW_LETTERS}),
    "CNN+LSTM": (lines_project, {"task": "recognition", "base": "starter"}),
    "DB": (roomy_project, {"task": "detection", "base": "PP-OCRv6_small_det", "batch_size": 1}),
    "CAN": (formula_project, {"task": "formula", "base": "can"}),
    "WS-DAN": (stamp_project, {"task": "classification", "side": 96}),
    "SDT": (ink_project, {"task": "synthesis", "base": "sdt", "batch_size": 12}),
}


class Trained(NamedTuple):
    folder: object
    settings: dict
    events: list


def settings_of(trained, **changes):
    return api.Settings(**trained.settings | changes)


@pytest.fixture(scope="module", params=CASES)
def trained(request, installed_models, backbone_file, tmp_path_factory):
    make, settings = CASES[request.param]
    folder = make(tmp_path_factory.mktemp("contract"))
    settings = {"base": str(backbone_file), "steps": 2, "batch_size": 4, "freeze_backbone": True} | settings
    return Trained(folder, settings, list(api.train(folder, api.Settings(**settings), "whole")))


def first_filters(model):
    weights = graphs.weights(model.graph)
    return next(weights[node.input[1]] for node in model.graph.graph.node if node.op_type == "Conv")


def test_every_task_has_a_case():
    assert {settings["task"] for _, settings in CASES.values()} == set(TASKS)


def test_a_frozen_backbone_keeps_its_weights(trained):
    base, tuned = obtained(trained.settings["base"]), model_of(trained.folder, "whole")
    np.testing.assert_array_equal(first_filters(tuned), first_filters(base))


def test_a_stopped_run_resumes_to_end_exactly_as_an_unbroken_one(trained):
    control = api.Control()
    job = api.train(trained.folder, settings_of(trained), "broken", control=control)
    stopped = api.finish(job, lambda event: getattr(event, "step", None) == 0 and control.stop.set())
    assert stopped.result["steps_taken"] == 1

    # Their kept models may differ, since a stop adds a validation.
    resumed = api.train(trained.folder, name="broken", resume=True)
    ours, theirs = ([each for each in its if isinstance(each, Validated)][-1] for its in (resumed, trained.events))
    assert (ours.step, ours.loss, ours.scores) == (2, theirs.loss, theirs.scores) and ours.loss


def test_the_export_scores_as_the_run_did_and_gets_a_report(trained, tmp_path):
    api.finish(api.export_model(trained.folder, "whole", tmp_path / "out"))
    scored = api.finish(api.evaluate(trained.folder, [str(tmp_path / "out")], xlsx=tmp_path / "report.xlsx"))
    tuned, task = trained.events[-1].result["verdict"]["tuned"], get_task(trained.settings["task"])

    assert {name: scored.result["models"][0][name] for name in tuned} == tuned and task.scoring.metric in tuned
    assert openpyxl.load_workbook(tmp_path / "report.xlsx")[f"{task.columns.noun.title()}s"]._images


def test_the_path_that_a_gpu_takes_gives_the_cpus_losses(trained, monkeypatch):
    monkeypatch.setattr(trial, "use_device", lambda _: device.Device("a GPU's path", all_in_paddle=True))
    monkeypatch.setattr(trial, "disagreement", lambda *_: "")
    events = list(api.train(trained.folder, settings_of(trained), "gpu"))
    ours, theirs = ([each.losses for each in its if isinstance(each, Stepped)] for its in (events, trained.events))

    assert "a GPU's path" in events[-1].result["device"]
    assert ours[-1] == pytest.approx(theirs[-1], rel=0.3, abs=0.01)  # each draws its own dropout
