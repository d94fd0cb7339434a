"""Measuring how one of the project's lines looks."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.imaging.crop import resize
from inktune.imaging.decode import Pixels
from inktune.writing import is_unspaced

_LOWEST, _HIGHEST, _WIDEST = 16, 96, 4000
_LEAST_CONTRAST = 20
_SLANTS = np.array(sorted(np.linspace(-0.5, 1, 31), key=abs))  # upright wins a tie
_EDGE = 0.2  # of the height; ink that enters there and stays there is a neighbouring line's


class Look(NamedTuple):
    """Lengths are in pixels. Nothing of the line's text is kept."""

    height: int
    middle: float  # of the rows that hold most of the ink
    body: float  # the height of those rows
    margins: tuple[int, int]  # left and right
    advance: float  # for each narrow character
    slant: float  # to the right, for each pixel upwards
    stroke: float
    paper: NDArray[Any]  # a small, smooth picture of it
    grain: float
    ink: NDArray[Any]  # BGR
    faintest: float  # of the strokes, as a share of that ink
    blur: float
    two_tone: bool
    ragged: float  # pixels out of line, for each pixel of outline
    specks: float  # for each pixel
    neighbours: bool  # whether the lines above and below reach in


def look_of(line: Pixels, text: str) -> Look | None:
    """None if it shows no ink."""
    two_tone = len(np.unique(line[..., 1])) == 2 or np.mean((line < 16) | (line > 239)) > 0.98
    height = min(max(len(line), _LOWEST), _HIGHEST)
    if (width := round(line.shape[1] * height / len(line))) > _WIDEST or width < 4:
        return None
    line = resize(line, width, height)
    grey = cv2.cvtColor(line, cv2.COLOR_BGR2GRAY).astype(np.float32)
    marked = grey <= cv2.threshold(grey.astype(np.uint8), 0, 1, cv2.THRESH_OTSU)[0]
    if marked.mean() + np.concatenate([marked[0], marked[-1], marked[:, 0], marked[:, -1]]).mean() > 1:
        marked = ~marked  # light on dark
    if marked.all() or not marked.any() or abs(grey[marked].mean() - grey[~marked].mean()) < _LEAST_CONTRAST:
        return None
    own, specks = _own_ink(marked)
    bare = cv2.dilate(marked.astype(np.uint8), np.ones((5, 5), np.uint8)) == 0
    bare = bare if bare.mean() > 0.05 else ~marked
    paper = _paper(line, bare)
    depth = grey - cv2.cvtColor(cv2.resize(paper, (width, height)), cv2.COLOR_BGR2GRAY)
    core = own & (abs(depth) >= np.quantile(abs(depth[own]), 0.75))
    cover = (depth / (depth[core].mean() or 1)).clip(0, 1)
    steepest = np.quantile(np.hypot(*np.gradient(cover))[own], 0.9)
    columns, smoothed = np.flatnonzero(own.any(axis=0)), cv2.medianBlur(own.astype(np.uint8), 3) > 0
    middle, body = band_of(own)
    return Look(
        height=height,
        middle=middle,
        body=body,
        margins=(min(int(columns[0]), height), min(int(width - 1 - columns[-1]), height)),
        advance=float(np.ptp(columns)) / narrow_length(text),
        slant=slant_of(own),
        stroke=stroke_of(own),
        paper=paper,
        grain=float(depth[bare].std()),
        ink=line[core].mean(axis=0),
        faintest=float(np.quantile(cv2.dilate(cover, np.ones((5, 5), np.uint8))[own], 0.1)),
        # An edge blurred by a Gaussian is 0.4 / sigma steep, and a sharp one measures 0.5.
        blur=float(np.sqrt(max((0.4 / max(steepest, 0.05)) ** 2 - 0.8**2, 0))),
        two_tone=bool(two_tone),
        ragged=float((smoothed != own).sum() / _outline(own)),
        specks=specks / own.size,
        neighbours=bool(marked.sum() > 1.03 * own.sum()),
    )


def narrow_length(text: str) -> int:
    return len(text) + sum(map(is_unspaced, text))


def band_of(ink: NDArray[Any]) -> tuple[float, float]:
    """The middle and the height of the rows that hold the central three fifths of it."""
    above = np.cumsum([0, *ink.sum(axis=1, dtype=float)])
    top, bottom = np.interp(np.multiply((0.2, 0.8), above[-1]), above, np.arange(len(above)))
    return float(top + bottom) / 2, float(bottom - top)


def slant_of(ink: NDArray[np.bool_]) -> float:
    """The one that, once undone, stacks the ink in the fewest columns."""
    rows, columns = np.nonzero(ink)
    shifted = (np.round(columns + slant * rows + len(ink)).astype(int) for slant in _SLANTS)
    return float(_SLANTS[np.argmax([np.square(np.bincount(each)).sum() for each in shifted])])


def stroke_of(ink: NDArray[np.bool_]) -> float:
    return 2 * float(ink.sum()) / _outline(ink)


def _outline(ink: NDArray[np.bool_]) -> float:
    padded = np.pad(ink, 1).astype(np.float32)
    return max(1, float(np.hypot(np.diff(padded, axis=0)[:, 1:], np.diff(padded, axis=1)[1:]).sum()))


def _own_ink(marked: NDArray[np.bool_]) -> tuple[NDArray[np.bool_], int]:
    """Without the neighbours' and without specks, which are counted."""
    _, parts, sizes, _ = cv2.connectedComponentsWithStats(marked.astype(np.uint8))
    top, tall, area = (sizes[:, each] for each in (cv2.CC_STAT_TOP, cv2.CC_STAT_HEIGHT, cv2.CC_STAT_AREA))
    stray = ((top == 0) | (top + tall == len(marked))) & (tall < 1.5 * _EDGE * len(marked))
    specks = area <= 0.25 * stroke_of(marked) ** 2
    own = marked & ~(stray | specks)[parts]
    return (own if own.any() else marked), int(specks[1:].sum())


def _paper(line: Pixels, bare: NDArray[np.bool_]) -> NDArray[Any]:
    """Only bare pixels count, so that no ghost of the text is left in it."""
    size, weight = (max(1, 2 * line.shape[1] // len(line)), 4), bare.astype(np.float32)
    sums = cv2.resize(line * weight[..., None], size, interpolation=cv2.INTER_AREA)
    shares = cv2.resize(weight, size, interpolation=cv2.INTER_AREA)[..., None]
    return np.asarray((sums + 0.05 * np.median(line[bare], axis=0)) / (shares + 0.05), np.float32)
