"""What the scoring classifiers see of a pen path."""

import numpy as np

from inktune.imaging.strokes import Strokes
from inktune.models.graph import Array
from inktune.tasks.synthesis.paths import DOWN, normalised, points_and_states

_PIECES = (np.arange(6) + 0.5) / 6  # of a segment
_REACH = 1.75  # from the centre to the outermost cells, in standard deviations
_FLIGHT = 0.3  # the weight of a move with the pen up


def shape_and_manner(strokes: Strokes) -> tuple[Array, Array]:
    """Where the pen moves in which direction; and a few traits that mean the same in any character."""
    points, states = points_and_states(normalised(strokes))
    shifts, down = np.diff(points, axis=0), states[:-1] == DOWN
    lengths, angles = np.hypot(*shifts.T), np.arctan2(*shifts.T[::-1])
    places, inked = points[:-1, None] + _PIECES[:, None] * shifts[:, None], lengths * down
    centres = np.linspace(-_REACH, _REACH, 8)
    near = np.exp(-np.square((places[..., None] - centres) / (0.8 * (centres[1] - centres[0]))))
    cells = (near[:, :, 1].swapaxes(1, 2) @ near[:, :, 0]).reshape(len(shifts), len(centres) ** 2) / len(_PIECES)
    shape = np.sqrt((_directions(angles, 8) * np.where(down, lengths, _FLIGHT * lengths)) @ cells)

    shares, (across, along) = inked / max(inked.sum(), 1e-6), places.transpose(2, 0, 1)
    moments = [
        shares @ (across**i * along**j).mean(axis=1) for i, j in ((2, 0), (1, 1), (3, 0), (2, 1), (1, 2), (0, 3))
    ]
    turns = np.angle(np.exp(1j * np.diff(angles)))[down[1:] & down[:-1]]
    sizes = [len(strokes), len(points), inked.sum(), lengths[~down].sum(), *np.ptp(points, axis=0)]
    sizes += [turns.clip(min=0).sum(), -turns.clip(max=0).sum(), (abs(turns) > np.pi / 2).sum()]
    manner = np.concatenate([np.sqrt(_directions(angles, 16) @ shares), moments, np.log1p(sizes)])
    return shape.ravel(), manner


def _directions(angles: Array, number: int) -> Array:
    """Directions x angles: each angle is shared between its two neighbours."""
    apart = (angles * number / (2 * np.pi) - np.arange(number)[:, None] + number / 2) % number - number / 2
    return np.asarray((1 - abs(apart)).clip(min=0))
