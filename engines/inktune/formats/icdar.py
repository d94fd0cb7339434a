"""ICDAR and SROIE boxes: a file a page, and a row `x1,y1,...,x4,y4,text` a box.

The sets up to 2013 have `left, top, right, bottom, "text"` instead.
"""

import csv
import re
from collections.abc import Sequence

from inktune.events import Note
from inktune.formats.label_file import LabelFile
from inktune.formats.labels import Labels, Reading, Shape
from inktune.imaging.geometry import rectangle
from inktune.limits import MAX_LABEL_LENGTH
from inktune.translation import term, tr

TITLE = term("ICDAR or SROIE boxes")
_SEPARATORS = ",;\t"
_CELL = r' *"?(-?\d{1,9}(?:\.\d+)?(?:[eE][-+]?\d\d?)?)"? *'
_ROW = re.compile(rf"([,;\t]*+){_CELL}([,;\t]){_CELL}" + rf"\3{_CELL}" * 6 + r"(?:\3(.*))?", re.ASCII)
_UPRIGHT_ROW = re.compile(r" *" + r"(\d{1,9})(?:, *| +)" * 4 + r'"(.*)" *', re.ASCII)
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_SCRIPT = re.compile("(Arabic|Bangla|Chinese|Hindi|Japanese|Korean|Latin|Mixed|None|Symbols),(.*)")


def recognises(file: LabelFile) -> bool:
    rows = [row for row in file.opening if row.strip(_SEPARATORS + " ")]
    matching = sum(bool(_ROW.fullmatch(row) or _UPRIGHT_ROW.fullmatch(row)) for row in rows)
    return matching > 0 and 4 * matching >= len(rows) and not file.is_ground_truth


def read(file: LabelFile) -> Reading:
    rows = [(line, row, _ROW.fullmatch(row)) for line, row in file.rows() if row.strip(_SEPARATORS + " ")]
    # A blank first column is in every row. In some alone, it is a missing coordinate.
    indent = min((len(match[1]) for _, _, match in rows if match), default=0)
    shapes, matches = [], []
    for line, row, match in rows:
        if match and len(match[1]) == indent:
            _, first, _, *others, text = match.groups("")
            numbers = [float(number) for number in (first, *others)]
            shapes.append(Shape(tuple(zip(numbers[::2], numbers[1::2], strict=True)), text.strip(" "), line=line))
            matches.append(match)
        elif upright := _UPRIGHT_ROW.fullmatch(row):
            *edges, text = upright.groups()
            shapes.append(Shape(rectangle(*map(float, edges)), re.sub(r'\\(["\\])', r"\1", text), line=line))
        else:
            yield file.left_out(line, tr("A row needs eight coordinates and then its text."))
    if matches and len(matches) == len(shapes) and file.suffix != ".txt":
        yield from _undo_spreadsheet(file, shapes, matches)
    # The multilingual sets name a script before each text.
    scripts = [script for shape in shapes if (script := _SCRIPT.fullmatch(shape.text))]
    if len(scripts) == len(shapes):
        for shape, script in zip(shapes, scripts, strict=True):
            shape.tag, shape.text = script.groups()
    yield Labels(shapes=shapes)


def _undo_spreadsheet(file: LabelFile, shapes: Sequence[Shape], rows: Sequence[re.Match[str]]) -> Reading:
    """A spreadsheet cuts a text into cells at its commas, and saves those quoted or padded with empty ones."""
    separator = rows[0][3]
    cells = [next(csv.reader([shape.text[: 2 * MAX_LABEL_LENGTH]], delimiter=separator), []) for shape in shapes]
    ends_empty = [each[-1:] == [""] for each in cells]
    padded = len(shapes) > 1 and (all(ends_empty) or (any(ends_empty) and len(set(map(len, cells))) == 1))
    was_cut = padded or separator != "," or rows[0][0].startswith('"')
    for shape, parts in zip(shapes, cells, strict=True):
        if was_cut:
            shape.text = ",".join(parts).rstrip(",") if parts[1:] else "".join(parts)
        elif quoted := _QUOTED.fullmatch(shape.text):
            shape.text = quoted[1].replace('""', '"')
    if was_cut and any(parts[1:] for parts in cells):
        yield Note(
            tr(
                "{file}: a spreadsheet cut its texts into cells. They were joined with commas, none at the end.",
                file=file.path,
            )
        )
