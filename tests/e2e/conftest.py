import psutil
import pytest

from inktune_app.shell import theme
from inktune_app.shell.launch import prepare_process
from inktune_app.shell.window import MainWindow
from tests.e2e.user import User


@pytest.fixture(scope="session")
def qapp_args():
    prepare_process()
    return ["Inktune"]


@pytest.fixture
def new_window(qtbot, tmp_path, monkeypatch):
    """Makes real windows. Each is closed afterwards, and must leave no worker behind."""
    monkeypatch.setenv("INKTUNE_SETTINGS", str(tmp_path / "settings.ini"))
    theme.apply_saved()
    windows, before = [], set(psutil.Process().children())

    def make():
        windows.append(window := MainWindow())
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield make
    for window in windows:
        window.session.settle = lambda: True  # so that a failed test is asked no question
        for job in window.session.jobs:
            job.worth_waiting_for = False
        assert window.close()
        window.deleteLater()
    assert set(psutil.Process().children()) <= before


@pytest.fixture
def window(new_window):
    return new_window()


@pytest.fixture
def user(window, qtbot):
    return User(window, qtbot)
