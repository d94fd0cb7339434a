import json
import sys

import pytest

from inktune_app.cli.main import main
from tests.pages import LINES, make_project, print_page, texts


@pytest.fixture
def run(capsys):
    """Gives the exit code, and the JSON value or else the error."""

    def run(*words):
        code = main([*map(str, words), "--json"])
        out, errors = capsys.readouterr()
        return code, json.loads(out) if out else errors

    return run


@pytest.mark.usefixtures("installed_models")
def test_scans_are_imported_read_and_counted(run, tmp_path):
    for name in "ba":
        print_page(tmp_path / "scans" / f"{name}.png")
    run("import", project := tmp_path / "project", tmp_path / "scans")
    run("prelabel", project)
    _, counts = run("info", project)
    _, pages = run("read", *(images := [tmp_path / "scans" / f"{name}.png" for name in "ba"]))

    assert (counts["pages"], counts["boxes"], counts["confirmed"]) == (2, 6, 0)
    assert [page["image"] for page in pages] == list(map(str, images))
    assert [box["text"] for box in pages[0]["boxes"]] == texts(project) == list(LINES)


@pytest.mark.usefixtures("installed_models")
def test_a_run_is_scored_as_its_export_is(run, tmp_path):
    project = make_project(tmp_path / "project", readings=["Invoice 2O41", *LINES[1:]], confirmed=True)
    _, trained = run("train", project, "--epochs", 2, "--replay", 0, "--freeze-backbone", "--name", "mine")
    run("export-model", project, "mine", tmp_path / "out")
    _, scored = run("eval", project, "--model", "mine", "--model", tmp_path / "out")

    assert [each["cer"] for each in scored["models"]] == [trained["verdict"]["tuned"]["cer"]] * 2


@pytest.mark.usefixtures("installed_models")
@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["train", "--base", "missing.onnx"], "There is no model “missing.onnx”. Give"),
        (["train", "--base", "page-1.png"], "page-1.png is not an ONNX model"),
        (["train", "--base", "PP-OCRv6_small_det"], "is a detector, where a reader is needed"),
        (["train", "--base", "PP-OCRv6_tiny_rec"], "Check the network"),
        (["train", "--minutes", "0.01"], "Allow at least"),
        (["train", "--lr", "nan"], "“Learning rate” must be a number"),
        (["train", "--device", "gpu:9"], "inktune doctor"),
        (["train", "--name", "../out"], "cannot name a run"),
        (["train", "--resume"], "no run to resume"),
        (["eval", "--model", "PP-OCRv6_small_rec", "--split", "test"], "no checked lines"),
        (["export-model", "run-7", "out"], "There is no model “run-7”"),
    ],
)
def test_bad_input_fails_with_its_cause_and_loses_nothing(run, tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(make_project(tmp_path, confirmed=True))
    code, error = run(words[0], tmp_path, *words[1:])

    assert code == 1 and message in error and "Traceback" not in error
    assert texts(tmp_path) == list(LINES)


@pytest.mark.skipif(sys.platform == "win32", reason="chmod does not protect a folder there")
def test_a_read_only_project_can_be_read_but_not_trained(run, tmp_path):
    make_project(tmp_path, confirmed=True).chmod(0o555)
    assert run("info", tmp_path)[1]["confirmed"] == 6
    assert "is read-only. To make changes, copy it" in run("train", tmp_path)[1]
