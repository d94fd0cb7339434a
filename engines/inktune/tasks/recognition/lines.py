"""Lines as the trainable part of the network takes them, cached on disk."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from inktune.imaging.decode import Pixels
from inktune.models.graph import Array
from inktune.models.reader import COLUMNS_PER_FRAME, MIN_WIDTH, to_input
from inktune.models.runtime import Network
from inktune.training.array_cache import ArrayCache

_MOST_FEATURE_BYTES = 8 << 30  # past this, lines are kept as pictures and their features computed anew


class Line(NamedTuple):
    key: int
    frames: int


class LineCache:
    """With a frozen backbone, its features are computed once. Without one, the pictures are kept. Thread-safe."""

    def __init__(self, backbone: Network | None, height: int) -> None:
        self._backbone = backbone
        self._arrays = ArrayCache()
        # What one frame of PaddleOCR's grey padding looks like at this point of the network.
        blank = np.zeros((1, 3, height, MIN_WIDTH), np.float32)
        self._padding = (backbone(blank) if backbone else blank)[0].mean(axis=-1, keepdims=True)

    def add(self, picture: Pixels, exact: bool = False) -> Line:
        """Features are rounded to half precision, unless they must be `exact`."""
        batch = to_input(picture)
        frames = batch.shape[-1] // COLUMNS_PER_FRAME
        if self._backbone and self._arrays.size < _MOST_FEATURE_BYTES:
            return Line(self._arrays.add(self._backbone(batch)[0].astype(np.float32 if exact else np.float16)), frames)
        return Line(self._arrays.add(picture), frames)

    def batch(self, lines: Sequence[Line]) -> Array:
        """Padded on the right to the widest."""
        inputs = [self._input(line) for line in lines]
        batch = np.empty((len(lines), *inputs[0].shape[:-1], max(each.shape[-1] for each in inputs)), np.float32)
        for row, values in zip(batch, inputs, strict=True):
            row[..., : values.shape[-1]], row[..., values.shape[-1] :] = values, self._padding
        return batch

    def _input(self, line: Line) -> Array:
        stored = self._arrays[line.key]
        if stored.dtype != np.uint8:
            return stored
        values: Array = (self._backbone(to_input(stored)) if self._backbone else to_input(stored))[0]
        return values
