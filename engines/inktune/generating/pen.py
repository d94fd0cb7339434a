"""What fonts and a hand have in common."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from inktune.imaging.decode import Pixels

EM = 64  # pixels, at which ink is first drawn
STEMS = "HINELFhilmnuדוהןاللНПШ中川日1"  # characters whose upright strokes show a slant


class Writing(NamedTuple):
    ink: Pixels  # white on black, with no margin
    slant: float  # its font's or hand's own
    strokes: Sequence[NDArray[Any]] = ()  # pen paths, in em


class Pen(Protocol):
    def objection(self, character: str) -> str:
        """Why it cannot be drawn, if it cannot."""

    def can_write(self, text: str) -> bool: ...

    def write(self, texts: Sequence[str], random: np.random.Generator) -> Iterator[Writing | None]:
        """None for a text in which a character came out empty."""
