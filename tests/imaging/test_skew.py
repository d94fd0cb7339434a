import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from inktune.demo import demo_page
from inktune.imaging import geometry
from inktune.imaging.levelled import Levelled
from inktune.imaging.skew import skew_of
from tests.reading.material import askew, printed

PICTURE, BOXES = demo_page(2)
PAGE = np.asarray(PICTURE.convert("L"))


@settings(max_examples=15)
@given(st.floats(-15, 15), st.sampled_from([0, 255]), st.integers(0, 3), st.booleans())
def test_the_skew_is_the_direction_of_the_lines(degrees, corners, quarters, negative):
    page = np.rot90(askew(~PAGE if negative else PAGE, degrees, corners), quarters)
    assert skew_of(page) == pytest.approx((BOXES[0].angle + degrees + 180) % 360 - 180, abs=0.3)


def test_a_slight_skew_is_not_drawn_to_zero():
    page = printed((900, 500), [((30, 30 + 40 * row), 24, "Twelve casks of green tea, " * 2) for row in range(10)])
    assert [skew_of(askew(page, each)) for each in (0, 0.3)] == pytest.approx([0, 0.3], abs=0.08)


def test_without_lines_there_is_no_skew():
    random = np.random.default_rng(0)
    pages = {
        "a dot": np.zeros((1, 1), np.uint8),
        "a strip": np.zeros((1, 3_000_000), np.uint8),
        "a blank sheet, askew on a black desk": askew(np.full((900, 700), 230, np.uint8), 7, corners=0),
        "one word": askew(printed((600, 400), [((90, 200), 34, "Total")]), 6),
        "noise": random.integers(0, 255, (600, 500, 3), np.uint8),
        "clouds": np.asarray(Image.fromarray(random.integers(0, 255, (90, 90), np.uint8)).resize((700, 700))),
    }
    assert {name: skew_of(page) for name, page in pages.items()} == dict.fromkeys(pages, 0)


@pytest.mark.parametrize(("skew", "most_pixels"), [(0, 10**6), (11, 10**6), (-14, 40_000)])
def test_what_is_found_on_the_straightened_copy_goes_back_to_its_place(skew, most_pixels):
    page = np.zeros((300, 500), np.uint8)
    page[40:60, 400:420] = 255
    level = Levelled(page, skew, most_pixels)
    y, x = np.nonzero(level.pixels > 127)
    assert level.pixels.size < 1.02 * most_pixels
    assert geometry.centre(level.in_scan([(x.mean() + 0.5, y.mean() + 0.5)])) == pytest.approx((410, 50), abs=1)


def test_a_thin_black_border_does_not_outvote_a_little_text():
    page = printed((900, 1200), [((300, 400 + 24 * row), 14, "Green tea 12.50") for row in range(6)])
    scan = askew(page, 5).copy()
    scan[:7, 20:320] = scan[-7:, 400:700] = 0
    assert skew_of(scan) == pytest.approx(5, abs=0.3)
