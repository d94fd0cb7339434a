"""Lines in a writer's hand, set from the single characters that an SDT model writes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from inktune.generating.look import slant_of
from inktune.generating.pen import EM, STEMS, Writing
from inktune.generating.text import is_mark
from inktune.imaging.decode import Pixels
from inktune.imaging.strokes import draw
from inktune.translation import tr
from inktune.writing import is_right_to_left

Strokes = list[NDArray[Any]]

_VERSIONS = 12  # of a character; a model is far too slow to write every one anew
_NIB, _GAP, _SPACE = 0.06, 0.08, 0.5  # in em
_SMALLEST_LETTER, _LARGEST = 0.05, 4.0


class Writer(Protocol):
    def can_write(self, character: str) -> bool: ...

    def write(self, characters: Sequence[str], random: np.random.Generator) -> list[Strokes]: ...


class HandPen:
    def __init__(self, hand: Writer, random: np.random.Generator) -> None:
        self._hand, self._asked = hand, Counter[str]()
        self._versions: dict[str, list[Strokes]] = defaultdict(list)
        self._stock_up(stems := "".join(filter(self.can_write, STEMS)), random)
        strokes = self._set("".join(each for each in stems if self._versions[each]), random)
        self._slant = slant_of(_inked(strokes) > 127) if strokes else 0.0

    def objection(self, character: str) -> str:
        if is_mark(character) or is_right_to_left(character):
            return tr("A hand writes separate characters from left to right, with no combining marks. Use a font.")
        return (
            "" if character == " " or self._hand.can_write(character) else tr("The model has not learnt to write it.")
        )

    def can_write(self, text: str) -> bool:
        return not any(map(self.objection, set(text)))

    def write(self, texts: Sequence[str], random: np.random.Generator) -> Iterator[Writing | None]:
        self._stock_up("".join(texts), random)
        for text in texts:
            if all(self._versions[each] for each in text.replace(" ", "")):
                yield Writing(_inked(strokes := self._set(text, random)), self._slant, strokes)
            else:
                yield None

    def _stock_up(self, text: str, random: np.random.Generator) -> None:
        uses = Counter(text.replace(" ", ""))
        wanted = [each for each, times in uses.items() for _ in range(min(times, _VERSIONS - self._asked[each]))]
        self._asked.update(wanted)
        for character, strokes in zip(wanted, self._hand.write(wanted, random) if wanted else [], strict=True):
            if strokes := [each for each in strokes if len(each)]:
                size = np.ptp(np.vstack(strokes), axis=0).max()
                if _SMALLEST_LETTER * character.isalnum() <= size <= _LARGEST:
                    self._versions[character].append(strokes)

    def _set(self, text: str, random: np.random.Generator) -> Strokes:
        line: Strokes = []
        left = 0.0
        for character in text:
            if character == " ":
                left += _SPACE * random.uniform(0.8, 1.4)
                continue
            versions = self._versions[character]
            scale, rise = random.uniform(0.94, 1.06, 2), random.normal(0, 0.012)
            strokes = [each * scale + (left, rise) for each in versions[random.integers(len(versions))]]
            left = max(each[:, 0].max() for each in strokes) + _GAP * random.uniform(0.6, 1.5)
            line += strokes
        return line


def _inked(strokes: Strokes) -> Pixels:
    points = np.vstack(strokes)
    corner = points.min(axis=0) - _NIB
    width, height = np.ceil((points.max(axis=0) + _NIB - corner) * EM).astype(int)
    ink = np.zeros((height, width), np.uint8)
    draw(ink, [(each - corner) * EM for each in strokes], (255,), round(_NIB * EM))
    return ink
