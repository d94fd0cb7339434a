import pytest

from inktune.evaluation.verdict import Outcome, judge
from tests.evaluation.material import of_lines

FIXED, BROKEN, SAME = ("ab", "ax", "ab"), ("ab", "ab", "ax"), ("ab", "ab", "ab")


def verdict_on(lines, general=()):
    return judge(of_lines([(page, *line) for page, line in enumerate(lines)]), general)


@pytest.mark.parametrize(
    ("lines", "outcome", "start"),
    [
        ([FIXED] * 10, Outcome.BETTER, "Better: character errors fell from 50.0% to 0.00% on 10 validation lines."),
        ([FIXED, SAME], Outcome.UNCLEAR, "Too few lines to tell: character errors fell from 25.0% to 0.00%"),
        ([FIXED, BROKEN], Outcome.UNCLEAR, "No better: character errors stayed at 25.0% on 2 validation lines."),
        ([BROKEN], Outcome.WORSE, "No clear change: character errors rose from 0.00% to 50.0% on 1 validation line."),
        ([BROKEN] * 10, Outcome.WORSE, "Worse: character errors rose from 0.00% to 50.0% on 10 validation lines. Keep"),
        ([("ab", "ax")], Outcome.FIRST, "Trained. Character errors: 50.0% on 1 validation line."),
    ],
)
def test_only_a_real_difference_is_called_better_or_worse_but_any_loss_keeps_the_base(lines, outcome, start):
    verdict = verdict_on(lines)
    assert verdict.outcome is outcome and verdict.headline.startswith(start)
    assert verdict.details.endswith("The validation lines also chose the best step, so their score is a little kind.")
    assert ("Confirm more lines" in verdict.details) == start.startswith(("No ", "Too few"))


@pytest.mark.parametrize(
    ("general", "said"),
    [
        ([BROKEN] * 10, "worse than before (0.00% of characters wrong before, 50.0% now)."),
        ([FIXED] * 10, "better than before (50.0% of characters wrong before, 0.00% now)."),
        ([BROKEN] * 2 + [SAME] * 8, "about as well as before (0.00% of characters wrong before, 10.0% now)."),
    ],
)
def test_general_text_is_said_to_have_changed_only_if_that_is_no_chance(general, said):
    assert f"reads ordinary print {said}" in verdict_on([SAME], general).details
