"""CSV and Excel sheets with a column of files and a column of text."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from inktune.events import Job, Note
from inktune.formats import line_list, markup, tables
from inktune.formats.label_file import LabelFile
from inktune.formats.labels import WHOLE_IMAGE, BadLabels, Labels, Reading, Shape
from inktune.formats.naming import is_scan, split_named
from inktune.formats.tables import Cell, Row
from inktune.formats.writing import Destination, outline
from inktune.project.records import Split
from inktune.translation import term, tr
from inktune.wording import count

TITLE = term("sheet")
_Columns = dict[str, int]

_OURS = ("file", "text", "tag", "split", "direction", "points")
_HEADINGS = {
    "file": re.compile(
        "(file|image|img|picture|scan|crop)(file)?(name|path|id)?s?|path|(文件|图片|图像)(名|名称|路径)?"
    ),
    "text": re.compile("(text|label|transcript(ion)?|word)s?|groundtruth|gt|文本|文字|标签|标注|内容"),
    "score": re.compile("score|conf(idence)?|置信度"),
    **{name: re.compile(name) for name in (*_OURS[2:], "page")},
}
_TITLE_ROWS = 20


def recognises(file: LabelFile) -> bool:
    if file.suffix != ".txt":
        return file.suffix in (".csv", ".tsv", ".xlsx")
    opening = "\n".join(file.opening)
    delimiter = _delimiter(opening)
    if not delimiter or file.is_ground_truth:
        return False
    rows = list(tables.csv_rows(opening, delimiter))
    if _header(rows):
        return True
    # A list of paths and texts is PaddleOCR's, in which quotation marks are part of the text.
    is_paddles = delimiter == "\t" and line_list.recognises(file)
    # A page's transcript may well mention a file.
    return not is_paddles and 2 * sum(bool(_scans(cells)) for _, cells in rows) >= len(rows)


def read(file: LabelFile) -> Reading:
    if file.suffix == ".xlsx":
        sheets = [(name, rows) for name, each in tables.workbook_sheets(file.path) if (rows := list(each))]
    else:
        sheets = [("", list(tables.csv_rows(file.text, _delimiter("\n".join(file.opening)) or ",")))]
    if not any(not _is_blank(cells) for _, rows in sheets for _, cells in rows):
        raise BadLabels(tr("It is empty."))
    for name, rows in sheets:
        part = tr("sheet {name}", name=name) if sheets[1:] else ""
        try:
            yield from _read_rows(file, rows, part, split_named(name) or split_named(file.path.stem))
        except BadLabels as error:
            yield file.left_out(0, error, part)


def _delimiter(opening: str) -> str:
    """The one that sets file names apart in the most rows, or gives a header."""

    def fit(delimiter: str) -> int:
        rows = list(tables.csv_rows(opening, delimiter))
        return sum(len(_filled(cells)) > 1 and bool(_scans(cells)) for _, cells in rows) + bool(_header(rows))

    best = max("\t,;|", key=fit)
    return best if fit(best) else ""


def _filled(cells: list[Cell] | BadLabels) -> list[int]:
    return [index for index, cell in enumerate(cells) if str(cell).strip()] if isinstance(cells, list) else []


def _is_blank(cells: list[Cell] | BadLabels) -> bool:
    return isinstance(cells, list) and not _filled(cells)


def _scans(cells: list[Cell] | BadLabels) -> list[int]:
    return [i for i, cell in enumerate(cells) if is_scan(str(cell).strip())] if isinstance(cells, list) else []


def _header(rows: Iterable[Row]) -> tuple[int, list[str]] | None:
    """The line of the header, and what each of its cells stands for."""
    for line, cells in islice((row for row in rows if _filled(row[1])), _TITLE_ROWS):
        if isinstance(cells, list) and not _scans(cells):
            words = [re.sub(r"[\W_]", "", str(cell).lower()) for cell in cells[: _filled(cells)[-1] + 1]]
            roles = [next((role for role, rule in _HEADINGS.items() if rule.fullmatch(w)), "") for w in words]
            if "file" in roles and "text" in roles:
                return line, roles
    return None


def _layout(rows: Sequence[Row]) -> tuple[int, _Columns, int]:
    """The line above the labels, their columns, and how many columns there are."""
    if header := _header(rows):
        line, roles = header
        if twice := next((role for role in ("file", "text") if roles.count(role) > 1), None):
            raise BadLabels(
                tr("Two headings in line {line} could mean the {twice}. Rename the other one.", line=line, twice=twice)
            )
        return line, {role: index for index, role in enumerate(roles) if role}, len(roles)
    shapes = Counter((_scans(cells)[0], tuple(_filled(cells))) for _, cells in rows if _scans(cells))
    pairs = [(file, filled) for (file, filled), _ in shapes.most_common() if len(filled) > 1]
    if not pairs or len(pairs[0][1]) != 2:
        raise BadLabels(tr("It needs a column of images and one of their text. Head them `file` and `text`."))
    file, filled = pairs[0]
    return 0, {"file": file, "text": sum(filled) - file}, max(filled) + 1


def _read_rows(file: LabelFile, rows: Sequence[Row], part: str, split: Split | None) -> Reading:
    header_line, columns, width = _layout(rows)
    if not any(line > header_line and not _is_blank(cells) for line, cells in rows):
        raise BadLabels(tr("It has a header, and no rows below it."))
    is_ours = columns.keys() >= set(_OURS)
    pages: dict[tuple[str, int | None], Labels] = {}
    for line, cells in rows:
        if line == header_line or _is_blank(cells):
            continue
        try:
            if line < header_line:
                raise BadLabels(tr("It stands above the header."))
            values = _values(cells, columns, width)
            values = {role: value.removeprefix("'") if is_ours else _as_shown(value) for role, value in values.items()}
            labels = _labels(values, line, has_header=bool(header_line))
        except BadLabels as error:
            yield file.left_out(line, error, part)
            continue
        labels.split = labels.split or split
        if labels.is_line:
            yield labels
        elif (page := pages.setdefault((labels.image, labels.frame), labels)) is not labels:
            page.shapes += labels.shapes
    yield from pages.values()


def _values(cells: list[Cell] | BadLabels, columns: _Columns, width: int) -> dict[str, str]:
    if isinstance(cells, BadLabels):
        raise cells
    if _filled(cells)[-1] >= width:
        raise BadLabels(tr("It has more cells than the others. Put a text that holds the separator in quotes."))
    values = {}
    for role, index in columns.items():
        if isinstance(cell := cells[index] if index < len(cells) else "", BadLabels):
            raise cell
        values[role] = cell
    return values


def _as_shown(cell: str) -> str:
    """`="007"` is how a CSV file makes Excel keep the zeros."""
    return re.sub(r'^="([^"]*)"$', r"\1", cell.strip(" "))


def _labels(values: dict[str, str], line: int, has_header: bool) -> Labels:
    image, points = values["file"].strip(), values.get("points", "").strip()
    if not (image if has_header else is_scan(image)):
        raise BadLabels(tr("It names no image."))
    if not (points or values["text"].strip()):
        raise BadLabels(tr("It has no text."))
    direction, page, score, split = (values.get(role, "").strip() for role in ("direction", "page", "score", "split"))
    if split and not split_named(split):
        raise BadLabels(tr("Its split, “{split}”, is not train, val or test.", split=split[:30]))
    shape = Shape(
        markup.parse_points(points) if points else WHOLE_IMAGE,
        values["text"],
        values.get("tag", ""),
        markup.number(direction) if direction else None,
        markup.number(score.replace(",", ".")) if score else None,
        line=line,
    )
    frame = int(page) - 1 if page.isdecimal() and len(page) < 9 else None
    return Labels(image=image, line=line, shapes=[shape], frame=frame, split=split_named(split))


def write_csv(out: Destination) -> Job:
    pages = yield from out.copy_pages("images/")
    guarded = 0
    with tables.csv_writer(out.folder / "labels.csv") as writer:
        writer.writerow(_OURS)
        for each in pages:
            for box in each.boxes:
                text, tag = map(tables.guarded, (box.text, box.tag))
                points = " ".join(f"{round(x, 2):.9g},{round(y, 2):.9g}" for x, y in outline(box))
                points = f"'{points}" if points.startswith("-") else points
                writer.writerow([each.file, text, tag, each.page.split, box.angle, points])
                guarded += text != box.text
    if guarded:
        yield Note(
            tr(
                "An apostrophe stands before {labels} that a spreadsheet might take for a number, a date or a "
                "formula. Importing removes it.",
                labels=count(guarded, "label"),
            )
        )
