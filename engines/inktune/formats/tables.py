"""The cells of a CSV file or a workbook, as the text that a spreadsheet shows."""

import csv
import re
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from inktune.formats import archives
from inktune.formats.labels import BadLabels
from inktune.formats.naming import is_scan
from inktune.translation import tr

Cell = str | BadLabels  # a fault costs a row only if the cell is in a column that is used
Row = tuple[int, list[Cell] | BadLabels]

_MAX_ROWS, _MAX_COLUMNS = 1_048_576, 100
_MAX_ROW_LENGTH = 1_000_000
_MAX_WORKBOOK_BYTES = 40_000_000  # unpacked: about 200,000 rows of file and text
_PLAIN_NUMBER = re.compile(r"(0+)(?:\.(0+))?")
# What a spreadsheet would run as a formula, or change into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"\s*([-=+@'#＝＋－＠]|\W{0,3}\d|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d)",
    re.IGNORECASE,
)


def csv_rows(text: str, delimiter: str) -> Iterator[Row]:
    """With their line numbers. After a stray quotation mark, reading starts again on the next line."""
    lines = re.findall(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+", text)
    if max(map(len, lines), default=0) > _MAX_ROW_LENGTH:
        raise BadLabels(
            tr(
                "It has a row past the limit of {max_row_length:,} characters. Is it a sheet of labels?",
                max_row_length=_MAX_ROW_LENGTH,
            )
        )
    done = 0
    while done < len(lines):
        start, rest = done, (lines[index].removeprefix("\ufeff") for index in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield done + 1, [*cells[:_MAX_COLUMNS]]
                done = start + reader.line_num
        except csv.Error:
            done += 1
            yield (
                done,
                BadLabels(tr('Its quotation marks do not pair up. Put the text in "", and double any inside.')),
            )


@contextmanager
def csv_writer(file: Path) -> Iterator[Any]:
    # Without the byte-order mark, Excel would read the file in the computer's own encoding.
    with file.open("w", encoding="utf-8-sig", newline="") as stream:
        yield csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)


def guarded(text: str) -> str:
    """For a CSV file: with an apostrophe before it if a spreadsheet would not take it for text."""
    return f"'{text}" if _NOT_TEXT.match(text) else text


def workbook_sheets(
    path: Path, most_bytes: int = _MAX_WORKBOOK_BYTES, formulas: bool = False
) -> Iterator[tuple[str, Iterator[Row]]]:
    """A sheet's rows are read as they are taken. With `formulas`, a formula is a fault and not its last value."""
    import openpyxl

    with archives.opened(path) as archive, path.open("rb") as stream, warnings.catch_warnings():
        parts = [part for part in archive.infolist() if not is_scan(part.filename)]
        if archives.unpacked_size(parts) > most_bytes:
            raise BadLabels(
                tr(
                    "Its cells are past the limit of {most_bytes:,} MB. Save it as CSV.",
                    most_bytes=most_bytes // 1000000,
                )
            )
        warnings.simplefilter("ignore")  # about styles and extensions, which hold no labels
        with _damage_explained():
            book = openpyxl.load_workbook(stream, read_only=True, data_only=not formulas)
        with closing(book):
            yield from ((sheet.title, _sheet_rows(sheet)) for sheet in book.worksheets)


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl has no error of its own for a damaged part
        raise BadLabels(tr("It is damaged, or is not an Excel workbook. Save it again as .xlsx.")) from error


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    with _damage_explained():
        sheet.reset_dimensions()  # some programs state a wrong size
        for number, cells in enumerate(islice(sheet.iter_rows(), _MAX_ROWS), 1):
            if cells:
                yield number, [_shown(cell) for cell in cells[:_MAX_COLUMNS]]


def _shown(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if cell.data_type == "s":
        return str(value).replace("_x005F_", "_")  # an escape that openpyxl leaves in some cells
    if cell.data_type == "n" and abs(value) < 1e15:  # Excel drops any further digits
        if cell.number_format in ("General", "@"):
            return f"{value:.15g}"
        if plain := _PLAIN_NUMBER.fullmatch(cell.number_format):
            return f"{value:0{len(plain[0])}.{len(plain[2] or '')}f}"
    return BadLabels(
        tr(
            "Excel holds {coordinate} as {value}, not as typed. Format it as Text and retype it.",
            coordinate=cell.coordinate,
            value=value,
        )
    )
