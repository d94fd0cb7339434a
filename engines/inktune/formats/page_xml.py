"""PAGE XML, of any dated namespace, as Transkribus, eScriptorium and OCR-D write it."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from lxml import etree

from inktune.events import Job
from inktune.formats import markup
from inktune.formats.label_file import LabelFile
from inktune.formats.labels import BadLabels, Labels, Reading, Shape
from inktune.formats.markup import Element, child
from inktune.formats.naming import split_named
from inktune.formats.writing import Destination, ExportedPage, outline
from inktune.imaging.geometry import Outline, Point, rectangle
from inktune.translation import tr

TITLE = "PAGE XML"
_NAMESPACE = "http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15"
_STRUCTURE = re.compile(r"structure ?\{[^{}]{0,200}?type:([^;{}]*)")
_ESCAPED = re.compile(r"\\u(00[0-9a-fA-F]{2})")


def recognises(file: LabelFile) -> bool:
    return file.has_root("PcGts")


def read(file: LabelFile) -> Reading:
    if (page := file.xml.find("{*}Page")) is None:
        raise BadLabels(tr("It has no Page element."))
    shapes = []
    for element in _lines(page):
        try:
            shapes.append(_shape(element))
        except BadLabels as error:
            yield file.left_out(element.sourceline, error)
    ours = _user_attributes(file.xml.find("{*}Metadata"))
    yield Labels(
        image=page.get("imageFilename", ""),
        shapes=shapes,
        size=markup.size_of(page, "imageWidth", "imageHeight"),
        split=split_named(ours.get("split", "")),
        complete=ours.get("complete") == "true",
    )


def _lines(page: Element) -> Iterator[Element]:
    """Lines in reading order, and the regions that have text but no lines."""
    ranks = {name: rank for rank, name in enumerate(_ordered_regions(page.iterfind("{*}ReadingOrder")))}

    def rank(region: Element) -> int:
        names = (each.get("id", "") for each in (region, *region.iterancestors()))
        return next((ranks[name] for name in names if name in ranks), len(ranks))

    for region in sorted(page.iter("{*}TextRegion", "{*}TableCell"), key=rank):
        yield from region.iterfind("{*}TextLine")
        if region.find(".//{*}TextLine") is None and (region.findtext("{*}TextEquiv/{*}Unicode") or "").strip():
            yield region


def _ordered_regions(members: Iterable[Element]) -> Iterator[str]:
    for member in sorted(members, key=_index):
        if name := member.get("regionRef"):
            yield name
        yield from _ordered_regions(member.iterfind("{*}*"))


def _index(element: Element) -> float:
    return markup.number(element.get("index", "0"))


def _shape(line: Element) -> Shape:
    text, score = _text(line)
    if line.find("{*}TextEquiv") is None:
        text = " ".join(_text(word)[0] for word in line.iterfind("{*}Word"))
    if etree.QName(line).localname != "TextLine" and "\n" in text.strip():
        raise BadLabels(tr("This region has several lines of text and no outlines for them. Segment its lines."))
    tag = _tag(line.getparent()) if _tag(line) in markup.UNTYPED_LINE else _tag(line)
    shape = Shape(_points(line.find("{*}Coords")), text, tag, score=score, line=line.sourceline or 0)
    if direction := _user_attributes(line).get("direction"):
        shape.angle = markup.number(direction)
    else:
        markup.level_along(shape, _points(line.find("{*}Baseline")))
    return shape


def _text(element: Element) -> tuple[str, float | None]:
    if (first := min(element.iterfind("{*}TextEquiv"), key=_index, default=None)) is None:
        return "", None
    score = first.get("conf")
    return first.findtext("{*}Unicode") or "", markup.number(score) if score else None


def _tag(element: Element | None) -> str:
    if element is None or etree.QName(element).localname == "Page":
        return ""
    structure = _STRUCTURE.search(element.get("custom", ""))
    return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), structure[1]) if structure else element.get("type", "")


def _points(element: Element | None) -> Outline:
    if element is None:
        return ()
    older = " ".join(f"{point.get('x')},{point.get('y')}" for point in element.iterfind("{*}Point"))
    return markup.parse_points(element.get("points", older))


def _user_attributes(element: Element | None) -> dict[str, str]:
    found = () if element is None else element.iterfind("{*}UserDefined/{*}UserAttribute")
    return {each.get("name", ""): each.get("value", "") for each in found}


def write(out: Destination) -> Job:
    for each in (yield from out.copy_pages(with_empty=True)):
        yield from markup.save(_document(each), out.folder, each)


def _document(each: ExportedPage) -> Element:
    root = etree.Element(f"{{{_NAMESPACE}}}PcGts", nsmap={None: _NAMESPACE})
    metadata, now = child(root, "Metadata"), datetime.now(UTC).isoformat(timespec="seconds")
    for name, value in (("Creator", "Inktune"), ("Created", now), ("LastChange", now)):
        child(metadata, name, value)
    _add_user_attributes(metadata, split=each.page.split, complete=str(each.page.complete).lower())
    page = child(root, "Page", imageFilename=each.file, imageWidth=each.page.width, imageHeight=each.page.height)
    runs = list(markup.runs_of_one_tag(each.boxes))
    if runs:
        order = child(child(page, "ReadingOrder"), "OrderedGroup", id="order")
        for index in range(len(runs)):
            child(order, "RegionRefIndexed", index=index, regionRef=f"r{index}")
    for index, (tag, boxes, bounds) in enumerate(runs):
        region = child(page, "TextRegion", id=f"r{index}")
        if tag:
            escaped = re.sub(r"[\\;:{} ]", lambda match: f"\\u{ord(match[0]):04x}", markup.allowed(tag))
            region.set("custom", f"structure {{type:{escaped};}}")
        child(region, "Coords", points=_spelled(rectangle(*bounds)))
        for box in boxes:
            line = child(region, "TextLine", id=f"l{box.id}")
            child(line, "Coords", points=_spelled(outline(box)))
            child(line, "Baseline", points=_spelled(markup.baseline_of(box)))
            child(child(line, "TextEquiv"), "Unicode", box.text)
            _add_user_attributes(line, direction=box.angle)  # a short baseline in whole pixels is too coarse
    return root


def _add_user_attributes(parent: Element, **values: object) -> None:
    holder = child(parent, "UserDefined")
    for name, value in values.items():
        child(holder, "UserAttribute", name=name, value=value)


def _spelled(points: Iterable[Point]) -> str:
    return " ".join(f"{max(0, round(x))},{max(0, round(y))}" for x, y in points)
