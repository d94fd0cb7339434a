"""Characters in the hand of a few pictures, ready to be set on a line."""

from collections.abc import Sequence

import numpy as np

from inktune.errors import InktuneError
from inktune.imaging.decode import Pixels
from inktune.imaging.strokes import Stroke, Strokes
from inktune.models.model import Model
from inktune.tasks.synthesis.pictures import Glyph, glyph, has_glyph, of_crop
from inktune.tasks.synthesis.scribe import REFERENCES, Scribe
from inktune.translation import tr

_FLAT = 0.4  # a glyph that is less high than so much of its width is sized by its width
_WIDEST = 1.2  # ems


class Hand:
    """`references` are pictures of single characters, of any size and polarity. Thread-safe."""

    def __init__(self, model: Model, references: Sequence[Pixels]) -> None:
        self._scribe, self._learnt = Scribe(model), frozenset(model.alphabet)
        cleaned = (of_crop(each, self._scribe.layout.side) for each in references if each.size)
        self._references = [each for each in cleaned if each is not None]
        if not self._references:
            raise InktuneError(tr("No picture of the hand shows any ink. Box or draw at least one character."))

    def can_write(self, character: str) -> bool:
        """It attempts any glyph, but only those that it has learnt are fit to stand under a label."""
        return (character in self._learnt or not self._learnt) and has_glyph(character)

    def write(self, characters: Sequence[str], random: np.random.Generator) -> list[list[Stroke]]:
        """Each character's strokes in ems, with its left edge at x = 0, the baseline at y = 0, and y downwards."""
        if lacking := sorted({each for each in characters if not self.can_write(each)}):
            raise InktuneError(
                tr(
                    "This model has not learnt to write {lacking}. Use a font for those.",
                    lacking=" ".join(lacking[:20]),
                )
            )
        shown = [self._references[index] for index in random.permutation(len(self._references))[:REFERENCES]]
        paths = self._scribe.write(characters, shown, random)
        glyphs = (glyph(each, self._scribe.layout.side) for each in characters)
        return [_placed(path, printed) for path, printed in zip(paths, glyphs, strict=True)]


def _placed(strokes: Strokes, printed: Glyph) -> list[Stroke]:
    """Training keeps a character's shape alone, so its size and height come from the printed glyph."""
    points, height = np.concatenate(strokes), printed.bottom - printed.top
    (left, top), (across, down) = points.min(axis=0), np.ptp(points, axis=0).clip(min=1e-3)
    scale = printed.width / across if height < _FLAT * printed.width else height / down
    scale = min(scale, _WIDEST / max(across, down))
    return [(each - (left, top + down / 2)) * scale + (0, printed.top + height / 2) for each in strokes]
