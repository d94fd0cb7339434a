"""Wearing a line as another print and another scan might have."""

from typing import cast

import cv2
import numpy as np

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
