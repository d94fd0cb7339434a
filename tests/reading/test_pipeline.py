import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from inktune.demo import demo_page
from inktune.evaluation.metrics import text_scores
from inktune.imaging import geometry
from inktune.imaging.crop import crop
from inktune.imaging.fonts import font_file
from inktune.models.cascade import Cascade
from inktune.models.detector import Detector
from inktune.models.model import load_model
from inktune.models.reader import Reader
from inktune.reading.pipeline import Pipeline

LINES = ["Twelve casks of green tea", "Delivered on the ninth day", "69", "Paid in full at the harbour"]


@pytest.fixture(scope="module")
def models(weights):
    return load_model(weights["v6_det"], "det"), load_model(weights["v6_rec"], "rec")


def printed(size, lines):
    """Each line is a place, a size in pixels and a text."""
    pen = ImageDraw.Draw(picture := Image.new("L", size, "white"))
    for at, pixels, text in lines:
        pen.text(at, text, "black", ImageFont.truetype(font_file("DejaVuSans"), pixels))
    return np.asarray(picture)


@pytest.mark.parametrize("quarters", range(4))
def test_a_turned_page_is_read_as_an_upright_one(models, quarters):
    page = printed((520, 330), [((30, 30 + 70 * row), 30, text) for row, text in enumerate(LINES)])
    boxes = Pipeline(*models).read_page(np.ascontiguousarray(np.rot90(page, -quarters)))
    assert [box.text for box in boxes] == LINES
    assert {round(box.angle / 90) % 4 for box in boxes} == {quarters}


def test_a_dense_page_loses_no_line_to_a_cap_or_at_a_seam(models):
    places = [(20 + 96 * column, 12 + 26 * row) for row in range(48) for column in range(24)]
    found = Detector(models[0])(printed((2330, 1270), [(at, 13, "No.4711") for at in places]))
    assert {(int(x - 20) // 96, int(y - 12) // 26) for x, y in map(geometry.centre, found)} == {
        (column, row) for row in range(48) for column in range(24)
    }
    assert len(found) == len(places) > 1000


def test_small_print_on_a_huge_scan_is_found_among_large(models):
    large = [((200, 200 + 330 * row), 170, "NOTICE TO ALL") for row in range(6)]
    small = [((5000, 8000 + 60 * row), 30, text) for row, text in enumerate(LINES[:2])]
    texts = [box.text for box in Pipeline(*models).read_page(printed((6000, 8400), [*large, *small]))]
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
