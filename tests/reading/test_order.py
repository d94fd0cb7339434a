from hypothesis import given
from hypothesis import strategies as st

from inktune.imaging import geometry
from inktune.project.records import Box
from inktune.reading.order import reading_order


def line(text, x, y, length=400, turn=0.0):
    return Box(points=geometry.rotate(geometry.rectangle(x, y, x + length, y + 30), turn), angle=turn % 360, text=text)


def newspaper(turn):
    columns = [line(f"a line of prose, {x} {y}", x, y, turn=turn) for x in (0, 440, 880) for y in range(60, 500, 40)]
    return [line("A headline across the page", 0, 0, 1280, turn), *columns]


def receipt(turn):
    return [line(text, x, y, 90, turn) for y in range(0, 400, 40) for text, x in ((f"Tea {y}", 0), (f"{y}.00", 400))]


@given(st.sampled_from([newspaper, receipt]), st.integers(0, 3), st.floats(-4, 4), st.randoms(use_true_random=False))
def test_prose_goes_by_column_and_a_table_by_row_however_the_page_lies(layout, quarters, skew, random):
    boxes = layout(90 * quarters + skew)
    assert reading_order(random.sample(boxes, len(boxes))) == boxes


def test_right_to_left_columns_start_on_the_right():
    boxes = [line(f"سطر من النص العربي الطويل {y}", x, y) for x in (440, 0) for y in range(0, 400, 40)]
    assert reading_order(boxes[::-1]) == boxes
