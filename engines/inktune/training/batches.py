"""Dealing samples into batches."""

from collections.abc import Sequence

import numpy as np


def batches_of_like_size(sizes: Sequence[float], each: int | None, random: np.random.Generator) -> list[Sequence[int]]:
    """One pass, in random order. Samples of like size go together, since a shard is padded to its largest."""
    order, each = np.argsort(np.multiply(sizes, random.uniform(0.92, 1.08, len(sizes)))).tolist(), each or 1
    return [order[start : start + each] for start in random.permutation(range(0, len(order), each))]


def batches_of_like_shape(
    shapes: Sequence[Sequence[int]], each: int | None, random: np.random.Generator
) -> list[Sequence[int]]:
    """By height first, and then by width."""
    heights, widths = np.transpose(shapes)
    bands = np.floor(np.log(heights) / np.log(1.4) + random.random())
    return batches_of_like_size(widths * 1000.0**bands, each, random)
