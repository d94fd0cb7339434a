"""`path<TAB>text` lists: PPOCRLabel's rec_gt.txt, and the recognition sets of PaddleOCR and PaddleX."""

import re

import msgspec

from inktune.events import Job, Note
from inktune.formats.label_file import LabelFile, parse_json
from inktune.formats.labels import WHOLE_IMAGE, BadLabels, Labels, Reading, Shape
from inktune.formats.naming import CROP_FOLDER, SCAN_SUFFIX_PATTERN, split_named
from inktune.formats.writing import Destination
from inktune.project.records import Kind
from inktune.translation import term, tr

TITLE = term("recognition list")
_WITH_TAB = re.compile(rf'[^\t]*{SCAN_SUFFIX_PATTERN}("\])? *\t')
_WITH_SPACE = re.compile(rf"(\S{{1,1000}}{SCAN_SUFFIX_PATTERN}) +(.*)")
_SCORE = re.compile(r"0\.\d+|1\.0+")
_PATHS = msgspec.json.Decoder(list[str])


def recognises(file: LabelFile) -> bool:
    with_space = sum(bool(_WITH_SPACE.match(row)) for row in file.opening if not file.is_ground_truth)
    return any(map(_WITH_TAB.match, file.opening)) or 2 * with_space > len(file.opening)


def read(file: LabelFile) -> Reading:
    split = split_named(file.path.stem)
    for line, row in file.rows():
        try:
            path, text, score = cells(row)
            for image in parse_json(path, _PATHS) if path.startswith('["') else [path]:
                shape = Shape(WHOLE_IMAGE, text.strip(" "), score=score)
                yield Labels(image=image, line=line, shapes=[shape], split=split)
        except BadLabels as error:
            yield file.left_out(line, error)


def cells(row: str) -> tuple[str, str, float | None]:
    match row.strip("\t").split("\t"):
        case [path, text] if text.strip() and path.strip():
            return path, text, None
        case [path, text, score] if _SCORE.fullmatch(score) and path.strip():
            return path, text, float(score)
        case [whole] if (spaced := _WITH_SPACE.match(whole)) and spaced[2]:
            return spaced[1], spaced[2], None
        case [_, _, _, *_]:
            raise BadLabels(tr("It has a second tab. Remove it, or add a header that names `file` and `text`."))
    raise BadLabels(tr("A row needs an image's path, a tab and its text."))


def write(out: Destination) -> Job:
    lines = yield from out.cut_lines(lambda _: CROP_FOLDER)
    rows = [(line.split, f"{line.file}\t{line.text}") for line in lines]
    out.write_rows("rec_gt.txt", (row for _, row in rows))
    yield from out.write_split_lists(rows)
    if out.kind is not Kind.TEXT:
        return
    out.write_rows("dict.txt", sorted({letter for line in lines for letter in line.text} - {" "}))
    longest = max(len(line.text) for line in lines)
    yield Note(
        tr("In PaddleOCR, set use_space_char to true and max_text_length to at least {longest}.", longest=longest + 2)
    )
