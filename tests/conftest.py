import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from safetensors.numpy import save_file

os.environ["INKTUNE_LANGUAGE"] = "en"  # before any module makes its messages

from inktune.demo import create_demo
from inktune.events import finish
from inktune.models import catalog
from inktune.models.backbones import resnet
from inktune.models.builder import Builder
from inktune.models.library import add_model
from inktune.project.store import Project
from inktune.tasks.recognition import general
from tests.weights import fetch_weights

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # where that platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SYSTEMROOT%\Fonts"))

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_user_folders(tmp_path_factory):
    """No test touches the user's caches or settings, or reaches a real hub."""
    home = tmp_path_factory.mktemp("user")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("INKTUNE_CACHE", str(home / "cache"))
        patch.setenv("INKTUNE_SETTINGS", str(home / "settings.ini"))
        patch.setenv("HF_ENDPOINT", "http://127.0.0.1:0")  # nothing can listen on port 0
        patch.setenv("MODELSCOPE_ENDPOINT", "http://127.0.0.1:0")
        patch.setenv("PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK", "True")
        patch.setenv("PADDLE_PDX_CACHE_HOME", str(home / "paddlex"))
        yield


@pytest.fixture(autouse=True)
def _little_general_text(monkeypatch):
    """It takes longer than a short run. The runs that a module shares are made before this, and read all of it."""
    monkeypatch.setattr(general, "GENERAL_LINES", 6)


@pytest.fixture
def project(tmp_path):
    with Project(tmp_path / "project", create=True) as project:
        yield project


@pytest.fixture(scope="session")
def weights():
    """The files of real models: v6_rec, v6_det, v4_rec and v4_det."""
    return fetch_weights()


@pytest.fixture(scope="session")
def installed_models(weights, _private_user_folders):
    """The default reader and detector, found by name as they would be after a download."""
    for name in ("v6_rec", "v6_det"):
        finish(add_model(weights[name]))
    return catalog.DEFAULT


@pytest.fixture(scope="session")
def backbone_file(tmp_path_factory):
    """A ResNet-18 as timm saves it, but with random weights, which tell drawn stamps apart well enough."""
    list(resnet(net := Builder(), "x"))
    save_file(net.arrays, file := tmp_path_factory.mktemp("backbone") / "resnet18.safetensors")
    return file


@pytest.fixture
def no_models(monkeypatch, tmp_path):
    monkeypatch.setenv("INKTUNE_CACHE", str(tmp_path / "empty-cache"))


@pytest.fixture(scope="session")
def demo_original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original") / "demo"
    finish(create_demo(folder))
    with Project(folder) as project:  # whether or not they are installed by now
        for role, name in catalog.DEFAULT.items():
            catalog.choose(project, role, name)
    return folder


@pytest.fixture
def demo(demo_original, tmp_path):
    """The folder of a project with six labelled pages and two untouched ones."""
    return Path(shutil.copytree(demo_original, tmp_path / "demo"))


@pytest.fixture(scope="session")
def public_data():
    """Real data sets that may not be shipped. Tests that need them skip without."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not beside this checkout")
    return folder
