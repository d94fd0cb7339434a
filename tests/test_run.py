"""The start script, with pip stood in for."""

import site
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
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: calls.append(" ".join(command[5:])))
    return calls


def test_it_installs_again_only_when_the_project_file_has_changed(installs, tmp_path):
    for for_tests in (False, False, True, True, False):
        run.install(for_tests)
    assert installs == ["install --editable .", "install --editable .[dev]"]

    (tmp_path / "pyproject.toml").write_text("two")
    run.install(False)
    assert installs[2:] == ["install --editable ."]


def test_a_checkout_named_in_chinese_is_found_in_any_code_page(installs, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "VENV", tmp_path / "项目" / ".venv")
    (packages := run.VENV / "Lib" / "site-packages").mkdir(parents=True)
    (source := tmp_path / "项目" / "app").mkdir()
    (paths := packages / "_editable_impl_inktune.pth").write_text(str(source), "utf-8")
    run.install(False)

    monkeypatch.setattr(sys, "path", sys.path.copy())
    site.addsitedir(packages)
    assert paths.read_bytes().isascii() and sys.path[-1] == str(source)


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


@pytest.mark.parametrize(("driver", "cuda"), [((560, 35), "cu126"), ((535, 1, 2), "cu118")])
def test_the_gpu_build_is_offered_once_and_kept(installs, monkeypatch, driver, cuda):
    answers = ["y"]
    monkeypatch.setattr(run, "nvidia_driver", lambda: driver)
    monkeypatch.setattr(run.sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", answers.pop)
    for reinstalled in (True, False, True):
        run.settle_gpu(False, reinstalled)

    assert [call.split()[0] for call in installs] == ["uninstall", "install"] * 2
    assert installs[1].startswith("install paddlepaddle-gpu==3.") and installs[1].endswith(f"/{cuda}/")


def test_without_a_card_nothing_is_asked_and_gpu_says_why(installs, monkeypatch):
    monkeypatch.setattr(run, "nvidia_driver", tuple)
    run.settle_gpu(False, True)
    with pytest.raises(SystemExit, match="no NVIDIA card"):
        run.settle_gpu(True, True)
    assert installs == []
