"""What users stored with a released Inktune opens whole. `tests/released/make.py` wrote these files."""

import json
import shutil
from pathlib import Path

import pytest

from inktune import api
from tests.released.make import NUMBERS, contents, readings

RELEASES = sorted(file.parent for file in Path(__file__).with_name("released").glob("*/expected.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path):
    return Path(shutil.copytree(request.param, tmp_path / "release"))


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text())


def as_far_as(expected, found):
    """`found`, less the keys that later releases have added."""
    if isinstance(expected, dict):
        return {key: as_far_as(value, found[key]) for key, value in expected.items()}
    if isinstance(expected, list):
        return [as_far_as(*pair) for pair in zip(expected, found, strict=True)]
    return found


def test_every_page_box_run_and_score_is_there(release, expected):
    assert as_far_as(expected["contents"], contents(release / "project")) == expected["contents"]


def test_the_run_and_its_export_read_as_they_did(release, expected):
    for model in ("reader", release / "model"):
        assert readings(release / "project", model) == expected["readings"]


def test_the_stopped_run_goes_on_from_its_checkpoint(release):
    events = list(api.train(release / "project", name="stopped", resume=True))
    assert min(event.step for event in events if hasattr(event, "losses")) > 1
    assert events[-1].result["steps_taken"] == 4 and events[-1].result["verdict"]["tuned"]["cer"] < 0.5


def test_the_pack_unpacks_with_its_scans(release, tmp_path):
    api.finish(api.unpack(release / "pack.inktune", tmp_path / "unpacked"))
    with api.Project(tmp_path / "unpacked") as project:
        assert [[box.text for box in project.boxes(page.id)] for page in project.pages()] == NUMBERS
        assert all(project.locate(page.path).is_file() for page in project.pages())
