"""How far one formula is from another, in tokens."""

from difflib import SequenceMatcher
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from inktune.evaluation.metrics import ratio
from inktune.evaluation.scoring import Leniency, Pieces
from inktune.latex.tokens import tokenise


def units(latex: str, _: Leniency | None = None) -> list[str]:
    """Case always counts in a formula, and spaces never do."""
    return tokenise(latex)


def formula_tally(truth: str, reading: str) -> tuple[float, ...]:
    wanted, found = units(truth), units(reading)
    errors = Levenshtein.distance(wanted, found)
    matched = sum(each.size for each in SequenceMatcher(None, wanted, found, autojunk=False).get_matching_blocks())
    return errors, not errors, errors <= 1, errors <= 2, matched / max(len(wanted), 1), 1


def scores_of_formulas(tally: NDArray[Any]) -> dict[str, NDArray[Any]]:
    _, *counts, formulas = tally
    names = ("exprate", "exprate_1", "exprate_2", "wordrate")
    return {name: ratio(np.asarray(each), formulas) for name, each in zip(names, counts, strict=True)}


def marked_tokens(truth: str, reading: str) -> Pieces:
    found = units(reading)
    steps = Levenshtein.opcodes(units(truth), found)
    return [("".join(f"{each} " for each in found[s.dest_start : s.dest_end]), s.tag != "equal") for s in steps]
