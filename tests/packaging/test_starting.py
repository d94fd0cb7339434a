"""The ways to start Inktune, and what Windows does differently, brought about on any system."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from inktune import doctor, files
from inktune.errors import InktuneError
from inktune_app.cli.main import expand_wildcards, main

ROOT = Path(__file__).parents[2]


def test_the_module_runs_the_command_and_tells_the_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    said = subprocess.check_output([sys.executable, "-m", "inktune_app", "--version"], encoding="utf-8")
    assert said == f"inktune {version}\n"


def test_without_a_console_what_is_said_goes_to_a_log(tmp_path, monkeypatch):
    monkeypatch.setenv("INKTUNE_CACHE", str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert main(["info", str(tmp_path / "没有")]) == 1
        sys.stderr.close()
    assert "没有" in (tmp_path / "logs" / "window.log").read_text("utf-8")


def test_wildcards_are_expanded_in_order_and_only_where_files_are_meant(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b [1].png", "a [1].png", "a 1.png", "c"):
        Path(name).touch()
    assert expand_wildcards(["read", "* [1].png", "*.jpg"]) == ["read", "a [1].png", "b [1].png", "*.jpg"]
    assert expand_wildcards(["codes", "--characters", "?"]) == ["codes", "--characters", "?"]


@pytest.mark.parametrize("refusals", [3, 99])
def test_a_file_that_is_held_open_is_waited_for_but_not_for_ever(tmp_path, monkeypatch, refusals):
    files.write_file(file := tmp_path / "run.json", b"old")
    pauses, replace = [], Path.replace

    def held(source, target):
        if len(pauses) < refusals:
            raise PermissionError
        replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(files.time, "sleep", pauses.append)
    if refusals == 3:
        files.write_file(file, b"new")
    else:
        with pytest.raises(InktuneError, match="Close the program"):
            files.write_file(file, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new" if refusals == 3 else b"old"]


def test_the_doctor_reads_any_console_and_names_what_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    monkeypatch.setattr(doctor, "_PROBES", {"device": "print('显卡')", "window": "raise ImportError('libEGL.so.1')"})
    *_, finished = doctor.doctor()
    assert finished.result["device"] == "显卡"
    assert "The window cannot open (ImportError: libEGL.so.1)" in finished.summary


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_menu_entry_names_the_bundle_wherever_it_lies(tmp_path):
    (icon := tmp_path / "my $100% apps/_internal/inktune_resources/icon.svg").parent.mkdir(parents=True)
    icon.write_bytes(b"<svg/>")
    for name in ("add-to-menu", "inktune.desktop"):
        (icon.parents[2] / name).write_bytes((ROOT / "packaging" / name).read_bytes())
    subprocess.check_call(["sh", icon.parents[2] / "add-to-menu"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)})

    entry = (tmp_path / "applications/inktune.desktop").read_text("utf-8").splitlines()
    assert [line for line in entry if "Exec" in line] == [rf'Exec="{tmp_path}/my \\$100%% apps/inktune" %f']
    assert (tmp_path / "icons/hicolor/scalable/apps/inktune.svg").exists()
