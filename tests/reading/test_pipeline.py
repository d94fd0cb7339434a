from dataclasses import replace

import numpy as np
import pytest

from inktune.demo import demo_page
from inktune.evaluation.metrics import text_scores
from inktune.imaging import geometry
from inktune.imaging.crop import crop
from inktune.models.cascade import Cascade
from inktune.models.detector import Detector
from inktune.models.model import NO_NETWORK, load_model
from inktune.models.reader import Reader
from inktune.reading.pipeline import Pipeline
from tests.reading.material import askew, printed

LINES = ["Twelve casks of green tea", "Delivered on the ninth day", "69", "Paid in full at the harbour"]


@pytest.fixture(scope="module")
def models(weights):
    return load_model(weights["v6_det"], "det"), load_model(weights["v6_rec"], "rec")


@pytest.fixture(scope="module")
def pipelines(models):
    return {"db": Pipeline(*models), "mser": Pipeline(replace(models[0], network=NO_NETWORK), models[1])}


@pytest.mark.parametrize("quarters", range(4))
def test_a_turned_page_is_read_as_an_upright_one(pipelines, quarters):
    page = printed((520, 330), [((30, 30 + 70 * row), 30, text) for row, text in enumerate(LINES)])
    boxes = pipelines["db"].read_page(np.ascontiguousarray(np.rot90(page, -quarters)))
    assert [box.text for box in boxes] == LINES
    assert {round(box.angle / 90) % 4 for box in boxes} == {quarters}


@pytest.mark.parametrize(("finder", "degrees"), [("db", 14), ("db", 78), ("mser", -14), ("mser", 100), ("mser", 187)])
def test_a_page_that_lies_askew_is_read_along_its_lines(pipelines, finder, degrees):
    page = askew(printed((520, 330), [((30, 30 + 70 * row), 30, text) for row, text in enumerate(LINES)]), degrees)
    boxes = pipelines[finder].read_page(page)
    assert [box.text for box in boxes] == LINES
    assert [box.angle for box in boxes] == pytest.approx([degrees % 360] * len(LINES), abs=2)


def test_only_a_steep_page_is_searched_again(models):
    page = printed((520, 330), [((30, 30 + 70 * row), 30, text) for row, text in enumerate(LINES)])
    detector = Detector(models[0])
    for degrees, as_it_lies in ((3, True), (12, False)):
        turned = askew(page, degrees)
        assert (detector(turned) == detector.look(turned).outlines(models[0].thresholds)) == as_it_lies


def test_a_dense_page_loses_no_line_to_a_cap_or_at_a_seam(models):
    places = [(20 + 96 * column, 12 + 26 * row) for row in range(48) for column in range(24)]
    found = Detector(models[0])(printed((2330, 1270), [(at, 13, "No.4711") for at in places]))
    assert {(int(x - 20) // 96, int(y - 12) // 26) for x, y in map(geometry.centre, found)} == {
        (column, row) for row in range(48) for column in range(24)
    }
    assert len(found) == len(places) > 1000


def test_small_print_on_a_huge_scan_is_found_among_large(pipelines):
    large = [((200, 200 + 330 * row), 170, "NOTICE TO ALL") for row in range(6)]
    small = [((5000, 8000 + 60 * row), 30, text) for row, text in enumerate(LINES[:2])]
    texts = [box.text for box in pipelines["db"].read_page(printed((6000, 8400), [*large, *small]))]
    assert texts == ["NOTICE TO ALL"] * 6 + LINES[:2]


@pytest.mark.parametrize("name", ["v4_rec", "v6_rec"])
def test_the_cascade_reads_as_well_as_the_full_model(weights, name):
    model = load_model(weights[name], name)
    lines = [
        (box.text, crop(np.asarray(page), box.points, 0)) for page, boxes in map(demo_page, (1, 2)) for box in boxes
    ]
    quick, full = (
        text_scores([(text, read(line).text) for text, line in lines]) for read in (Cascade(model), Reader(model))
    )
    assert quick["cer"] <= full["cer"] + 0.01
