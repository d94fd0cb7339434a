"""Where a model looked, kept small and drawn over its picture."""

import math
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.imaging.crop import resize
from inktune.imaging.decode import Pixels

_CELLS = 900  # of a kept map


def heat_map(tint: NDArray[Any], strength: NDArray[Any], crop: Pixels, place: Sequence[float] = (0, 0, 1, 1)) -> bytes:
    """A PNG over the crop. Both maps run from 0 to 1, at `place`: left, top, width and height, in shares."""
    scale = math.sqrt(_CELLS / math.prod(crop.shape[:2]))
    size = np.clip(np.ceil(np.multiply(crop.shape[1::-1], scale)), 1, _CELLS)
    steps = size * place[2:] / strength.shape[::-1]
    matrix = np.column_stack([np.diag(steps), size * place[:2] + (steps - 1) / 2])
    colours = cv2.applyColorMap((255 * tint.clip(0, 1)).astype(np.uint8), cv2.COLORMAP_TURBO)
    cells = np.dstack([colours, (255 * strength.clip(0, 1)).astype(np.uint8)])
    placed = cv2.warpAffine(cells, matrix, size.astype(int).tolist(), borderMode=cv2.BORDER_REPLICATE)
    return cv2.imencode(".png", placed // 8 * 8)[1].tobytes()


def overlaid(crop: Pixels, kept: bytes) -> Pixels:
    cells = resize(
        np.asarray(cv2.imdecode(np.frombuffer(kept, np.uint8), cv2.IMREAD_UNCHANGED), np.uint8), *crop.shape[1::-1]
    )
    cover = cells[..., 3:] * np.float32(0.55 / 255)
    return np.asarray(crop * (1 - cover) + cells[..., :3] * cover, np.uint8)
