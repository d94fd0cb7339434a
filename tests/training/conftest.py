import pytest

from inktune.tasks.recognition import general


@pytest.fixture(autouse=True)
def _little_general_text(monkeypatch):
    """It takes longer than a short run. The runs that a module shares are made before this, and read all of it."""
    monkeypatch.setattr(general, "GENERAL_LINES", 6)
