"""FUNSD forms. Each word is a box, tagged with its entity's class: an entity may span lines."""

import msgspec

from inktune.formats.label_file import LabelFile, parse_json
from inktune.formats.labels import BadLabels, Labels, Reading, Shape, within_limit
from inktune.imaging.geometry import Bounds, rectangle
from inktune.translation import tr

TITLE = "FUNSD"


class _Word(msgspec.Struct):
    box: Bounds
    text: str = ""


class _Entity(msgspec.Struct):
    words: list[_Word]
    label: str = ""


_ENTITIES = msgspec.json.Decoder(list[msgspec.Raw])
_ENTITY = msgspec.json.Decoder(_Entity, strict=False)


def recognises(file: LabelFile) -> bool:
    return "form" in file.members


def read(file: LabelFile) -> Reading:
    shapes: list[Shape] = []
    for number, unparsed in enumerate(within_limit(parse_json(file.members["form"], _ENTITIES)), 1):
        try:
            entity = parse_json(unparsed, _ENTITY)
        except BadLabels as error:
            yield file.left_out(0, error, tr("entity {number}", number=number))
        else:
            shapes += (Shape(rectangle(*word.box), word.text, entity.label) for word in entity.words)
    yield Labels(shapes=shapes, in_order=False)
