import pytest

from inktune.evaluation.metrics import text_scores


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        ([("a b", "ab")], {"cer": 1 / 3, "wer": 1, "accuracy": 0}),
        ([("Tea", "tea"), ("of", "of")], {"cer": 1 / 5, "wer": 1 / 2, "accuracy": 1 / 2}),
        ([("cafe\u0301", "caf\u00e9")], {"cer": 0, "wer": 0, "accuracy": 1}),
    ],
)
def test_spaces_and_case_count_but_how_an_accent_is_encoded_does_not(pairs, expected):
    assert text_scores(pairs) == pytest.approx(expected)
