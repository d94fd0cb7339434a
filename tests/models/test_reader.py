from hypothesis import given
from hypothesis import strategies as st

from inktune.models.reader import printed_order, typed_order

NUMBERS = st.sampled_from(["7", "125", "2024-01-05", "12.50", "3/4", "10:30", "15%", "1-9", "١٢٣", "(42)"])
SENTENCES = st.sampled_from(["تاريخ {} رقم {}", "المبلغ {} دينار و {} فلسا", "תאריך {} מספר {}"])


def test_a_number_runs_left_to_right_inside_a_line_that_runs_right_to_left():
    assert printed_order("دار 125 ورد") == "درو 125 راد"


@given(SENTENCES, NUMBERS, NUMBERS)
def test_a_reading_comes_back_in_the_order_in_which_it_is_typed(sentence, first, second):
    typed = sentence.format(first, second)
    assert typed_order(printed_order(typed)) == typed
