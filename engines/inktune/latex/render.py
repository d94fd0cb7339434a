"""Drawing a formula with matplotlib's mathtext, which needs no TeX and runs nothing."""

import threading
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from inktune.latex.tokens import objection, tokenise, written

if TYPE_CHECKING:
    from matplotlib.mathtext import MathTextParser, RasterParse

    from inktune.imaging.decode import Pixels

MAX_TOKENS = 600  # a longer formula would hold up whoever waits for it
_EM = 0.7  # of the height
_DRAWN_AS = {r"\stackrel": r"\overset"}
_ONE_AT_A_TIME = threading.Lock()  # mathtext's parser and fonts are shared


def render(latex: str, height: int = 48) -> "Pixels | None":
    """Black on white BGR, or None if it cannot be drawn. One line is about `height` high, and a fraction higher."""
    tokens = tokenise(latex)
    if not 0 < len(tokens) <= MAX_TOKENS or objection(latex):
        return None
    with _ONE_AT_A_TIME:
        ink = _ink(written([_DRAWN_AS.get(token, token) for token in tokens]), height * _EM)
    if ink is None or not ink.any():
        return None
    margin = height // 8
    above = max(margin, (height - len(ink)) // 2)
    below = max(margin, height - len(ink) - above)
    return np.dstack([255 - np.pad(ink, ((above, below), (margin, margin)))] * 3)


def _ink(latex: str, size: float) -> "Pixels | None":
    from matplotlib.font_manager import FontProperties

    font = FontProperties(family="cmr10", size=size, math_fontfamily="cm")
    try:
        return np.array(_parser().parse(f"${latex}$", dpi=72, prop=font, antialiased=True).image)
    except (ValueError, RecursionError):
        return None


@cache
def _parser() -> "MathTextParser[RasterParse]":
    from matplotlib.mathtext import MathTextParser

    return MathTextParser("agg")
