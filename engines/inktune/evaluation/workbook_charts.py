"""The workbook's sheets that have charts. These are Excel's own, drawn from the cells beside them."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from msgspec import to_builtins

from inktune.evaluation.cells import Book, Column, Sheet
from inktune.evaluation.failures import Failures
from inktune.evaluation.results import Evaluation
from inktune.evaluation.scoring import Score
from inktune.evaluation.summary import Summary
from inktune.events import Stepped, Validated
from inktune.project.records import Kind
from inktune.project.store import Project
from inktune.training.runs import Run, RunRecord, run_records
from inktune.translation import term, tr, translated
from inktune.wording import plural

_COLOURS = ("#8C96A5", "#2459C4", "#E08A00", "#14733F", "#B3261E", "#7A4FBF")
_CHART_ROWS = 17
_PARTS = (term("training"), term("validation"))


def _column(score: Score, part: str = "") -> Column:
    return Column(
        tr("{title}, {part}", title=score.title, part=translated(part)) if part else score.title,
        20,
        "share" if score.is_share else "measure",
    )


def _scale(placed: tuple[int, Score]) -> tuple[bool, bool]:
    return placed[1].higher_is_better, placed[1].is_share


def _runs(project: Project, evaluation: Evaluation) -> list[tuple[Run, RunRecord]]:
    return [(run, record) for run, record in run_records(project) if record.created in evaluation.heading.runs]


def _chart(book: Book, kind: str, title: str, across: str, shares: bool, series: Sequence[dict[str, Any]]) -> Any:
    chart = book.native.add_chart({"type": kind, "subtype": "straight"} if kind == "scatter" else {"type": kind})
    for index, each in enumerate(series):
        colour = {"color": _COLOURS[(index + (len(series) == 1)) % len(_COLOURS)]}
        chart.add_series(each | ({"line": colour | {"width": 1.75}} if kind == "scatter" else {"fill": colour}))
    chart.set_title({"name": title, "name_font": {"size": 12}})
    chart.set_x_axis({"name": across, "min": 0} if across else {})
    grid = {"visible": True, "line": {"color": "#E0E0E0"}}
    floor = {"min": 0} if shares or kind == "column" else {}  # a loss may be negative
    chart.set_y_axis(floor | {"major_gridlines": grid, "num_format": "0.0%" if shares else "General"})
    chart.set_legend({"position": "bottom", "none": len(series) == 1})
    chart.set_size({"width": 470, "height": 310})
    chart.show_blanks_as("span")
    return chart


def _series(sheet: Sheet, across: int, column: int) -> dict[str, Any]:
    """From the table whose last row was just written."""
    span = [[sheet.name, 1, each, sheet.row - 1, each] for each in (across, column)]
    return {"name": [sheet.name, 0, column], "categories": span[0], "values": span[1]}


def write_summary(book: Book, project: Project, evaluation: Evaluation, listed: int, rationed: str) -> None:
    sheet, summary, heading = Sheet(book, tr("Summary")), evaluation.derived(Summary), evaluation.heading
    noun, scores = evaluation.task.columns.noun, evaluation.task.scoring.scores
    columns = [Column(tr("Model"), 34), Column(plural(noun).capitalize(), 12, "count")]
    columns += [_column(scores[key]) for key in summary.titles]
    sheet.start_table(columns)
    sheet.native.freeze_panes(1, 0)
    models = range(len(heading.models))
    for model in models:
        sheet.add(summary.name(model), summary.samples, *(summary.scores[model][key] for key in summary.titles))
    sheet.say()
    for model in models:
        sheet.say(
            tr("Range of {names}", names=heading.names[model]),
            "",
            *(summary.range(model, key) for key in summary.titles),
        )
    sheet.say()
    for sentence in (*summary.comparisons(), *summary.caveats(), summary.method):
        sheet.say(sentence)
    # Neighbours that share a scale and a direction share a chart.
    alike = groupby(enumerate((scores[key] for key in summary.titles), start=2), _scale)
    for place, ((higher, is_share), group) in enumerate(alike):
        at = [column for column, _ in group]
        spans = [[sheet.name, row, at[0], row, at[-1]] for row in range(len(models) + 1)]
        series = [
            {"name": [sheet.name, row, 0], "categories": spans[0], "values": span, "data_labels": {"value": True}}
            for row, span in enumerate(spans[1:], start=1)
        ]
        chart = _chart(
            book, "column", tr("Higher is better") if higher else tr("Lower is better"), "", is_share, series
        )
        sheet.native.insert_chart(sheet.row + 1, 0, chart, {"x_offset": 485 * place})
    sheet.row += _CHART_ROWS + 1
    sheet.say(tr("Project"), project.folder.name)
    sheet.say(tr("Split"), translated(heading.split))
    sheet.say(tr("Scored on"), f"{heading.created:%Y-%m-%d %H:%M}")
    if evaluation.task.kind is Kind.TEXT:
        sheet.say(tr("Upper and lower case"), tr("ignored") if heading.leniency.ignore_case else tr("count"))
        sheet.say(tr("Spaces"), tr("ignored") if heading.leniency.ignore_spaces else tr("count"))
    sheet.say(
        tr("{noun}s listed", noun=translated(noun).capitalize()),
        translated("all") if listed == len(evaluation) else tr("{listed:,}; the scores are of all", listed=listed),
    )
    sheet.say(tr("Pictures"), rationed or tr("every {noun}", noun=translated(noun)))
    if evaluation.task.columns.is_label:
        sheet.say(tr("Colours"), tr("Red is wrong. Orange stands beside something that is missing."))
        sheet.say(tr("Corrections"), tr("Type the whole right label in the column Correction. Sort and filter freely."))
    if evaluation.of_classes:
        sheet.say(
            tr("Confusion matrix"),
            tr("Click a cell to go to its {noun}s, as long as their sheet is not sorted anew.", noun=translated(noun)),
        )
    for run, record in _runs(project, evaluation):
        settings = [f"{key.replace('_', ' ')}: {value}" for key, value in to_builtins(record.settings).items()]
        settings += [tr("ran on: {device}", device=record.device), tr("took: {seconds:.0f} s", seconds=record.seconds)]
        for start in range(0, len(settings), 5):
            sheet.say("" if start else tr("Settings of {run}", run=run.name), ";  ".join(settings[start : start + 5]))


def write_lengths(book: Book, evaluation: Evaluation, failures: Failures) -> None:
    sheet, score, own = Sheet(book, tr("By length")), evaluation.task.scoring.main, evaluation.task.columns
    columns = [
        Column(plural(own.unit).capitalize(), 16),
        Column(plural(own.noun).capitalize(), 12, "count"),
        _column(score),
    ]
    sheet.start_table(columns, len(failures.lengths))
    for each in failures.lengths:
        sheet.add(
            tr("{shortest} to {longest:,}", shortest=each.shortest, longest=each.longest), each.samples, each.score
        )
    chart = _chart(
        book, "column", tr("{title} by length", title=score.title), "", score.is_share, [_series(sheet, 0, 2)]
    )
    sheet.native.insert_chart(1, 4, chart)


def write_acceptance(book: Book, evaluation: Evaluation, failures: Failures) -> None:
    if not failures.acceptance:
        return
    sheet, noun = Sheet(book, tr("Accepting")), evaluation.task.columns.noun
    counts = (
        Column(title, 28, "count")
        for title in (tr("Left to check"), tr("Wrong {noun}s accepted", noun=translated(noun)), tr("Errors accepted"))
    )
    sheet.start_table([Column(tr("Accept from confidence"), 26, "share"), *counts], len(failures.acceptance))
    for each in failures.acceptance:
        sheet.add(*each)
    series = [_series(sheet, 1, column) for column in (3, 2)]
    sheet.native.insert_chart(
        1, 5, _chart(book, "scatter", tr("What slips through"), tr("Left to check"), False, series)
    )


def write_training(book: Book, project: Project, evaluation: Evaluation) -> None:
    for number, (run, _) in enumerate(runs := _runs(project, evaluation)[::-1], start=1):
        events, scoring = run.events()[0], evaluation.task.scoring
        steps = {each.step: each for each in events if isinstance(each, Stepped)}
        checks = {each.step: each for each in events if isinstance(each, Validated)}
        shown = sorted({*list(steps)[:: 1 + len(steps) // 100], *checks})
        sheet = Sheet(book, tr("Training {number}", number=number) if runs[1:] else tr("Training"))
        columns = [_column(scoring.main, part) for part in _PARTS]
        columns += [Column(tr("Loss, {part}", part=translated(part)), 14, "number") for part in _PARTS]
        sheet.native.set_row(0, 33)
        sheet.start_table([Column(tr("Step of {run}", run=run.name), 14, "count"), *columns], len(shown))
        for step in shown:
            taken, check = steps.get(step), checks.get(step)
            score, loss = (taken.score, round(next(iter(taken.losses.values())), 4)) if taken else (None, None)
            checked = (check.scores[scoring.metric], round(check.loss, 4)) if check else (None, None)
            sheet.add(step, score, checked[0], loss, checked[1])
        for place, (title, first) in enumerate(((scoring.main.title, 1), (tr("Loss"), 3))):
            series = [_series(sheet, 0, column) for column in (first, first + 1)]
            chart = _chart(book, "scatter", title, tr("Step"), scoring.main.is_share and not place, series)
            sheet.native.insert_chart(2 + _CHART_ROWS * place, 6, chart)
