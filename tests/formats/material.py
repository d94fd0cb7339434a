"""Scans, label files and projects for the tests of import and export."""

import json

import cv2
import numpy as np
from msgspec.structs import replace
from PIL import Image

from inktune.events import LeftOut, Note, finish
from inktune.formats.importing import import_sources
from inktune.imaging.geometry import rectangle
from inktune.project.edits import Edit, add_boxes, change_boxes
from inktune.project.records import Box
from inktune.project.scans import new_pages
from inktune.project.store import Project

SIZE = 600, 400


def scan(file, size=SIZE):
    """An image that differs everywhere, so that a wrong or turned crop shows."""
    file.parent.mkdir(parents=True, exist_ok=True)
    coarse = np.random.default_rng(len(file.name)).integers(0, 256, (size[1] // 8 + 1, size[0] // 8 + 1), np.uint8)
    Image.fromarray(cv2.resize(coarse, size)).save(file)
    return file


def line_image(file):
    return scan(file, (200, 32))


def write(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return file


def slot(index):
    """The outline of the `index`th line of a page."""
    return rectangle(20, 20 + 40 * index, 320, 50 + 40 * index)


def label_row(image, *texts, **extras):
    entries = [{"transcription": text, "points": slot(index), **extras} for index, text in enumerate(texts)]
    return f"{image}\t{json.dumps(entries, ensure_ascii=False)}\n"


def labelled_folder(folder, **pages):
    """A PPOCRLabel folder, from the texts of each page."""
    for name in pages:
        scan(folder / f"{name}.png")
    write(folder / "Label.txt", "".join(label_row(f"{folder.name}/{name}.png", *pages[name]) for name in pages))
    return folder


class Outcome:
    """What a job reported."""

    def __init__(self, job):
        events = []
        self.result = finish(job, events.append).result
        self.notes = " ".join(event.text for event in events if isinstance(event, Note))
        self.left_out = [f"{event.where}: {event.reason}" for event in events if isinstance(event, LeftOut)]


def bring_in(project, *sources, **options):
    return Outcome(import_sources(project, list(sources), **options))


def contents(project):
    with Project(project) as opened:
        return {page: opened.boxes(page.id) for page in opened.pages()}


def boxes(project):
    return [box for on_page in contents(project).values() for box in on_page]


def texts(project):
    return [box.text for box in boxes(project)]


def add_page(project, file, on_page, frame=0, **fields):
    """Store a page and its boxes without importing anything."""
    with Project(project, create=True) as opened:
        page = replace(new_pages(opened, file)[frame], **fields)
        page = opened.apply(Edit("Add", pages=((None, page),))).pages[0][1]
        opened.apply(add_boxes("Add", (replace(box, page_id=page.id, position=i) for i, box in enumerate(on_page))))
    return page


def typed(*labels, **fields):
    return [Box(points=slot(index), text=text, **{"confirmed": True} | fields) for index, text in enumerate(labels)]


def change(project, old_text, **changes):
    """As a person does in the window."""
    with Project(project) as opened:
        (box,) = (box for page in opened.pages() for box in opened.boxes(page.id) if box.text == old_text)
        opened.apply(change_boxes("Change", [box], **changes))


def files(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
