"""An evaluation as an Excel workbook."""

import io
from collections.abc import Generator, Iterable, Sequence
from pathlib import Path

import cv2

from inktune.errors import InktuneError
from inktune.evaluation.cells import Book, Column, Sheet, new_book
from inktune.evaluation.corrections import CORRECTION, KEY, TRUTH, key_of
from inktune.evaluation.failures import MOST_EXAMPLES, Failures, visible
from inktune.evaluation.results import Evaluation
from inktune.evaluation.workbook_charts import write_acceptance, write_lengths, write_summary, write_training
from inktune.events import Event, Job, LeftOut, Pace, Progress
from inktune.imaging.crop import fit_within
from inktune.project.samples import cropped
from inktune.project.store import Project

MAX_PICTURES = 2000  # Excel crawls with many more
_MAX_ROWS, _MOST_CONFUSIONS, _CONFUSIONS_PICTURED = 1_048_575, 1000, 40
_PICTURE_WIDTH, _MARGIN, _SHARPNESS = 380, 3, 2
_PICTURE_DIGITS = (_PICTURE_WIDTH + 2 * _MARGIN) // 7 + 1
_POINTS_PER_PIXEL = 0.75

_Pictures = dict[int, bytes]  # by row


def write_workbook(project: Project, evaluation: Evaluation, rows: Sequence[int], file: Path) -> Job:
    if len(rows) > _MAX_ROWS:
        raise InktuneError(f"A sheet holds at most {_MAX_ROWS:,} rows. Filter them, or export CSV.")
    failures, noun = Failures(evaluation), evaluation.task.columns.noun
    # Where pictures must be rationed, they go to the rows that someone will want to check.
    need = evaluation.suspicions if evaluation.heading.seeks_mistakes else evaluation.errors[:, -1]
    pictured = set(sorted(rows, key=(-need).tolist().__getitem__)[:MAX_PICTURES])
    examples = {row for each in failures.confusions[:_CONFUSIONS_PICTURED] for row in each.rows}
    pictures = yield from _cut_pictures(project, evaluation, pictured | examples)
    rationed = f"the worst {MAX_PICTURES:,} {noun}s only" if len(rows) > MAX_PICTURES else ""
    with new_book(file) as book:
        write_summary(book, project, evaluation, len(rows), rationed)
        yield from _write_rows(book, evaluation, rows, {i: pictures[i] for i in pictured & pictures.keys()}, rationed)
        if failures.confusions:
            _write_confusions(book, evaluation, failures, pictures)
            _write_characters(book, failures)
            write_lengths(book, evaluation, failures)
        write_acceptance(book, evaluation, failures)
        write_training(book, project, evaluation)
        if left_out := evaluation.heading.left_out:
            sheet = Sheet(book, "Left out")
            sheet.start_table([Column(noun.capitalize(), 50), Column("Why it was not scored", 100)], len(left_out))
            for where, reason in left_out:
                sheet.add(where, reason)
        yield Progress("Saving the workbook")


