"""Square patches of a page, with what the detector should answer on them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from msgspec.structs import replace

from inktune.imaging import geometry
from inktune.imaging.augment import aged
from inktune.imaging.decode import Pixels
from inktune.models.graph import Array
from inktune.models.model import Thresholds
from inktune.project.records import UNREADABLE, Box

TAUGHT = Thresholds(0.3, 0.5, 1.7)  # with these, a perfect answer gives the labelled boxes back
SIDE = 320
ZOOM = 1.4  # at most, either way
_MOST_TILT, _MOST_STRETCH = 3, 1.12
_LOWEST = 5  # pixels; a lower line is left aside
_PLAIN_AREA, _MOST_WEIGHT, _BETWEEN_WEIGHT = 1500, 4, 2
_SHIFT = 4  # bits of a pixel, in drawing


class Patch(NamedTuple):
    picture: Pixels
    cores: Array  # 1 in the middle of each line
    weights: Array  # how much each pixel matters
    boxes: list[Box]  # as far as they are inside


def as_rectangle(box: Box) -> Box:
    """The rectangle along its text that is spread as it is. A detector answers with nothing else."""
    angle = geometry.quad_angle(geometry.reading_corners(box.points, box.angle))
    moments = cv2.moments(np.array(geometry.rotate(box.points, -angle), np.float32))
    if (area := moments["m00"]) < 1:  # an outline that crosses itself
        return replace(box, points=geometry.enclosing(box.points, angle))
    x, y = moments["m10"] / area, moments["m01"] / area
    across, down = (math.sqrt(3 * max(moments[name] / area, 0.25)) for name in ("mu20", "mu02"))
    return replace(box, points=geometry.rotate(geometry.rectangle(x - across, y - down, x + across, y + down), angle))


def cut_patch(page: Pixels, boxes: Sequence[Box], scale: float, wear: float, random: np.random.Generator) -> Patch:
    """`page` is `scale` times the size of the boxes' own, and `ZOOM` times what the detector will see."""
    zoom, stretch = ZOOM ** random.uniform(-2, 0), _MOST_STRETCH ** random.uniform(-1, 1)
    size = np.array(page.shape[1::-1])
    if boxes and random.random() < 0.75:
        centre = scale * (random.dirichlet([1] * 4) @ boxes[int(random.integers(len(boxes)))].points)
        centre += random.uniform(-0.3, 0.3, 2) * SIDE / zoom
    else:
        centre = random.random(2) * size
    reach = np.minimum(0.45 * SIDE / zoom, size / 2)
    turn = cv2.getRotationMatrix2D((0, 0), random.uniform(-_MOST_TILT, _MOST_TILT), zoom)[:, :2] * (stretch, 1)
    shift = SIDE / 2 - turn @ centre.clip(reach, size - reach)
    # OpenCV puts whole numbers on pixel centres.
    matrix = np.column_stack([turn, shift + turn.sum(axis=1) / 2 - 0.5])
    paper = np.median(page[::16, ::16].reshape(-1, 3), axis=0).tolist()
    picture = np.asarray(cv2.warpAffine(page, matrix, (SIDE, SIDE), borderValue=paper), np.uint8)
    outlines = np.reshape([box.points for box in boxes], (-1, 4, 2)) @ (scale * turn.T) + shift
    near = np.flatnonzero((outlines.max(axis=1) > 0).all(axis=1) & (outlines.min(axis=1) < SIDE).all(axis=1))
    placed = [(outlines[index], boxes[index].unreadable) for index in near]
    return Patch(aged(picture, random) if random.random() < wear else picture, *_answers(placed))


def _answers(outlines: Sequence[tuple[Array, bool]]) -> tuple[Array, Array, list[Box]]:
    """A small box counts as much as a large one in H-mean, and a bridge between two loses both. So do they weigh."""
    cores, weights, boxes = np.zeros((SIDE, SIDE), np.float32), np.ones((SIDE, SIDE), np.float32), []
    ignored, claims = np.zeros_like(cores), np.zeros_like(cores)
    for corners, unreadable in outlines:
        centre, (width, height), angle = cv2.minAreaRect(corners.astype(np.float32))
        if left_aside := unreadable or min(width, height) < _LOWEST:
            _fill(ignored, corners)
        else:
            inset = _inset(width, height, TAUGHT.unclip_ratio)
            _fill(cores, cv2.boxPoints((centre, (width - inset, height - inset), angle)))
            around = _fill(np.zeros_like(cores), cv2.boxPoints((centre, (width + inset, height + inset), angle)))
            np.maximum(weights, around * min(_MOST_WEIGHT, _PLAIN_AREA / (width * height)), out=weights)
            claims += around
        inside = corners.clip(0, SIDE)
        if cv2.contourArea(inside.astype(np.float32)) > _LOWEST**2:
            boxes.append(Box(points=tuple((x, y) for x, y in inside.tolist()), text=UNREADABLE * left_aside))
    weights[(claims > 1) & (cores == 0)] *= _BETWEEN_WEIGHT
    return cores, weights * (1 - ignored), boxes


def _inset(width: float, height: float, growth: float) -> float:
    """What a box must lose of each side for `InkMap` to grow it back exactly."""
    half = (width + height) * (1 + growth) / (4 + 2 * growth)
    return half - math.sqrt(half**2 - growth * width * height / (2 + growth))


def _fill(mask: Array, corners: Array) -> Array:
    return cv2.fillConvexPoly(mask, ((corners - 0.5) * 2**_SHIFT).round().astype(np.int32), (1,), shift=_SHIFT)
