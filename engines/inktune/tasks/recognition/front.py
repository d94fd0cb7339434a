"""The frozen front of the network: from a line's picture to what the trainable part takes."""

from collections.abc import Callable, Hashable, Sequence

import numpy as np

from inktune.imaging.decode import Pixels
from inktune.models.graph import Array
from inktune.models.reader import COLUMNS_PER_FRAME, MIN_WIDTH, to_input
from inktune.tasks.recognition.anatomy import Anatomy
from inktune.training.array_cache import ArrayCache
from inktune.training.device import Device

_MOST_BYTES = 8 << 30  # past this, or half the free disk, what is not kept is made anew each time


class Front:
    """An *item* is a line's features if the whole backbone is frozen, and else its picture. Thread-safe."""

    def __init__(self, anatomy: Anatomy, stages: int, device: Device) -> None:
        """`stages` of the backbone learn."""
        self._anatomy, self._whole = anatomy, not stages
        self.end = anatomy.start_of_last(stages) if stages else anatomy.features
        section = anatomy.section(anatomy.picture, self.end if stages else anatomy.feature_map)
        self._network = device.network(section) if section.graph.node else lambda batch: batch
        self._arrays, self._keys = ArrayCache(), dict[Hashable, int]()
        # What one frame of PaddleOCR's grey padding looks like in an item.
        blank = np.zeros((1, 3, anatomy.model.height, MIN_WIDTH), np.float32)
        self._padding = anatomy.pool(self._network(blank))[0].mean(axis=-1, keepdims=True) if self._whole else 0

    def item(self, picture: Pixels, exact: bool = False) -> Array:
        """Features are rounded to half precision, unless they must be `exact`."""
        if not self._whole:
            return picture
        features: Array = self._anatomy.pool(self._network(to_input(picture)))[0]
        return features if exact else features.astype(np.float16)

    def kept(self, name: Hashable, make: Callable[[], Array]) -> Array:
        if name in self._keys:
            return self._arrays[self._keys[name]]
        made = make()
        if self._arrays.size + made.nbytes < min(_MOST_BYTES, self._arrays.room()):
            self._keys[name] = self._arrays.add(made)
        return made

    def batch(self, items: Sequence[Array], spare_frames: int = 0) -> Array:
        """Padded on the right to the widest, and then some."""
        inputs = items if self._whole else [to_input(picture)[0] for picture in items]
        width = max(each.shape[-1] for each in inputs) + spare_frames * (1 if self._whole else COLUMNS_PER_FRAME)
        batch = np.empty((len(inputs), *inputs[0].shape[:-1], width), np.float32)
        for row, values in zip(batch, inputs, strict=True):
            row[..., : values.shape[-1]], row[..., values.shape[-1] :] = values, self._padding
        return batch if self._whole else self._network(batch)
