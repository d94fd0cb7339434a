"""Each of these has a process of its own, since a process has one language."""

import json
import os
import re
import subprocess
import sys

import openpyxl
import pytest
from PySide6.QtCore import QLocale

from inktune.evaluation.corrections import read_corrections
from inktune.events import finish
from inktune.project.store import Project
from inktune.training.runs import list_runs
from inktune_app.cli import main
from inktune_app.shell import language
from tests.pages import LINES, make_project
from tests.translation.update import ROOT

# Names, keys and the values of settings, which are the same in every language.
NAMES = re.compile(
    r"<[^>]*>|`[^`]*`|\(\*[^)]*\)|[!-~]*[/_\\][!-~]*|--[a-z]+|[!-~]+\.(png|xlsx|txt)|PP-OCR\w*|PPOCRLabel|Paddle\w*"
    r"|\b(Inktune|English|Language|Hugging Face|ModelScope|Excel|labelme|safetensors|Neck|Focal|Windows|run-\d"
    r"|ppocrlabel|txt|starter|mser|cnn-lstm(-large)?|adamw|sgd|adadelta|paper|hold|cosine(-tail)?|stepwise|constant"
    r"|model-\d|Top-\d|ExpRate|WordRate|ImageNet|resnet18|Chars74K EnglishHnd|Unicode|utf-16|Mac|mac-roman"
    r"|cpu|attention|mean|random|off|alone|with-ctc"
    r"|Ctrl|Shift|Alt|Enter|Esc|PgUp|PgDown|Return|Backspace|Down|Home|Del|End)\b",
    re.ASCII,
)
OWN_WORDS = set(" ".join(LINES).split())


def english_in(text):
    return set(re.findall("[A-Za-z][a-z]{2,}", NAMES.sub(" ", text))) - OWN_WORDS


def run(*arguments, **environment):
    environment = {**os.environ, "INKTUNE_LANGUAGE": "", "PYTHONIOENCODING": "utf-8", **environment}
    return subprocess.run(
        [sys.executable, *arguments], env=environment, cwd=ROOT, capture_output=True, encoding="utf-8"
    )


@pytest.fixture
def chinese_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("INKTUNE_SETTINGS", str(tmp_path / "settings.ini"))
    language.choose("zh_CN")


@pytest.mark.usefixtures("no_models", "chinese_settings")
def test_a_whole_job_shows_no_english_and_leaves_files_that_english_reads(tmp_path):
    (folder := tmp_path / "账本").mkdir()
    make_project(folder, confirmed=True)
    done = run("-m", "tests.translation.tour", folder, tmp_path)
    assert (tmp_path / "seen.json").exists(), done.stderr
    seen = json.loads((tmp_path / "seen.json").read_text())

    texts = {*seen["messages"], *(text for stop in seen["stops"].values() for text in stop["texts"])}
    assert {text: words for text in texts if (words := english_in(text))} == {}
    assert {name: stop["faults"] for name, stop in seen["stops"].items() if stop["faults"]} == {}
    assert seen["has_glyphs"] and seen["cancel"] == "取消"
    offline = " ".join(seen["stops"]["offline"]["texts"])
    assert "使用 starter 和 mser" in offline and "无法连接" in offline and "--rec" not in offline
    assert "下次启动" in seen["messages"][-1] and language.saved() == "en"

    with Project(folder) as project:
        verdict = list_runs(project)[0].record().verdict
    assert verdict.shown == verdict.text and "lines" in verdict.text
    on_show = "".join(seen["stops"]["trained"]["texts"])
    assert all(line in on_show for line in verdict.translations["zh_CN"].splitlines())

    book = openpyxl.load_workbook(tmp_path / "report.xlsx")
    [title] = [cell for cell in book["文本行"][1] if cell.value == "更正"]
    title.offset(row=1).value = "corrected"
    book.save(tmp_path / "report.xlsx")
    assert finish(read_corrections(folder, tmp_path / "report.xlsx", apply=True)).result["applied"] == 1


@pytest.mark.usefixtures("chinese_settings")
@pytest.mark.parametrize(("wanted", "said"), [("", "is not an Inktune project"), ("zh_CN", "不是 Inktune 项目")])
def test_commands_speak_english_unless_the_environment_asks(tmp_path, wanted, said):
    program = "from inktune_app.cli.main import main; main()"
    assert said in run("-c", program, "info", tmp_path, INKTUNE_LANGUAGE=wanted).stderr


def test_no_command_that_runs_alone_is_taken_for_a_project():
    parser, commands = main._parser()
    for command in commands - {"open", "demo"}:
        try:
            parser.parse_args([command])
        except SystemExit:
            continue
        assert not main._opens_window([command]), command
    assert main._opens_window([]) and main._opens_window(["scans"]) and not main._opens_window(["demo", "--headless"])


@pytest.mark.parametrize(
    ("system", "expected"), [("zh_CN", "zh_CN"), ("zh_SG", "zh_CN"), ("zh_TW", "en"), ("de_DE", "en"), ("en_GB", "en")]
)
def test_the_window_follows_the_system(tmp_path, monkeypatch, system, expected):
    monkeypatch.setenv("INKTUNE_SETTINGS", str(tmp_path / "settings.ini"))
    monkeypatch.setenv("INKTUNE_LANGUAGE", "")
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    language.settle()
    assert os.environ["INKTUNE_LANGUAGE"] == expected
