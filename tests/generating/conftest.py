import pytest

from tests.generating.material import labelled_project


@pytest.fixture
def folder(tmp_path):
    return labelled_project(tmp_path / "project")
