"""One sequence of tokens for each formula, however it was typed. The convention is that of CROHME's captions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from inktune.latex.symbols import split
from inktune.translation import term, tr, translated

MAX_DEPTH = 60
_PASSES = 8
_ACCENTS = "hat bar vec dot ddot tilde check breve acute grave overline underline overrightarrow overleftarrow"
_WRAPPERS = "sqrt mathbb mathcal mathfrak mathscr boxed cancel overbrace underbrace pmod substack xrightarrow"
_ARGUMENTS = {f"\\{name}": 1 for name in f"{_ACCENTS} {_WRAPPERS}".split()}
_ARGUMENTS |= dict.fromkeys((r"\frac", r"\binom", r"\overset", r"\underset", r"\stackrel"), 2)
_INFIXES = {r"\over": r"\frac", r"\choose": r"\binom"}
_SCRIPTS = {"_": term("subscript"), "^": term("superscript")}  # in the order in which they are written
_OUT_OF_PLACE = {
    "": tr("A { or a root's [ is never closed."),
    "}": tr("A } closes nothing."),
    "\\": tr("The formula ends in a backslash."),
}
_COMMAND = re.compile(r"\\[A-Za-z]+")


def tokenise(typed: str) -> list[str]:
    r"""`x^2+\frac12` gives `x ^ { 2 } + \frac { 1 } { 2 }`. What is malformed is only split."""
    tokens = split(typed)
    for _ in range(_PASSES):  # dropped braces can bring together what then has a shorter spelling
        try:
            tidied = _Parser(tokens).formula()
        except _Malformed:
            break
        if tidied == tokens:
            break
        tokens = split(" ".join(tidied))
    return tokens


def objection(typed: str) -> str:
    """What is wrong with the formula, or nothing."""
    try:
        _Parser(split(typed)).formula()
    except _Malformed as error:
        return str(error)
    return ""


def written(tokens: Sequence[str]) -> str:
    """Every token, with spaces only where a command would run into what follows it."""
    pairs = zip_longest(tokens, tokens[1:], fillvalue="")
    return "".join(f"{token} " if _runs_into(token, after) else token for token, after in pairs)


def _runs_into(token: str, after: str) -> bool:
    if after == "{":
        return token.startswith((r"\begin", r"\end"))
    return after[:1].isalnum() and bool(_COMMAND.fullmatch(token))


class _Malformed(Exception):
    pass


@dataclass(slots=True)
class _Atom:
    base: list[str]
    scripts: dict[str, list[str]] = field(default_factory=dict)


def _flat(row: list[_Atom]) -> list[str]:
    tokens: list[str] = []
    for atom in row:
        tokens += atom.base
        for sign in _SCRIPTS:
            if sign in atom.scripts:
                tokens += [sign, *_braced(atom.scripts[sign])]
    return tokens


def _braced(tokens: list[str]) -> list[str]:
    return ["{", *tokens, "}"]


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self._left = ["", *reversed(tokens)]  # the next token is the last, and an empty one ends the formula

    def formula(self) -> list[str]:
        return _flat(self._row("", 0))

    def _row(self, closing: str, depth: int) -> list[_Atom]:
        row: list[_Atom] = []
        while (token := self._left[-1]) != closing:
            if token in _INFIXES:
                self._left.pop()
                above, below = _flat(row), _flat(self._row(closing, _deeper(depth)))
                return [_Atom([_INFIXES[token], *_braced(above), *_braced(below)])]
            row += self._scripted(depth)
        self._left.pop()
        return row

    def _scripted(self, depth: int) -> list[_Atom]:
        """A symbol or a group with its scripts. A group keeps its braces only if the scripts need them."""
        first = self._left[-1]
        row = [_Atom([])] if first in _SCRIPTS else self._item(depth)
        scripts = self._scripts(depth, primes=first != "'")
        if not scripts:
            return row
        if not row or scripts.keys() & row[-1].scripts.keys():
            return [_Atom(_braced(_flat(row)), scripts)]
        row[-1].scripts |= scripts
        return row

    def _scripts(self, depth: int, primes: bool) -> dict[str, list[str]]:
        scripts: dict[str, list[str]] = {}
        ticks: list[str] = []
        while self._left[-1] in _SCRIPTS or (primes and self._left[-1] == "'"):
            sign = self._left.pop()
            if sign == "'":
                (scripts.get("^") or ticks).append(r"\prime")
            elif sign in scripts:
                raise _Malformed(
                    tr("A symbol has two {scripts}s. Group them with braces.", scripts=translated(_SCRIPTS[sign]))
                )
            else:
                scripts[sign] = self._argument(sign, depth)
        if ticks:
            scripts["^"] = ticks + scripts.get("^", [])
        return scripts

    def _item(self, depth: int) -> list[_Atom]:
        token = self._left.pop()
        if token == "{":
            return self._row("}", _deeper(depth))
        if token in _OUT_OF_PLACE:
            raise _Malformed(_OUT_OF_PLACE[token])
        base = [token]
        if token == r"\sqrt" and self._left[-1] == "[":
            self._left.pop()
            if index := _flat(self._row("]", _deeper(depth))):
                base += ["[", *(_braced(index) if "]" in index else index), "]"]
        for _ in range(_ARGUMENTS.get(token, 0)):
            base += _braced(self._argument(token, depth))
        return [_Atom(base)]

    def _argument(self, owner: str, depth: int) -> list[str]:
        token = self._left[-1]
        absent = token in ("", "}") or token in _SCRIPTS or token in _INFIXES
        tokens = [] if absent else _flat(self._item(depth if token == "{" else _deeper(depth)))
        if not tokens:
            raise _Malformed(tr("{owner} lacks an argument.", owner=owner))
        return tokens


def _deeper(depth: int) -> int:
    if depth >= MAX_DEPTH:
        raise _Malformed(tr("The formula is nested more than {max_depth} deep.", max_depth=MAX_DEPTH))
    return depth + 1
