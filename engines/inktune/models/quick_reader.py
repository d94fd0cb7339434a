"""Reading a line cheaply first: smaller, and in 8 bits. Where that is in doubt, it is read again with more care."""

import math
from typing import NamedTuple, cast

import cv2
import numpy as np
import onnx

from inktune.imaging.decode import Pixels
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.prediction import Prediction
from inktune.models.quantise import adds_bytes_exactly, quantised
from inktune.models.reader import MAX_WIDTH, MIN_WIDTH, Reader, decode_line, spoken, to_input
from inktune.models.runtime import Network, onnx_network

# Stock models that were trained on lines of this height too, and were measured to read them as well.
_READ_SMALL = ("PP-OCRv6_small_rec",)
_SMALL_HEIGHT, _SMALL_WIDTH = 32, 0.85
_PADDING = 24


class _Tier(NamedTuple):
    network: Network
    height: int
    stretch: float  # the width that a square of the crop gets
    doubt: float  # a runner-up with this share of the best class's chance sends the line on to the next tier


class Cascade:
    """Thread-safe."""

    def __init__(self, model: Model) -> None:
        self._classes, self._tiers = model.classes, list[_Tier]()
        graph = quantised(model.graph, signed=True) if adds_bytes_exactly() else model.graph
        if model.official_name in _READ_SMALL and model.recognised and not model.tuned_from:
            small = onnx_network(_lowered(graph, model.height))
            self._tiers.append(_Tier(small, _SMALL_HEIGHT, _SMALL_WIDTH * model.height, 0.4))
        if graph is not model.graph:
            self._tiers.append(_Tier(onnx_network(graph), model.height, model.height, 0.8))
        self._full = Reader(model)

    def __call__(self, crop: Pixels) -> Prediction:
        for tier in self._tiers:
            best = (chances := _chances(tier, crop)).argmax(axis=1)
            if _rival(chances, best) < tier.doubt:
                return decode_line(chances, self._classes, best)
        return self._full(crop)

    def glance(self, crop: Pixels) -> Prediction:
        """The cheapest reading, doubtful or not."""
        return decode_line(_chances(self._tiers[0], crop), self._classes) if self._tiers else self._full(crop)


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
