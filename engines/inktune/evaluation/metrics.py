"""How far a reading is from the truth."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from inktune.evaluation.scoring import STRICT, Leniency, Pieces
from inktune.project.records import as_line


def _cased(text: str, leniency: Leniency) -> str:
    """As long as the line itself, which `lower` alone would not be for İ."""
    return as_line(text).replace("İ", "i").lower() if leniency.ignore_case else as_line(text)


def comparable(text: str, leniency: Leniency) -> str:
    return _cased(text, leniency).replace(" ", "") if leniency.ignore_spaces else _cased(text, leniency)


def text_tally(truth: str, reading: str, leniency: Leniency = STRICT) -> tuple[float, ...]:
    words, read_words = _cased(truth, leniency).split(), _cased(reading, leniency).split()
    space = "" if leniency.ignore_spaces else " "
    truth, reading = space.join(words), space.join(read_words)
    errors = Levenshtein.distance(truth, reading)
    similarity = 1 - errors / max(len(truth), len(reading), 1)
    return errors, len(truth), Levenshtein.distance(words, read_words), len(words), not errors, similarity, 1


def scores_of_text(tally: NDArray[Any]) -> dict[str, NDArray[Any]]:
    errors, characters, word_errors, words, exact, similarity, lines = tally
    return {
        "cer": ratio(errors, characters),
        "wer": ratio(word_errors, words),
        "accuracy": ratio(exact, lines),
        "similarity": ratio(similarity, lines),
    }


def ratio(part: NDArray[Any], whole: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(part / np.maximum(whole, 1))


def text_scores(pairs: Sequence[tuple[str, str]], leniency: Leniency = STRICT) -> dict[str, float]:
    """Of truths with their readings."""
    total = sum((np.array(text_tally(*pair, leniency)) for pair in pairs), np.zeros(7))
    return {name: float(value) for name, value in scores_of_text(total).items()}


def marked(truth: str, reading: str, leniency: Leniency = STRICT) -> Pieces:
    shown = as_line(reading)
    places = [i for i, each in enumerate(shown) if each != " " or not leniency.ignore_spaces] + [len(shown)]
    steps = Levenshtein.opcodes(comparable(truth, leniency), comparable(reading, leniency))
    return [(shown[places[step.dest_start] : places[step.dest_end]], step.tag != "equal") for step in steps]


def slips(truth: Sequence[str], reading: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each error, as the true unit and the one that was read. Either may be empty."""
    for step in Levenshtein.editops(truth, reading):
        yield (
            "" if step.tag == "insert" else truth[step.src_pos],
            "" if step.tag == "delete" else reading[step.dest_pos],
        )
