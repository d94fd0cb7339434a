"""Invisible PDF text that lies over its ink, in any script.

One blank-box glyph stands for every character, so no real font is embedded and none can lack a letter.
"""

import io
import math
from collections.abc import Iterator, Sequence
from functools import cache

import pikepdf
from bidi import get_display
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pikepdf import Dictionary, Name
from PIL import ImageFont

from inktune.exchange.documents import TextPage
from inktune.formats.direction import is_square
from inktune.imaging import geometry
from inktune.imaging.fonts import font_file
from inktune.project.records import Box, as_line
from inktune.writing import is_right_to_left

_EM, _DESCENT = 1000, 200
_FONT_NAME = "InktuneInvisible"
_MOST_CODES = 0xFFFF
_SHOWS_TEXT = ("Tj", "TJ", "'", '"')
_INVISIBLE = 3


class TextLayer:
    def __init__(self, pdf: pikepdf.Pdf, pages: Sequence[TextPage]) -> None:
        letters = sorted({letter for page in pages for box in page.lines for letter in _as_seen(box)} | {" "})
        self._codes = {letter: code for code, letter in enumerate(letters[:_MOST_CODES], 1)}
        self._pdf = pdf
        self._font = self._make_font()

    def form(self, page: TextPage) -> pikepdf.Object:
        """A page's text, in a form that is as large as its pixels."""
        lines = "\n".join(self._line(box, page.page.height) for box in page.lines)
        return self._pdf.make_stream(
            f"BT {_INVISIBLE} Tr\n{lines}\nET".encode(),
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=[0, 0, page.page.width, page.page.height],
            Resources=Dictionary(Font=Dictionary(F=self._font)),
        )

    def _line(self, box: Box, page_height: int) -> str:
        text = _as_seen(box)
        corners = geometry.reading_corners(box.points, box.angle)
        angle = geometry.quad_angle(corners)
        length, height = geometry.quad_size(corners)
        middle = sum(x for x, _ in corners) / 4, sum(y for _, y in corners) / 4
        start = middle[0] - length / 2, middle[1] + height * (0.5 - _DESCENT / _EM)
        ((x, y),) = geometry.rotate([start], angle, middle)
        stretch = length / (height * sum(map(_width, text)) / _EM)
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        matrix = " ".join(f"{value:.4f}" for value in (cos, -sin, sin, cos, x, page_height - y))
        # Chrome sorts pieces that start level from left to right, which would reverse a page's columns.
        # A space at the foot of each keeps them apart.
        pieces = (text, " ") if abs(sin) > abs(cos) else (text,)
        codes = ("".join(f"{self._codes.get(letter, 0):04x}" for letter in piece) for piece in pieces)
        return f"/F {height:.3f} Tf {100 * stretch:.3f} Tz {matrix} Tm " + " ".join(f"<{each}> Tj" for each in codes)

    def _make_font(self) -> pikepdf.Object:
        name, stream = Name(f"/{_FONT_NAME}"), self._pdf.make_stream
        descriptor = Dictionary(
            Type=Name.FontDescriptor,
            FontName=name,
            Flags=4,
            FontBBox=[0, -_DESCENT, _EM, _EM - _DESCENT],
            Ascent=_EM - _DESCENT,
            CapHeight=_EM - _DESCENT,
            Descent=-_DESCENT,
            ItalicAngle=0,
            StemV=80,
            FontFile2=stream(_font_program(), Length1=len(_font_program())),
        )
        glyphs = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType2,
            BaseFont=name,
            CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
            FontDescriptor=self._pdf.make_indirect(descriptor),
            CIDToGIDMap=stream(b"\0\1" * (len(self._codes) + 1)),
            W=[1, [_width(letter) for letter in self._codes]],
        )
        font = Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=name,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[self._pdf.make_indirect(glyphs)],
            ToUnicode=stream("\n".join(self._unicode_map()).encode()),
        )
        return self._pdf.make_indirect(font)

    def _unicode_map(self) -> Iterator[str]:
        yield "/CIDInit /ProcSet findresource begin 12 dict begin begincmap"
        yield "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def"
        yield "/CMapName /Adobe-Identity-UCS def /CMapType 2 def"
        yield "1 begincodespacerange <0000> <ffff> endcodespacerange"
        pairs = [f"<{code:04x}> <{letter.encode('utf-16-be').hex()}>" for letter, code in self._codes.items()]
        for start in range(0, len(pairs), 100):  # the most that one block may hold
            block = pairs[start : start + 100]
            yield from (f"{len(block)} beginbfchar", *block, "endbfchar")
        yield "endcmap CMapName currentdict /CMap defineresource pop end end"


def remove_hidden_text(pdf: pikepdf.Pdf, page: pikepdf.Page) -> None:
    """Take out what an earlier OCR left, so that a search does not find its mistakes."""
    if (content := _without_hidden_text(page)) is not None:
        page.Contents = pdf.make_stream(content)
    for form in page.obj.get("/Resources", Dictionary()).get("/XObject", Dictionary()).as_dict().values():
        if form.get("/Subtype") == Name.Form and (content := _without_hidden_text(form)) is not None:
            form.write(content)


def _without_hidden_text(holder: pikepdf.Page | pikepdf.Object) -> bytes | None:
    modes, kept = [0], []
    steps = pikepdf.parse_content_stream(holder)
    for step in steps:
        operator = str(step.operator)
        if operator == "q":
            modes.append(modes[-1])
        elif operator == "Q" and modes[1:]:
            modes.pop()
        elif operator == "Tr" and step.operands:
            modes[-1] = _INVISIBLE if step.operands[0] == _INVISIBLE else 0
        if not (operator in _SHOWS_TEXT and modes[-1] == _INVISIBLE):
            kept.append(step)
    return pikepdf.unparse_content_stream(kept) if len(kept) < len(steps) else None


def _as_seen(box: Box) -> str:
    """From left to right, which is how a PDF holds Arabic and Hebrew too."""
    text = as_line(box.text)
    return str(get_display(text)) if is_right_to_left(text) else text


@cache
def _ruler() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file("DejaVuSans"), _EM)


@cache
def _width(letter: str) -> int:
    """A typical one, so that a word in the middle of a line lands near its ink."""
    return _EM if is_square(letter) else max(1, round(_ruler().getlength(letter)))


@cache
def _font_program() -> bytes:
    pen = TTGlyphPen(None)
    first, *others = geometry.rectangle(0, _EM - _DESCENT, _EM // 2, -_DESCENT)
    pen.moveTo(first)
    for corner in others:
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "box": pen.glyph()}
    builder = FontBuilder(_EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (_EM // 2, 0)))
    builder.setupHorizontalHeader(ascent=_EM - _DESCENT, descent=-_DESCENT)
    builder.setupNameTable({"familyName": _FONT_NAME, "styleName": "Regular"})
    builder.setupPost()
    builder.save(program := io.BytesIO())
    return program.getvalue()
