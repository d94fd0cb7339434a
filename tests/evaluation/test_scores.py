import json

import jiwer
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inktune import api
from inktune.evaluation.failures import Failures
from inktune.evaluation.metrics import comparable, marked, slips, text_scores, text_tally
from inktune.evaluation.scoring import Leniency
from inktune.evaluation.summary import Summary
from inktune.evaluation.view import View
from inktune.evaluation.view_options import Show, Sort
from inktune.models.prediction import Prediction
from inktune.project.records import as_line
from tests.evaluation.material import of_lines


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        ([("a b", "ab")], {"cer": 1 / 3, "wer": 1, "accuracy": 0}),
        ([("Tea", "tea"), ("of", "of")], {"cer": 1 / 5, "wer": 1 / 2, "accuracy": 1 / 2}),
        ([("cafe\u0301", "caf\u00e9")], {"cer": 0, "wer": 0, "accuracy": 1}),
    ],
)
def test_spaces_and_case_count_but_how_an_accent_is_encoded_does_not(pairs, expected):
    assert {key: text_scores(pairs)[key] for key in expected} == pytest.approx(expected)


TEXT = st.text("aAbİ é𝔄", min_size=1, max_size=12).filter(str.strip)


def independent_scores(truths, readings):
    """By jiwer, and by the formula of PaddleOCR's `norm_edit_dis` on jiwer's alignments."""
    aligned = [jiwer.process_characters(*pair) for pair in zip(truths, readings, strict=True)]
    edits = [each.substitutions + each.deletions + each.insertions for each in aligned]
    longer = [max(map(len, pair)) for pair in zip(truths, readings, strict=True)]
    return {
        "cer": jiwer.cer(truths, readings),
        "wer": jiwer.wer(truths, readings),
        "accuracy": edits.count(0) / len(edits),
        "similarity": 1 - np.mean(np.divide(edits, longer)),
    }


@given(st.lists(st.tuples(TEXT, TEXT | st.just("")), min_size=1, max_size=6))
def test_scores_agree_with_jiwer(pairs):
    truths, readings = ([as_line(text) for text in side] for side in zip(*pairs, strict=True))
    assert of_lines([(1, *pair) for pair in pairs]).scores()[0] == pytest.approx(independent_scores(truths, readings))


@given(TEXT, TEXT, st.builds(Leniency, st.booleans(), st.booleans()))
def test_marks_and_slips_tell_the_same_as_the_score(truth, reading, leniency):
    pieces, errors = marked(truth, reading, leniency), text_tally(truth, reading, leniency)[0]
    assert "".join(text for text, _ in pieces) == as_line(reading)
    assert any(wrong for _, wrong in pieces) == bool(errors)
    assert len(list(slips(comparable(truth, leniency), comparable(reading, leniency)))) == errors


def test_case_and_spaces_are_ignored_only_when_asked():
    rates = [text_scores([("Ab c", "abc")], Leniency(*flags))["cer"] for flags in ((0, 0), (1, 0), (0, 1), (1, 1))]
    assert rates == pytest.approx([2 / 4, 1 / 4, 1 / 3, 0])


def test_an_evaluation_is_a_sequence_of_its_rows():
    evaluation = of_lines([(1, "tea", "tee"), (2, "rum", "run")])
    assert [row.predictions[0].text for row in evaluation] == ["tee", "run"]
    assert evaluation[-1] == evaluation[1]
    with pytest.raises(IndexError):
        evaluation[-3]


def test_errors_that_gather_on_pages_widen_the_interval():
    def width(is_wrong):
        lines = [(page, "abcd", "abcx" if is_wrong(page, line) else "abcd") for page in range(20) for line in range(20)]
        low, high = Summary(of_lines(lines)).intervals[0]["cer"]
        assert low <= 0.05 <= high
        return high - low

    assert width(lambda page, line: page < 4) > 0.06 > 0.001 > width(lambda page, line: line < 4)


