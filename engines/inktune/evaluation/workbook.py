"""An evaluation as an Excel workbook."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.styles import Alignment, Color, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.utils.units import pixels_to_points

from inktune.evaluation.cells import storable, text_cell
from inktune.evaluation.metrics import marked
from inktune.evaluation.results import Evaluation, Row, load_evaluation
from inktune.events import Finished, Job, LeftOut, Pace, Progress
from inktune.files import replacing
from inktune.imaging.crop import fit_within
from inktune.imaging.decode import Pixels
from inktune.project.samples import cropped
from inktune.project.store import Project
from inktune.tasks import get_task

MAX_PICTURES = 2000  # Excel crawls with many more
_PICTURE_WIDTH, _PICTURE_HEIGHT, _MARGIN = 420, 36, 3
_PIXELS_PER_DIGIT, _EMU_PER_PIXEL = 7, 9525
_WRONG = InlineFont(color=Color("FFC00000"), b=True, u="single")
_CENTRED = Alignment(vertical="center", wrap_text=True)


def export_report(project: Path, evaluation: str, out: Path) -> Job:
    """Write a kept evaluation, without running a model."""
    with Project(project) as opened:
        yield from write_workbook(opened, load_evaluation(opened, evaluation), out)
    yield Finished(f"Wrote {out}.", {"file": str(out)})


def write_workbook(project: Project, evaluation: Evaluation, out: Path) -> Job:
    with replacing(out) as partial:
        book = Workbook(write_only=True)
        _write_summary(book.create_sheet("Summary"), project, evaluation)
        yield from _write_lines(book.create_sheet("Lines"), project, evaluation)
        if evaluation.left_out:
            sheet = book.create_sheet("Left out")
            _start_table(sheet, [("Line", 50), ("Why it was not scored", 100)])
            for where, reason in evaluation.left_out:
                sheet.append([_text(sheet, where), _text(sheet, reason)])
        yield Progress("Saving the workbook")
        book.save(partial)


def _write_summary(sheet: Any, project: Project, evaluation: Evaluation) -> None:
    titles = get_task(evaluation.task).score_titles
    _start_table(sheet, [("Model", 40), ("Lines", 24), *((title, 18) for title in titles.values())])
    for model, scores in zip(evaluation.models, evaluation.scores(), strict=True):
        shares = (_number(sheet, scores[key], "0.00%") for key in titles)
        sheet.append([_text(sheet, Path(model).name), _number(sheet, len(evaluation.rows)), *shares])
    sheet.append([])
    facts = {
        "Project": project.folder.name,
        "Split": evaluation.split,
        "Scored on": f"{evaluation.created:%Y-%m-%d %H:%M}",
        "Upper and lower case": "ignored" if evaluation.ignore_case else "count",
        "Lines left out": str(len(evaluation.left_out)),
        "Pictures": f"the worst {MAX_PICTURES:,} lines" if len(evaluation.rows) > MAX_PICTURES else "every line",
    }
    for name, value in facts.items():
        sheet.append([_text(sheet, name), _text(sheet, value)])


def _write_lines(sheet: Any, project: Project, evaluation: Evaluation) -> Job:
    columns = [("Picture", (_PICTURE_WIDTH + 2 * _MARGIN) // _PIXELS_PER_DIGIT + 1), ("Ground truth", 48)]
    for model in evaluation.models:
        columns += [(Path(model).name, 48), ("Errors", 9), ("Confidence", 13)]
    columns += [("Page", 30), ("Split", 8)]
    rows = evaluation.worst_first()
    sheet.sheet_format.defaultRowHeight = pixels_to_points(_PICTURE_HEIGHT + 2 * _MARGIN)
    sheet.sheet_format.customHeight = True
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(rows) + 1}"
    _start_table(sheet, columns)
    yield from _add_pictures(sheet, project, [row for row, _ in rows[:MAX_PICTURES]])
    pace = Pace("Writing the lines", len(rows))
    for row, by_model in rows:
        truth = row.sample.box.text
        cells = [None, _text(sheet, truth)]
        for prediction, errors in zip(row.predictions, by_model, strict=True):
            cells.append(_reading(sheet, marked(truth, prediction.text, evaluation.ignore_case)))
            cells += [_number(sheet, errors), _number(sheet, prediction.score, "0%")]
        sheet.append([*cells, _text(sheet, row.sample.page.name), _text(sheet, row.sample.split)])
        yield from pace.advance()


def _add_pictures(sheet: Any, project: Project, rows: Sequence[Row]) -> Job:
    pace = Pace("Cutting the pictures", len(rows))
    by_page = sorted(enumerate(rows, start=1), key=lambda pair: pair[1].sample.page.id)
    for (index, _), (_, crop) in zip(by_page, cropped(project, (row.sample for _, row in by_page)), strict=True):
        if isinstance(crop, LeftOut):
            yield crop
        else:
            sheet.add_image(_picture(crop, index))
        yield from pace.advance()


def _picture(crop: Pixels, row_index: int) -> Image:
    sharp = fit_within(crop, 2 * _PICTURE_WIDTH, 2 * _PICTURE_HEIGHT)
    image = Image(io.BytesIO(cv2.imencode(".jpg", sharp, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()))
    # Both corners lie inside the cell, so that the picture follows a sort or a filter.
    start, end = (
        AnchorMarker(0, (_MARGIN + x) * _EMU_PER_PIXEL, row_index, (_MARGIN + y) * _EMU_PER_PIXEL)
        for x, y in ((0, 0), (sharp.shape[1] // 2, sharp.shape[0] // 2))
    )
    image.anchor = TwoCellAnchor("twoCell", start, end)
    return image


def _start_table(sheet: Any, columns: Sequence[tuple[str, int]]) -> None:
    sheet.freeze_panes = "A2"
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    cells = []
    for index, (title, width) in enumerate(columns, start=1):
        sheet.column_dimensions[get_column_letter(index)].width = width
        cells.append(_text(sheet, title))
        cells[-1].font = Font(name="Calibri", bold=True, color="FFFFFFFF")
        cells[-1].fill = PatternFill("solid", fgColor="FF2B4C7E")
    sheet.append(cells)


def _text(sheet: Any, text: str) -> Cell:
    cell = text_cell(sheet, text)
    cell.alignment = _CENTRED
    return cell


def _number(sheet: Any, value: float, number_format: str = "#,##0") -> Cell:
    cell = WriteOnlyCell(sheet, value)
    cell.number_format = number_format
    cell.alignment = Alignment(vertical="center", horizontal="left")
    return cell


def _reading(sheet: Any, pieces: Sequence[tuple[str, bool]]) -> Cell:
    cell = _text(sheet, "".join(text for text, _ in pieces))
    runs: list[tuple[str, bool]] = []
    for text, wrong in pieces:
        if runs and not text.strip():
            # Excel calls a workbook damaged if a run holds nothing but a space.
            runs[-1] = (runs[-1][0] + text, runs[-1][1])
        elif text:
            runs.append((text, wrong))
    if any(wrong for _, wrong in runs):
        cell.value = CellRichText(
            [TextBlock(_WRONG, storable(text)) if wrong else storable(text) for text, wrong in runs]
        )
    return cell
