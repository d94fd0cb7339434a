"""The augmentations of PaddleOCR's published recipe. Each keeps a line's size."""

from typing import cast

import cv2
import numpy as np

from inktune.imaging.decode import Pixels


def distorted(line: Pixels, random: np.random.Generator) -> Pixels:
    """Bend, stretch and tilt, as Luo et al.'s text image augmentation does: by moving points along both edges."""
    height, width = line.shape[:2]
    points = max(2, round(width / height / random.uniform(0.7, 2)) + 1)
    across = random.uniform(-0.08, 0.08, (2, points)) + random.uniform(-0.15, 0.15, points)
    across[:, [0, -1]] = -abs(across[:, 0:1]) / 2 * (1, -1)  # the ends stay in the picture
    down = random.uniform(-0.12, 0.06, (2, points)) * [[1], [-1]]
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    spots, share = np.linspace(0, width, points), y / height
    moved = []
    for start, (top, bottom) in ((x, across), (y, down)):
        along = np.interp(x[0], spots, top) * (1 - share) + np.interp(x[0], spots, bottom) * share
        moved.append((start + height * along).astype(np.float32))
    return cast(Pixels, cv2.remap(line, *moved, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))  # type: ignore[call-overload]


def degraded(line: Pixels, random: np.random.Generator) -> Pixels:
    """RecAug's and SVTRRecAug's other effects, at their published rates. Those that do nothing are left out."""
    height, width = line.shape[:2]
    picture = (_turned(line, random) if random.random() < 0.5 else line).astype(np.float32)
    if random.random() < 0.4:
        picture = cv2.GaussianBlur(picture, (5, 5), 1).astype(np.float32)
    if random.random() < 0.25:
        streak = int(random.integers(2, 7))
        scale = random.uniform(0.5, 1)
        small = cv2.resize(cv2.blur(picture, (streak, 1)), (max(1, int(width * scale)), int(height * scale)))
        picture = cv2.resize(small, (width, height)).astype(np.float32)
        picture += random.normal(0, random.uniform(0, 20) ** 0.5, picture.shape)
    if random.random() < 0.1:
        brightness, contrast, saturation = random.uniform(0.5, 1.5, 3)
        grey = picture.mean(axis=2, keepdims=True)
        picture = ((grey + (picture - grey) * saturation - grey.mean()) * contrast + grey.mean()) * brightness
    if random.random() < 0.4:
        picture = 255 - picture
    return np.asarray(picture.clip(0, 255), np.uint8)


def _turned(line: Pixels, random: np.random.Generator) -> Pixels:
    """Rotated, sheared or in perspective, and then fitted back, by no more than leaves it half its height."""
    height, width = line.shape[:2]
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    rise, shear = random.uniform(-1, 1, 2) * height
    match random.integers(3):
        case 0:
            moves = np.array([(0, 0), (0, rise), (0, rise), (0, 0)])
        case 1:
            moves = np.array([(shear, 0), (shear, rise / 4), (0, rise / 4), (0, 0)])
        case _:
            moves = random.uniform(-0.25, 0.25, (4, 2)) * min(height, width)
    target = corners + moves
    target = (target - target.min(axis=0)) / np.ptp(target, axis=0) * (width, height)
    matrix = cv2.getPerspectiveTransform(corners, target.astype(np.float32))
    return cast(Pixels, cv2.warpPerspective(line, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE))
