"""The file beside a list that names its numbered classes: `0 rose` or just `rose`, a class a row."""

import re

from inktune.events import Note
from inktune.formats import line_list
from inktune.formats.label_file import LabelFile
from inktune.formats.labels import BadLabels, Reading
from inktune.project.records import Kind
from inktune.translation import term, tr

TITLE = term("class names")
_FILE = re.compile(r"(.*[ _-])?(labels?|class(es)?|categories|names)([ _-]?(list|names?|map))?\.txt", re.IGNORECASE)
_BOXES = re.compile(r"\s\[\s*\{")  # PPOCRLabel's file has such a name too


def recognises(file: LabelFile) -> bool:
    if file.setting.kind is not Kind.PICTURE or not _FILE.fullmatch(file.name):
        return False
    if line_list.recognises(file) or file.finds("") or any(map(_BOXES.search, file.opening)):
        return False
    # It could also list images without their suffixes, and those could be numbered too. Then classes would repeat.
    rows = [(key, name) for _, key, name in file.keyed_rows() if name]
    if all(number(key) for key, _ in rows) and len({name for _, name in rows}) == len(rows):
        return True
    return not any(file.finds(key) for key, _ in rows[: len(file.opening)])


def read(file: LabelFile) -> Reading:
    yield Note(tr("{file} is taken for the names of numbered classes.", file=file.path))


def number(text: str) -> str:
    """Without its leading zeros. Empty if it is no number."""
    return text.lstrip("0") or "0" if text.isdecimal() else ""


def beside(file: LabelFile, wanted: set[str]) -> dict[str, str]:
    """The names by number, or none if no file gives them."""
    near = (file.beside(path.name) for path in sorted(file.path.parent.iterdir()) if _FILE.fullmatch(path.name))
    tables = {each.path.name: _names(each, wanted) for each in near if each.path != file.path and recognises(each)}
    first = next(iter(tables.values()), {})
    if any(table != first for table in tables.values()):
        raise BadLabels(
            tr("Its classes could be named by {files}. Move one of them away.", files=tr(" or ").join(tables))
        )
    return first


def _names(file: LabelFile, wanted: set[str]) -> dict[str, str]:
    rows = [(number(key), name) for _, key, name in file.keyed_rows()]
    if all(key and name for key, name in rows):
        return dict(rows)
    names = {str(index): row.strip() for index, (_, row) in enumerate(file.rows())}
    # If the list counts from 1, every image would silently get its neighbour's class.
    if not wanted <= names.keys():
        raise BadLabels(
            tr(
                "It has classes beyond the {number:,} in {file}, which are counted from 0. "
                "Start each row there with its number.",
                number=len(names),
                file=file.path.name,
            )
        )
    return names
