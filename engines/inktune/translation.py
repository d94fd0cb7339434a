"""The language of what a user reads. docs/languages.md says how to keep the translations up to date.

English is written in the source, and other languages come from Qt Linguist files.
"""

import os
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from typing import TypeVar

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "zh_CN": "简体中文"}
LANGUAGE_VARIABLE = "INKTUNE_LANGUAGE"  # workers inherit it
MESSAGES, TERMS, COUNTS = "Messages", "Terms", "Counts"  # the contexts in a translation file

Said = TypeVar("Said")
_insists_on_english = ContextVar("insists_on_english", default=False)


def language() -> str:
    return ENGLISH if _insists_on_english.get() else _language_of_process()


def tr(source: str, meaning: str = "", /, **values: object) -> str:
    """A message in the user's language. `source` is always a literal, and what varies goes in `values`.

    `meaning` tells apart two messages that are the same in English.
    """
    template = look_up(MESSAGES, source, meaning) or source
    return template.format_map(values) if values else template


def term(english: str) -> str:
    """Marks a word that is stored or compared, and so stays English until it is shown with `translated`."""
    return english


def translated(english: str) -> str:
    return look_up(TERMS, english) or english


def spellings(english: str) -> set[str]:
    """A term in every language, for reading back a file that a user of another language wrote."""
    return {_translations(each).get((TERMS, english, ""), english) for each in LANGUAGES}


def in_english(say: Callable[[], Said]) -> Said:
    """For files that are read by other programs or elsewhere."""
    token = _insists_on_english.set(True)
    try:
        return say()
    finally:
        _insists_on_english.reset(token)


def look_up(context: str, source: str, meaning: str = "") -> str | None:
    return _translations(language()).get((context, source, meaning))


@cache
def _language_of_process() -> str:
    """Settled at its first use, since modules keep messages in constants."""
    wanted = os.environ.get(LANGUAGE_VARIABLE, "")
    return wanted if wanted in LANGUAGES else ENGLISH


@cache
def _translations(code: str) -> dict[tuple[str, str, str], str]:
    if code == ENGLISH:
        return {}
    from importlib import resources  # late, so that English costs nothing
    from xml.etree import ElementTree

    root = ElementTree.fromstring((resources.files("inktune_resources") / "translations" / f"{code}.ts").read_bytes())
    return {
        (name, message.findtext("source", ""), message.findtext("comment", "")): found.text
        for context in root
        for name in [context.findtext("name", "")]
        for message in context.findall("message")
        for found in message.findall("translation")
        if found.text and not found.get("type")  # else it is unfinished or obsolete
    }
