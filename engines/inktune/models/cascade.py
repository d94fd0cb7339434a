"""Reading a line cheaply first: smaller, and in 8 bits. Where that is in doubt, it is read again with more care."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

import cv2
import numpy as np
import onnx

from inktune.imaging.decode import Pixels
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.prediction import Prediction
from inktune.models.quantise import quickest
from inktune.models.reader import MAX_WIDTH, MIN_WIDTH, Reader, decode_line, spoken, to_input
from inktune.models.runtime import Network, onnx_network

# Stock models that were measured to read lines of this height as well.
_READ_SMALL = ("PP-OCRv6_small_rec",)
_SMALL_HEIGHT, _SMALL_WIDTH, _CAREFUL_WIDTH, _SMALL_PADDING = 32, 0.7, 0.85, 24
_CLOSE = 0.5  # a runner-up's share of the best class's chance, from which a frame is in doubt
_HARD = 0.15  # the share of a page's characters that are doubted


class _Tier(NamedTuple):
    network: Network
    height: int
    stretch: float  # the width that a square of the crop gets
    padding: int  # of a short line, at most

    def chances(self, crop: Pixels) -> Array:
        width = min(math.ceil(self.stretch * crop.shape[1] / crop.shape[0]), MAX_WIDTH)
        line = cast(Pixels, cv2.resize(crop, (width, self.height)))
        return cast(Array, self.network(to_input(line, min(width + self.padding, MIN_WIDTH)))[0])


class Cascade:
    """Thread-safe. Other models than those measured see a line as in training, and are only made 8-bit."""

    def __init__(self, model: Model) -> None:
        self._classes, graph, height = model.classes, quickest(model.graph), model.height
        self._careful: Callable[[Pixels], Prediction]
        if reads_small := model.is_stock(*_READ_SMALL):
            small = onnx_network(_lowered(graph, height))
            self._cheap = _Tier(small, _SMALL_HEIGHT, _SMALL_WIDTH * height, _SMALL_PADDING)
            closer = _Tier(onnx_network(graph), height, _CAREFUL_WIDTH * height, _SMALL_PADDING)
            self._careful = lambda crop: decode_line(closer.chances(crop), self._classes)
        else:
            self._cheap, self._careful = _Tier(onnx_network(graph), height, height, MIN_WIDTH), Reader(model)
        self._saves_time = reads_small or graph is not model.graph

    def __call__(self, crop: Pixels) -> Prediction:
        best = (chances := self._cheap.chances(crop)).argmax(axis=1)
        return self._careful(crop) if _is_in_doubt(chances, best) else decode_line(chances, self._classes, best)

    def glance(self, crop: Pixels) -> Prediction:
        """The cheap reading, doubtful or not."""
        return decode_line(self._cheap.chances(crop), self._classes)

    def for_page(self, glances: Sequence[Prediction]) -> Callable[[Pixels], Prediction]:
        """Where most lines would be read twice, as in a hard hand, each is read with care at once."""
        is_hard = sum(len(each.doubts) for each in glances) > _HARD * sum(len(each.text) for each in glances)
        return self if self._saves_time and not is_hard else self._careful


def _is_in_doubt(chances: Array, best: Array) -> bool:
    """Whether a close runner-up would change the text. Many would only move a character by a frame."""
    tops, text = chances[np.arange(len(best)), best], best[spoken(best)]
    for frame in np.flatnonzero(tops < 1 / (1 + _CLOSE)):
        others, changed = chances[frame].copy(), best.copy()
        others[best[frame]] = 0
        changed[frame] = others.argmax()
        if others[changed[frame]] >= _CLOSE * tops[frame] and not np.array_equal(changed[spoken(changed)], text):
            return True
    return False


def _lowered(model: onnx.ModelProto, height: int) -> onnx.ModelProto:
    """Only the pool at the end of the backbone depends on a line's height."""
    copy = onnx.ModelProto()
    copy.CopyFrom(model)
    copy.graph.input[0].type.tensor_type.shape.dim[2].dim_value = _SMALL_HEIGHT
    for option in [node for node in copy.graph.node if node.op_type == "AveragePool"][-1].attribute:
        if option.name in ("kernel_shape", "strides"):
            option.ints[0] = option.ints[0] * _SMALL_HEIGHT // height
    return copy
