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

# Stock models that were trained on lines of this height too, and were measured to read them as well.
_READ_SMALL = ("PP-OCRv6_small_rec",)
_SMALL_HEIGHT, _SMALL_WIDTH, _CAREFUL_WIDTH = 32, 0.7, 0.85
_PADDING = 24
_CLOSE = 0.5  # a runner-up's share of the best class's chance, from which a line is in doubt
_HARD = 0.15  # the share of a page's characters that are doubted


class _Tier(NamedTuple):
    network: Network
    height: int
    stretch: float  # the width that a square of the crop gets


class Cascade:
    """Thread-safe."""

    def __init__(self, model: Model) -> None:
        self._classes, graph = model.classes, quickest(model.graph)
        self._careful: Callable[[Pixels], Prediction]
        self._cheap = whole = _Tier(onnx_network(graph), model.height, model.height)
        if model.is_stock(*_READ_SMALL):
            self._cheap = _Tier(onnx_network(_lowered(graph, model.height)), _SMALL_HEIGHT, _SMALL_WIDTH * model.height)
            narrow = whole._replace(stretch=_CAREFUL_WIDTH * model.height)
            self._careful = lambda crop: decode_line(_chances(narrow, crop), self._classes)
        else:
            self._careful = Reader(model)
        self._saves_time = graph is not model.graph or self._cheap is not whole

    def __call__(self, crop: Pixels) -> Prediction:
        best = (chances := _chances(self._cheap, crop)).argmax(axis=1)
        return decode_line(chances, self._classes, best) if _rival(chances, best) < _CLOSE else self._careful(crop)

    def glance(self, crop: Pixels) -> Prediction:
        """The cheap reading, doubtful or not."""
        return decode_line(_chances(self._cheap, crop), self._classes)

    def for_page(self, glances: Sequence[Prediction]) -> Callable[[Pixels], Prediction]:
        """Where most lines would be read twice, as in a hard hand, each is read with care at once."""
        is_hard = sum(len(each.doubts) for each in glances) > _HARD * sum(len(each.text) for each in glances)
        return self if self._saves_time and not is_hard else self._careful


def _chances(tier: _Tier, crop: Pixels) -> Array:
    width = min(math.ceil(tier.stretch * crop.shape[1] / crop.shape[0]), MAX_WIDTH)
    line = cast(Pixels, cv2.resize(crop, (width, tier.height)))
    chances: Array = tier.network(to_input(line, min(width + _PADDING, MIN_WIDTH)))[0]
    return chances


def _rival(chances: Array, best: Array) -> float:
    """How close any runner-up comes that would change the text. Many only move a character by a frame."""
    tops, text, closest = chances[np.arange(len(best)), best], best[spoken(best)], 0.0
    for frame in np.flatnonzero(tops < 0.8):
        others, changed = chances[frame].copy(), best.copy()
        others[best[frame]] = 0
        changed[frame] = others.argmax()
        if not np.array_equal(changed[spoken(changed)], text):
            closest = max(closest, float(others[changed[frame]] / tops[frame]))
    return closest


def _lowered(model: onnx.ModelProto, height: int) -> onnx.ModelProto:
    """Only the pool at the end of the backbone depends on a line's height."""
    copy = onnx.ModelProto()
    copy.CopyFrom(model)
    copy.graph.input[0].type.tensor_type.shape.dim[2].dim_value = _SMALL_HEIGHT
    for option in [node for node in copy.graph.node if node.op_type == "AveragePool"][-1].attribute:
        if option.name in ("kernel_shape", "strides"):
            option.ints[0] = option.ints[0] * _SMALL_HEIGHT // height
    return copy
