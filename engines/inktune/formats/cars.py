"""Stanford Cars: one `cars_annos.mat` for all the images, or the devkit's file for each split."""

import os
import re
from pathlib import Path
from typing import Any

from inktune.events import Note
from inktune.formats import matlab
from inktune.formats.label_file import LabelFile
from inktune.formats.labels import BadLabels, Reading, picture_of
from inktune.project.records import Split
from inktune.translation import term, tr

TITLE = term("Stanford Cars classes")
_META = "cars_meta.mat"
_ANNOTATIONS = re.compile(r"cars_(?:(train|test)_)?annos.*\.mat")


def recognises(file: LabelFile) -> bool:
    return file.name == _META or bool(_ANNOTATIONS.fullmatch(file.name))


def read(file: LabelFile) -> Reading:
    if named := _ANNOTATIONS.fullmatch(file.name):
        try:
            yield from _read_annotations(file, Split(named[1]) if named[1] else None)
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            raise BadLabels(tr("It is not laid out as Stanford Cars' annotations are.")) from error


def _read_annotations(file: LabelFile, split: Split | None) -> Reading:
    content = matlab.load(file.path)
    records = _as_list(content["annotations"])
    if not any("class" in record for record in records):
        yield Note(
            tr("{file} holds no classes. Those of the test set are in cars_test_annos_withlabels.mat.", file=file.path)
        )
        return
    names = dict(enumerate(_as_list((content if "class_names" in content else _meta(file))["class_names"]), 1))
    folder = _image_folder(file, split) if split else ""
    for number, record in enumerate(records, 1):
        if not (name := names.get(int(record["class"]))):
            yield file.left_out(0, tr("Its class has no name."), tr("image {number}", number=number))
        elif split:
            yield picture_of(f"{folder}/{record['fname']}", str(name), 0, split)
        else:
            own_split = Split.TEST if record["test"] else Split.TRAIN
            yield picture_of(str(record["relative_im_path"]), str(name), 0, own_split)


def _as_list(value: Any) -> list[Any]:
    """MATLAB does not tell one thing from a list of one."""
    return [value] if isinstance(value, dict | str) else list(value)


def _meta(file: LabelFile) -> Any:
    for folder in _around(file):
        for place in ("", "devkit", "car_devkit/devkit"):
            if (meta := folder / place / _META).is_file():
                return matlab.load(meta)
    raise BadLabels(tr("It needs the devkit's {meta}. Put that beside it.", meta=_META))


def _image_folder(file: LabelFile, split: Split) -> str:
    """Both splits number their images from 1, so the names alone would find the wrong ones."""
    name = f"cars_{split}"
    for folder in _around(file):
        for place in (folder / name / name, folder / name):
            if place.is_dir() and any(place.glob("[!.]*")):
                return os.path.relpath(place, file.path.parent)
    raise BadLabels(tr("Its images were not found. Put the folder {name} beside the devkit.", name=name))


def _around(file: LabelFile) -> tuple[Path, ...]:
    return tuple(file.path.parents[:3])
