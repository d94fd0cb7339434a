"""Patterns for codes, such as AA-9999: checking text against one, and making text that fits."""

import string
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numpy.random import Generator

CLASSES = {"9": string.digits, "A": string.ascii_uppercase, "a": string.ascii_lowercase}
CLASSES["X"] = CLASSES["9"] + CLASSES["A"]
_MOST_REPEATS = 6

Slot = tuple[str, bool]  # the characters that fit, and whether more may follow


@lru_cache(maxsize=64)
def alternatives(pattern: str) -> list[list[Slot]]:
    found: list[list[Slot]] = [[]]
    rest: Iterator[str] = iter(pattern)
    for character in rest:
        slots = found[-1]
        if character == "|":
            found.append([])
        elif character == "+" and slots:
            slots[-1] = (slots[-1][0], True)
        else:
            slots.append((next(rest, "\\") if character == "\\" else CLASSES.get(character, character), False))
    return found


def matches(slots: Sequence[Slot], text: str) -> bool:
    """Follows every possibility at once, so that no pattern can take long, as a regular expression might."""
    taken = {0}
    for character in text:
        stay = {n for n in taken if n and slots[n - 1][1] and character in slots[n - 1][0]}
        taken = stay | {n + 1 for n in taken if n < len(slots) and character in slots[n][0]}
    return len(slots) in taken


def filled(slots: Sequence[Slot], random: "Generator") -> str:
    repeated = (slot for slot, more in slots for _ in range(random.integers(1, _MOST_REPEATS + 1) if more else 1))
    return "".join(slot[random.integers(len(slot))] for slot in repeated)
