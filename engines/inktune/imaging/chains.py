"""Marks chained into words, and words into lines. Chains are painted, so the work grows no faster than the page."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.imaging.marks import Boxes

Groups = NDArray[np.intp]  # for each box, the number of its group

_LOWEST_LETTER = 8  # pixels; the other lengths are in heights of a letter or a word
_LETTER_GAP, _WORD_GAP = 0.8, 1.2
_PITCHES, _WIDEST_SPACE = 1.8, 1.6
_CORE = 0.35  # the middle part of its height, by which a box meets its neighbours
_TOO_TALL, _SMALL_LETTER = 1.9, 0.85
_STOP_GAP, _STOP_HEIGHT = 1.3, 0.6
_CLEARLY_FEWER = 0.6


class Chain(NamedTuple):
    bounds: list[int]
    letters: Boxes


def run_downwards(marks: Boxes) -> bool:
    """Whether marks lie closer above one another than side by side, as on a page that is on its side."""
    letters = marks[(marks[:, 2:] - marks[:, :2]).max(axis=1) >= _LOWEST_LETTER]
    if len(letters) < 10:
        return False
    reach = round(0.25 * np.median((letters[:, 2:] - letters[:, :2]).min(axis=1)) + 1)
    across, down = (_touching(letters + np.multiply(way, reach)).max() + 1 for way in ((-1, 0, 1, 0), (0, -1, 0, 1)))
    return bool(down < _CLEARLY_FEWER * across)


def chains(marks: Boxes) -> list[Chain]:
    """The lines that these marks make, from left to right."""
    if not len(letters := marks[_heights(marks) >= _LOWEST_LETTER]):
        return []
    # A stamp, a punched hole or two letters that touch across lines would make one line of several.
    line_of, _ = _lines(letters, marks)
    usual = np.array([np.sort(each)[len(each) * 2 // 3] for each in _split(_heights(letters), line_of)])
    is_giant = _heights(letters) > _TOO_TALL * np.maximum(usual[line_of], _SMALL_LETTER * tall_letter(letters))
    found: list[Chain] = []
    for alike, stops in ((letters[~is_giant], marks), (letters[is_giant], letters[is_giant])):
        if len(alike):
            line_of, bounds = _lines(alike, stops)
            found += map(Chain, bounds.tolist(), _split(alike, line_of))
    return found


def tall_letter(letters: Boxes) -> float:
    """About the height of a capital."""
    return float(np.quantile(_heights(letters), 0.8))


def _lines(letters: Boxes, marks: Boxes) -> tuple[Groups, Boxes]:
    word_of = _side_by_side(letters, _LETTER_GAP * _heights(letters))
    bare = _merged(letters, word_of)
    # A typewriter's space is as wide as a letter, even between words that have no tall ones.
    pitch = np.median(((bare[:, 2] - bare[:, 0]) / np.bincount(word_of))[word_of])
    space = min(_PITCHES * pitch, _WIDEST_SPACE * tall_letter(letters))
    words, heights = _with_stops(bare, marks), _heights(bare)
    line_of = _side_by_side(words, np.clip(space, _WORD_GAP * heights, 2 * _WORD_GAP * heights))
    return line_of[word_of], _merged(words, line_of)


def _with_stops(words: Boxes, marks: Boxes) -> Boxes:
    """Stops, commas and dashes lengthen the words on both sides of them, and so bridge the gap."""
    longer, x, y = words.copy(), *((marks[:, :2] + marks[:, 2:]) // 2).T
    for edge, outermost in ((0, np.minimum), (2, np.maximum)):
        owners = np.full(marks.max(axis=0)[:1:-1], -1, np.int32)
        for index in _heights(words).argsort().tolist():
            _, top, _, bottom = words[index]
            start, end = sorted(words[index, edge] + (0, (edge - 1) * round(_STOP_GAP * (bottom - top))))
            owners[top : bottom + (bottom - top) // 8 + 1, max(0, start) : end] = index
        owner = owners[y, x]
        room = _heights(words)[owner]
        is_stop = (owner >= 0) & (marks[:, 2] - marks[:, 0] <= room) & (_heights(marks) <= _STOP_HEIGHT * room)
        outermost.at(longer[:, edge], owner[is_stop], marks[is_stop, edge])
    return longer


def _side_by_side(boxes: Boxes, gaps: NDArray[Any]) -> Groups:
    rims = _heights(boxes) * (1 - _CORE) / 2
    return _touching(boxes + np.column_stack([-gaps / 2, rims, gaps / 2, -rims]).round().astype(np.int64))


def _touching(boxes: Boxes) -> Groups:
    boxes = boxes.clip(0)
    canvas = np.zeros(boxes.max(axis=0)[:1:-1], np.uint8)
    for left, top, right, bottom in boxes.tolist():
        canvas[top:bottom, left:right] = 1
    return cv2.connectedComponents(canvas, connectivity=4)[1][boxes[:, 1], boxes[:, 0]].astype(np.intp) - 1


def _merged(boxes: Boxes, groups: Groups) -> Boxes:
    return np.array([(*each[:, :2].min(axis=0), *each[:, 2:].max(axis=0)) for each in _split(boxes, groups)])


def _split(values: Boxes, groups: Groups) -> list[Boxes]:
    return np.split(values[groups.argsort()], np.bincount(groups).cumsum()[:-1])


def _heights(boxes: Boxes) -> Boxes:
    return boxes[:, 3] - boxes[:, 1]
