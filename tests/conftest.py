import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from inktune.project.store import Project

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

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
        yield


@pytest.fixture
def project(tmp_path):
    with Project(tmp_path / "project", create=True) as project:
        yield project


@pytest.fixture(scope="session")
def public_data():
    """Real data sets that may not be shipped. Tests that need them skip without."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not beside this checkout")
    return folder
