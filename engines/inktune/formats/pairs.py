"""An image with a text file of its name: a line and its `.gt.txt`, or a page and its transcript."""

import re

from inktune.events import Job, Note
from inktune.formats.label_file import GROUND_TRUTH_SUFFIX, LabelFile
from inktune.formats.labels import WHOLE_IMAGE, BadLabels, Labels, Reading, Shape
from inktune.formats.naming import split_of_folder
from inktune.formats.writing import Destination
from inktune.translation import term, tr

TITLE = term("text beside its image")
_YOLO_ROW = re.compile(r"\d+( [01]\.\d+){4,} *")
_MAX_TRANSCRIPT = 1_000_000


def recognises(file: LabelFile) -> bool:
    return file.suffix == ".txt"


def read(file: LabelFile) -> Reading:
    if len(file.text) > _MAX_TRANSCRIPT:
        raise BadLabels(
            tr(
                "It is in no known format, and past a transcript's {max_transcript:,} characters.",
                max_transcript=_MAX_TRANSCRIPT,
            )
        )
    rows = [row for _, row in file.rows()]
    if not rows:
        if not split_of_folder(file.path.stem):  # a data set has its val.txt even with nothing to list
            raise BadLabels(tr("It is empty."))
    elif file.name == "dict.txt" or (len(rows) > 50 and all(len(row) == 1 for row in rows)):
        yield Note(
            tr(
                "{file} is a dictionary. It is not needed: training takes its characters from the labels.",
                file=file.path,
            )
        )
    elif len(rows) == 1 and file.is_ground_truth:
        yield Labels(shapes=[Shape(WHOLE_IMAGE, rows[0].strip(" "))])
    elif all(map(_YOLO_ROW.fullmatch, rows)):
        raise BadLabels(tr("It holds YOLO boxes, which have no text. Export them as labelme JSON."))
    else:
        yield Labels(transcript="\n".join(rows))


def write(out: Destination) -> Job:
    for line in (yield from out.cut_lines(str)):
        out.write_rows(line.file.rpartition(".")[0] + GROUND_TRUTH_SUFFIX, [line.text])
