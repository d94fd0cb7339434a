"""The layout of CUB-200-2011: numbered images, with their classes and splits in files of their own."""

from pathlib import Path

from inktune.formats.label_file import LabelFile
from inktune.formats.labels import BadLabels, Reading, picture_of
from inktune.project.records import Split
from inktune.translation import term, tr

TITLE = term("CUB classes")
_IMAGES, _LABELS, _CLASSES, _SPLITS = "images.txt", "image_class_labels.txt", "classes.txt", "train_test_split.txt"
_IS_TRAIN = {"1": Split.TRAIN, "0": Split.TEST}


def recognises(file: LabelFile) -> bool:
    if file.name in (_IMAGES, _LABELS, _CLASSES, _SPLITS, "bounding_boxes.txt"):
        return _is_home(file.path.parent)
    return file.path.parent.name in ("parts", "attributes") and _is_home(file.path.parents[1])


def _is_home(folder: Path) -> bool:
    return (folder / _IMAGES).is_file() and (folder / _LABELS).is_file()


def read(file: LabelFile) -> Reading:
    if file.name != _IMAGES:
        return  # read along with the images, or not needed
    labels, classes = _table(file, _LABELS), _table(file, _CLASSES)
    splits = _table(file, _SPLITS) if file.path.with_name(_SPLITS).exists() else None
    for line, number, image in file.keyed_rows():
        name = classes.get(labels.get(number, ""))
        if not (image and name):
            yield file.left_out(
                line,
                tr(
                    "It needs a number, a path, and a class in {labels} and {classes}.",
                    labels=_LABELS,
                    classes=_CLASSES,
                ),
            )
        elif splits is not None and splits.get(number) not in _IS_TRAIN:
            yield file.left_out(line, tr("{splits} gives it neither 1, for train, nor 0, for test.", splits=_SPLITS))
        else:
            yield picture_of(image, name, line, _IS_TRAIN[splits[number]] if splits else None)


def _table(file: LabelFile, name: str) -> dict[str, str]:
    try:
        return {key: value for _, key, value in file.beside(name).keyed_rows()}
    except BadLabels as error:
        raise BadLabels(tr("It needs {name}. {error}", name=name, error=error)) from error
