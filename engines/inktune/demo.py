"""A small project of generated pages, so that a newcomer has something to click at once."""

import math
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from inktune.events import Finished, Job, Pace
from inktune.files import new_folder
from inktune.imaging import geometry
from inktune.imaging.fonts import font_file
from inktune.models.offline import use_stand_ins
from inktune.project.edits import Edit, add_boxes
from inktune.project.records import Box, Origin, Split
from inktune.project.scans import new_pages
from inktune.project.store import Project, is_project
from inktune.translation import tr

# The last two pages are left for the user to pre-label and proofread.
_SPLITS = (Split.TRAIN,) * 4 + (Split.VAL, Split.VAL, None, None)
_WIDTH, _HEIGHT, _LINES = 1000, 1300, 15

_VERBS = ("Bought", "Sold", "Shipped", "Weighed", "Stored", "Paid for", "Landed", "Kept")
_UNITS = ("casks", "sacks", "boxes", "kegs", "bales", "jars", "chests", "crates")
_GOODS = ("wax", "flax", "hops", "dyes", "tea", "salt", "figs", "zinc", "silk", "quinces", "honey", "oak", "rye")
_PLACES = ("Antwerp", "Bergen", "Cork", "Dover", "Genoa", "Hull", "Riga", "Nantes", "Venice", "York")


def create_demo(folder: Path) -> Job:
    """An old harbour ledger in blackletter, which stock models misread. An existing project is left as it is."""
    if not is_project(folder):
        pace = Pace(tr("Printing the demo's pages"), len(_SPLITS))
        with new_folder(folder) as partial, Project(partial, create=True) as project:
            use_stand_ins(project)  # so that it needs no download
            (partial / "scans").mkdir()
            for number, split in enumerate(_SPLITS, start=1):
                file = partial / "scans" / f"ledger-{number}.jpg"
                picture, boxes = demo_page(number)
                picture.save(file, quality=85)
                [page] = new_pages(project, file)
                page = replace(page, split=split or Split.TRAIN, complete=split is not None)
                [page_id] = project.apply(Edit(tr("Add"), pages=((None, page),))).page_ids
                project.apply(add_boxes(tr("Add"), (replace(box, page_id=page_id) for box in boxes if split)))
                yield from pace.advance()
    yield Finished(tr("The demo project is in {folder}.", folder=folder), {"project": str(folder)})


def demo_page(number: int) -> tuple[Image.Image, list[Box]]:
    """A page and its true lines."""
    random = np.random.default_rng(number)
    font = ImageFont.truetype(font_file("STIXGeneralBol"), 40)
    ink = Image.new("L", (_WIDTH, _HEIGHT))
    skew = float(random.uniform(-1.2, 1.2))
    boxes = []
    for row in range(_LINES):
        text = _entry(random)
        at = (90 + int(random.integers(30)), 90 + 75 * row)
        ImageDraw.Draw(ink).text(at, _blackletter(text), 255, font)
        left, _, right, _ = ImageDraw.Draw(ink).textbbox(at, _blackletter(text), font)
        outline = geometry.rectangle(left - 8, at[1] + 4, right + 8, at[1] + 56)
        points = tuple((round(x), round(y)) for x, y in geometry.rotate(outline, skew, (_WIDTH / 2, _HEIGHT / 2)))
        boxes.append(
            Box(
                position=row,
                points=points,
                angle=skew % 360,
                text=text,
                confirmed=True,
                origin=Origin.IMPORTED,
            )
        )
    ink = ink.rotate(-skew, Image.Resampling.BICUBIC).filter(ImageFilter.GaussianBlur(0.8))
    blotches = Image.fromarray(random.uniform(0.6, 1, (26, 20)).astype(np.float32)).resize(ink.size)
    cover = (np.asarray(ink) / 255 * np.asarray(blotches))[..., None]
    grain = random.normal(0, 3, (_HEIGHT, _WIDTH, 1)) - 14 * (1 - np.asarray(blotches))[..., None]
    printed = np.add((240, 228, 200), grain) * (1 - cover) + np.multiply((50, 35, 25), cover)
    return Image.fromarray(printed.clip(0, 255).astype(np.uint8)), boxes


def _entry(random: np.random.Generator) -> str:
    verb, unit, goods, place = (str(random.choice(words)) for words in (_VERBS, _UNITS, _GOODS, _PLACES))
    return f"{verb} {math.ceil(random.uniform(1, 99))} {unit} of {goods} at {place}"


def _blackletter(text: str) -> str:
    """Unicode's bold Fraktur letters, which the STIX font draws."""
    starts = {"A": 0x1D56C, "a": 0x1D586}
    firsts = ("A" if each.isupper() else "a" for each in text)
    return "".join(
        chr(starts[a] + ord(each) - ord(a)) if each.isalpha() else each for each, a in zip(text, firsts, strict=True)
    )
