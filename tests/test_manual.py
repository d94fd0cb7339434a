"""The manual's examples run, and its links lead somewhere.

A page's `python` blocks, and the `inktune` lines of its `sh` blocks, run in their order in one folder, in which a word
such as PROJECT is simply a name. Every training is cut to two steps. Other blocks are synopses.
"""

import json
import re
import shlex
import shutil
import zipfile
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from inktune import api
from inktune.imaging.fonts import font_file
from inktune.project.edits import change_pages
from inktune.training import train as training
from inktune_app.cli.main import main
from tests.benchmarks import inputs
from tests.pages import make_project, print_page
from tests.synthesis.material import written

ROOT = Path(__file__).parents[1]
PAGES = {file.stem: file for file in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md")))}
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)


def commands_in(block):
    return [line for line in block.splitlines() if line.startswith("inktune ")]


def examples(page):
    blocks = BLOCK.findall(PAGES[page].read_text("utf-8"))
    return [(kind, block) for kind, block in blocks if kind == "python" or (kind == "sh" and commands_in(block))]


def labelled_scans():
    with api.Project(make_project(Path("PROJECT"), 3, confirmed=True)) as project:
        project.apply(change_pages("", project.pages(), complete=True))
    print_page(Path("scan.jpg"))
    shutil.copy(font_file("DejaVuSans"), "Blackletter.ttf")


def a_run():
    labelled_scans()
    print_page(Path("inbox/letter.png"))
    api.finish(api.train(Path("PROJECT"), api.Settings(base="starter")))


def formulas():
    inputs.formulas(Path("formulas"), 8, np.random.default_rng(0))
    with zipfile.ZipFile("train.zip", "w") as archive:
        for file in Path("formulas").iterdir():
            archive.write(file, file.name)
    shutil.copy("formulas/0.png", "photo.png")


def stamps():
    inputs.stamps(Path("stamps"), 9, np.random.default_rng(0))
    shutil.copy("stamps/paid/0.png", "scan.png")


def pen_paths():
    shapes = dict(zip("2041", "十二口人", strict=True))
    paths = {
        label: [[s.tolist() for s in written(its, writer)] for writer in range(5)] for label, its in shapes.items()
    }
    Path("latin.json").write_text(json.dumps(paths))
    make_project(Path("scans"), 3, lines=["2041", "140", "22"], confirmed=True)
    for name in "abc":
        Image.fromarray(cv2.putText(np.full((64, 64), 255, np.uint8), name, (14, 48), 0, 2, 0, 3)).save(f"{name}.png")


GIVEN = {
    "formulas": formulas,
    "generating": labelled_scans,
    "hands": pen_paths,
    "offline": labelled_scans,
    "pictures": stamps,
    "production": a_run,
    "teams": labelled_scans,
}


@pytest.fixture
def short_training(monkeypatch, backbone_file):
    whole = training.train

    def cut_short(project, settings, *more, **options):
        small = {"base": str(backbone_file), "side": 96} if settings.task == "classification" else {}
        return whole(project, settings.overridden({"steps": 2, **small}), *more, **options)

    for module in (training, api):
        monkeypatch.setattr(module, "train", cut_short)


@pytest.mark.usefixtures("no_models", "short_training")
@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)])
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if page in GIVEN:
        GIVEN[page]()
    names = {}
    for kind, block in examples(page):
        if kind == "python":
            exec(block, names)
        for line in commands_in(block):
            assert main(shlex.split(line, comments=True)[1:]) == 0, line


@pytest.mark.parametrize("page", PAGES)
def test_every_command_and_option_that_is_named_exists(page, capsys):
    text = PAGES[page].read_text("utf-8")
    for command, rest in re.findall(r"(?:^|`)inktune ([a-z][a-z-]+)([^`\n]*)", text, re.M):
        with pytest.raises(SystemExit, match="0"):
            main([command, "--help"])
        offered = set(re.findall(r"--[a-z0-9-]+", capsys.readouterr().out))
        assert set(re.findall(r"--[a-z0-9-]+", rest)) <= offered, f"inktune {command}{rest}"


def test_all_of_the_api_is_in_the_manual():
    assert set(api.__all__) <= set(re.findall(r"`(\w+)`", PAGES["api"].read_text("utf-8")))


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page].read_text("utf-8")):
        file = PAGES[page].parent / target if target else PAGES[page]
        assert file.is_file(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], target
