"""Reading back what a colleague typed into a report's Correction column."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from inktune.errors import InktuneError
from inktune.evaluation.cells import storable
from inktune.events import Finished, Job, LeftOut, Pace
from inktune.formats import tables
from inktune.formats.labels import BadLabels
from inktune.limits import MAX_LABEL_LENGTH
from inktune.project.edits import Edit
from inktune.project.history import History
from inktune.project.labelling import retyped
from inktune.project.records import Box, Kind, Page, as_line
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.translation import spellings, term, tr, translated
from inktune.wording import count, sentences

TRUTH, CORRECTION, KEY = term("Ground truth"), term("Correction"), term("Key")
_KEY = re.compile(r"#(\d{1,15})-(\w{8})-(\w{8})-(\w{8})")
_MAX_WORKBOOK_BYTES = 2_000_000_000  # unpacked; a report's sheet takes about 1,000 a row


class Correction(msgspec.Struct, frozen=True):
    page: str
    box: Box  # as it is now
    exported: str  # the label that the colleague saw
    text: str
    changed_since: bool  # the label or the box, after the export


def _checksum(value: object) -> str:
    return f"{zlib.crc32(msgspec.json.encode(value)):08x}"


def _of_page(page: Page) -> str:
    return _checksum((page.width, page.height, page.file_size, page.frame))


def _of_place(box: Box) -> str:
    numbers = [float(number) for number in (box.angle, *(each for point in box.points for each in point))]
    return _checksum(numbers if box.kind is Kind.TEXT else [box.kind, *numbers])


def _of_label(text: str) -> str:
    return _checksum(as_line(storable(text)))


def key_of(sample: Sample) -> str:
    """It travels with its row, and tells the box, its page, its place and the label that was exported."""
    return f"#{sample.box.id}-{_of_page(sample.page)}-{_of_place(sample.box)}-{_of_label(sample.box.text)}"


def read_corrections(project: Path, file: Path, apply: bool = False, overwrite: bool = False) -> Job:
    """A preview, unless `apply` is set. Labels changed since the export are replaced only with `overwrite`."""
    pace = Pace(tr("Reading the workbook"), 0)
    yield pace.start()
    found, left_out = defaultdict[int, list[Correction]](list), list[LeftOut]()
    with Project(project) as opened:
        for line, (truth, typed, key) in _rows(file):
            yield from pace.advance()
            if not (str(typed).strip() or _was_retyped(truth, key)):
                continue
            try:
                correction = _correction(opened, truth, typed, key)
                found[correction.box.id].append(correction)
            except BadLabels as error:
                left_out.append(LeftOut(tr("row {line}", line=line), str(error)))
        corrections = []
        for first, *others in found.values():
            if any(each.text != first.text for each in others):
                left_out.append(
                    LeftOut(f"{first.page}, “{first.exported[:30]}”", tr("Two rows correct it differently."))
                )
            elif first.text != first.box.text:
                corrections.append(first)
        applied = [each for each in corrections if apply and (overwrite or not each.changed_since)]
        if applied:
            History(opened).apply(as_edit(opened, applied))
    yield from left_out
    ending = tr("Applied {number:,} of them.", number=len(applied)) if apply else tr("Nothing was changed yet.")
    total = sentences(tr("Found {corrections}.", corrections=count(len(corrections), "new correction")), ending)
    result = {"corrections": corrections, "applied": len(applied), "left_out": left_out}
    yield Finished("\n".join([*map(_described, corrections), total]), msgspec.to_builtins(result))


def _described(correction: Correction) -> str:
    change = f"{correction.page}: “{correction.exported}” → “{correction.text}”"
    if correction.changed_since:
        return tr("{change}; changed since, now “{text}”", change=change, text=correction.box.text)
    return change


def as_edit(project: Project, corrections: Iterable[Correction]) -> Edit:
    """Of those whose boxes are still as the preview showed them."""
    current = (each for each in corrections if project.box(each.box.id) == each.box)
    return Edit(tr("Take corrections"), tuple((each.box, retyped(each.box, each.text)) for each in current))


def _rows(file: Path) -> Iterator[tuple[int, list[tables.Cell]]]:
    """Each row's number, with its truth, its correction and its key."""
    has_table = False
    titles = {spelling: title for title in (TRUTH, CORRECTION, KEY) for spelling in spellings(title)}
    try:
        for _, rows in tables.workbook_sheets(file, _MAX_WORKBOOK_BYTES, formulas=True):
            headers = ([titles.get(str(cell)) for cell in cells] for _, cells in rows if isinstance(cells, list))
            header = next((each for each in headers if CORRECTION in each), [])
            if TRUTH in header and KEY in header:
                has_table, columns = True, [header.index(title) for title in (TRUTH, CORRECTION, KEY)]
                for line, cells in rows:
                    assert isinstance(cells, list)
                    yield line, [cells[column] if column < len(cells) else "" for column in columns]
    except BadLabels as error:
        raise InktuneError(tr("{file}: {error}", file=file, error=error)) from error
    if not has_table:
        raise InktuneError(
            tr(
                "{file} has no columns {truth}, {correction} and {key}. Choose a report of Inktune's.",
                file=file,
                truth=translated(TRUTH),
                correction=translated(CORRECTION),
                key=translated(KEY),
            )
        )


def _was_retyped(truth: tables.Cell, key: tables.Cell) -> bool:
    return bool(key) and not str(key).endswith(_of_label(str(truth)))


def _correction(project: Project, truth: tables.Cell, typed: tables.Cell, key: tables.Cell) -> Correction:
    if isinstance(typed, BadLabels):
        raise typed
    if not (parts := _KEY.fullmatch(str(key))):
        raise BadLabels(tr("Its {key} is missing or was changed, so its box cannot be told.", key=translated(KEY)))
    if _was_retyped(truth, key):
        raise BadLabels(
            tr(
                "Its {truth} was changed, or sorted apart from its {key}. Type only under {correction}.",
                truth=translated(TRUTH),
                key=translated(KEY),
                correction=translated(CORRECTION),
            )
        )
    if len(typed) > MAX_LABEL_LENGTH:
        raise BadLabels(
            tr("A label may have at most {max_label_length:,} characters.", max_label_length=MAX_LABEL_LENGTH)
        )
    box = project.box(int(parts[1]))
    page = project.page(box.page_id) if box else None
    if not (box and page and _of_page(page) == parts[2]):
        raise BadLabels(tr("Its box is not in this project, or not any more."))
    controls = {ord(storable(each)): each for each in box.text if storable(each) != each}
    changed_since = (_of_place(box), _of_label(box.text)) != (parts[3], parts[4])
    text = typed.strip().translate(controls)
    return Correction(page.name, box, str(truth), as_line(text) if box.kind is Kind.PICTURE else text, changed_since)
