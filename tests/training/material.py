"""Small projects for each task."""

import cv2
import numpy as np

from inktune import api
from inktune.imaging import geometry
from inktune.imaging.geometry import rectangle
from inktune.latex.render import render
from inktune.project.records import Box, Kind, Split
from tests.pages import add_page, print_page

FORMULAS = ("x^2", r"\frac12", "a+b", r"\sqrt{y}")
STAMPS = {"paid": (40, 150, 40), "due": (190, 40, 40), "void": (40, 40, 200)}


def roomy_project(folder, pages=3):
    """Its user draws boxes far higher than the stock detector does."""
    with api.Project(folder, create=True) as project:
        for number in range(pages):
            outlines = print_page(file := folder / f"{number}.png", [f"Invoice {number}", "Green tea 12.50", "Total"])
            edges = (geometry.bounds(each) for each in outlines)
            boxes = [
                Box(points=rectangle(a - 24, b - 17, c + 24, d + 17), text="x", confirmed=True) for a, b, c, d in edges
            ]
            add_page(project, file, boxes, complete=True)
    return folder


def add_images(folder, kind, labelled, split):
    """Each of the (picture, label) pairs is a page."""
    with api.Project(folder, create=True) as project:
        for picture, label in labelled:
            cv2.imwrite(str(file := folder / f"{project.counts()['pages']}.png"), picture)
            box = Box(points=rectangle(0, 0, *picture.shape[1::-1]), text=label, kind=kind, confirmed=True)
            add_page(project, file, [box], split=split)
    return folder


def formula_project(folder, formulas=FORMULAS):
    """The same formulas are in train and in val."""
    for split in (Split.TRAIN, Split.VAL):
        add_images(folder, Kind.FORMULA, [(render(each, 64), each) for each in formulas], split)
    return folder


def stamp(name, random):
    picture = np.full((120, 120, 3), random.integers(225, 255), np.uint8)
    (x, y), colour = random.integers(55, 65, 2).tolist(), STAMPS.get(name, (0, 0, 0))
    cv2.circle(picture, (x, y), 50, colour, 4)
    cv2.putText(picture, name.upper(), (x - 36, y + 10), cv2.FONT_HERSHEY_SIMPLEX, 0.95, colour, 3)
    return picture


def stamp_project(folder, names=STAMPS, each=3):
    random = np.random.default_rng(0)
    for split, copies in ((Split.TRAIN, each), (Split.VAL, 1)):
        add_images(folder, Kind.PICTURE, [(stamp(name, random), name) for name in [*names] * copies], split)
    return folder
