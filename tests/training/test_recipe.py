"""The options under Advanced, the devices, and what may go wrong in the loop."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inktune import api
from inktune.events import Note, Stepped
from inktune.imaging.augment import worn
from inktune.imaging.distort import degraded, distorted
from inktune.models import graph as graphs
from inktune.models.model import load_model
from inktune.tasks.recognition import lesson
from inktune.tasks.recognition.anatomy import Anatomy
from inktune.training import device, trial
from inktune.training.schedule import Schedule
from tests.pages import make_project
from tests.training.runs import model_of, train

pytestmark = pytest.mark.usefixtures("installed_models")
AS_A_GPU = device.Device("a GPU's path", all_in_paddle=True)
FEW = {"steps": 3, "batch_size": 3, "freeze_backbone": True, "characters": "0123456789. IGTaceilnortv"}


@pytest.fixture
def folder(tmp_path):
    return make_project(tmp_path, pages=3, confirmed=True)


def difference(first, second, start=None, end=None):
    """The largest, between two models' weights or those of a part."""
    graph = graphs.section(first.graph, start, end) if start else first.graph
    others = graphs.weights(second.graph)
    return max(np.abs(values - others[name]).max() for name, values in graphs.weights(graph).items() if values.size)


def gap(folder, first, second, weights):
    """The distance between two runs' weights, as a share of how far the first has moved from the base."""
    models = model_of(folder, first), model_of(folder, second), load_model(weights["v6_rec"], "")
    one, other, base = (np.concatenate([x.ravel() for x in graphs.weights(each.graph).values()]) for each in models)
    return np.linalg.norm(one - other) / np.linalg.norm(one - base)


def test_the_papers_recipe_trains_every_part_with_its_guide(folder, weights):
    events = list(api.train(folder, api.Settings(preset="paper", steps=3, base=str(weights["v4_rec"])), "paper"))
    base, tuned = Anatomy(load_model(weights["v4_rec"], "")), model_of(folder, "paper")

    assert list(next(each for each in events if isinstance(each, Stepped)).losses) == ["CTC", "guide"]
    assert difference(base.model, tuned, base.picture, base.start_of_last(4)) > 0
    assert len(tuned.graph.graph.node) == len(base.model.graph.graph.node)


def test_only_the_chosen_parts_learn(folder, weights):
    train(folder, "last", **FEW | {"freeze_backbone": False, "stages": 1, "freeze_neck": True})
    base, tuned = Anatomy(load_model(weights["v6_rec"], "")), model_of(folder, "last")
    cuts = [base.picture, base.start_of_last(1), base.features, base.frames]

    assert [difference(base.model, tuned, *cuts[i : i + 2]) > 0 for i in range(3)] == [False, True, False]


@given(st.integers(1, 900), st.sampled_from([worn, distorted, degraded]), st.integers(0, 999))
def test_an_augmentation_takes_any_width_and_keeps_the_height(width, change, seed):
    random = np.random.default_rng(seed)
    changed = change(random.integers(0, 256, (48, width, 3), np.uint8), random)
    assert (changed.shape[0], changed.shape[2], changed.dtype) == (48, 3, np.uint8)


@given(st.integers(1, 900), st.floats(0, 2000), st.booleans())
def test_a_schedule_fitted_to_a_budget_is_the_one_that_its_total_gives(most, steps_that_fit, holds):
    fitted, rates = Schedule(most, False, "hold" if holds else "cosine", 1, 0), []
    while len(rates) < fitted.total:
        rates.append(fitted.rate_factor(len(rates) + 1))
        fitted.fit(len(rates), steps_that_fit - len(rates))
    repeated = Schedule(fitted.total, True, "hold" if holds else "cosine", 1, 0)
    assert rates == [repeated.rate_factor(step) for step in range(1, fitted.total + 1)]


def test_the_path_that_a_gpu_takes_gives_the_cpus_model(folder, weights, monkeypatch):
    settings = FEW | {"freeze_backbone": False, "stages": 1, "characters": None, "replay": 0.3, "batch_size": 2}
    train(folder, "cpu", **settings)
    monkeypatch.setattr(trial, "use_device", lambda wanted: AS_A_GPU if wanted == "auto" else device.use_device())
    assert train(folder, "gpu", **settings)["device"] == AS_A_GPU.description
    assert gap(folder, "cpu", "gpu", weights) < 0.02


def test_a_gpu_that_computes_wrongly_is_found_out(weights, monkeypatch):
    base = load_model(weights["v4_rec"], "")
    assert trial.disagreement(base, AS_A_GPU) == ""

    monkeypatch.setattr("paddle.nn.functional.hardswish", lambda x: x * 0.3)
    assert trial.disagreement(base, AS_A_GPU) == "gives other numbers than the CPU"


@pytest.mark.skipif(sys.platform != "linux", reason="Paddle has gloo on Linux alone")
def test_two_processes_give_the_model_of_one(folder, weights):
    train(folder, "one", **(settings := {"steps": 6, "batch_size": 4, "stages": 1, "replay": 1}))
    with socket.create_server(("127.0.0.1", 0)) as free:
        master = f"127.0.0.1:{free.getsockname()[1]}"
    launch = ["-m", "paddle.distributed.launch", "--nproc_per_node=2", "--host=127.0.0.1", f"--master={master}"]
    command = [Path(sys.executable).with_name("inktune"), "train", ".", "--name=two"]
    command += [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]
    environment = os.environ | {"PADDLE_DISTRI_BACKEND": "gloo"}
    subprocess.run([sys.executable, *launch, *command], cwd=folder, env=environment, check=True, timeout=200)

    assert "has done its part" in (folder / "log" / "workerlog.1").read_text()
    assert gap(folder, "one", "two", weights) < 1e-3


def notes_of_run(folder, **settings):
    events = list(api.train(folder, api.Settings(**FEW | settings)))
    return " ".join(each.text for each in events if isinstance(each, Note)), events[-1].result


def test_a_loss_that_is_not_a_number_costs_its_step_and_then_ends_the_run(folder, monkeypatch):
    real, calls = lesson.ctc_losses, iter(range(10_000))
    monkeypatch.setattr(lesson, "ctc_losses", lambda *given: real(*given) * (np.nan if next(calls) > 11 else 1))
    notes, result = notes_of_run(folder, steps=100)

    assert "that step was skipped" in notes and "Lower the learning rate" in notes
    assert result["steps_taken"] < 30 and result["verdict"]["tuned"]["cer"] < 0.1


def test_a_batch_that_does_not_fit_is_split_and_a_line_that_does_not_is_explained(folder, monkeypatch):
    real, room = lesson.ctc_losses, [1]

    def cramped(logits, *others):
        if len(logits) > room[0]:
            raise MemoryError
        return real(logits, *others)

    monkeypatch.setattr(lesson, "ctc_losses", cramped)
    notes, result = notes_of_run(folder)
    assert "smaller parts" in notes and result["steps_taken"] == 3

    room[0] = 0
    with pytest.raises(api.InktuneError, match="Memory ran out at step 1"):
        notes_of_run(folder)
