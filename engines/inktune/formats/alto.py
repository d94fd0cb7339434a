"""ALTO, versions 1 to 4 in and 4 out."""

import unicodedata
from collections.abc import Iterable
from itertools import chain

from lxml import etree

from inktune.events import Job
from inktune.formats import markup
from inktune.formats.label_file import LabelFile
from inktune.formats.labels import BadLabels, Labels, Reading, Shape
from inktune.formats.markup import Element, child
from inktune.formats.writing import Destination, ExportedPage, outline
from inktune.imaging.geometry import Bounds, Point, bounds, rectangle
from inktune.translation import tr
from inktune.writing import is_unspaced

TITLE = "ALTO"
_NAMESPACE = "http://www.loc.gov/standards/alto/ns-v4#"
_EXTENT = ("HPOS", "VPOS", "WIDTH", "HEIGHT")


def recognises(file: LabelFile) -> bool:
    return file.has_root("alto")


def read(file: LabelFile) -> Reading:
    root = file.xml
    unit = (root.findtext("{*}Description/{*}MeasurementUnit") or "pixel").strip()
    image = (root.findtext("{*}Description/{*}sourceImageInformation/{*}fileName") or "").strip()
    tags = {tag.get("ID", ""): tag.get("LABEL", "") for tag in root.iterfind("{*}Tags/{*}*")}
    if not (pages := root.findall("{*}Layout/{*}Page")):
        raise BadLabels(tr("It has no Page element."))
    for frame, page in enumerate(pages):
        size = markup.size_of(page, "WIDTH", "HEIGHT")
        if unit != "pixel" and not size:
            raise BadLabels(tr("It measures in {unit} and gives no page size. Export it in pixels.", unit=unit[:20]))
        shapes = []
        for line in page.iter("{*}TextLine"):
            try:
                shapes.append(_shape(line, tags))
            except BadLabels as error:
                yield file.left_out(line.sourceline, error)
        yield Labels(image=image, shapes=shapes, size=size, frame=frame if pages[1:] else None)


def _shape(line: Element, tags: dict[str, str]) -> Shape:
    if (polygon := line.find("{*}Shape/{*}Polygon")) is not None:
        points = markup.parse_points(polygon.get("POINTS", ""))
    else:
        left, top, width, height = (markup.number(line.get(name)) for name in _EXTENT)
        points = rectangle(left, top, left + width, top + height)
    scores = [markup.number(score) for word in line.iterfind("{*}String") if (score := word.get("WC"))]
    lineage = (line, *line.iterancestors())
    own, *above = ([tags.get(name, "") for name in each.get("TAGREFS", "").split()] for each in lineage)
    tag = next(filter(None, chain((each for each in own if each not in markup.UNTYPED_LINE), *above)), "")
    shape = Shape(points, _text(line), tag, score=min(scores, default=None), line=line.sourceline or 0)
    # Before version 4.2, a baseline is one number and says nothing of direction.
    if len((baseline := line.get("BASELINE", "")).replace(",", " ").split()) > 1:
        markup.level_along(shape, markup.parse_points(baseline))
    return shape


def _text(line: Element) -> str:
    marks_spaces = line.find("{*}SP") is not None
    parts: list[str] = []
    for part in line.iterchildren("{*}String", "{*}SP", "{*}HYP"):
        name, content = etree.QName(part).localname, part.get("CONTENT", "")
        if name == "SP" or (name == "String" and parts and not marks_spaces and _spaced(parts[-1], content)):
            parts.append(" ")
        parts.append(content)
    return "".join(parts)


def _spaced(before: str, after: str) -> bool:
    """Whether a space stands between two words of a file that marks none."""
    if not (before and after) or (is_unspaced(before[-1]) and is_unspaced(after[0])):
        return False
    closes = not after.strip(".,;:!?-⸗") or unicodedata.category(after[0]) == "Pe"
    return not closes and unicodedata.category(before[-1]) != "Ps"


def write(out: Destination) -> Job:
    for each in (yield from out.copy_pages()):
        yield from markup.save(_document(each), out.folder, each)


def _document(each: ExportedPage) -> Element:
    root = etree.Element(f"{{{_NAMESPACE}}}alto", nsmap={None: _NAMESPACE})
    description = child(root, "Description")
    child(description, "MeasurementUnit", "pixel")
    child(child(description, "sourceImageInformation"), "fileName", each.file)
    tags = {tag: f"t{index}" for index, tag in enumerate(sorted({box.tag for box in each.boxes} - {""}))}
    holder = child(root, "Tags")
    for tag, name in tags.items():
        child(holder, "OtherTag", ID=name, LABEL=tag)
    width, height = each.page.width, each.page.height
    page = child(child(root, "Layout"), "Page", ID="page", PHYSICAL_IMG_NR=1, WIDTH=width, HEIGHT=height)
    space = _placed(page, "PrintSpace", (0, 0, width, height))
    for index, (tag, boxes, extent) in enumerate(markup.runs_of_one_tag(each.boxes)):
        block = _placed(space, "TextBlock", extent, ID=f"b{index}", **({"TAGREFS": tags[tag]} if tag else {}))
        for box in boxes:
            baseline = _spelled(markup.baseline_of(box))
            line = _placed(block, "TextLine", bounds(box.points), ID=f"l{box.id}", BASELINE=baseline)
            child(child(line, "Shape"), "Polygon", POINTS=_spelled(outline(box)))
            _placed(line, "String", bounds(box.points), CONTENT=box.text)
    return root


def _placed(parent: Element, name: str, extent: Bounds, **attributes: str) -> Element:
    left, top, right, bottom = extent
    numbers = (str(round(value)) for value in (left, top, right - left, bottom - top))
    return child(parent, name, **attributes, **dict(zip(_EXTENT, numbers, strict=True)))


def _spelled(points: Iterable[Point]) -> str:
    return " ".join(f"{value:.2f}".removesuffix(".00") for point in points for value in point)
