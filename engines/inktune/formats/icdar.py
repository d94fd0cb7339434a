"""ICDAR and SROIE boxes: a file a page, and a row `x1,y1,...,x4,y4,text` a box."""

import re

from inktune.formats.label_file import LabelFile
from inktune.formats.labels import Labels, Reading, Shape

TITLE = "ICDAR or SROIE boxes"
_CELL = r'\s*"?(-?\d{1,9}(?:\.\d+)?)"?'
_ROW = re.compile(rf"[,;\t]*{_CELL} *([,;\t]){_CELL}" + rf" *\2{_CELL}" * 6 + r" *(?:\2(.*))?", re.ASCII)
_QUOTED = re.compile(r'"((?:[^"]|"")*)"[,;\t]*')
_SCRIPT = re.compile("(Arabic|Bangla|Chinese|Hindi|Japanese|Korean|Latin|Mixed|None|Symbols),(.*)")


def recognises(file: LabelFile) -> bool:
    rows = [row for row in file.opening if row.strip(",;\t ")]
    matching = sum(bool(_ROW.fullmatch(row)) for row in rows)
    return matching > 0 and 4 * matching >= len(rows) and not file.name.endswith(".gt.txt")


def read(file: LabelFile) -> Reading:
    shapes = []
    for line, row in file.rows():
        if match := _ROW.fullmatch(row):
            first, _, *others, text = match.groups("")
            numbers = [float(number) for number in (first, *others)]
            if file.suffix != ".txt" and (quoted := _QUOTED.fullmatch(text)):
                text = quoted[1].replace('""', '"')  # a spreadsheet has saved it
            shapes.append(Shape(tuple(zip(numbers[::2], numbers[1::2], strict=True)), text, line=line))
        elif row.strip(",;\t "):
            yield file.left_out(line, "A row needs eight coordinates and then its text.")
    # The multilingual sets name a script before each text.
    scripts = [match for shape in shapes if (match := _SCRIPT.fullmatch(shape.text))]
    if len(scripts) == len(shapes):
        for shape, script in zip(shapes, scripts, strict=True):
            shape.tag, shape.text = script.groups()
    yield Labels(shapes=shapes)
