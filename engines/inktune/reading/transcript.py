"""Sharing a page's known text out among its lines.

Each box in reading order takes the next few words, or none, and words may be passed over. The cheapest such
sharing wins. So the transcript's line breaks help but need not match the page's, and a reading that has half of
its letters wrong is still enough to hold the place.
"""

import heapq
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Indel

from inktune.imaging import geometry
from inktune.project.edits import Edit, by_hand
from inktune.project.records import Box, Kind, Origin, only
from inktune.translation import tr
from inktune.writing import is_unspaced

# Costs, in characters.
_PASS_A_CHARACTER, _LEAVE_A_CHARACTER, _BREAK_A_LINE, _WRONG_LENGTH = 0.9, 0.75, 2.0, 0.4
_BEAM = 60
_LIKE_ENOUGH = 0.2


class _Word(NamedTuple):
    start: int
    end: int
    plain: str
    line: int


@dataclass(frozen=True)
class Alignment:
    matched: list[tuple[Box, str]]
    unmatched: list[Box]  # lines for which the transcript has nothing
    unplaced: list[str]  # passages for which the page has no line

    def edit(self, keep_pasted: bool = False) -> Edit:
        """The matches as suggestions. What a person typed or confirmed only helped to hold the place."""
        fillable = (Origin.MODEL,) if keep_pasted else (Origin.MODEL, Origin.PASTED)
        pairs = [
            (box, by_hand(box, text=text, origin=Origin.PASTED, score=_likeness(box.text, text), doubts=()))
            for box, text in self.matched
            if not box.confirmed and (box.origin in fillable or not box.text)
        ]
        return Edit(tr("Paste a transcript"), tuple(pairs))


def align_transcript(boxes: Sequence[Box], transcript: str) -> Alignment:
    """`boxes` are in reading order, and hold whatever a model made of them. Only lines of text take part."""
    boxes = only(Kind.TEXT, boxes)
    words = list(_words(transcript))
    matched, unmatched, placed = [], [], set[int]()
    for box, (start, end) in zip(boxes, _cheapest_spans(boxes, words), strict=True):
        text = _passage(transcript, words[start:end])
        if text and (len(box.text) < 6 or _likeness(box.text, text) >= _LIKE_ENOUGH):
            matched.append((box, text))
            placed.update(range(start, end))
        else:
            unmatched.append(box)
    runs = groupby(range(len(words)), key=lambda index: (index in placed, words[index].line))
    unplaced = [_passage(transcript, [words[i] for i in run]) for (is_placed, _), run in runs if not is_placed]
    return Alignment(matched, unmatched, unplaced)


def _plain(text: str) -> str:
    return "".join(text.lower().split())


def _likeness(reading: str, text: str) -> float:
    return round(Indel.normalized_similarity(_plain(reading), _plain(text)), 3)


def _words(transcript: str) -> Iterator[_Word]:
    line, start = 0, None
    for index, character in enumerate(transcript + "\n"):
        if start is not None and (character.isspace() or is_unspaced(character) or is_unspaced(transcript[start])):
            yield _Word(start, index, transcript[start:index].lower(), line)
            start = None
        if start is None and not character.isspace():
            start = index
        line += character == "\n"


def _passage(transcript: str, words: Sequence[_Word]) -> str:
    if not words:
        return ""
    first, *others = (line.strip() for line in transcript[words[0].start : words[-1].end].splitlines() if line.strip())
    return first + "".join(line if is_unspaced(line[0]) else f" {line}" for line in others)


def _expected_lengths(boxes: Sequence[Box]) -> list[float]:
    """How many characters each box has room for, going by its length on the page."""
    lengths = [geometry.reading_size(box.points, box.angle)[0] for box in boxes]
    densities = [
        len(_plain(box.text)) / length for box, length in zip(boxes, lengths, strict=True) if len(box.text) > 5
    ]
    density = statistics.median(densities) if densities else 0.05
    return [
        (len(_plain(box.text)) + length * density) / 2 if box.text else length * density
        for box, length in zip(boxes, lengths, strict=True)
    ]


def _cheapest_spans(boxes: Sequence[Box], words: Sequence[_Word]) -> list[tuple[int, int]]:
    offsets = [0]
    for word in words:
        offsets.append(offsets[-1] + len(word.plain))
    joined = "".join(word.plain for word in words)
    breaks = [True, *(words[i - 1].line != words[i].line for i in range(1, len(words))), True]
    # Where the transcript's lines are no longer than the page's, they are probably the page's own.
    by_line = bool(words) and len({word.line for word in words}) >= len(boxes) / 3

    # A state is a place in the transcript. Its cost counts what lies ahead as passed over, so that states
    # compare fairly, and passing over words is free.
    costs, steps = {0: 0.0}, []
    for box, expected in zip(boxes, _expected_lengths(boxes), strict=True):
        reading = _plain(box.text)
        reached = {place: (cost + _LEAVE_A_CHARACTER * len(reading), place, place) for place, cost in costs.items()}
        for start, cost, source in _starts(costs, breaks, len(words)):
            crossed = 0
            for end in range(start + 1, len(words) + 1):
                length = offsets[end] - offsets[start]
                if length > 1.6 * expected + 8:
                    break
                total = cost - _PASS_A_CHARACTER * length + _WRONG_LENGTH * abs(length - expected)
                total += Indel.distance(reading, joined[offsets[start] : offsets[end]]) * 0.8 if reading else 0
                if by_line:
                    total += _BREAK_A_LINE * (2 * crossed + (not breaks[start]) + (not breaks[end]))
                if end not in reached or total < reached[end][0]:
                    reached[end] = (total, source, start)
                crossed += breaks[end]
        kept = dict(heapq.nsmallest(_BEAM, reached.items(), key=lambda item: item[1][0]))
        steps.append(kept)
        costs = {place: step[0] for place, step in kept.items()}
    spans, place = [], min(costs, key=costs.__getitem__)
    for step in reversed(steps):
        _, source, start = step[place]
        spans.append((start, place))
        place = source
    return spans[::-1]


def _starts(costs: dict[int, float], breaks: Sequence[bool], words: int) -> Iterator[tuple[int, float, int]]:
    """Where the next box may start, at what cost, and from which state: near one, or at a later line."""
    source = first = min(costs)
    last = max(costs)
    for start in range(first, min(words, last + 600)):
        if costs.get(start, float("inf")) <= costs[source]:
            source = start
        if start <= last + 40 or breaks[start]:
            yield start, costs[source], source
