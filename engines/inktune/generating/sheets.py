"""Generated lines in a project: many to a page, in files of Inktune's own."""

import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from inktune.events import Finished, Job, Note
from inktune.files import write_file
from inktune.formats.png import encode_png
from inktune.imaging.decode import Pixels
from inktune.imaging.geometry import Outline, rectangle
from inktune.project.edits import Edit, add_boxes
from inktune.project.records import Box, Origin, Page
from inktune.project.samples import Sample
from inktune.project.scans import new_pages
from inktune.project.store import GENERATED_FOLDER, IS_GENERATED, Project, is_generated
from inktune.training.runs import Status, run_records
from inktune.translation import tr
from inktune.wording import both, count, sentences

LINES_A_SHEET = 200
_GAP = 8
_LENDERS = "generated_from"  # a setting: the boxes whose labels gave their words

Sheet = tuple[Page, list[Box]]


def write_pictures(file: Path, pictures: Sequence[Pixels]) -> list[Outline]:
    """One below the other. Returns where each is."""
    tops = np.cumsum([_GAP, *(len(each) + _GAP for each in pictures)]).tolist()
    sheet = np.full((tops[-1], max(each.shape[1] for each in pictures) + 2 * _GAP, 3), 255, np.uint8)
    outlines = []
    for top, picture in zip(tops, pictures, strict=False):
        right, bottom = _GAP + picture.shape[1], top + len(picture)
        sheet[top:bottom, _GAP:right] = picture
        outlines.append(rectangle(_GAP, top, right, bottom))
    write_file(file, encode_png(sheet[..., 0] if (sheet[..., :1] == sheet).all() else sheet))
    return outlines


def new_file(project: Project) -> Path:
    """No name comes twice, since a run may still refer to a removed sheet."""
    return project.locate(GENERATED_FOLDER) / f"generated-{secrets.token_hex(5)}.png"


def write_sheet(project: Project, file: Path, pictures: Sequence[Pixels], texts: Sequence[str]) -> Sheet:
    places = zip(write_pictures(file, pictures), texts, strict=True)
    boxes = [
        Box(position=row, points=points, text=text, confirmed=True, origin=Origin.GENERATED)
        for row, (points, text) in enumerate(places)
    ]
    # The path is the mark, so it must not be that of a folder to which a link leads.
    return replace(new_pages(project, file)[0], path=f"{GENERATED_FOLDER}/{file.name}"), boxes


def store(project: Project, sheets: Iterable[Sheet], lent_by: Iterable[Sample]) -> None:
    with project.db.transaction():
        project.set_setting(_LENDERS, sorted(lenders(project) | {each.box.id for each in lent_by}))
        for page, boxes in sheets:
            [page_id] = project.apply(Edit(tr("Synthesise"), pages=((None, page),))).page_ids
            project.apply(add_boxes(tr("Synthesise"), (replace(box, page_id=page_id) for box in boxes)))


def lenders(project: Project) -> set[int]:
    return set(project.setting(_LENDERS, [])) if project.generated_lines() else set()


def remove_generated(project: Path) -> Job:
    """Take every generated line out of the project, and delete their files unless a run still needs them."""
    with Project(project) as opened:
        lines = opened.generated_lines()
        with opened.db.transaction():
            opened.db.execute(f"DELETE FROM page WHERE {IS_GENERATED}")
            opened.set_setting(_LENDERS, [])
        unfinished = (run for run, _ in run_records(opened) if run.status() is not Status.FINISHED)
        needs = {run.name: {s.page.name for s in run.samples() if is_generated(s.page)} for run in unfinished}
        needed = set[str]().union(*needs.values())
        for file in opened.locate(GENERATED_FOLDER).glob("generated-*.png"):
            if file.name not in needed:
                file.unlink()
    summary = tr("Removed {lines}.", lines=count(lines, "generated line"))
    if runs := [name for name, files in needs.items() if files]:
        summary = sentences(summary, tr("Their files stay, so that {runs} can go on.", runs=both(runs)))
        yield Note(tr("To delete the files too, finish or delete each such run, and remove the generated lines again."))
    yield Finished(summary, {"removed": lines, "kept_for": runs})
