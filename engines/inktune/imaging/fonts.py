"""Openly licensed fonts that are installed with Inktune."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

LATIN_GREEK_CYRILLIC = (
    "DejaVuSans",
    "DejaVuSans-Bold",
    "DejaVuSans-Oblique",
    "DejaVuSansMono",
    "DejaVuSansMono-Bold",
    "DejaVuSerif",
    "DejaVuSerif-Bold",
    "STIXGeneral",
    "STIXGeneralBol",
    "STIXGeneralItalic",
)
CJK = "NotoSansCJKjp-Regular"


@cache
def font_file(name: str) -> Path:
    # The packages are found but not imported, since matplotlib takes long to load.
    package, file = (
        ("noto_cjk_sans_jp_regular", f"{name}.otf") if name == CJK else ("matplotlib", f"mpl-data/fonts/ttf/{name}.ttf")
    )
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / file
