import numpy as np
import pytest
from PIL import ImageFont

from inktune import api
from inktune.demo import demo_page
from inktune.imaging import geometry
from inktune.imaging.fonts import font_file
from inktune.models.mser import mser_lines
from inktune.project.records import Box
from inktune.tasks.detection.matching import Truth
from tests.reading.material import askew, askew_points, printed

PROSE = (
    "Twelve casks of green tea, as agreed with Mr. J. Quill, came on",
    "a warm summer noon; none was more use or worse (see page 9).",
    "Größe, déjà vu - and £1,250.00 paid by cheque: just enough.",
)


def counts(page, outlines):
    """Matched, labelled and found."""
    return Truth([Box(points=each) for each in outlines]).match(mser_lines(page)).counts


def outlines_of(lines, font="DejaVuSans"):
    inks = ((at, size / 8, ImageFont.truetype(font_file(font), size).getbbox(text)) for at, size, text in lines)
    return [geometry.translate(geometry.rectangle(a - m, b - m, c + m, d + m), *at) for at, m, (a, b, c, d) in inks]


@pytest.mark.parametrize(
    ("number", "degrees", "negative"), [(1, 0, False), (2, 13, False), (3, -8, True), (4, 94, False)]
)
def test_the_demo_pages_give_their_lines_and_nothing_else(number, degrees, negative):
    picture, boxes = demo_page(number)
    turned = askew(page := np.asarray(picture.convert("L")), degrees)
    truth = [askew_points(box.points, degrees, page, turned) for box in boxes]
    assert counts(~turned if negative else turned, truth) == (15, 15, 15)


@pytest.mark.parametrize(
    ("font", "size"), [("DejaVuSans", 13), ("DejaVuSerif", 40), ("STIXGeneral", 22), ("DejaVuSansMono", 20)]
)
def test_a_title_over_two_columns_of_prose(font, size):
    lines = [((size, size), 4 * size, "Harbour Journal")] + [
        ((size + 42 * size * column, (7 + 1.25 * row) * size), size, PROSE[(row + column) % 3])
        for row in range(6)
        for column in range(2)
    ]
    assert counts(printed((84 * size, 16 * size), lines, font), outlines_of(lines, font)) == (13, 13, 13)


def test_a_banner_a_shadow_and_rules_hide_no_line():
    lines = [((40, 30 + 70 * row), 24, text) for row, text in enumerate(PROSE * 2)]
    page = printed((900, 480), lines).copy()
    page[20:70, 20:880] = ~page[20:70, 20:880]
    page[193:195, 30:870] = page[150:290, 35:37] = 0
    page[350:] //= 3
    assert counts(page, outlines_of(lines)) == (6, 6, 6)


def test_a_line_that_fills_its_picture_and_one_on_a_huge_scan_are_found():
    for size, lines in (((330, 26), [((4, 1), 20, PROSE[0][:29])]), ((7000, 9000), [((900, 8000), 90, PROSE[0])])):
        assert counts(printed(size, lines), outlines_of(lines)) == (1, 1, 1)


@pytest.mark.parametrize("shape", [(1, 1), (2, 5, 3), (1, 40_000), (40_000, 3), (700, 500, 3)])
def test_blank_paper_has_no_lines(shape):
    assert mser_lines(np.random.default_rng(0).normal(225, 4, shape).astype(np.uint8)) == []


def test_it_prelabels_and_is_scored_like_any_detector(demo, weights, no_models):
    with api.Project(demo) as project:
        last = project.pages()[-1].id
    api.finish(api.prelabel(demo, "mser", str(weights["v6_rec"]), [last]))
    with api.Project(demo) as project:
        found = [box.points for box in project.boxes(last)]
    assert Truth(demo_page(8)[1]).match(found).counts == (15, 15, 15)
    assert api.finish(api.evaluate(demo, ["mser"], "val")).result["models"][0]["hmean"] == 1
