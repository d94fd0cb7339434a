"""Giving clean ink the size, slant, weight, paper and wear of one of the project's lines."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.generating.look import Look, band_of, narrow_length, stroke_of
from inktune.generating.pen import EM, Writing
from inktune.imaging.augment import patches, worn
from inktune.imaging.crop import as_bgr, resize
from inktune.imaging.decode import Pixels

_FINER = 2  # times; strokes are made thicker or thinner at this scale
_PLAIN_HEIGHT = 48


def steadied(looks: Sequence[Look]) -> list[Look]:
    """A short line's slant cannot be trusted, so none strays far from the usual one."""
    low, high = np.quantile([each.slant for each in looks] or [0], (0.25, 0.75))
    return [each._replace(slant=min(max(each.slant, low), high)) for each in looks]


def matched(writing: Writing, text: str, looks: Sequence[Look], random: np.random.Generator) -> Pixels:
    """With no line to match, it is worn at random, as replay's lines are."""
    if not looks:
        ink = np.pad(writing.ink, ((max(EM - len(writing.ink), 0) // 2 + EM // 10,), (EM // 10,)))
        return worn(as_bgr(255 - resize(ink, ink.shape[1] * _PLAIN_HEIGHT // len(ink), _PLAIN_HEIGHT)), random)
    look = looks[int(random.integers(len(looks)))]
    ink = _weighted(_placed(writing, text, look), _FINER * look.stroke * random.uniform(0.9, 1.1))
    ink = _with_neighbours(ink, random) if look.neighbours else ink
    cover = cv2.resize(ink, (ink.shape[1] // _FINER, look.height), interpolation=cv2.INTER_AREA)
    return _on_paper(_worn_like(cover, look, random), look, random)


def _placed(writing: Writing, text: str, look: Look) -> NDArray[np.bool_]:
    """Nothing leaves the picture, and a line of dots or dashes is not blown up to fill it."""
    ink, height = writing.ink, _FINER * look.height
    (middle, body), room = band_of(ink), height - 2 * _FINER
    down = min(np.clip(_FINER * look.body / body, 0.4 * height / EM, 1.5 * height / EM), room / len(ink))
    across = np.clip(_FINER * look.advance * narrow_length(text) / ink.shape[1], 0.7 * down, 1.5 * down)
    ink = resize(ink, round(ink.shape[1] * across), round(len(ink) * down))
    top = np.clip(_FINER * look.middle - middle * down, _FINER, height - _FINER - len(ink))
    shear = look.slant - writing.slant * across / down
    reach = round(abs(shear) * len(ink))
    matrix = np.array([[1, -shear, reach * (shear > 0)], [0, 1, top]])
    ink = np.asarray(cv2.warpAffine(ink, matrix, (ink.shape[1] + reach + 1, height)), np.uint8)
    start, _, width, _ = cv2.boundingRect(ink)
    ink = np.pad(ink[:, start : start + width], ((0, 0), [_FINER * (each + 1) for each in look.margins]))
    # A hairline that shrank to a faint grey is still a stroke.
    return np.asarray(ink > np.maximum(cv2.dilate(ink, np.ones((3, 3), np.uint8)) // 2, 24))


def _weighted(ink: NDArray[np.bool_], stroke: float) -> NDArray[Any]:
    """No stroke loses more than half its width, nor grows so much that loops would close."""
    now = stroke_of(ink)
    growth = min((stroke - now) / 2, 0.4 * now)
    depth = cv2.distanceTransform((ink if growth < 0 else ~ink).astype(np.uint8), cv2.DIST_L2, 3)
    if growth >= 0:
        return np.asarray((growth + 1 - depth).clip(0, 1), np.float32)
    loss = np.minimum(-growth, (cv2.dilate(depth, np.ones((5, 5), np.uint8)) - 1).clip(0) / 2)
    return np.asarray((depth - loss).clip(0, 1), np.float32)


def _with_neighbours(ink: NDArray[Any], random: np.random.Generator) -> NDArray[Any]:
    """Its own ascenders and descenders, from elsewhere along it, stand in for theirs."""
    rows, other = np.flatnonzero(ink.any(axis=1)), np.roll(ink, random.integers(ink.shape[1]), axis=1)
    above, below = (min(int(random.uniform(0.02, 0.16) * len(ink)) + 1, len(rows) // 4) for _ in range(2))
    ink[:above] = np.maximum(ink[:above], other[rows[-1] - above : rows[-1]])
    ink[len(ink) - below :] = np.maximum(ink[len(ink) - below :], other[rows[0] : rows[0] + below])
    return ink


def _worn_like(cover: NDArray[Any], look: Look, random: np.random.Generator) -> NDArray[Any]:
    specks = random.random(cover.shape) < look.specks
    if look.two_tone:
        rough = cv2.GaussianBlur(random.normal(0, min(3 * look.ragged, 0.6), cover.shape), (0, 0), 0.7)
        soft = cv2.GaussianBlur(cover, (0, 0), 0.5)
        half = np.maximum(cv2.dilate(soft, np.ones((3, 3), np.uint8)) / 2, 0.15)
        return np.asarray((soft + rough * (soft > 0.05) > half) | specks, np.float32)
    faintest = max(look.faintest, 0.4)
    inking = patches(cover.shape, cover.shape[1] // 12 + 2, random)
    cover = cover * (faintest + (1 - faintest) * 1.5 * inking).clip(0, 1)
    blur = max(min(look.blur, look.stroke / 3), 0.1)
    return np.asarray(cv2.GaussianBlur(np.maximum(cover, specks), (0, 0), blur))


def _on_paper(cover: NDArray[Any], look: Look, random: np.random.Generator) -> Pixels:
    paper = cv2.resize(look.paper, cover.shape[::-1])
    picture = paper + (look.ink - paper) * cover[..., None]
    if look.two_tone:
        return np.where(picture > (paper + look.ink) / 2, 255, 0).astype(np.uint8)
    grain = cv2.GaussianBlur(random.standard_normal(cover.shape, np.float32), (0, 0), 0.7)
    picture += grain[..., None] * look.grain / grain.std()
    return np.asarray(picture.round().clip(0, 255), np.uint8)
