"""The start script, with pip stood in for."""

import sys

import pytest

import run


@pytest.fixture
def installs(tmp_path, monkeypatch):
    calls = []
    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", run.Path(sys.executable))
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: calls.append(command[-1]))
    return calls


def test_it_installs_again_only_when_the_project_file_has_changed(installs, tmp_path):
    for for_tests in (False, False, True, True, False):
        run.install(for_tests)
    assert installs == [".", ".[dev]"]

    (tmp_path / "pyproject.toml").write_text("two")
    run.install(False)
    assert installs == [".", ".[dev]", "."]


def test_without_a_python_for_paddle_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(run, "VERSIONS", ("3.99",))
    monkeypatch.setattr(run.shutil, "which", lambda _: None)
    with pytest.raises(SystemExit, match=r"Install Python 3\.99"):
        run.create_environment()


def test_a_library_that_qt_lacks_is_named_but_stops_no_command(monkeypatch):
    monkeypatch.setattr(run, "is_missing", lambda library: library == "libEGL.so.1")
    monkeypatch.setattr(run.shutil, "which", lambda program: program == "dnf")
    run.check_libraries(["train", "project"])
    with pytest.raises(SystemExit, match=r"(?s)libEGL\.so\.1.*sudo dnf install mesa-libEGL"):
        run.check_libraries([])
