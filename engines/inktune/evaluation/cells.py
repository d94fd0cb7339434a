"""Spreadsheet cells in which users' text stays text."""

import re
from typing import Any

from openpyxl.cell import Cell, WriteOnlyCell

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def storable(text: str) -> str:
    """Control characters become their visible symbols, since a workbook cannot hold them."""
    return _NOT_IN_XML.sub(lambda found: chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd", text)


def text_cell(sheet: Any, text: str) -> Cell:
    """For `sheet.append`. It is never a formula, a number or an error value, also after it is edited."""
    cell = WriteOnlyCell(sheet, storable(text))
    cell.data_type = "s"
    cell.number_format = "@"
    return cell
