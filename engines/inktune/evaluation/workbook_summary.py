"""The workbook's first sheet: the scores, their charts, and how they came about."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import to_builtins

from inktune.evaluation.cells import Book, Column, Sheet, score_column
from inktune.evaluation.charts import CHART_ROWS, CHART_STEP, column_chart
from inktune.evaluation.results import Evaluation
from inktune.evaluation.scoring import Score
from inktune.evaluation.summary import Summary
from inktune.evaluation.workbook_training import runs_behind
from inktune.project.records import Kind
from inktune.project.store import Project
from inktune.translation import tr, translated
from inktune.wording import plural

_SETTINGS_A_ROW = 5


def write_summary(book: Book, project: Project, evaluation: Evaluation, listed: int, rationed: str) -> None:
    sheet, summary, names = Sheet(book, tr("Summary")), evaluation.derived(Summary), evaluation.heading.names
    scores = [evaluation.task.scoring.scores[key] for key in summary.titles]
    samples = Column(plural(evaluation.task.columns.noun).capitalize(), 12, "count")
    sheet.start_table([Column(tr("Model"), 34), samples, *map(score_column, scores)])
    sheet.native.freeze_panes(1, 0)
    for model, values in enumerate(summary.scores):
        sheet.add(summary.name(model), summary.samples, *(values[key] for key in summary.titles))
    sheet.say()
    for model, name in enumerate(names):
        sheet.say(tr("Range of {names}", names=name), "", *(summary.range(model, key) for key in summary.titles))
    sheet.say()
    for sentence in (*summary.comparisons(), *summary.caveats(), summary.method):
        sheet.say(sentence)
    _draw_charts(book, sheet, scores, len(names))
    _say_how_scored(sheet, project, evaluation)
    _say_how_to_read(sheet, evaluation, listed, rationed)
    _say_settings(sheet, project, evaluation)


def _draw_charts(book: Book, sheet: Sheet, scores: Sequence[Score], models: int) -> None:
    """Neighbours that share a scale and a direction share a chart."""
    first = 2  # the column of the first score
    for place, ((higher, shares), alike) in enumerate(groupby(scores, lambda s: (s.higher_is_better, s.is_share))):
        last = first + len(list(alike)) - 1
        titles, *values = ([sheet.name, row, first, row, last] for row in range(models + 1))
        series = [
            {"name": [sheet.name, row, 0], "categories": titles, "values": span, "data_labels": {"value": True}}
            for row, span in enumerate(values, start=1)
        ]
        chart = column_chart(book, tr("Higher is better") if higher else tr("Lower is better"), series, shares)
        sheet.native.insert_chart(sheet.row + 1, 0, chart, {"x_offset": CHART_STEP * place})
        first = last + 1
    sheet.row += CHART_ROWS + 1


def _say_how_scored(sheet: Sheet, project: Project, evaluation: Evaluation) -> None:
    heading = evaluation.heading
    sheet.say(tr("Project"), project.folder.name)
    sheet.say(tr("Split"), translated(heading.split))
    sheet.say(tr("Scored on"), f"{heading.created:%Y-%m-%d %H:%M}")
    if evaluation.task.kind is Kind.TEXT:
        sheet.say(tr("Upper and lower case"), tr("ignored") if heading.leniency.ignore_case else tr("count"))
        sheet.say(tr("Spaces"), tr("ignored") if heading.leniency.ignore_spaces else tr("count"))


def _say_how_to_read(sheet: Sheet, evaluation: Evaluation, listed: int, rationed: str) -> None:
    noun = translated(evaluation.task.columns.noun)
    sheet.say(
        tr("{noun}s listed", noun=noun.capitalize()),
        translated("all") if listed == len(evaluation) else tr("{listed:,}; the scores are of all", listed=listed),
    )
    sheet.say(tr("Pictures"), rationed or tr("every {noun}", noun=noun))
    if evaluation.task.columns.is_label:
        sheet.say(tr("Colours"), tr("Red is wrong. Orange stands beside something that is missing."))
        sheet.say(tr("Corrections"), tr("Type the whole right label in the column Correction. Sort and filter freely."))
    if evaluation.of_classes:
        sheet.say(tr("Confusion matrix"), tr("Click a cell to go to the first of its pictures."))


def _say_settings(sheet: Sheet, project: Project, evaluation: Evaluation) -> None:
    for run, record in runs_behind(project, evaluation):
        settings = [f"{key.replace('_', ' ')}: {value}" for key, value in to_builtins(record.settings).items()]
        settings += [tr("ran on: {device}", device=record.device), tr("took: {seconds:.0f} s", seconds=record.seconds)]
        for start in range(0, len(settings), _SETTINGS_A_ROW):
            title = "" if start else tr("Settings of {run}", run=run.name)
            sheet.say(title, ";  ".join(settings[start : start + _SETTINGS_A_ROW]))
