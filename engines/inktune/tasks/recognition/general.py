"""General text on which the verdict looks for forgetting."""

from collections.abc import Iterator

import numpy as np

from inktune.imaging.decode import Pixels
from inktune.imaging.synthesise import GeneralText
from inktune.models.model import Model
from inktune.tasks.recognition.advice import GENERAL_LINES


def general_lines(base: Model) -> Iterator[tuple[Pixels, str]]:
    """Always the same, and from words that replay never draws."""
    text, random = GeneralText(base.alphabet, held_out=True), np.random.default_rng(5)
    return (text.picture(base.height, random) for _ in range(GENERAL_LINES))
