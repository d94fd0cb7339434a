"""Reading one line of text with a CTC model."""

import math
import re
from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np
from bidi import get_display

from inktune.imaging.decode import Pixels
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.prediction import Prediction
from inktune.models.runtime import onnx_network
from inktune.writing import is_right_to_left

COLUMNS_PER_FRAME = 8
MAX_WIDTH = 16_000  # attention's memory grows with the square of this; wider lines are squeezed
MIN_WIDTH = 320  # as in PaddleOCR; short lines read worse without this padding
_SURE, _SURE_OF_A_SPACE = 0.9, 0.6  # models are seldom very sure of a space, even when they are right
_ARABIC_MARK, _HEBREW_MARK = "\u061c", "\u200f"  # invisible, but a number after one behaves as after a letter
_NUMBER = re.compile(r"(?<![^ ])[-+%$#]?\d")


def scale_line(crop: Pixels, height: int, at_least: int = 1) -> Pixels:
    exact = height * (crop.shape[1] / crop.shape[0])
    rounded = math.ceil(exact) if exact < MIN_WIDTH else int(exact)  # as PaddleOCR does
    width = min(max(rounded, at_least), MAX_WIDTH)
    return cast(Pixels, cv2.resize(crop, (width, height)))


def to_input(line: Pixels, at_least: int = MIN_WIDTH) -> Array:
    """A scaled line as a batch of one, padded on the right with mid grey to whole frames."""
    height, width = line.shape[:2]
    padded = math.ceil(max(width, at_least) / COLUMNS_PER_FRAME) * COLUMNS_PER_FRAME
    batch = np.zeros((1, 3, height, padded), np.float32)
    batch[0, :, :, :width] = line.transpose(2, 0, 1) / np.float32(127.5) - 1
    return batch


def as_in_paddleocr(crop: Pixels, height: int) -> Array:
    """The very pixels that it would give the network."""
    line = scale_line(crop, height)
    return np.ascontiguousarray(to_input(line)[..., : max(line.shape[1], MIN_WIDTH)])


def printed_order(typed: str) -> str:
    """As on the paper, from left to right."""
    return str(get_display(typed, base_dir="R")) if is_right_to_left(typed) else typed


def typed_order(printed: str) -> str:
    """Turning the text back is not always enough, since a date or a range turns only after Arabic letters."""
    if not is_right_to_left(printed):
        return printed
    marked = (_NUMBER.sub(mark + r"\g<0>", printed) for mark in ("", _ARABIC_MARK, _HEBREW_MARK))
    tries = [printed_order(each).replace(_ARABIC_MARK, "").replace(_HEBREW_MARK, "") for each in marked]
    return next((each for each in tries if printed_order(each) == printed), tries[0])


def spoken(best: Array) -> Array:
    """The frames that give a character: neither blank nor a repeat."""
    return np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))


def decode_line(probabilities: Array, classes: Sequence[str], best: Array | None = None) -> Prediction:
    """`best` is each frame's likeliest class, if that is known."""
    frames = spoken(best := probabilities.argmax(axis=1) if best is None else best)
    characters = [(classes[best[frame]], float(probabilities[frame, best[frame]])) for frame in frames]
    while characters and characters[-1][0].isspace():
        characters.pop()
    while characters and characters[0][0].isspace():
        characters.pop(0)
    text = "".join(character for character, _ in characters)
    scores = [score for character, score in characters for _ in character]
    unsure = (i for i, score in enumerate(scores) if score < (_SURE_OF_A_SPACE if text[i] == " " else _SURE))
    doubts = () if is_right_to_left(text) else tuple(unsure)
    return Prediction(typed_order(text), round(sum(scores) / len(scores), 4) if scores else 0.0, doubts)


class Reader:
    """Reads lines one at a time, so that none is padded to the width of another. Thread-safe."""

    def __init__(self, model: Model) -> None:
        self._network = onnx_network(model.graph)
        self._classes = model.classes
        self._height = model.height

    def __call__(self, crop: Pixels) -> Prediction:
        return decode_line(self._network(as_in_paddleocr(crop, self._height))[0], self._classes)
