"""Writing characters with SDT, point by point."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from inktune.imaging.strokes import Stroke
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.runtime import Function, onnx_function
from inktune.tasks.synthesis.network import Layout
from inktune.tasks.synthesis.paths import DOWN, END, MOST_POINTS, MOVE, UP, as_strokes, moves
from inktune.tasks.synthesis.pictures import glyph

REFERENCES = 15  # that a hand is shown, where there are so many
LEAST_LOG_SPREAD = -4.0
LEAST_STAYING = 0.2
_AT_ONCE = 64
_STRAY = 0.15  # of a component's spread, where writing is varied


def sections(layout: Layout) -> dict[str, tuple[list[str], list[str]]]:
    """The inputs and the outputs of the parts that write."""
    given = ["content", *layout.of_layers("memory_")]
    return {
        "encoder": (["glyphs", "references"], given),
        "step": ([*given, "move", *layout.of_layers("past_")], ["mixture", *layout.of_layers()]),
    }


class Scribe:
    """Thread-safe."""

    def __init__(self, model: Model, parts: Sequence[Function] = ()) -> None:
        """`parts` stand in for the model's own `sections`."""
        self._model, self.layout = model, model.layout_as(Layout)
        self._encode, self._step = parts or [self._part(*ends) for ends in sections(self.layout).values()]

    def _part(self, inputs: Sequence[str], outputs: Sequence[str]) -> Function:
        return onnx_function(graphs.section(self._model.graph, inputs, outputs))

    @cached_property
    def _whole(self) -> Function:
        return self._part(["content", *self.layout.of_layers("memory_"), "moves"], ["mixtures"])

    def write(
        self,
        characters: Sequence[str],
        references: Sequence[Array],
        random: np.random.Generator | None = None,
        cached: bool = True,
    ) -> list[list[Stroke]]:
        """In normalised units. Without `random`, each point is the mean of the heaviest component."""
        paths = []
        for start in range(0, len(characters), _AT_ONCE):
            glyphs = [glyph(each, self.layout.side).picture for each in characters[start : start + _AT_ONCE]]
            content, *memory = self._encode(np.stack(glyphs)[:, None], np.stack(references)[:, None])
            paths += self._decode(content, memory, random, cached)
        return paths

    def _decode(
        self, content: Array, memory: Sequence[Array], random: np.random.Generator | None, cached: bool
    ) -> list[list[Stroke]]:
        """A character leaves the batch when it is finished. `made` starts with a move that is never read."""
        made, lengths = np.zeros((len(content), MOST_POINTS + 1, MOVE), np.float32), np.zeros(len(content), int)
        rows, past, staying = np.arange(len(content)), [content[:, :0]] * len(memory), np.ones(len(content))
        for step in range(MOST_POINTS):
            if cached:
                mixture, *past = self._step(content[rows], *memory, made[rows, step, None], *past)
            else:
                [mixture] = self._whole(content[rows], *memory, made[rows, 1 : step + 1])
            states, staying[rows] = _pen(mixture[:, -1, :3], staying[rows])
            shifts, before = chosen(mixture[:, -1], random), made[rows, step, -2:]
            made[rows, step + 1], lengths[rows] = moves(before, before + shifts, states), step + 1
            if not (going := states != END).all():
                rows, past = rows[going], [each[going] for each in past]
                if not len(rows):
                    break
        paths = (each[1 : length + 1] for each, length in zip(made, lengths, strict=True))
        return [as_strokes(each[:, -2:], each[:, 2:5].argmax(axis=1)) for each in paths]


def _pen(logits: Array, staying: Array) -> tuple[Array, Array]:
    """Its states, and the chance that it has stayed down since each stroke began.

    It also lifts when that chance is small: an `O` with no one likely last point would go round and round.
    """
    staying = staying * np.exp(logits[:, DOWN] - np.logaddexp.reduce(logits, axis=1))
    lifts = (logits.argmax(axis=1) != DOWN) | (staying < LEAST_STAYING)
    return np.where(lifts, UP + logits[:, UP:].argmax(axis=1), DOWN), np.where(lifts, 1, staying)


def chosen(mixture: Array, random: np.random.Generator | None = None) -> Array:
    """Each row's move.

    A row holds the 3 states' logits, and then for all components the weight, x, y, both log spreads and the slant.
    """
    components = mixture[:, 3:].reshape(len(mixture), 6, -1)
    weights = components[:, 0] + (0.25 * random.gumbel(size=components[:, 0].shape) if random else 0)
    best = components[np.arange(len(mixture)), :, weights.argmax(axis=1)]
    stray = (
        _STRAY * np.exp(best[:, 3:5].clip(LEAST_LOG_SPREAD, 0)) * random.standard_normal((len(best), 2))
        if random
        else 0
    )
    return np.asarray(best[:, 1:3] + stray)
