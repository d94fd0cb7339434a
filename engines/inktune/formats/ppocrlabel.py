"""PPOCRLabel's Label.txt, fileState.txt and Cache.cach, and the detection lists of PaddleOCR and PaddleX."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from inktune.events import Job, Note
from inktune.formats.label_file import LabelFile, check_parts, parse_json
from inktune.formats.labels import BadLabels, Labels, Reading, Shape, within_limit
from inktune.formats.naming import SCAN_SUFFIX_PATTERN, folded, last_part, split_named
from inktune.formats.writing import Destination, ExportedPage, whole_pixels
from inktune.imaging.geometry import Outline, bounds, rectangle
from inktune.project.records import Box
from inktune.translation import term, tr
from inktune.wording import count

TITLE = term("PPOCRLabel or detection list")
LABELS, _STATES, _CACHE = "Label.txt", "fileState.txt", "Cache.cach"
_ROW = re.compile(rf'{SCAN_SUFFIX_PATTERN}\s+\[\s*\{{\s*["\']\w+["\']\s*:')
_PATH = re.compile(rf"(.{{1,1000}}?{SCAN_SUFFIX_PATTERN})\s+(?=\[)")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_NOT_TYPED_YET = ("TEMPORARY", "待识别")
_NO_TAG = "None"


class _Entry(msgspec.Struct, gc=False):
    transcription: str
    points: Outline
    difficult: bool | None = False
    key_cls: str | None = None
    label: str | None = None  # the key class, in PaddleOCR's KIE lists
    score: float | None = None
    direction: float | None = None  # ours


_ENTRIES = msgspec.json.Decoder(list[_Entry], strict=False)
_ENTRY = msgspec.json.Decoder(_Entry, strict=False)
_UNPARSED = msgspec.json.Decoder(list[msgspec.Raw])


def recognises(file: LabelFile) -> bool:
    if file.name in (_STATES.lower(), _CACHE.lower(), "ppocr_kie.json") or _is_table(file):
        return True
    return any(_ROW.search(row) for row in file.opening)


def _is_table(file: LabelFile) -> bool:
    is_list = file.name == "gt.txt" and any(row.startswith('{"filename"') for row in file.opening)
    return is_list or file.path.parent.name == "tableRec_excel_output"


def read(file: LabelFile) -> Reading:
    if _is_table(file):
        raise BadLabels(tr("It holds a table's rows and columns, which are not kept. Its cells come from Label.txt."))
    if file.name == _STATES.lower():
        return  # read along with the labels
    is_cache = file.name == _CACHE.lower()
    complete = set() if is_cache else _complete_pages(file)
    split, untyped = split_named(file.path.stem), 0
    for line, row in file.rows():
        try:
            if not (path := _PATH.match(row)):
                raise BadLabels(tr("A row needs an image's path, a tab and a list of boxes."))
            entries, faults = _entries(row[path.end() :])
        except BadLabels as error:
            yield file.left_out(line, error)
            continue
        yield from (file.left_out(line, reason, box) for box, reason in faults)
        shapes = [_shape(entry) for entry in entries]
        for shape in shapes:
            if shape.text in _NOT_TYPED_YET:
                shape.text, untyped = "", untyped + 1
        checked = folded(last_part(path[1])) in complete and not faults
        yield Labels(image=path[1], line=line, shapes=shapes, split=split, complete=checked, suggested=is_cache)
    if untyped:
        yield Note(
            tr(
                "{file}: {boxes} had a placeholder, and now no text.",
                file=file.path,
                boxes=count(untyped, "box", "boxes"),
            )
        )


def _entries(text: str) -> tuple[list[_Entry], list[tuple[str, str]]]:
    check_parts(text, ",", tr("values in a row"))
    try:
        return parse_json(text, _ENTRIES), []
    except BadLabels:
        entries, faults = [], []
        for number, unparsed in enumerate(within_limit(parse_json(text, _UNPARSED)), 1):
            try:
                entries.append(parse_json(unparsed, _ENTRY))
            except BadLabels as error:
                faults.append((tr("box {number}", number=number), str(error)))
        return entries, faults


def _shape(entry: _Entry) -> Shape:
    tag = entry.key_cls or entry.label or _NO_TAG
    points = rectangle(*bounds(entry.points)) if len(entry.points) == 2 else entry.points
    return Shape(
        points,
        entry.transcription,
        "" if tag == _NO_TAG else tag,
        entry.direction,
        entry.score,
        bool(entry.difficult),
    )


def _complete_pages(file: LabelFile) -> set[str]:
    states = (each for each in file.path.parent.glob("[fF]*") if each.name.lower() == _STATES.lower())
    # Only names are read, so a path in another encoding need not cost the labels.
    rows = (row for each in states for row in each.read_text("utf-8-sig", "replace").splitlines())
    pairs = (row.strip().partition("\t") for row in rows)
    return {folded(last_part(path)) for path, _, state in pairs if state != "0"}


def write(out: Destination) -> Job:
    pages = yield from out.copy_pages(with_empty=True)
    out.write_rows(LABELS, (_row(f"{out.name}/{each.file}", each.boxes) for each in pages if each.boxes))
    # PPOCRLabel drops the labels of a page that is not listed here, and never looks at the digit.
    out.write_rows(_STATES, (f"{out.name}/{each.file}\t{each.page.complete:d}" for each in pages))
    if polygons := sum(len(box.points) != 4 for each in pages for box in each.boxes):
        yield Note(
            tr(
                "PPOCRLabel shows outlines that have other than four corners ({polygons:,} here), but cannot crop "
                "them. For crops, export a recognition set.",
                polygons=polygons,
            )
        )


def write_data_set(out: Destination) -> Job:
    pages = yield from out.copy_pages("images/")
    yield from out.write_split_lists([(each.page.split, _row(each.file, each.boxes)) for each in pages])
    yield from _warnings_for_detection(pages)


def _warnings_for_detection(pages: Sequence[ExportedPage]) -> Iterator[Note]:
    if unfinished := sum(not each.page.complete for each in pages):
        yield Note(
            tr(
                "Not marked complete: {pages}. A detector will learn to miss any text that has no box there.",
                pages=count(unfinished, "page"),
            )
        )
    if stars := sum(box.text == "*" for each in pages for box in each.boxes):
        yield Note(tr("PaddleOCR ignores a box whose text is “*”; the set has {stars:,}.", stars=stars))


def _row(key: str, boxes: Sequence[Box]) -> str:
    entries = []
    for box in boxes:
        entry: dict[str, Any] = {"transcription": box.text, "points": whole_pixels(box)}
        entry |= {"difficult": box.difficult, "direction": box.angle}
        entries.append(entry | {"key_cls": box.tag} if box.tag else entry)
    row = msgspec.json.format(msgspec.json.encode(entries), indent=0).decode()
    return f"{key}\t{_STRING.sub(_protected, row)}"


def _protected(string: re.Match[str]) -> str:
    """PPOCRLabel replaces JSON's words even inside a label, so that `annulled` would open as `anNoneed`."""
    return re.sub("(?<=nul)l|(?<=tru)e|(?<=fals)e", lambda last: f"\\u{ord(last[0]):04x}", string[0])
