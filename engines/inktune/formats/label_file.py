"""A file that may hold labels, read once for whichever format recognises it."""

import codecs
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from lxml import etree

from inktune.events import LeftOut
from inktune.formats.labels import BadLabels

Record = TypeVar("Record")

TABLE_SUFFIXES = (".txt", ".csv", ".tsv")
LABEL_SUFFIXES = (*TABLE_SUFFIXES, ".cach", ".json", ".xml", ".xlsx")
MAX_FILE_BYTES = 500_000_000
MAX_PAGE_BYTES = 64_000_000  # of the JSON or XML of one page, which takes many times that once parsed
_OPENING_ROWS = 20
_ROW = re.compile(r"([^\r\n]*)(?:\r*\n|\r|\Z)")  # str.splitlines would also cut a label at U+2028


class WrongEncoding(BadLabels):
    def __init__(self, encoding: str | None) -> None:
        super().__init__(
            f"It is not {encoding or 'UTF-8'} text. Save it as UTF-8, or choose its encoding (--encoding): "
            "gb18030 for Chinese Windows, cp1252 for Western Windows, utf-16 for “Unicode text”."
        )


def check_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except LookupError as error:
        raise BadLabels(f"{encoding} is not an encoding. Try gb18030, big5, cp1252 or utf-16.") from error


def parse_json(text: str | bytes | msgspec.Raw, decoder: msgspec.json.Decoder[Record]) -> Record:
    try:
        return decoder.decode(text)
    except RecursionError as error:
        raise BadLabels("Its JSON is nested far deeper than any label file's.") from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadLabels(f"{error}. Correct it and import again.") from error


_MEMBERS = msgspec.json.Decoder(dict[str, msgspec.Raw])


class LabelFile:
    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path = path
        self.name = path.name.lower()
        self.suffix = path.suffix.lower()
        self.encoding = encoding

    def where(self, line: int | None = 0) -> str:
        return f"{self.path}, line {line}" if line else str(self.path)

    def left_out(self, line: int | None, reason: object, part: str = "") -> LeftOut:
        return LeftOut(f"{self.where(line)}, {part}" if part else self.where(line), str(reason))

    def _content(self) -> bytes:
        limit = MAX_PAGE_BYTES if self.suffix in (".json", ".xml") else MAX_FILE_BYTES
        if self.path.stat().st_size > limit:
            raise BadLabels(f"It is past the limit of {limit // 1_000_000} MB for such a file. Split it.")
        return self.path.read_bytes()

    @cached_property
    def text(self) -> str:
        content = self._content()
        try:
            text = content.decode(self.encoding or "utf-8")
        except UnicodeError as error:
            raise WrongEncoding(self.encoding) from error
        if "\0" in text:
            raise WrongEncoding(self.encoding)
        if self.encoding and _would_garble(content, self.encoding):
            raise BadLabels(f"It is UTF-8, which {self.encoding} would garble. Import it with no encoding.")
        return text.removeprefix("\ufeff")

    def rows(self) -> Iterator[tuple[int, str]]:
        """The lines that are not blank, with their numbers."""
        for number, match in enumerate(_ROW.finditer(self.text), 1):
            # Files that were joined keep their byte-order marks.
            if (row := match[1].removeprefix("\ufeff")) and not row.isspace():
                yield number, row

    @cached_property
    def opening(self) -> list[str]:
        """The start of the first rows of a text file: enough to tell its format, whatever title it has."""
        is_text = self.suffix in TABLE_SUFFIXES
        return [row[:1000] for _, row in islice(self.rows(), _OPENING_ROWS)] if is_text else []

    @cached_property
    def members(self) -> dict[str, Any]:
        """The unparsed members of a JSON object."""
        is_object = self.suffix == ".json" and self.text.lstrip().startswith("{")
        return parse_json(self.text, _MEMBERS) if is_object else {}

    @cached_property
    def xml(self) -> etree._Element:
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)
        try:
            root = etree.fromstring(self._content().lstrip(), parser)
        except etree.XMLSyntaxError as error:
            raise BadLabels(f"Its XML cannot be read ({error.msg}). Export it again.") from error
        if (dtd := root.getroottree().docinfo.internalDTD) is not None and dtd.entities():
            raise BadLabels("It declares XML entities, which are unsafe. Export it again without them.")
        return root

    def has_root(self, name: str) -> bool:
        return self.suffix == ".xml" and str(self.xml.tag).rpartition("}")[2] == name


def _would_garble(content: bytes, encoding: str) -> bool:
    """The chosen encoding holds for a whole import, whose other files may well be UTF-8."""
    if content.isascii() or codecs.lookup(encoding).name.startswith("utf-8"):
        return False
    return content.decode("utf-8", "ignore").encode() == content
