"""The formats by name. Listing them loads none."""

from enum import StrEnum

import msgspec

from inktune.translation import term, tr, translated
from inktune.wording import listed

# Modules with TITLE, recognises(file) and read(file). The first to recognise a file reads it, and where two
# files label one page, the earlier format wins.
READERS = (
    *("pot", "strokes_json", "inkml_characters"),
    *("cub", "cars", "aircraft", "inkml"),
    *("ppocrlabel", "page_xml", "alto", "labelme", "funsd", "icdar"),
    *("sheet", "class_names", "captions", "line_list", "pairs"),
)


class Detail(StrEnum):
    OUTLINE = term("the outlines on the page")
    TAG = term("tags")
    SPLIT = term("splits")
    COMPLETE = term("which pages are complete")
    LINE_BREAK = term("tabs and line breaks in labels")


class Export(msgspec.Struct, frozen=True):
    title: str
    writer: str  # a function of this package that takes a `writing.Destination`
    lacks: tuple[Detail, ...] = ()

    @property
    def caveat(self) -> str:
        return tr("It cannot hold {details}.", details=listed(map(translated, self.lacks))) if self.lacks else ""


_OF_CROPS = (Detail.OUTLINE, Detail.TAG, Detail.COMPLETE, Detail.LINE_BREAK)

EXPORTS = {
    "ppocrlabel": Export("PPOCRLabel", "ppocrlabel:write", (Detail.SPLIT,)),
    "det": Export(tr("PaddleOCR and PaddleX detection set"), "ppocrlabel:write_data_set", (Detail.COMPLETE,)),
    "rec": Export(tr("PaddleOCR and PaddleX recognition set"), "line_list:write", _OF_CROPS),
    "pairs": Export(tr("Line images with .gt.txt files"), "pairs:write", _OF_CROPS),
    "labelme": Export("labelme", "labelme:write"),
    "page": Export("PAGE XML", "page_xml:write"),
    "alto": Export("ALTO", "alto:write", (Detail.SPLIT, Detail.COMPLETE)),
    "csv": Export("CSV", "sheet:write_csv", (Detail.COMPLETE,)),
}

# These write ink, whatever kind is asked for.
INK_EXPORTS = {"svg": Export(tr("Pen paths as SVG"), "pen_paths:write_svg")}

# By their suffixes. These writers are in `inktune.exchange`, and take a `Volume`, a file and the pace of its pages.
TEXT_OUTPUTS = {
    "txt": Export(tr("Plain text"), "documents:write_txt"),
    "pdf": Export(tr("Searchable PDF"), "searchable_pdf:write_pdf"),
    "xlsx": Export("Excel", "documents:write_xlsx"),
    "json": Export("JSON", "documents:write_json"),
}

PACK_SUFFIX = ".inktune"

# Those that spreadsheets and editors save in. Any other that Python knows works too.
ENCODINGS = {
    "gb18030": tr("Simplified Chinese Windows"),
    "cp950": tr("Traditional Chinese Windows"),
    "cp1252": tr("Western Windows"),
    "utf-16": tr("“Unicode text”"),
    "cp932": tr("Japanese Windows"),
    "cp949": tr("Korean Windows"),
    "cp1250": tr("Central European Windows"),
    "cp1251": tr("Cyrillic Windows"),
    "cp1256": tr("Arabic Windows"),
    "mac-roman": tr("Western Mac"),
}
ENCODING_ADVICE = tr(
    "Save it as UTF-8, or choose its encoding (--encoding): gb18030 for Chinese Windows, cp1252 for Western Windows, "
    "utf-16 for “Unicode text”."
)
