"""Wearing a line as another print and another scan might have."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.imaging.crop import as_bgr, resize
from inktune.imaging.decode import Pixels


def worn(line: Pixels, random: np.random.Generator) -> Pixels:
    """For a line about 48 pixels high. It keeps its height, and no character leaves the picture."""
    return aged(_reframed(line, random), random)


def aged(original: Pixels, random: np.random.Generator) -> Pixels:
    """Thicker or thinner, blurred, faded or grainy. Nothing moves."""
    picture = original.astype(np.float32)
    height, width = picture.shape[:2]
    if random.random() < 0.35:
        stroke = (cv2.erode if random.random() < 0.5 else cv2.dilate)(picture, np.ones((2, 2), np.uint8))
        picture += (stroke - picture) * random.uniform(0.4, 1)
    if random.random() < 0.4:
        scale = random.uniform(0.4, 0.85)
        small = cv2.resize(picture, (max(1, int(width * scale)), int(height * scale)), interpolation=cv2.INTER_AREA)
        picture = cv2.resize(small, (width, height)).astype(np.float32)
    if random.random() < 0.5:
        contrast = random.uniform(0.55, 1)
        picture = picture * contrast + random.uniform(0, 255 * (1 - contrast))
    if random.random() < 0.4:
        picture += random.normal(0, random.uniform(2, 12), (height, width, 1))
    return np.asarray(picture.clip(0, 255), np.uint8)


def cluttered(line: Pixels, random: np.random.Generator) -> Pixels:
    """For dark print on white: looser, with the edges of neighbouring lines, a rule, specks or broken strokes."""
    height, width = line.shape[:2]
    picture = line[..., 0]
    if random.random() < 0.3:
        (above, below), (left, right) = random.integers(1, height // 5, 2), random.integers(height // 3, size=2)
        edges = np.roll(picture[:, ::-1], random.integers(width), axis=1)[np.r_[-above:0, 0:below]]
        edges = edges if random.random() < 0.5 else np.full_like(edges, 255)
        picture = np.pad(
            np.vstack([edges[:above], picture, edges[above:]]), ((0, 0), (left, right)), constant_values=255
        )
    picture = picture.copy()
    if random.random() < 0.08:
        row = int(random.choice((0, len(picture) - 4)) + random.integers(3))
        picture[row : row + 2, np.arange(picture.shape[1]) % 16 < random.choice((10, 16))] = random.integers(120)
    if random.random() < 0.25:
        faded = patches(picture.shape, width // 6 + 2, random)
        picture = (255 - (255 - picture) * (faded * random.uniform(1, 3) + 0.25).clip(0, 1)).astype(np.uint8)
    if random.random() < 0.12:
        blurred = cv2.GaussianBlur(picture, (0, 0), 0.8) + random.normal(0, random.uniform(8, 30), picture.shape)
        picture = np.where(blurred < (int(picture.min()) + 255) * random.uniform(0.5, 0.6), 0, 255).astype(np.uint8)
    picture = 255 - picture if random.random() < 0.02 else picture
    return as_bgr(resize(picture, round(picture.shape[1] * height / len(picture)), height))


def patches(shape: Sequence[int], across: int, random: np.random.Generator) -> NDArray[np.float32]:
    """Between 0 and 1, and changing smoothly, as the inking of a line does."""
    return np.asarray(cv2.resize(random.random((8, across), np.float32), (shape[1], shape[0])), np.float32)


def _reframed(line: Pixels, random: np.random.Generator) -> Pixels:
    """A looser or tighter box, with some slant, tilt and stretch."""
    height, width = line.shape[:2]
    left, right = random.uniform(0, 0.15 * height, 2)
    top, bottom = random.uniform(-0.03 * height, 0.14 * height, 2)
    slant, tilt = random.uniform(-0.1, 0.1) * height, random.uniform(-0.04, 0.04) * height
    source = [
        (-left + min(slant, 0), -top + tilt),
        (width + right + max(slant, 0), -top - tilt),
        (-left - max(slant, 0), height + bottom + tilt),
    ]
    new_width = max(1, round((width + left + right) * height / (height + top + bottom) * random.uniform(0.9, 1.15)))
    target = [(0, 0), (new_width, 0), (0, height)]
    matrix = cv2.getAffineTransform(np.array(source, np.float32), np.array(target, np.float32))
    paper = np.median(line[::4, ::4].reshape(-1, 3), axis=0).tolist()
    return cast(Pixels, cv2.warpAffine(line, matrix, (new_width, height), borderValue=paper))
