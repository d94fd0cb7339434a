"""The openly licensed fonts that are installed with Inktune, and what a font can draw."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from inktune.errors import InktuneError
from inktune.translation import tr
from inktune.writing import is_right_to_left

CJK = "NotoSansCJKjp-Regular"
_ARABIC_HEBREW = ("DejaVuSans", "DejaVuSans-Bold")
_LATIN_GREEK_CYRILLIC = (
    *("DejaVuSans", "DejaVuSans-Bold", "DejaVuSans-Oblique", "DejaVuSansMono", "DejaVuSansMono-Bold"),
    *("DejaVuSerif", "DejaVuSerif-Bold", "STIXGeneral", "STIXGeneralBol", "STIXGeneralItalic"),
)
# The Computer Modern fonts keep other signs in the places of these.
_TEX, _NOT_IN_TEX = ("cmtt10", "cmtt10", "cmss10", "cmr10"), set('"<>\\^_`{|}~')
BUNDLED = (*_LATIN_GREEK_CYRILLIC, "cmtt10", "cmss10", "cmr10", CJK)
UNICODE = (*_LATIN_GREEK_CYRILLIC, CJK)  # those of them that keep every sign in its place


def for_text(text: str, random: np.random.Generator) -> str:
    """One that can draw it, unless it is Chinese, Japanese or Korean."""
    names: tuple[str, ...] = _ARABIC_HEBREW if is_right_to_left(text) else _LATIN_GREEK_CYRILLIC
    if text.isascii():
        names += (CJK, CJK, "DejaVuSansMono", *(_TEX if _NOT_IN_TEX.isdisjoint(text) else ()))
    return names[int(random.integers(len(names)))]


@cache
def font_file(name: str) -> Path:
    """A font is one of our own by its name, or any other by its path."""
    if Path(name).suffix or Path(name).is_absolute():
        return Path(name)
    # The packages are found but not imported, since matplotlib takes long to load.
    package, file = (
        ("noto_cjk_sans_jp_regular", f"{name}.otf") if name == CJK else ("matplotlib", f"mpl-data/fonts/ttf/{name}.ttf")
    )
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / file


@cache
def glyph_names(font: str) -> dict[str, str]:
    """By character."""
    from fontTools.ttLib import TTFont, TTLibError  # late, since few jobs need it

    try:
        with TTFont(font_file(font), lazy=True, fontNumber=0) as face:
            return {chr(code): name for code, name in (face.getBestCmap() or {}).items()}
    except (TTLibError, OSError) as error:
        raise InktuneError(
            tr("{font} cannot be read as a font ({error}). Choose a .ttf, .otf or .ttc file.", font=font, error=error)
        ) from error


@cache
def drawable(font: str) -> frozenset[str]:
    """The characters that it has a glyph for."""
    characters = frozenset(glyph_names(font))
    return frozenset(each for each in characters if each.isascii()) - _NOT_IN_TEX if font in _TEX else characters
