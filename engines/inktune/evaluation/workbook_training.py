"""The workbook's sheet of curves for each run that made one of its models."""

from inktune.evaluation.cells import Book, Column, Sheet, score_column
from inktune.evaluation.charts import CHART_ROWS, line_chart, series_of
from inktune.evaluation.results import Evaluation
from inktune.evaluation.scoring import Scoring
from inktune.events import Stepped, Validated
from inktune.project.store import Project
from inktune.training.runs import Run, RunRecord, run_records
from inktune.translation import term, tr, translated

_PARTS = (term("training"), term("validation"))
_MOST_STEPS = 100


def runs_behind(project: Project, evaluation: Evaluation) -> list[tuple[Run, RunRecord]]:
    return [(run, record) for run, record in run_records(project) if record.created in evaluation.heading.runs]


def write_training(book: Book, project: Project, evaluation: Evaluation) -> None:
    runs = runs_behind(project, evaluation)
    for number, (run, _) in enumerate(reversed(runs), start=1):
        name = tr("Training {number}", number=number) if len(runs) > 1 else tr("Training")
        _write_curves(book, Sheet(book, name), run, evaluation.task.scoring)


def _write_curves(book: Book, sheet: Sheet, run: Run, scoring: Scoring) -> None:
    events, main, parts = run.events()[0], scoring.main, [translated(part) for part in _PARTS]
    steps = {each.step: each for each in events if isinstance(each, Stepped)}
    checks = {each.step: each for each in events if isinstance(each, Validated)}
    shown = sorted({*list(steps)[:: 1 + len(steps) // _MOST_STEPS], *checks})
    columns = [Column(tr("Step of {run}", run=run.name), 14, "count")]
    columns += [score_column(main, tr("{title}, {part}", title=main.title, part=part)) for part in parts]
    columns += [Column(tr("Loss, {part}", part=part), 14, "number") for part in parts]
    sheet.native.set_row(0, 33)
    sheet.start_table(columns, len(shown))
    for step in shown:
        taken, check = steps.get(step), checks.get(step)
        score, loss = (taken.score, round(next(iter(taken.losses.values())), 4)) if taken else (None, None)
        val_score, val_loss = (check.scores[scoring.metric], round(check.loss, 4)) if check else (None, None)
        sheet.add(step, score, val_score, loss, val_loss)
    scores, losses = ([series_of(sheet, 0, column) for column in pair] for pair in ((1, 2), (3, 4)))
    sheet.native.insert_chart(2, 6, line_chart(book, main.title, tr("Step"), scores, main.is_share))
    sheet.native.insert_chart(2 + CHART_ROWS, 6, line_chart(book, tr("Loss"), tr("Step"), losses))
