"""A file that may hold labels, read once for whichever format recognises it."""

import codecs
from collections.abc import Container, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from lxml import etree

from inktune.events import LeftOut
from inktune.formats.catalogue import ENCODING_ADVICE
from inktune.formats.finding import ScanFinder
from inktune.formats.labels import BadLabels
from inktune.project.records import Kind
from inktune.translation import tr

Record = TypeVar("Record")

GROUND_TRUTH_SUFFIX = ".gt.txt"
TABLE_SUFFIXES = (".txt", ".csv", ".tsv")
INKML_SUFFIX, POT_SUFFIX = ".inkml", ".pot"
LABEL_SUFFIXES = (*TABLE_SUFFIXES, ".cach", ".json", ".xml", ".xlsx", ".mat", INKML_SUFFIX, POT_SUFFIX)
_MAX_LIST_BYTES = 500_000_000
_MAX_PAGE_BYTES = 64_000_000  # of one page's JSON or XML, which may hold its image
_MAX_PARTS = 2_000_000  # rows, values or tags; each takes far more room once parsed
_ALWAYS_UTF8 = (".json", ".cach", "label.txt")  # their programs write nothing else
_OPENING_ROWS = 20


class WrongEncoding(BadLabels):
    def __init__(self, encoding: str | None, of_names: bool = False) -> None:
        encoding = encoding or "UTF-8"
        fault = (
            tr("The names of its files are not {encoding} text.", encoding=encoding)
            if of_names
            else tr("It is not {encoding} text.", encoding=encoding)
        )
        super().__init__(f"{fault} {ENCODING_ADVICE}")


def check_parts(text: str, separators: str, parts: str) -> None:
    if len(text) > _MAX_PARTS and sum(map(text.count, separators)) > _MAX_PARTS:
        raise BadLabels(
            tr("It is past the limit of {max_parts:,} {parts}. Split it.", max_parts=_MAX_PARTS, parts=parts)
        )


def check_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except LookupError as error:
        raise BadLabels(
            tr("{encoding} is not an encoding. Try gb18030, big5, cp1252 or utf-16.", encoding=encoding)
        ) from error


def parse_json(text: str | bytes | msgspec.Raw, decoder: msgspec.json.Decoder[Record]) -> Record:
    try:
        return decoder.decode(text)
    except RecursionError as error:
        raise BadLabels(tr("Its JSON is nested far deeper than any label file's.")) from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadLabels(tr("{error}. Correct it and import again.", error=error)) from error


_MEMBERS = msgspec.json.Decoder(dict[str, msgspec.Raw])


def parse_xml(content: bytes) -> etree._Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, collect_ids=False)
    check_parts(content.decode("latin-1"), "<=&", tr("tags and attributes"))
    try:
        root = etree.fromstring(content.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise BadLabels(tr("Its XML cannot be read ({msg}). Export it again.", msg=error.msg)) from error
    if (dtd := root.getroottree().docinfo.internalDTD) is not None and dtd.entities():
        raise BadLabels(tr("It declares XML entities, which are unsafe. Export it again without them."))
    return root


class Setting(msgspec.Struct, frozen=True):
    """The import that a file is part of."""

    encoding: str | None = None
    kind: Kind = Kind.TEXT
    files: Container[Path] = ()
    finder: ScanFinder = msgspec.field(default_factory=lambda: ScanFinder(()))


class LabelFile:
    def __init__(self, path: Path, setting: Setting) -> None:
        self.path, self.setting = path, setting
        self.name = path.name.lower()
        self.suffix = path.suffix.lower()
        self.is_ground_truth = self.name.endswith(GROUND_TRUTH_SUFFIX)  # whatever its text looks like
        self._may_choose_encoding = not self.name.endswith(_ALWAYS_UTF8)
        self.encoding = setting.encoding if self._may_choose_encoding else None

    def where(self, line: int | None = 0) -> str:
        return tr("{path}, line {line}", path=self.path, line=line) if line else str(self.path)

    def left_out(self, line: int | None, reason: object, part: str = "") -> LeftOut:
        return LeftOut(
            tr("{where}, {part}", where=self.where(line), part=part) if part else self.where(line), str(reason)
        )

    def beside(self, name: str) -> "LabelFile":
        return LabelFile(self.path.with_name(name), self.setting)

    def finds(self, reference: str) -> bool:
        """Whether there is a scan that it could mean by this, or with no `reference`, one named like it."""
        return bool(self.setting.finder.candidates(reference, self.path))

    def content(self) -> bytes:
        if not self.path.is_file():
            raise BadLabels(tr("It is missing, or is no ordinary file."))
        limit = _MAX_PAGE_BYTES if self.suffix in (".json", ".xml", INKML_SUFFIX) else _MAX_LIST_BYTES
        if self.path.stat().st_size > limit:
            raise BadLabels(tr("It is past the limit of {limit} MB for such a file. Split it.", limit=limit // 1000000))
        return self.path.read_bytes()

    @cached_property
    def text(self) -> str:
        content = self.content()
        try:
            text = content.decode(_encoding_of(content, self.encoding))
        except UnicodeError as error:
            raise self._wrong_encoding() from error
        if "\0" in text:
            raise self._wrong_encoding()
        check_parts(text, *((",", tr("values")) if self.suffix == ".json" else ("\r\n", tr("line ends"))))
        return text.removeprefix("\ufeff")

    def _wrong_encoding(self) -> BadLabels:
        if self._may_choose_encoding:
            return WrongEncoding(self.encoding)
        return BadLabels(tr("It is not UTF-8 text, as its format requires. Save it as UTF-8."))

    @cached_property
    def _lines(self) -> list[str]:
        # str.splitlines would also cut a label at U+2028.
        return self.text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")

    def rows(self) -> Iterator[tuple[int, str]]:
        """The lines that are not blank, with their numbers."""
        for number, line in enumerate(self._lines, 1):
            # Files that were joined keep their byte-order marks.
            if (row := line.removeprefix("\ufeff")) and not row.isspace():
                yield number, row

    def keyed_rows(self) -> Iterator[tuple[int, str, str]]:
        """Each row's number, its first word, and the rest of it."""
        for number, row in self.rows():
            key, *rest = row.split(maxsplit=1)
            yield number, key, "".join(rest).strip()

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
        return parse_xml(self.content())

    def has_root(self, name: str) -> bool:
        return self.suffix == ".xml" and str(self.xml.tag).rpartition("}")[2] == name


def _encoding_of(content: bytes, chosen: str | None) -> str:
    """The chosen encoding holds for a whole import, whose other files may well be UTF-8."""
    if not chosen or codecs.lookup(chosen).name.startswith("utf-8"):
        return "utf-8"
    text = content.decode("utf-8", "ignore")
    if text.encode() != content or "\0" in text:
        return chosen
    # One or two Chinese characters can pass for UTF-8's two-byte letters, but hardly for its longer ones.
    if text.isascii() or max(text) > "\u07ff":
        return "utf-8"
    raise BadLabels(tr("It is UTF-8, which {chosen} would garble. Import it with no encoding.", chosen=chosen))
