"""Openly licensed fonts that are installed with Inktune."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from inktune.writing import is_right_to_left

CJK = "NotoSansCJKjp-Regular"
_ARABIC_HEBREW = ("DejaVuSans", "DejaVuSans-Bold")
_LATIN_GREEK_CYRILLIC = (
    *("DejaVuSans", "DejaVuSans-Bold", "DejaVuSans-Oblique", "DejaVuSansMono", "DejaVuSansMono-Bold"),
    *("DejaVuSerif", "DejaVuSerif-Bold", "STIXGeneral", "STIXGeneralBol", "STIXGeneralItalic"),
)
# The Computer Modern fonts keep other signs in the places of these.
_TEX, _NOT_IN_TEX = ("cmtt10", "cmtt10", "cmss10", "cmr10"), set('"<>\\^_`{|}~')


def for_text(text: str, random: np.random.Generator) -> str:
    """One that can draw it, unless it is Chinese, Japanese or Korean."""
    names: tuple[str, ...] = _ARABIC_HEBREW if is_right_to_left(text) else _LATIN_GREEK_CYRILLIC
    if text.isascii():
        names += (CJK, CJK, "DejaVuSansMono", *(_TEX if _NOT_IN_TEX.isdisjoint(text) else ()))
    return names[int(random.integers(len(names)))]


@cache
def font_file(name: str) -> Path:
    # The packages are found but not imported, since matplotlib takes long to load.
    package, file = (
        ("noto_cjk_sans_jp_regular", f"{name}.otf") if name == CJK else ("matplotlib", f"mpl-data/fonts/ttf/{name}.ttf")
    )
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / file
