"""The sines by which attention is told where something stands."""

import math

import numpy as np

from inktune.models.graph import Array


def rates_and_phases(width: int) -> tuple[Array, Array]:
    """Sines and cosines in turn, each pair slower than the last."""
    index = np.arange(width)
    return 10_000.0 ** (-2 * (index // 2) / width), index % 2 * math.pi / 2


def sines(places: int, width: int) -> Array:
    rates, phases = rates_and_phases(width)
    return np.asarray(np.sin(np.outer(np.arange(places), rates) + phases))
