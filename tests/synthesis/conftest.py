import shutil

import pytest
from msgspec.structs import replace

from inktune import api
from inktune.models.model import save_model
from inktune.tasks.synthesis.network import LAYOUTS, built
from tests.synthesis.material import ink_project

TINY = replace(
    LAYOUTS["sdt"], side=16, stem=(3, 16, 2), stages=(16, 32), hidden=64, dropout=0, decoder_layers=1,
    point_hidden=64, mixtures=3, projection=(16, 8), references=4, contrasted=4, sharing=3,
)  # fmt: skip


@pytest.fixture(scope="session")
def tiny_run(tmp_path_factory):
    """A project of POT files with the run `hand`, and that run's events."""
    folder = ink_project(tmp_path_factory.mktemp("ink"))
    save_model(built(TINY, (), {}), folder / "tiny")
    recipe = {"steps": 150, "batch_size": 24, "learning_rate": 8e-3, "distort": 0, "freeze_backbone": False}
    return folder, list(api.train(folder, api.Settings(task="synthesis", base=str(folder / "tiny"), **recipe), "hand"))


@pytest.fixture
def taught(tiny_run, tmp_path):
    """A copy of it."""
    return shutil.copytree(tiny_run[0], tmp_path / "ink")
