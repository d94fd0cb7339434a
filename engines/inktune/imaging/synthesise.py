"""Generated lines of general text."""

import string
from collections.abc import Callable, Collection, Sequence
from functools import cache
from importlib import resources
from typing import TypeVar

import numpy as np

from inktune.imaging import fonts
from inktune.imaging.augment import cluttered, worn
from inktune.imaging.decode import Pixels
from inktune.imaging.printing import render_line
from inktune.patterns import alternatives, filled

Choice = TypeVar("Choice")

_PATTERNS = (
    "9.99", "99.99", "999.99", "9,999.99", "0.00", "$99.99", "€9,99", "£99", "9", "99", "1", "99%", "(99)", "-9.99",
    "99/99/2099", "2099-99-99", "99:99", "99:99:99", "99-9999 9999", "+99 999 9999", "#99999", "9999999999", "9 x 9.99",
    "A9", "AA-9999", "AAA", "A.A.", "AA99A9", "(999999-A)", "No.99,", "999a", "9.9aa", "aaaa@aaa.com", "www.aaaaa.org",
    "*", "=", "&", "-", ":", "@", "[9]", "A/A",
)  # fmt: skip
_CASINGS: Sequence[Callable[[str], str]] = (str.upper, str.upper, str.title, str, str)


@cache
def word_lists() -> dict[str, list[str]]:
    """Everyday words by language."""
    text = resources.files("inktune_resources").joinpath("words.txt").read_text("utf-8")
    sections = (section.split() for section in text.split("\n# ")[1:])
    return {words[0]: words[1:] for words in sections}


def _pick(choices: Sequence[Choice], random: np.random.Generator) -> Choice:
    return choices[int(random.integers(len(choices)))]


def _encoded_between(encoding: str, first_row: int, last_row: int) -> str:
    """National character sets keep their commonest characters in a block of rows."""
    codes = (bytes((row, cell)) for row in range(first_row, last_row + 1) for cell in range(0xA1, 0xFF))
    return "".join(code.decode(encoding, "ignore") for code in codes)


class GeneralText:
    """Short lines in those scripts that an alphabet covers."""

    def __init__(self, alphabet: Collection[str], held_out: bool = False) -> None:
        """A fifth of the words is `held_out`, for checking."""
        known = set(alphabet)
        self._held_out = held_out
        lists = ([word for word in words if known.issuperset(word)] for words in word_lists().values())
        self._languages = [
            [word for i, word in enumerate(words) if (i % 5 == 0) == held_out] for words in lists if len(words) > 20
        ]
        blocks = {
            "simplified": (_encoded_between("gb2312", 0xB0, 0xD7), 5),
            "traditional": (_encoded_between("big5", 0xA4, 0xC5), 1),
            "kana": (_encoded_between("euc_jp", 0xA4, 0xA5), 1),
            "hangul": (_encoded_between("euc_kr", 0xB0, 0xC8), 1),
        }
        covered = [([each for each in block if each in known], weight) for block, weight in blocks.values()]
        self._cjk = [block for block, weight in covered if len(block) > 100 for _ in range(weight)]

    def picture(self, height: int, random: np.random.Generator) -> tuple[Pixels, str]:
        """A worn line, and its text."""
        if self._cjk and random.random() < 0.3:
            text, font = self._cjk_text(random), fonts.CJK
        else:
            text = self._words(random)
            font = fonts.for_text(text, random)
        return worn(render_line(text, font, height, random), random), text

    def _cjk_text(self, random: np.random.Generator) -> str:
        block = _pick(self._cjk, random)
        characters = [_pick(block, random) for _ in range(random.integers(3, 9))]
        if random.random() < 0.6:
            extra = _pick("，，。。、：；“”（）？！《》", random) if random.random() < 0.8 else self._code(random)
            characters.insert(int(random.integers(1, len(characters) + 1)), extra)
        return "".join(characters)

    def _words(self, random: np.random.Generator) -> str:
        # The first list is English, which documents in any language are sprinkled with.
        words = _pick(self._languages[: 1 if random.random() < 0.65 else None] or [[]], random)
        casing = _pick(_CASINGS, random)
        length, parts = random.integers(2, 17), list[str]()
        while len(" ".join(parts)) < length:
            if not words or random.random() < 0.3:
                parts.append(self._code(random))
            else:
                ending = _pick(",.:;!?)'-", random) if random.random() < 0.2 else ""
                parts.append(casing(self._word(words, random)) + ending)
        return " ".join(parts)

    def _word(self, words: Sequence[str], random: np.random.Generator) -> str:
        """Half are made of two others' parts, as names and abbreviations might be."""
        first, second = _pick(words, random), _pick(words, random)
        if self._held_out or random.random() < 0.5:
            return first
        return first[: random.integers(1, len(first) + 1)] + second[random.integers(len(second) + 1) :]

    @staticmethod
    def _code(random: np.random.Generator) -> str:
        return filled(alternatives(_pick(_PATTERNS, random))[0], random)


class WholeAlphabet(GeneralText):
    """Lines for a reader that knows nothing yet: every character comes up, in every font, as a scan might hold it."""

    def __init__(self, alphabet: Collection[str], more_fonts: Sequence[str] = ()) -> None:
        super().__init__(alphabet)
        self._fonts = [*fonts.BUNDLED, *more_fonts]
        self._known = {font: fonts.drawable(font) & {*alphabet} | {" "} for font in self._fonts}
        self._all = sorted(set().union(*self._known.values()))

    def picture_of(self, length: int, random: np.random.Generator) -> tuple[Pixels, str]:
        """Of about so many characters. Those that its font lacks are left out of both the picture and the text."""
        font, text = _pick(self._fonts, random), ""
        while len(text) < length + 3:
            text += f" {self._words(random) if random.random() < 0.75 else self._letters(random)}"
        text = " ".join("".join(filter(self._known[font].__contains__, text)).split())[:length].strip()
        if not text:
            return np.full((48, 48, 3), 255, np.uint8), ""
        return worn(cluttered(render_line(text, font, 48, random), random), random), text

    def _letters(self, random: np.random.Generator) -> str:
        """No word, so that the reader does not learn to guess."""
        pool = _pick((self._all, string.ascii_uppercase, string.ascii_lowercase, string.digits + ".,-/:"), random)
        return "".join(_pick(pool, random) for _ in range(random.integers(1, 8)))
