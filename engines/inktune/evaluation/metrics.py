"""How far a reading is from the truth. Spaces and case count, unless case is told not to."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from inktune.project.records import as_line


def _comparable(text: str, ignore_case: bool) -> str:
    return as_line(text).lower() if ignore_case else as_line(text)


def text_errors(truth: str, reading: str, ignore_case: bool = False) -> int:
    return Levenshtein.distance(_comparable(truth, ignore_case), _comparable(reading, ignore_case))


def text_scores(pairs: Sequence[tuple[str, str]], ignore_case: bool = False) -> dict[str, float]:
    """Character and word error rates over all the text, and the share of exact lines."""
    lines = [(_comparable(truth, ignore_case), _comparable(reading, ignore_case)) for truth, reading in pairs]
    words = [(truth.split(), reading.split()) for truth, reading in lines]
    return {
        "cer": _error_rate(lines),
        "wer": _error_rate(words),
        "accuracy": sum(truth == reading for truth, reading in lines) / max(len(lines), 1),
    }


def _error_rate(pairs: Sequence[tuple[Sequence[str], Sequence[str]]]) -> float:
    errors = sum(Levenshtein.distance(truth, reading) for truth, reading in pairs)
    return errors / max(sum(len(truth) for truth, _ in pairs), 1)


def marked(truth: str, reading: str, ignore_case: bool = False) -> list[tuple[str, bool]]:
    """A reading in pieces, each with whether it is wrong. An empty wrong piece is where something is missing."""
    shown = as_line(reading)
    compared = _comparable(reading, ignore_case)
    steps = Levenshtein.opcodes(_comparable(truth, ignore_case), compared if len(compared) == len(shown) else shown)
    return [(shown[step.dest_start : step.dest_end], step.tag != "equal") for step in steps]
