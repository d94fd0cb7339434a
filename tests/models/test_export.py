import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from inktune import api
from inktune.models import catalog, export_check
from inktune.models.prediction import Prediction
from tests.pages import LINES, make_project

pytestmark = pytest.mark.usefixtures("installed_models")


def code_in(folder):
    """The card's snippets, by their titles."""
    return dict(re.findall(r"## ([^\n]+)\n\n```python\n(.*?)```", (folder / "README.md").read_text("utf-8"), re.S))


def test_an_export_is_checked_under_both_engines_and_its_snippet_runs_as_pasted(tmp_path, weights):
    folder, out = make_project(tmp_path / "project", 1, confirmed=True), tmp_path / "导出 é"
    command = [Path(sys.executable).with_name("inktune"), "export-model", folder, weights["v4_rec"], out, "--json"]
    done = subprocess.run(command, capture_output=True, check=True)
    check = json.loads(done.stdout)["check"]
    assert b"static graph" not in done.stderr
    assert check["same_lines"] == {"paddle": 3, "onnxruntime": 3}
    assert check["same_words"].keys() == {"paddle", "onnxruntime"} and min(check["same_words"].values()) > 0.7
    assert min(check["same_characters"].values()) > 0.9 and check["passed"]

    shutil.copy(folder / "page-1.png", out / "page.png")
    code = code_in(out)["A page, with PaddleOCR 3.7 or later"]
    assert (
        LINES[0].encode() in subprocess.run([sys.executable, "-Xutf8", "-c", code], cwd=out, capture_output=True).stdout
    )


def test_short_and_very_wide_lines_read_the_same_in_paddleocr(tmp_path):
    lines = ["1", "Tea", ("Twelve casks of tea at 40 " * 16).strip()]
    folder = make_project(tmp_path / "project", 1, lines, confirmed=True, size=(7400, 280))
    with api.Project(folder) as project:
        catalog.choose(project, catalog.Role.DETECTOR, "PP-OCRv5_server_det")  # not installed, so it is left out
    check = api.finish(api.export_model(folder, "PP-OCRv6_small_rec", tmp_path / "out")).result["check"]
    assert check["same_lines"] == {"paddle": 3, "onnxruntime": 3} and "not installed" in check["remaining"][0]


def test_an_export_that_reads_otherwise_is_said_to(tmp_path, monkeypatch):
    monkeypatch.setattr(export_check, "Reader", lambda _: lambda _: Prediction("other", 1))
    done = api.finish(
        api.export_model(
            make_project(tmp_path, 1, ["Tea"], confirmed=True, size=(200, 120)), "starter", tmp_path / "out"
        )
    )
    assert not done.result["check"]["passed"] and "reads differently there" in done.summary


def test_the_int8_export_is_smaller_and_states_its_cost(tmp_path, weights):
    folder, out = make_project(tmp_path / "project", 1, confirmed=True), tmp_path / "out"
    result = api.finish(api.export_model(folder, "PP-OCRv6_small_rec", out, int8=True)).result

    assert (out / "inference.onnx").stat().st_size < weights["v6_rec"].stat().st_size / 2.5
    assert result["check"]["same_lines"] == {"onnxruntime": 3}
    assert "Character errors on 3 lines of train: 0.00%, against 0.00% in full" in (out / "README.md").read_text(
        "utf-8"
    )
