"""Small pages and projects for tests."""

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFont

from inktune.imaging.fonts import font_file
from inktune.imaging.geometry import rectangle
from inktune.project.edits import Edit, add_boxes
from inktune.project.records import Box, Origin
from inktune.project.scans import new_pages
from inktune.project.store import Project

LINES = ("Invoice 2041", "Green tea 12.50", "Total 12.50")


def print_page(file, lines=LINES, size=(640, 420)):
    """Returns the outline of each line."""
    picture = Image.new("RGB", size, "white")
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(font_file("DejaVuSans"), 34)
    outlines = []
    for row, text in enumerate(lines):
        at = (60, 50 + 80 * row)
        pen.text(at, text, "black", font)
        left, _, right, _ = pen.textbbox(at, text, font)
        outlines.append(rectangle(left - 6, at[1], right + 6, at[1] + 44))
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.save(file)
    return outlines


def add_page(project, file, boxes=(), **fields):
    [page] = new_pages(project, file)
    [page_id] = project.apply(Edit("Add", pages=((None, replace(page, **fields)),))).page_ids
    project.apply(add_boxes("Add", (replace(box, page_id=page_id, position=i) for i, box in enumerate(boxes))))
    return project.page(page_id)


def suggestion(points, text, score=0.95, **fields):
    return Box(points=points, text=text, origin=Origin.MODEL, score=score, **fields)


def make_project(folder, pages=2, lines=LINES, readings=None, confirmed=False, size=(640, 420)):
    """`readings` are what a model is supposed to have made of the lines. With none, the pages have no boxes."""
    with Project(folder, create=True) as project:
        for number in range(1, pages + 1):
            outlines = print_page(file := folder / f"page-{number}.png", lines, size)
            boxes = [suggestion(*pair) for pair in zip(outlines, lines if readings is None else readings, strict=False)]
            add_page(
                project, file, [replace(b, confirmed=True, origin=Origin.TYPED) if confirmed else b for b in boxes]
            )
    return folder


def stored(folder, page=0):
    """A page's boxes as they are on the disk."""
    with Project(folder) as project:
        return project.boxes(project.pages()[page].id)


def texts(folder, page=0):
    return [box.text for box in stored(folder, page)]
