"""Characters as SDT sees them: of one size, in one pen, and white on black, whatever they came from."""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from inktune.errors import InktuneError
from inktune.imaging import fonts
from inktune.imaging.decode import Pixels
from inktune.imaging.strokes import Strokes, draw, fitted
from inktune.models.graph import Array
from inktune.translation import tr

_FONTS, _EM = (fonts.CJK, "DejaVuSans"), 128
_LINE = (-1.0, 0.3)  # in ems from the baseline
_MARGIN = 1 / 10
_FAINTEST = 24  # grey levels between ink and paper
_SPECK = 1 / 100  # of the largest blot
_PEN = np.ones((3, 3), np.uint8)


class Glyph(NamedTuple):
    picture: Array
    top: float  # in ems, downwards from the baseline
    bottom: float
    width: float


def of_path(strokes: Strokes, side: int) -> Array:
    lines = np.zeros((2 * side, 2 * side), np.uint8)
    draw(lines, fitted(strokes, 2 * side - 1, 2 * side * _MARGIN), (255,), smooth=False)
    return _inked(lines)


def of_crop(crop: Pixels, side: int) -> Array | None:
    """Of any size and polarity. None if it is blank."""
    grey = cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY)
    grey = _scaled(grey, min(max(grey.shape), 1000))
    level, _ = cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)
    light = grey > level
    if light.all() or not light.any() or grey[light].mean() - grey[~light].mean() < _FAINTEST:
        return None
    # Paper is most of the edge, and mostly of the whole too.
    edge = np.concatenate([light[0], light[-1], light[:, 0], light[:, -1]])
    ink = ~light if 2 * edge.mean() + light.mean() > 1.5 else light
    _, blots, facts, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    areas = facts[1:, cv2.CC_STAT_AREA]
    return _of_ink(np.r_[False, areas >= _SPECK * areas.max()][blots].astype(np.uint8) * 255, side)


def _scaled(picture: Array, longest: int) -> Array:
    scale = longest / max(picture.shape)
    size = [max(1, round(each * scale)) for each in picture.shape[::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)


def _of_ink(ink: Array, side: int) -> Array:
    left, top, width, height = cv2.boundingRect(ink)
    large = _scaled(ink[top : top + height, left : left + width], 3 * side)
    solid = np.pad(large >= max(1, 0.3 * large.max()), 2).astype(np.uint8) * 255
    middle = np.argwhere(cv2.ximgproc.thinning(solid, thinningType=cv2.ximgproc.THINNING_GUOHALL))
    lines = np.zeros((2 * side, 2 * side), np.uint8)
    if len(middle):
        lines[tuple(np.rint(fitted([middle], 2 * side - 1, 2 * side * _MARGIN)[0]).astype(int).T)] = 255
    return _inked(lines)


def _inked(lines: Array) -> Array:
    halved = cv2.resize(cv2.dilate(lines, _PEN), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return np.asarray(halved / np.float32(255))


def has_glyph(character: str) -> bool:
    return _printed(character) is not None


def no_glyph(text: str) -> str:
    return tr(
        "“{text}” is not one character that Inktune's fonts can print, and SDT writes from the printed glyph.",
        text=text[:30],
    )


@lru_cache(maxsize=16_384)
def glyph(character: str, side: int) -> Glyph:
    if (printed := _printed(character)) is None:
        raise InktuneError(no_glyph(character))
    ink, top = printed
    height, width = np.divide(ink.shape, _EM)
    picture = _of_ink(ink, side)
    # A bar at the edge shows where it stands on the line, which is all that tells `c` from `C`.
    first, last = np.interp([top, top + height], _LINE, [0, side - 1]).round().astype(int)
    picture[first : last + 1, 0] = 1
    return Glyph(picture, top, top + height, width)


@lru_cache(maxsize=256)
def _printed(character: str) -> tuple[Array, float] | None:
    """Its ink, and the top of that."""
    font = next((each for each in _FONTS if character in fonts.drawable(each)), None)
    if font is None:
        return None
    page, face = Image.new("L", (3 * _EM, 3 * _EM)), ImageFont.truetype(fonts.font_file(font), _EM)
    ImageDraw.Draw(page).text((_EM, 2 * _EM), character, 255, face, "ls")
    return (np.asarray(page.crop(box)), box[1] / _EM - 2) if (box := page.getbbox()) else None
