"""Drawing a line of text as some printer might have."""

import threading
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont, features

from inktune.imaging import fonts
from inktune.imaging.crop import as_bgr, resize
from inktune.imaging.decode import Pixels
from inktune.imaging.geometry import Bounds
from inktune.writing import is_right_to_left, is_unspaced

_FREETYPE = threading.Lock()  # faces are shared, and not thread-safe
CAN_SHAPE = bool(features.check("raqm"))  # join letters, place marks and run from right to left; it needs FriBiDi


@lru_cache(maxsize=512)
def _face(font: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fonts.font_file(font), size)


def render_line(text: str, font: str, height: int, random: np.random.Generator) -> Pixels:
    """Black on white, boxed about as tightly as a detector would, and wider or narrower at random."""
    square = any(map(is_unspaced, text))
    coarse = random.random() < 0.3  # as a till's or a fax's few dots
    size = int(random.choice((16, 24) if coarse and square else (12, 14, 18) if coarse else (22, 30, 40)))
    with _FREETYPE:
        ink = _ink(text, _face(font, size), random)
    if coarse:
        ink = _dotted(ink, random)
    margins = np.round(random.uniform(0.02, 0.25, 4) * ink.shape[0]).astype(int).reshape(2, 2)
    picture = 255 - np.pad(ink, margins)
    stretch = random.uniform(0.85, 1.1) if square else random.uniform(0.55, 1.15)
    return as_bgr(resize(picture, round(picture.shape[1] * height / picture.shape[0] * stretch), height))


def typeset(text: str, font: str, size: int, language: str | None = None) -> Pixels:
    """White on black, spaced as the font intends. `language` chooses among the forms of Chinese characters."""
    shaping: dict[str, Any] = {}
    if CAN_SHAPE and is_right_to_left(text):
        shaping = {"direction": "rtl"}
    elif CAN_SHAPE:
        shaping = {"direction": "ltr", "language": language, "features": ["-calt"]}  # which may turn != into ≠
    with _FREETYPE:
        face = _face(font, size)
        return _drawn([(0, text)], face, face.getbbox(text, **shaping), **shaping)


def _drawn(pieces: Iterable[tuple[float, str]], face: ImageFont.FreeTypeFont, frame: Bounds, **shaping: Any) -> Pixels:
    """Each piece of text starts at its x."""
    left, top, right, bottom = map(int, frame)
    picture = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    pen = ImageDraw.Draw(picture)
    for x, piece in pieces:
        pen.text((x - left, -top), piece, 255, face, **shaping)
    return np.asarray(picture)


def _ink(text: str, face: ImageFont.FreeTypeFont, random: np.random.Generator) -> Pixels:
    """Plain text is often set in cells of one width, or spaced out, since that blurs what counts as a space."""
    _, top, _, bottom = face.getbbox(f"H{text}")
    style = random.random() if text.isascii() else 1
    pieces = list(text) if style < 0.5 else [text]
    widths = np.array([face.getlength(piece) for piece in pieces])
    cells = widths.copy()
    if style < 0.25:
        cells = np.maximum(widths, face.getlength("0") * random.uniform(1, 1.3))
    elif style < 0.5:
        cells += random.uniform(0, 0.15) * face.size
    cells *= [random.choice((0.7, 1, 1, 1, 2)) if piece == " " else 1 for piece in pieces]
    lefts, frame = np.cumsum(cells) - (cells + widths) / 2, (-face.size / 2, top, cells.sum() + face.size / 2, bottom)
    ink = _drawn(zip(lefts, pieces, strict=True), face, frame)
    start, _, width, _ = cv2.boundingRect(ink)
    return ink[:, start : start + width] if width else ink


def _dotted(ink: Pixels, random: np.random.Generator) -> Pixels:
    """Three times the size, with each pixel a dot, and some rows and patches faint."""
    dots = (ink > random.uniform(70, 130)) * random.uniform(random.uniform(0.4, 1), 1, (1, ink.shape[1]))
    dots *= random.random(ink.shape) > random.choice((0, 0, 0.05, 0.12))
    gap = random.choice((1, 1, 0.3))
    large = np.kron(dots, np.outer((1, 1, gap), (1, 1, random.choice((1, gap)))))
    return np.asarray(255 * cv2.GaussianBlur(large, (0, 0), random.uniform(0.5, 1.2)), np.uint8)
