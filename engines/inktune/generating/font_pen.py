"""Lines in fonts, which are trusted with a character only after a look at its glyph."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from fontTools import agl
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont

from inktune.generating.look import slant_of
from inktune.generating.pen import EM, STEMS, Writing
from inktune.generating.text import is_mark
from inktune.imaging import printing
from inktune.imaging.fonts import font_file, glyph_names
from inktune.translation import tr
from inktune.writing import is_hangul, is_right_to_left, is_unspaced

_MOST_SHARING = 8  # a glyph that stands for more characters is a placeholder
_MISSING = ".notdef"  # the box that a font shows for a character that it lacks


class FontPen:
    def __init__(self, fonts: Sequence[str], text: str) -> None:
        """`text` is a sample of all that will be written, and tells its language."""
        self._fonts, self._language = fonts, _language_of(text)
        self._able = cache(self._fonts_with)

    def objection(self, character: str) -> str:
        if self._able(character):
            return ""
        return _beyond_any_font(character) or tr("No chosen font has a true glyph for it. Add a font that has.")

    def can_write(self, text: str) -> bool:
        return bool(self._fonts_for(text))

    def write(self, texts: Sequence[str], random: np.random.Generator) -> Iterator[Writing]:
        for text in texts:
            fonts = self._fonts_for(text)
            font = fonts[random.integers(len(fonts))]
            yield Writing(printing.typeset(text, font, EM, self._language), _slant(font))

    def _fonts_with(self, character: str) -> frozenset[str]:
        if _beyond_any_font(character):
            return frozenset()
        return frozenset(font for font in self._fonts if _draws(font, character))

    def _fonts_for(self, text: str) -> list[str]:
        """One font draws a whole line. A mark without a letter would be given a dotted circle."""
        if any(is_mark(word[0]) for word in text.split()):
            return []
        return sorted(frozenset(self._fonts).intersection(*map(self._able, set(text))))


def _beyond_any_font(character: str) -> str:
    """Why no font could draw it, if none could."""
    if unicodedata.category(character) in ("Cc", "Cf"):
        return tr("It is invisible.")
    if not printing.CAN_SHAPE and _needs_shaping(character):
        return tr("Marks and joined or right-to-left scripts need the FriBiDi library. Install it.")
    return ""


def _needs_shaping(character: str) -> bool:
    of_asia = "\u0900" <= character <= "\u11ff" or "\u1700" <= character <= "\u1cff"
    return of_asia or is_mark(character) or is_right_to_left(character)


def _language_of(text: str) -> str | None:
    """The same character has other forms in China, Taiwan, Japan and Korea."""
    square = "".join(each for each in set(text) if is_unspaced(each) or is_hangul(each))
    if not square:
        return None
    if sum("ぁ" <= each <= "ヺ" for each in text) > len(text) / 20:
        return "ja"
    if sum(map(is_hangul, text)) > len(text) / 20:
        return "ko"
    return "zh-Hant" if len(square.encode("big5", "ignore")) > len(square.encode("gb2312", "ignore")) else "zh-Hans"


def _draws(font: str, character: str) -> bool:
    name = glyph_names(font).get(character)
    if name is None or character == " ":
        return name is not None
    if _sharing(font)[name] > _MOST_SHARING:
        return False
    if character.isascii() and character.isalnum() and agl.toUnicode(name) not in ("", character):
        return False  # a font of symbols keeps α in the place of a
    # Some fonts fill their gaps with the capital, or with the letter without its accent.
    relatives = set()
    if unicodedata.category(character) in ("Ll", "Lu") and not is_unspaced(character):
        relatives = {character.upper(), unicodedata.normalize("NFKD", character)[0]} - {character}
    stand_ins = {_MISSING, *(glyph_names(font).get(each, _MISSING) for each in relatives)}
    return bool(outline := _outline(font, name)) and all(outline != _outline(font, each) for each in stand_ins)


def _outline(font: str, name: str) -> list[object]:
    """Pictures would not do, since hinting makes two copies of one shape differ."""
    pen = DecomposingRecordingPen(glyphs := _glyphs(font))
    if name in glyphs:
        glyphs[name].draw(pen)
    return list(pen.value)


@cache
def _glyphs(font: str) -> Any:
    face = TTFont(font_file(font), fontNumber=0)
    return face.getGlyphSet() if {"glyf", "CFF ", "CFF2"} & set(face.keys()) else {}  # else it holds only bitmaps


@cache
def _sharing(font: str) -> Counter[str]:
    return Counter(glyph_names(font).values())


@cache
def _slant(font: str) -> float:
    return slant_of(printing.typeset("".join(filter(glyph_names(font).__contains__, STEMS)), font, EM) > 127)
