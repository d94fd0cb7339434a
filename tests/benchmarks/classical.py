"""Skew, and lines found without a model: `python -m tests.benchmarks.classical DATA skew lines steep`."""

import sys
import tempfile
from pathlib import Path

import cv2
import numpy as np

from inktune import api
from inktune.demo import demo_page
from inktune.imaging.decode import decode
from inktune.imaging.skew import skew_of
from inktune.models.catalog import MSER, installed_folder
from inktune.models.detector import Detector
from inktune.models.model import load_model
from inktune.models.mser import mser_lines
from inktune.project.records import Box
from inktune.project.samples import cropped
from inktune.tasks.detection.matching import Truth
from inktune.tasks.detection.pages import complete_pages
from inktune.tasks.detection.scores import scores_of_boxes
from tests.reading.material import askew, askew_points

STOCK = "PP-OCRv6_small_det"
SETS = ("receipts/img", "forms/images", "handwriting/pages", "chinese")
TUNED_ON = 15  # the first receipts by name


def pictures(folder):
    return sorted(file for file in folder.rglob("*") if file.suffix in (".jpg", ".png"))


def grey(page):
    return page if page.ndim == 2 else cv2.cvtColor(page, cv2.COLOR_BGR2GRAY)


def edgeless(page, degrees):
    """The page fades into its own paper before it is turned, so no edge tells the angle."""
    paper, fade = int(np.median(page)), 0.03 * min(page.shape)
    down, across = (np.minimum(np.arange(side), np.arange(side)[::-1]).clip(0, fade) / fade for side in page.shape)
    return askew((paper + (page - np.float32(paper)) * np.outer(down, across)).astype(np.uint8), degrees, paper)


def falsely_framed(page, degrees, random):
    """The turned page lies on a sheet that is itself askew on black, so the edges tell another angle."""
    frame = random.uniform(-15, 15)
    return askew(edgeless(page, degrees - frame), frame, corners=0)


def skew(data):
    """A real page's own skew is unknown, so the estimate must move by as much as the page is turned."""
    random = np.random.default_rng(1)
    ways = {"edgeless": edgeless, "falsely framed": lambda *both: falsely_framed(*both, random)}
    every, held_out = [], []
    for name in SETS:
        errors = []
        for file in pictures(data / name):
            own = skew_of(page := grey(decode(file)))
            angles = random.uniform(-15, 15, len(ways))
            errors.append(
                [skew_of(way(page, each)) - each - own for way, each in zip(ways.values(), angles, strict=True)]
            )
        every += errors
        held_out += [each for i, each in enumerate(errors) if i % 2 and i % 3]  # the others chose what is clear
        print(name, summary(ways, errors), flush=True)
    print("all", summary(ways, every))
    print("held out", summary(ways, held_out))
    errors = []
    for (picture, boxes), degrees in zip(map(demo_page, range(11, 31)), random.uniform(-15, 15, 20), strict=True):
        found = (skew_of(way(np.asarray(picture.convert("L")), degrees)) for way in ways.values())
        errors.append([(each - degrees - boxes[0].angle + 180) % 360 - 180 for each in found])
    print("generated, against the true angle", summary(ways, errors))
    photographs = [skew_of(decode(file)) for file in pictures(data / "finegrained/images")[7::12]]
    print(f"photographs given no skew: {photographs.count(0)} of {len(photographs)}")


def summary(ways, errors):
    return f"({len(errors)} pages): " + "; ".join(
        f"{way} {(each <= 0.3).sum()} within 0.3, median {np.median(each):.2f}, worst {each.max():.2f}"
        for way, each in zip(ways, np.abs(errors).T, strict=True)
    )


def receipts(data):
    with tempfile.TemporaryDirectory() as scratch:
        api.finish(api.import_sources(Path(scratch), [data / "receipts"], complete=True))
        with api.Project(Path(scratch)) as project:
            return [(page, sample.parts) for sample, page in cropped(project, complete_pages(project))]


def scores(counts):
    return ", ".join(f"{name} {value:.3f}" for name, value in scores_of_boxes(*np.sum(counts, axis=0)).items())


def lines(data):
    pages = receipts(data)
    for name, find in ((MSER, mser_lines), (STOCK, Detector(load_model(installed_folder(STOCK), STOCK)))):
        counts = [Truth(boxes).match(find(page)).counts for page, boxes in pages]
        print(f"{name}: held out {scores(counts[TUNED_ON:])}; all {scores(counts)}", flush=True)


def steep(data):
    """Every third receipt of those held out, turned each way in turn."""
    pages, stock = receipts(data)[TUNED_ON::3], Detector(model := load_model(installed_folder(STOCK), STOCK))
    finders = {"as it lies": lambda page: stock.look(page).outlines(model.thresholds), "straightened": stock}
    for size in (7, 14):
        counts = {name: [] for name in (*finders, MSER)}
        for number, (page, boxes) in enumerate(pages):
            turned = edgeless(grey(page), degrees := size * (-1) ** number)
            truth = Truth([Box(points=askew_points(box.points, degrees, page, turned)) for box in boxes])
            for name, find in (finders | {MSER: mser_lines}).items():
                counts[name].append(truth.match(find(turned)).counts)
        for name, each in counts.items():
            print(f"{len(pages)} receipts at {size} degrees, {name}: {scores(each)}", flush=True)


if __name__ == "__main__":
    for job in sys.argv[2:]:
        {"skew": skew, "lines": lines, "steep": steep}[job](Path(sys.argv[1]))