def test_equally_good_models_seldom_differ_and_intervals_hold_the_truth():
    rng, real, covered = np.random.default_rng(0), 0, 0
    for _ in range(100):
        rates = rng.uniform(0, 0.6, (30, 2))  # each page suits one model or the other
        lines = [(p, "a", *("x" if rng.random() < r else "a" for r in rates[p])) for p in range(30) for _ in range(5)]
        summary = Summary(of_lines(lines))
        real += summary.differences[0, 1].is_real
        covered += summary.intervals[0]["cer"][0] <= 0.3 <= summary.intervals[0]["cer"][1]
    assert real <= 10 and covered >= 88


def test_a_gain_on_many_pages_is_real_and_the_same_gain_on_one_is_not():
    def difference(is_fixed):
        lines = [(p, "a", "x" if is_fixed(p, line) else "a", "a") for p in range(20) for line in range(20)]
        return Summary(of_lines(lines)).differences[0, 1]

    spread, gathered = difference(lambda page, line: line == 0), difference(lambda page, line: page == 0)
    assert spread.gain == gathered.gain == pytest.approx(0.05)
    assert spread.is_real and not gathered.is_real


def test_failures_name_confusions_characters_lengths_and_what_slips_through():
    sure = [("ſie", "fie", 0.99), ("iſt", "ift", 0.5), ("das Haus", "dasHaus", 0.7), ("ſo", "ſo", 0.9)]
    found = Failures(of_lines([(1, truth, Prediction(text, score)) for truth, text, score in sure]))

    assert found.confusions == [("ſ", "f", 2, [0, 1]), (" ", "", 1, [2])]
    assert found.units == [("ſ", 3, 2), (" ", 1, 1)]
    assert found.lengths == [(1, 3, 3, 2 / 8), (8, 15, 1, 1 / 8)]
    assert found.acceptance == [(0.5, 0, 3, 3), (0.7, 1, 2, 2), (0.9, 2, 1, 1), (0.99, 3, 1, 1), (0.9901, 4, 0, 0)]


@pytest.mark.parametrize(
    ("view", "rows"),
    [
        (View(), [3, 2, 0, 1]),
        (View(show=Show.WRONG), [3, 2]),
        (View(show=Show.WRONG, model=0), [3, 0]),
        (View(show=Show.FIXED), [0]),
        (View(show=Show.BROKEN), [2]),
        (View(show=Show.SURE_BUT_WRONG), [2]),
        (View(search="CAFÉ"), [1]),
        (View(page="2.p"), [3, 2]),
        (View(character="T"), [0]),
        (View(confusion=("m", "n")), [2]),
        (View(split="val"), []),
        (View(sort=Sort.TRUTH, reverse=True), [0, 2, 3, 1]),
        (View(sort=Sort.LEAST_SURE), [0, 1, 3, 2]),
    ],
)
def test_a_view_picks_and_sorts_rows(view, rows):
    lines = [(1, "Tea", "Tee", "Tea"), (1, "cafe\u0301", "cafe\u0301", "cafe\u0301")]
    lines += [(2, "rum", "rum", Prediction("run", 0.99)), (2, "oak", "", "o")]
    assert view.of(of_lines(lines)) == rows


def test_scores_of_real_readings_agree_with_jiwer(public_data, installed_models, tmp_path):
    api.finish(api.import_sources(tmp_path, [public_data / "fraktur" / "val.txt"]))
    [scores] = api.finish(api.evaluate(tmp_path, ["PP-OCRv6_small_rec"], reports=[tmp_path / "r.json"])).result[
        "models"
    ]
    rows = json.loads((tmp_path / "r.json").read_bytes())["rows"]
    expected = independent_scores([r["truth"] for r in rows], [as_line(r["predictions"][0]["text"]) for r in rows])

    assert len({row["box"] for row in rows}) == scores["samples"] == 121
    assert {key: scores[key] for key in expected} == pytest.approx(expected)
