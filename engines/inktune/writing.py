"""Facts about writing systems."""

import unicodedata


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)


def is_unspaced(character: str) -> bool:
    """Whether its script, like Chinese and Japanese, puts no spaces between words."""
    return unicodedata.east_asian_width(character) in "WF" and not is_hangul(character)


def is_hangul(character: str) -> bool:
    return "가" <= character <= "힣"
