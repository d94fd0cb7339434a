"""The layout of FGVC Aircraft: a list of images for each split, at three levels of detail."""

import re

from inktune.events import Note
from inktune.formats.label_file import LabelFile
from inktune.formats.labels import Reading, picture_of
from inktune.project.records import Split
from inktune.translation import term, tr

TITLE = term("FGVC Aircraft classes")
_LIST = re.compile(r"images_(variant|family|manufacturer)_(train|val|trainval|test)\.txt")
_NOT_NEEDED = re.compile(r"(images_(train|val|trainval|test|box|size)|variants|families|manufacturers)\.txt")


def recognises(file: LabelFile) -> bool:
    if _NOT_NEEDED.fullmatch(file.name):
        return any(file.path.parent.glob("images_variant_*.txt"))
    return bool(_LIST.fullmatch(file.name))


def read(file: LabelFile) -> Reading:
    if not (named := _LIST.fullmatch(file.name)):
        return
    level, part = named.groups()
    if part == "trainval" and all(_has(file, level, each) for each in ("train", "val")):
        return
    if level != "variant" and _has(file, "variant", part):
        if part == "test":
            yield Note(tr("The classes are the variants. For the {level} level, import its lists alone.", level=level))
        return
    split = Split(part.replace("trainval", "train"))
    for line, image, name in file.keyed_rows():
        yield picture_of(image, name, line, split) if name else file.left_out(line, tr("It has no class."))


def _has(file: LabelFile, level: str, part: str) -> bool:
    return file.path.with_name(f"images_{level}_{part}.txt") in file.setting.files
