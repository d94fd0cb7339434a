"""Spreadsheets in which users' text stays text."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from inktune.evaluation.scoring import Pieces, Score

Cell = str | float | Pieces | None

_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_RICH_TEXT = "<r>"  # XlsxWriter takes a text that starts so for its own markup
_CELL = {"valign": "vcenter", "align": "left"}
_TEXT = {"valign": "vcenter", "num_format": "@", "text_wrap": True}  # it stays text when it is edited, too
_WRONG = {"font_color": "#C00000", "bold": True, "underline": 1}
_HEADING = {"bold": True, "font_color": "#FFFFFF", "bg_color": "#2B4C7E"}
_STYLES: dict[str, dict[str, Any]] = {
    "text": _TEXT,
    "prose": _CELL | {"num_format": "@"},
    "heading": _TEXT | _HEADING,
    "upright": _CELL | _HEADING | {"num_format": "@", "rotation": 90, "align": "center", "valign": "bottom"},
    "input": _TEXT | {"bg_color": "#FFF9E5", "border": 1, "border_color": "#E3D9B5"},
    "quiet": _TEXT | {"font_color": "#808080", "font_size": 8},
    "count": _CELL | {"num_format": "#,##0"},
    "share": _CELL | {"num_format": "0.00%"},
    "number": _CELL,
    "measure": _CELL | {"num_format": "#,##0.000"},
    "hits": {"align": "center", "bg_color": "#DDF0E3"},
    "misses": {"align": "center", "bg_color": "#FBE0DD", "font_color": "#C00000", "bold": True},
    "wrong": _WRONG,
    "all wrong": _TEXT | _WRONG,
    "beside a gap": {"font_color": "#C55A00", "bold": True, "underline": 2},
}


def storable(text: str) -> str:
    """Control characters become their visible symbols, since a workbook cannot hold them."""
    return _NOT_IN_XML.sub(lambda found: chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd", text)


class Column(NamedTuple):
    title: str
    width: int  # in digits
    style: str = "text"
    title_style: str = "heading"


def score_column(score: Score, title: str = "") -> Column:
    return Column(title or score.title, 20, "share" if score.is_share else "measure")


class Book:
    def __init__(self, native: Any) -> None:
        self.native = native
        self.styles = {name: native.add_format(style) for name, style in _STYLES.items()}


@contextmanager
def new_book(file: Path) -> Iterator[Book]:
    """Each row goes to disk when the next begins, so a sheet is written from the top down."""
    with tempfile.TemporaryDirectory() as scratch:
        native = xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": scratch})
        try:
            yield Book(native)
            native.close()
        except FileCreateError as error:
            raise error.args[0] from None
        finally:
            for sheet in native.worksheets():  # after a cancel they are still open, and Windows would not delete them
                sheet.row_data_fh.close()


class Sheet:
    def __init__(self, book: Book, name: str) -> None:
        self.native, self._styles, self.name = book.native.add_worksheet(name), book.styles, name
        self.row = 0  # the next to be written
        self._columns: Sequence[Column] = ()
        self.native.set_landscape()
        self.native.fit_to_pages(1, 0)
        self.native.set_margins(0.4, 0.4, 0.5, 0.6)
        self.native.set_footer("&L&A&R&P / &N")

    def start_table(self, columns: Sequence[Column], rows: int | None = None) -> None:
        """Given its number of `rows`, it is the sheet's one table, with a frozen header and filters."""
        self._columns = columns
        for index, column in enumerate(columns):
            self.native.set_column(index, index, column.width)
            self._write(index, column.title, column.title_style)
        if rows is not None:
            self.native.freeze_panes(self.row + 1, 0)
            self.native.repeat_rows(self.row)
            self.native.autofilter(self.row, 0, self.row + rows, len(columns) - 1)
        self.row += 1

    def add(self, *cells: Cell) -> None:
        for index, (cell, column) in enumerate(zip(cells, self._columns, strict=False)):
            if cell not in (None, "") or column.style == "input":  # no other empty cell shows its style
                self._write(index, cell, column.style)
        self.row += 1

    def say(self, *cells: str) -> None:
        for index, cell in enumerate(cells):
            self._write(index, cell, "prose")
        self.row += 1

    def _write(self, column: int, cell: Cell, style: str) -> None:
        place, look = (self.row, column), self._styles[style]
        if isinstance(cell, int | float):
            self.native.write_number(*place, cell, look)
        elif not cell:
            self.native.write_blank(*place, None, look)
        elif isinstance(cell, str) and not cell.startswith(_RICH_TEXT):
            self.native.write_string(*place, storable(cell), look)
        elif len(runs := self._runs([(cell, False)] if isinstance(cell, str) else cell)) > 2:
            self.native.write_rich_string(*place, *runs, look)
        else:
            text = "".join(each for each in runs if isinstance(each, str))
            self.native.write_string(*place, text, self._styles["all wrong"] if len(runs) == 2 else look)

    def _runs(self, pieces: Pieces) -> list[Any]:
        """Texts, each after its style if it has one."""
        runs: list[tuple[str, str]] = []
        after_gap = False
        for text, wrong in pieces:
            if text and after_gap:
                runs += [(storable(text[0]), "beside a gap"), (storable(text[1:]), "")]
            elif text:
                runs.append((storable(text), "wrong" * wrong))
            after_gap = wrong and not text  # a sign for what is missing would change the text
        if after_gap and runs:
            runs[-1:] = [(runs[-1][0][:-1], runs[-1][1]), (runs[-1][0][-1:], "beside a gap")]
        runs = [run for run in runs if run[0]]
        if len(runs) == 1 and runs[0][0].startswith(_RICH_TEXT):
            runs = [("<", ""), ("r", ""), (runs[0][0][2:], "")]
        if len(runs) > 1:  # where it would also escape `_x0041_` twice
            runs = [(part, style) for text, style in runs for part in re.split("(?<=_)(?=x)", text)]
        return [part for text, style in runs for part in ([self._styles[style], text] if style else [text])]