def _cut_pictures(project: Project, evaluation: Evaluation, rows: Iterable[int]) -> Generator[Event, None, _Pictures]:
    indices, columns, pictures = sorted(rows), evaluation.task.columns, {}
    pace = Pace("Cutting the pictures", len(indices))
    crops = cropped(project, (row.sample for row in evaluation.rows(indices)))
    for index, (sample, crop) in zip(indices, crops, strict=True):
        if isinstance(crop, LeftOut):
            yield crop
        else:
            shown = columns.illustrate(crop, sample, evaluation[index].predictions[-1]) if columns.illustrate else crop
            sharp = fit_within(shown, _SHARPNESS * _PICTURE_WIDTH, _SHARPNESS * columns.picture_height)
            pictures[index] = cv2.imencode(".jpg", sharp, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
        yield from pace.advance()
    return pictures


def _pictured_sheet(book: Book, name: str, evaluation: Evaluation) -> Sheet:
    sheet = Sheet(book, name)
    sheet.native.set_default_row(_POINTS_PER_PIXEL * (evaluation.task.columns.picture_height + 2 * _MARGIN + 2))
    sheet.native.set_row(0, 33)
    return sheet


def _place(sheet: Sheet, column: int, picture: bytes | None) -> None:
    """Wholly inside its cell, and moved and sized with it, so that it follows a sort or a filter."""
    if picture:
        options = {"x_offset": _MARGIN, "y_offset": _MARGIN, "x_scale": 1 / _SHARPNESS, "y_scale": 1 / _SHARPNESS}
        options |= {"image_data": io.BytesIO(picture), "object_position": 1, "decorative": True}  # type: ignore[dict-item]
        sheet.native.insert_image(sheet.row, column, "crop.jpg", options)


def _write_rows(book: Book, evaluation: Evaluation, rows: Sequence[int], pictures: _Pictures, rationed: str) -> Job:
    own, names, texts = evaluation.task.columns, evaluation.heading.names, evaluation.texts
    about = ", ".join(each for each in (rationed, own.legend and f"{names[-1]}: {own.legend}") if each)
    columns = [Column(f"Picture ({about})" if about else "Picture", _PICTURE_DIGITS), Column(TRUTH, 42)]
    for name in names:
        columns += [Column(name, 42), Column("Errors", 9, "count"), Column("Confidence", 14, "share")]
    printed = len(columns) - 1  # more would shrink the print past reading
    columns += [Column(CORRECTION, 36, "input")] * own.is_text
    columns += [Column("Page", 28), Column("Split", 8), Column("Tag", 10), Column("Trained on by", 16)]
    columns += [Column(KEY, 14, "quiet")] * own.is_text
    sheet = _pictured_sheet(book, f"{own.noun.capitalize()}s", evaluation)
    sheet.start_table(columns, len(rows))
    sheet.native.print_area(0, 0, len(rows), printed)
    sheet.native.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    pace = Pace(f"Writing the {own.noun}s", len(rows))
    for index, row in zip(rows, evaluation.rows(rows), strict=True):
        cells = [
            cell
            for prediction, errors in zip(row.predictions, evaluation.errors[index].tolist(), strict=True)
            for cell in (own.answer(row.sample, prediction, evaluation.heading.leniency), errors, prediction.score)
        ]
        trained = ", ".join(name for name, flag in zip(names, row.trained, strict=False) if flag)
        facts = texts.pages[index], texts.splits[index], texts.tags[index], trained, key_of(row.sample)
        _place(sheet, 0, pictures.get(index))
        sheet.add(None, texts.truths[index], *cells, *[None] * own.is_text, *facts)
        yield from pace.advance()


def _write_confusions(book: Book, evaluation: Evaluation, failures: Failures, pictures: _Pictures) -> None:
    sheet, confusions = _pictured_sheet(book, "Confusions", evaluation), failures.confusions[:_MOST_CONFUSIONS]
    columns = [Column("Truth", 12), Column(f"{evaluation.heading.names[-1]} read", 22), Column("Times", 10, "count")]
    columns += [Column(f"Example {number + 1}", _PICTURE_DIGITS) for number in range(MOST_EXAMPLES)]
    sheet.start_table(columns, len(confusions))
    for rank, each in enumerate(confusions):
        for column, row in enumerate(each.rows if rank < _CONFUSIONS_PICTURED else (), start=3):
            _place(sheet, column, pictures.get(row))
        in_words = [evaluation.texts.truths[row] for row in each.rows if rank >= _CONFUSIONS_PICTURED]
        sheet.add(visible(each.truth), visible(each.read), each.times, *in_words)


def _write_characters(book: Book, failures: Failures) -> None:
    sheet = Sheet(book, "By character")
    counts = Column("Seen", 12, "count"), Column("Misread", 12, "count"), Column("Share", 12, "share")
    sheet.start_table([Column("Character", 14), *counts], len(failures.characters))
    for each in failures.characters:
        sheet.add(visible(each.character), each.seen, each.misread, each.misread / each.seen)
