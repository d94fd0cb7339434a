"""Lists that give each image a formula or a class, as those of WAP, CAN and PaddleClas do."""

import re
from collections.abc import Sequence
from itertools import islice

from inktune.formats import class_names, line_list
from inktune.formats.label_file import LabelFile
from inktune.formats.labels import WHOLE_IMAGE, BadLabels, Labels, Reading, Shape
from inktune.formats.naming import SCAN_SUFFIX_PATTERN, is_scan, split_named
from inktune.project.records import Kind
from inktune.translation import term, tr

TITLE = term("list of images and labels")
_WITH_SUFFIX = re.compile(rf"(.{{1,1000}}?{SCAN_SUFFIX_PATTERN})(?: +|$)(.*)")


def recognises(file: LabelFile) -> bool:
    if file.setting.kind is Kind.TEXT or file.suffix != ".txt" or file.is_ground_truth:
        return False
    if line_list.recognises(file):
        return True
    if file.finds(""):  # it is the label of the image that it is named like
        return False
    rows = [_cells(row) for _, row in islice(file.rows(), len(file.opening))]
    return 2 * sum(bool(label and _image(file, name)) for name, label in rows) > len(rows)


def read(file: LabelFile) -> Reading:
    split, found = split_named(file.path.stem), list[Labels]()
    for line, row in file.rows():
        try:
            name, label = _cells(row)
            _, label, score = line_list.cells(row) if "\t" in label else (name, label, None)
            if not label:
                raise BadLabels(tr("A row needs an image's name and its label."))
        except BadLabels as error:
            yield file.left_out(line, error)
            continue
        shape = Shape(WHOLE_IMAGE, label.strip(), score=score)
        found.append(Labels(image=_image(file, name) or name, line=line, shapes=[shape], split=split))
    yield from _with_names(file, found) if file.setting.kind is Kind.PICTURE else found


def _cells(row: str) -> tuple[str, str]:
    row = row.strip()
    if "\t" in row:
        name, _, label = row.partition("\t")
    elif with_suffix := _WITH_SUFFIX.match(row):
        name, label = with_suffix.groups()
    else:
        name, _, label = row.partition(" ")
    return name.strip(), label.strip()


def _image(file: LabelFile, name: str) -> str:
    """WAP's images end in `_0`, which its lists leave out."""
    stem = name.rpartition(".")[0] if is_scan(name) else name
    return next((each for each in (name, f"{stem}_0") if stem and file.finds(each)), "")


def _with_names(file: LabelFile, found: Sequence[Labels]) -> Reading:
    """A list is of numbers if most of it is, so that one bad row does not cost the others their names."""
    numbers = [class_names.number(labels.shapes[0].text) for labels in found]
    names = class_names.beside(file, set(numbers) - {""}) if 2 * numbers.count("") < len(found) else {}
    for labels, number in zip(found, numbers, strict=True):
        if names and number not in names:
            yield file.left_out(
                labels.line, tr("Its class, “{text}”, is not in the file of names.", text=labels.shapes[0].text[:30])
            )
        else:
            labels.shapes[0].text = names.get(number, labels.shapes[0].text)
            yield labels
