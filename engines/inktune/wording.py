"""How numbers, lists and sentences read in messages."""

from collections.abc import Iterable

from inktune.translation import COUNTS, look_up, tr, translated
from inktune.writing import is_unspaced


def count(number: int, singular: str, plural: str = "") -> str:
    """`singular` is a literal, or was marked with `countable`."""
    if counted := look_up(COUNTS, "{number} " + singular):  # such as with a Chinese measure word
        return counted.format(number=f"{number:,}")
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def countable(singular: str) -> str:
    """Marks a `term` that is also given to `count`."""
    return singular


def plural(noun: str, number: int = 2) -> str:
    """Of a term."""
    return translated(noun) if number == 1 else tr("{noun}s", noun=translated(noun))


def listed(parts: Iterable[str]) -> str:
    return tr(", ").join(parts)


def both(parts: Iterable[str]) -> str:
    return tr(" and ").join(parts)


def sentences(*said: str) -> str:
    """One after the other, less the empty ones. A Chinese full stop brings its own space."""
    return "".join(each if is_unspaced(each[-1]) else f"{each} " for each in said if each).rstrip()


def percent(fraction: float) -> str:
    return f"{fraction:.2%}" if fraction < 0.1 else f"{fraction:.1%}"


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"


def duration(seconds: float) -> str:
    if seconds < 90:
        return tr("{seconds:.0f} s", seconds=max(seconds, 0))
    if seconds < 90 * 60:
        return tr("{minutes:.0f} min", minutes=seconds / 60)
    return tr("{hours:.1f} h", hours=seconds / 3600)
