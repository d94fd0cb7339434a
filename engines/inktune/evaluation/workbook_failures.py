"""The workbook's sheets on where the last model fails."""

from collections.abc import Sequence
from itertools import groupby

from inktune.evaluation.cells import Book, Column, Sheet
from inktune.evaluation.failures import MOST_EXAMPLES, Failures, visible
from inktune.evaluation.matrix import Matrix
from inktune.evaluation.results import Evaluation
from inktune.evaluation.workbook_charts import write_acceptance, write_lengths
from inktune.evaluation.workbook_pictures import Pictures, place
from inktune.translation import tr, translated
from inktune.wording import plural

_MOST_CONFUSIONS, _CONFUSIONS_PICTURED = 1000, 40
_MOST_CLASSES = 500  # in the matrix
_MOST_LINKS = 65_530  # that Excel takes in a sheet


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
        write_lengths(book, evaluation, failures)
    write_acceptance(book, evaluation, failures)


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


def _links(evaluation: Evaluation, listed: Sequence[int]) -> dict[tuple[str, str], str]:
    """For each cell, its first run of rows. In the default order that is all of them."""
    links, first = dict[tuple[str, str], str](), 2
    for pair, run in groupby(evaluation.classes(index, -1) for index in listed):
        last = first + len(list(run)) - 1
        if len(links) < _MOST_LINKS:
            links.setdefault(pair, f"internal:'{rows_sheet(evaluation)}'!A{first}:B{last}")
        first = last + 1
    return links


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
            if (times := matrix.counts[truth, answer]) or truth == answer:
                if link := links.get((truth, answer)):
                    sheet.native.write_url(row, column, link, string=str(times))  # it stays under the number
                sheet.native.write_number(row, column, times, book.styles["hits" if truth == answer else "misses"])
