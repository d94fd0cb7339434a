import pytest


@pytest.fixture
def source(tmp_path):
    return tmp_path / "source"


@pytest.fixture
def home(tmp_path):
    """Where the project will be."""
    return tmp_path / "project"
