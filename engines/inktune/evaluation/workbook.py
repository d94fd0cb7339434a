"""An evaluation as an Excel workbook."""

from collections.abc import Collection, Sequence
from pathlib import Path

from xlsxwriter.utility import xl_col_to_name

from inktune.errors import InktuneError
from inktune.evaluation.cells import Book, Cell, Column, Sheet, new_book
from inktune.evaluation.corrections import CORRECTION, KEY, TRUTH, key_of
from inktune.evaluation.failures import failures_of
from inktune.evaluation.results import Evaluation, Row
from inktune.evaluation.workbook_failures import KEY_RANGE, pictured_examples, rows_sheet, write_failures
from inktune.evaluation.workbook_pictures import Pictures, place
from inktune.evaluation.workbook_summary import write_summary
from inktune.evaluation.workbook_training import write_training
from inktune.events import Job, Pace, Progress
from inktune.project.store import Project
from inktune.translation import tr, translated

MAX_PICTURES = 2000  # Excel crawls with many more
_MAX_ROWS = 1_048_575
_RENDERED = tr("Rendered")


def write_workbook(project: Project, evaluation: Evaluation, rows: Sequence[int], file: Path) -> Job:
    if len(rows) > _MAX_ROWS:
        raise InktuneError(
            tr("A sheet holds at most {max_rows:,} rows. Filter them, or export CSV.", max_rows=_MAX_ROWS)
        )
    failures, own, pictures = failures_of(evaluation), evaluation.task.columns, Pictures(evaluation)
    # Where pictures must be rationed, they go to the rows that someone will want to check.
    faults = evaluation.errors[:, -1] if evaluation.task.scoring.main.is_share else evaluation.metric(slice(None), -1)
    need = evaluation.suspicions if evaluation.heading.seeks_mistakes else faults
    most = MAX_PICTURES // 2 if own.render else MAX_PICTURES
    pictured = set(sorted(rows, key=(-need).tolist().__getitem__)[:most])
    yield from pictures.cut(project, pictured | pictured_examples(failures))
    yield from pictures.render(pictured)
    rationed = tr("the worst {most:,} {noun}s only", most=most, noun=translated(own.noun)) if len(rows) > most else ""
    with new_book(file) as book:
        write_summary(book, project, evaluation, len(rows), rationed)
        yield from _write_rows(book, evaluation, rows, pictures, pictured, rationed)
        write_failures(book, evaluation, failures, pictures, rows)
        write_training(book, project, evaluation)
        if left_out := evaluation.heading.left_out:
            sheet = Sheet(book, tr("Left out"))
            sheet.start_table(
                [Column(translated(own.noun).capitalize(), 50), Column(tr("Why it was not scored"), 100)], len(left_out)
            )
            for where, reason in left_out:
                sheet.add(where, reason)
        yield Progress(tr("Saving the workbook"))


def _write_rows(
    book: Book,
    evaluation: Evaluation,
    rows: Sequence[int],
    pictures: Pictures,
    pictured: Collection[int],
    rationed: str,
) -> Job:
    own, names, texts = evaluation.task.columns, evaluation.heading.names, evaluation.texts
    about = ", ".join(
        each for each in (rationed, own.legend and tr("{names}: {legend}", names=names[-1], legend=own.legend)) if each
    )
    rendered, width = [pictures.column(_RENDERED, True)] if own.render else [], 26 if evaluation.of_classes else 42
    columns = [
        pictures.column(tr("Picture ({about})", about=about) if about else tr("Picture")),
        Column(translated(TRUTH), width),
        *rendered,
    ]
    for model, name in enumerate(names):
        columns += [Column(name, width), *rendered, *_about_answers(evaluation, model)]
    printed = len(columns) - 1  # more would shrink the print past reading
    drawn = [at for at, each in enumerate(columns) if each in rendered]
    columns += [Column(translated(CORRECTION), 36, "input")] * own.is_label
    columns += [Column(tr("Page"), 28), Column(tr("Split"), 8), Column(tr("Tag"), 10), Column(tr("Trained on by"), 16)]
    columns += [Column(translated(KEY), 14, "quiet")] * own.is_label
    sheet = pictures.sheet(book, rows_sheet(evaluation))
    sheet.start_table(columns, len(rows))
    if evaluation.of_classes:
        keys = xl_col_to_name(len(columns) - 1, col_abs=True)
        book.native.define_name(KEY_RANGE, f"='{sheet.name}'!{keys}:{keys}")
    sheet.native.print_area(0, 0, len(rows), printed)
    sheet.native.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    pace, gap = Pace(tr("Writing the {noun}s", noun=translated(own.noun)), len(rows)), [None] * len(rendered)
    for index, row in zip(rows, evaluation.rows(rows), strict=True):
        cells: list[Cell] = [None, texts.truths[index], *gap]
        for model, prediction in enumerate(row.predictions):
            cells += [own.answer(row.sample, prediction, evaluation.heading.leniency), *gap]
            cells += _about_answer(evaluation, index, row, model)
        if index in pictured:
            place(sheet, 0, pictures.crops.get(index))
            for at, text in zip(drawn, (texts.truths[index], *(each.text for each in row.predictions)), strict=False):
                place(sheet, at, pictures.rendered[text])
                cells[at] = None if pictures.rendered[text] or not text else tr("(cannot be drawn)")
        trained = ", ".join(name for name, flag in zip(names, row.trained, strict=False) if flag)
        facts = texts.pages[index], translated(texts.splits[index]), texts.tags[index], trained, key_of(row.sample)
        sheet.add(*cells, *[None] * own.is_label, *facts)
        yield from pace.advance()


def _about_answers(evaluation: Evaluation, model: int) -> list[Column]:
    main = evaluation.task.scoring.main
    columns = [
        Column(tr("Errors"), 9, "count"),
        *[Column(tr("Confidence"), 14, "share")] * evaluation.has_confidence[model],
    ]
    columns += [Column(main.title, 12, "measure")] * (not main.is_share)
    return columns + [Column(tr("Runners-up"), 36)] * evaluation.of_classes


def _about_answer(evaluation: Evaluation, index: int, row: Row, model: int) -> list[Cell]:
    cells: list[Cell] = [float(evaluation.errors[index, model])]
    cells += [evaluation.confidence(index, model)] * evaluation.has_confidence[model]
    if not evaluation.task.scoring.main.is_share:
        cells.append(float(evaluation.metric(index, model)))
    return cells + ["\n".join(row.predictions[model].runners_up)] * evaluation.of_classes
