"""The formats by name. Listing them loads none."""

from enum import StrEnum

import msgspec

# Modules with TITLE, recognises(file) and read(file). The first to recognise a file reads it, and where two
# files label one page, the earlier format wins.
READERS = (
    *("pot", "strokes_json", "inkml_characters"),
    *("cub", "cars", "aircraft", "inkml"),
    *("ppocrlabel", "page_xml", "alto", "labelme", "funsd", "icdar"),
    *("sheet", "class_names", "captions", "line_list", "pairs"),
)


class Detail(StrEnum):
    OUTLINE = "the outlines on the page"
    TAG = "tags"
    SPLIT = "splits"
    COMPLETE = "which pages are complete"
    LINE_BREAK = "tabs and line breaks in labels"


class Export(msgspec.Struct, frozen=True):
    title: str
    writer: str  # a function of this package that takes a `writing.Destination`
    lacks: tuple[Detail, ...] = ()

    @property
    def caveat(self) -> str:
        return f"It cannot hold {', '.join(self.lacks)}." if self.lacks else ""


_OF_CROPS = (Detail.OUTLINE, Detail.TAG, Detail.COMPLETE, Detail.LINE_BREAK)

EXPORTS = {
    "ppocrlabel": Export("PPOCRLabel", "ppocrlabel:write", (Detail.SPLIT,)),
    "det": Export("PaddleOCR and PaddleX detection set", "ppocrlabel:write_data_set", (Detail.COMPLETE,)),
    "rec": Export("PaddleOCR and PaddleX recognition set", "line_list:write", _OF_CROPS),
    "pairs": Export("Line images with .gt.txt files", "pairs:write", _OF_CROPS),
    "labelme": Export("labelme", "labelme:write"),
    "page": Export("PAGE XML", "page_xml:write"),
    "alto": Export("ALTO", "alto:write", (Detail.SPLIT, Detail.COMPLETE)),
    "csv": Export("CSV", "sheet:write_csv", (Detail.COMPLETE,)),
}

INK_EXPORTS = {"svg": Export("Pen paths as SVG", "pen_paths:write_svg")}  # these write ink, whatever kind is asked for

# By their suffixes. These writers are in `inktune.exchange`, and take a document and a file.
TEXT_OUTPUTS = {
    "txt": Export("Plain text", "documents:write_txt"),
    "pdf": Export("Searchable PDF", "searchable_pdf:write_pdf"),
    "xlsx": Export("Excel", "documents:write_xlsx"),
    "json": Export("JSON", "documents:write_json"),
}

PACK_SUFFIX = ".inktune"

# Those that spreadsheets and editors save in. Any other that Python knows works too.
ENCODINGS = {
    "gb18030": "Simplified Chinese Windows",
    "cp950": "Traditional Chinese Windows",
    "cp1252": "Western Windows",
    "utf-16": "“Unicode text”",
    "cp932": "Japanese Windows",
    "cp949": "Korean Windows",
    "cp1250": "Central European Windows",
    "cp1251": "Cyrillic Windows",
    "cp1256": "Arabic Windows",
    "mac-roman": "Western Mac",
}
ENCODING_ADVICE = (
    "Save it as UTF-8, or choose its encoding (--encoding): "
    "gb18030 for Chinese Windows, cp1252 for Western Windows, utf-16 for “Unicode text”."
)
