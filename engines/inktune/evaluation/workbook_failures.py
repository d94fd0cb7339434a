"""The workbook's sheets on where the last model fails."""

from collections.abc import Sequence

from inktune.evaluation.cells import Book, Column, Sheet, score_column
from inktune.evaluation.charts import column_chart, line_chart, series_of
from inktune.evaluation.corrections import key_of
from inktune.evaluation.failures import MOST_EXAMPLES, Failures, visible
from inktune.evaluation.matrix import Matrix
from inktune.evaluation.results import Evaluation
from inktune.evaluation.workbook_pictures import Pictures, place
from inktune.translation import tr, translated
from inktune.wording import plural

KEY_RANGE = "Keys"  # the workbook's name for the column of keys
_MOST_CONFUSIONS, _CONFUSIONS_PICTURED = 1000, 40
_MOST_CLASSES = 500  # in the matrix


def rows_sheet(evaluation: Evaluation) -> str:
    return plural(evaluation.task.columns.noun).capitalize()


def pictured_examples(failures: Failures) -> set[int]:
    return {row for each in failures.confusions[:_CONFUSIONS_PICTURED] for row in each.rows}


def write_failures(
    book: Book, evaluation: Evaluation, failures: Failures, pictures: Pictures, listed: Sequence[int]
) -> None:
    if failures.matrix:
        _write_matrix(book, failures.matrix, _links(evaluation, listed))
        _write_classes(book, evaluation, failures)
    if failures.confusions:
        _write_confusions(book, evaluation, failures, pictures)
    if failures.confusions and not failures.matrix:
        _write_units(book, evaluation.task.columns.unit, failures)
        _write_lengths(book, evaluation, failures)
    if failures.acceptance:
        _write_acceptance(book, evaluation, failures)


def _write_confusions(book: Book, evaluation: Evaluation, failures: Failures, pictures: Pictures) -> None:
    sheet, confusions = pictures.sheet(book, tr("Confusions")), failures.confusions[:_MOST_CONFUSIONS]
    width = 24 if evaluation.of_classes else 12
    columns = [
        Column(tr("Truth"), width),
        Column(tr("{names} read", names=evaluation.heading.names[-1]), 24),
        Column(tr("Times"), 10, "count"),
    ]
    columns += [pictures.column(tr("Example {number}", number=number + 1)) for number in range(MOST_EXAMPLES)]
    sheet.start_table(columns, len(confusions))
    names = evaluation.texts.pages if evaluation.of_classes else evaluation.texts.truths
    for rank, each in enumerate(confusions):
        for column, row in enumerate(each.rows if rank < _CONFUSIONS_PICTURED else (), start=3):
            place(sheet, column, pictures.crops.get(row))
        in_words = [names[row] for row in each.rows if rank >= _CONFUSIONS_PICTURED]
        sheet.add(visible(each.truth), visible(each.read), each.times, *in_words)


def _write_units(book: Book, unit: str, failures: Failures) -> None:
    sheet = Sheet(book, tr("By {unit}", unit=translated(unit)))
    counts = Column(tr("Seen"), 12, "count"), Column(tr("Misread"), 12, "count"), Column(tr("Share"), 12, "share")
    sheet.start_table([Column(translated(unit).capitalize(), 14), *counts], len(failures.units))
    for each in failures.units:
        sheet.add(visible(each.unit), each.seen, each.misread, each.misread / each.seen)


def _write_classes(book: Book, evaluation: Evaluation, failures: Failures) -> None:
    sheet = Sheet(book, tr("By class"))
    counts = Column(plural(evaluation.task.columns.noun).capitalize(), 12, "count"), Column(tr("Answered"), 12, "count")
    shares = Column(tr("Precision"), 12, "share"), Column(tr("Recall"), 12, "share")
    sheet.start_table([Column(tr("Class"), 36), *counts, *shares], len(failures.classes))
    for each in failures.classes:
        sheet.add(*each)


def _write_lengths(book: Book, evaluation: Evaluation, failures: Failures) -> None:
    sheet, score, own = Sheet(book, tr("By length")), evaluation.task.scoring.main, evaluation.task.columns
    columns = [Column(plural(own.unit).capitalize(), 16), Column(plural(own.noun).capitalize(), 12, "count")]
    sheet.start_table([*columns, score_column(score)], len(failures.lengths))
    for shortest, longest, samples, value in failures.lengths:
        sheet.add(tr("{shortest} to {longest:,}", shortest=shortest, longest=longest), samples, value)
    title = tr("{title} by length", title=score.title)
    sheet.native.insert_chart(1, 4, column_chart(book, title, [series_of(sheet, 0, 2)], score.is_share))


def _write_acceptance(book: Book, evaluation: Evaluation, failures: Failures) -> None:
    sheet, noun = Sheet(book, tr("Accepting")), translated(evaluation.task.columns.noun)
    titles = tr("Left to check"), tr("Wrong {noun}s accepted", noun=noun), tr("Errors accepted")
    counts = (Column(title, 28, "count") for title in titles)
    sheet.start_table([Column(tr("Accept from confidence"), 26, "share"), *counts], len(failures.acceptance))
    for each in failures.acceptance:
        sheet.add(*each)
    series = [series_of(sheet, 1, column) for column in (3, 2)]
    sheet.native.insert_chart(1, 5, line_chart(book, tr("What slips through"), tr("Left to check"), series))


def _links(evaluation: Evaluation, listed: Sequence[int]) -> dict[tuple[str, str], str]:
    """A formula for the place of each cell's first row. It looks for the row's key, and so outlasts a sort."""
    firsts = {evaluation.classes(index, -1): index for index in reversed(listed)}
    keys = {pair: key_of(evaluation[index].sample) for pair, index in firsts.items()}
    column = f"#'{rows_sheet(evaluation)}'!A"
    return {pair: f'"{column}"&IFERROR(MATCH("{key}",{KEY_RANGE},0),1)' for pair, key in keys.items()}


def _write_matrix(book: Book, matrix: Matrix, links: dict[tuple[str, str], str]) -> None:
    sheet, names = Sheet(book, tr("Confusion matrix")), matrix.names
    if len(names) > _MOST_CLASSES:
        sheet.say(
            tr(
                "A matrix is drawn for up to {most_classes} classes. See the sheets Confusions and By class.",
                most_classes=_MOST_CLASSES,
            )
        )
        return
    sheet.native.set_row(0, min(210, 24 + 7 * max(map(len, names), default=0)))
    sheet.start_table([Column(tr("Truth ↓  Answer →"), 36), *(Column(name, 6, "count", "upright") for name in names)])
    sheet.native.freeze_panes(1, 1)
    for row, truth in enumerate(names, start=1):
        sheet.add(truth)
        for column, answer in enumerate(names, start=1):
            times, style = matrix.counts[truth, answer], book.styles["hits" if truth == answer else "misses"]
            if link := links.get((truth, answer)):
                sheet.native.write_formula(row, column, f"=HYPERLINK({link},{times})", style, times)
            elif times or truth == answer:
                sheet.native.write_number(row, column, times, style)
