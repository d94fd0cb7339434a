"""What a step of SDT trains on: for each of some writers, references and a few characters to write."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from inktune.imaging.strokes import Strokes
from inktune.models.graph import Array
from inktune.tasks.synthesis.paths import MOVE, TOLERANCE, moves, points_and_states, simplified
from inktune.tasks.synthesis.pictures import glyph, of_path

# How far x and y move with each of x, y, x², xy and y².
_OF_A_HAND = np.array([[0.14, 0.07], [0.2, 0.14], [0.02, 0.02], [0.04, 0.03], [0.03, 0.04]])
_OF_A_CHARACTER = np.array([[0.04, 0.03], [0.04, 0.04], [0.02, 0.02], [0.02, 0.02], [0.02, 0.02]])
_SLIP = 0.03  # of the points that the decoder is told, so that it learns to recover from its own


class Exercise(NamedTuple):
    writer: int
    references: Sequence[Strokes]
    characters: Sequence[str]
    paths: Sequence[Strokes]
    slip: float = 0


def in_a_new_hand(exercise: Exercise, writer: int, random: np.random.Generator) -> Exercise:
    """All of it slanted, stretched and bent alike. A few dozen writers would be learnt by heart, and not read."""
    hand = np.eye(5, 2) + random.normal(0, _OF_A_HAND)

    def bent(strokes: Strokes) -> Strokes:
        x, y = np.concatenate(strokes).T
        points = np.stack([x, y, x * x, x * y, y * y], axis=1) @ (hand + _OF_A_CHARACTER * random.normal(size=(5, 2)))
        ends = np.cumsum([len(each) for each in strokes]).tolist()
        return [points[end - len(each) : end] for each, end in zip(strokes, ends, strict=True)]

    return Exercise(writer, [*map(bent, exercise.references)], exercise.characters, [*map(bent, exercise.paths)], _SLIP)


class Batch(NamedTuple):
    references: Array
    glyphs: Array
    moves: Array  # that the decoder is told
    real: Array  # the places, among all of its answers, that are no padding
    shifts: Array  # at those places
    states: Array


def batch_of(exercises: Sequence[Exercise], side: int, random: np.random.Generator) -> Batch:
    rows = []
    for exercise in exercises:
        for path in exercise.paths:
            tolerance = TOLERANCE * (random.uniform(0.8, 1.25) if exercise.slip else 1)
            points, states = points_and_states(simplified(path, tolerance))
            told = points + exercise.slip * random.random() * 2 * random.standard_normal(points.shape)
            before = np.vstack([(0, 0), told[:-1]])
            rows.append((moves(before, told, states), points - before, states))
    lengths = np.array([len(states) for *_, states in rows])
    real = np.arange(max(lengths.max(), 2)) < lengths[:, None]
    padded = np.zeros((*real.shape, MOVE), np.float32)
    padded[real], shifts, states = map(np.concatenate, zip(*rows, strict=True))
    references = np.stack([of_path(path, side) for each in exercises for path in each.references])
    glyphs = np.stack([glyph(text, side).picture for each in exercises for text in each.characters])
    return Batch(
        references[:, None], glyphs[:, None], padded[:, :-1], np.flatnonzero(real), shifts.astype(np.float32), states
    )
