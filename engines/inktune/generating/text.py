"""Choosing what the lines say."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from inktune.writing import is_unspaced

_LONGEST_WORD, _UNSPACED_WORD = 40, 3
_AIMED = 0.5  # the share of choices that start from a rare or misread character


def words_of(line: str) -> Iterator[str]:
    """Where a script has no spaces, a few characters at a time. A mark stays with its letter."""
    for word in line.split():
        most, start = _UNSPACED_WORD if is_unspaced(max(word)) else _LONGEST_WORD, 0
        for end in range(most, len(word)):
            within_latin = word[end - 1 : end + 1].isascii() and end - start < _LONGEST_WORD
            if end - start >= most and not (within_latin or is_mark(word[end])):
                yield word[start:end]
                start = end
        yield word[start:]


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def joined(line: str, word: str) -> str:
    return line + word if not line or is_unspaced(line[-1]) or is_unspaced(word[0]) else f"{line} {word}"


def without_punctuation(lines: Iterable[str], unwanted: Iterable[str]) -> list[str]:
    """So that a comma which cannot be drawn does not cost the word before it."""
    signs = re.escape("".join(each for each in unwanted if unicodedata.category(each).startswith("P")))
    at_the_ends = re.compile(rf"(?<!\S)[{signs}]+|[{signs}]+(?!\S)" if signs else "$^")
    return [at_the_ends.sub("", line) for line in lines]


def wrapped(line: str, length: int, can_write: Callable[[str], bool]) -> Iterator[str]:
    """A short line stays as it is. Words that cannot be written are left out."""
    if len(line) <= length and can_write(line):
        yield line
        return
    row = ""
    for word in filter(can_write, words_of(line)):
        if row and (len(longer := joined(row, word)) > length or not can_write(longer)):
            yield row
            row = ""
        row = joined(row, word)
    yield row


class Pieces:
    """Words or whole lines, chosen so that those with rare and often misread characters come up more often."""

    def __init__(self, pieces: Sequence[str], uses: Counter[str], misread: Counter[str]) -> None:
        self._pieces = pieces
        self._having: dict[str, list[str]] = defaultdict(list)
        for piece in pieces:
            for character in dict.fromkeys(piece.replace(" ", "")):
                self._having[character].append(piece)
        self._characters = list(self._having)
        rarity = np.array([1 / np.sqrt(1 + uses[each]) for each in self._characters])
        # A common character is misread more often for being common, which is partly taken out.
        trouble = rarity * [misread[each] for each in self._characters]
        self._need = np.cumsum(rarity / rarity.sum() + trouble / (trouble.sum() or 1))

    def pick(self, random: np.random.Generator) -> str:
        among = self._pieces
        if random.random() < _AIMED:
            among = self._having[self._characters[np.searchsorted(self._need, random.random() * self._need[-1])]]
        return among[int(random.integers(len(among)))]

    def line(self, length: int, can_write: Callable[[str], bool], random: np.random.Generator) -> str:
        """Of about so many characters, or one piece."""
        line = self.pick(random)
        for _ in range(length):
            longer = joined(line, self.pick(random))
            if len(line) + len(longer) >= 2 * length:
                break
            line = longer if can_write(longer) else line
        return line
