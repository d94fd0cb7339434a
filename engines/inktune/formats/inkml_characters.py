"""InkML as pen paths: a file of one character, or with a labelled group of traces for each of several."""

from collections.abc import Iterator

from lxml import etree

from inktune.formats.inkml import annotations_of, parse_ink, truth_of
from inktune.formats.label_file import INKML_SUFFIX, LabelFile
from inktune.formats.labels import BadLabels, Reading
from inktune.formats.pen_paths import sheets
from inktune.formats.traces import strokes_by_trace
from inktune.imaging.strokes import Strokes
from inktune.project.records import Kind, as_line
from inktune.translation import term, tr
from inktune.wording import count

TITLE = term("InkML characters")
_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"


def recognises(file: LabelFile) -> bool:
    return file.setting.kind is Kind.INK and (file.suffix == INKML_SUFFIX or file.has_root("ink"))


def read(file: LabelFile) -> Reading:
    ink = parse_ink(file.content())
    found = list(_labelled(ink))
    if not (characters := [(text, path) for text, path in found if len(text) == 1 and path]):
        raise BadLabels(tr("It has no pen strokes whose truth annotation is one character."))
    if others := len(found) - len(characters):
        yield file.left_out(
            0, tr("It has {groups} of traces with no strokes, or not of one character.", groups=count(others, "group"))
        )
    writer = as_line(annotations_of(ink).get("writer", "")) or file.path.parent.name
    yield from sheets(f"writer {writer}", characters)


def _labelled(ink: etree._Element) -> Iterator[tuple[str, Strokes]]:
    strokes = strokes_by_trace(ink)
    named = {trace.get(_XML_ID) or trace.get("id"): trace for trace in strokes}
    groups = [each for each in ink.iter("{*}traceGroup") if each.find("{*}traceGroup") is None and truth_of(each)]
    if len(text := as_line(truth_of(ink))) == 1 or not groups:
        yield text, list(strokes.values())
        return
    for group in groups:
        parts = group.iter("{*}trace", "{*}traceView")
        traces = (named.get(each.get("traceDataRef", "").removeprefix("#"), each) for each in parts)
        yield as_line(truth_of(group)), [strokes[each] for each in traces if each in strokes]
