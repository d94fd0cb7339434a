"""Reading a formula with CAN, freely, until it gives the end token."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from inktune.errors import InktuneError
from inktune.imaging.decode import Pixels
from inktune.imaging.heat import heat_map
from inktune.latex.tokens import written
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.prediction import Prediction
from inktune.models.runtime import onnx_function
from inktune.tasks.formula.cleaning import cleaned, place_of_input, to_input
from inktune.tasks.formula.network import END, START, Layout
from inktune.translation import tr

MOST_TOKENS, _WIDEST_BEAM = 300, 50
CHANGING = ("tokens", "state", "coverage")  # from one step to the next


def steady(layout: Layout) -> list[str]:
    """What the encoder gives every step."""
    return ["values", "keys", "barred", "coverage_filters", *["counts"] * layout.counts]


class Hypothesis(NamedTuple):
    tokens: tuple[int, ...] = ()
    log_chance: float = 0.0
    attention: tuple[Array, ...] = ()


class Encoded(NamedTuple):
    steady: list[Array]
    start: Array
    mask: Array
    count_maps: Array | None


class FormulaReader:
    """Each formula goes through alone, so nothing depends on a batch. Thread-safe."""

    def __init__(self, model: Model, beam: int = 1) -> None:
        if not 1 <= beam <= _WIDEST_BEAM:
            raise InktuneError(tr("The beam must be from 1 to {widest_beam} wide.", widest_beam=_WIDEST_BEAM))
        self._layout, self._tokens, self._beam = model.layout_as(Layout), model.alphabet, beam
        self._steady = names = steady(self._layout)
        encoded = [*names, "start", *["count_maps"] * self._layout.counts]
        self._encode = onnx_function(graphs.section(model.graph, ["image", "mask"], encoded))
        self._step = onnx_function(
            graphs.section(model.graph, [*names, *CHANGING], ["logits", "states", "covered", "attention"])
        )

    def __call__(self, crop: Pixels) -> Prediction:
        layout, formula = self._layout, cleaned(crop)
        path = self.search(encoded := self.encoded(formula.ink))
        grid = encoded.mask.shape[2:]
        place = place_of_input(formula, tuple(np.multiply(grid, layout.stride)), layout.shrink)
        looks = np.reshape([each / each.max() for each in path.attention], (-1, *grid))
        maps = [heat_map(0.1 + 0.8 * looks.argmax(axis=0) / len(looks), looks.max(axis=0), crop, place)]
        if encoded.count_maps is not None:
            density = encoded.count_maps[0].sum(axis=1).reshape(grid)
            maps.append(heat_map(density := density / max(density.max(), 1e-6), 2 * density, crop, place))
        return Prediction(self.text(path), round(float(np.exp(path.log_chance)), 4), maps=tuple(maps))

    def text(self, path: Hypothesis) -> str:
        return written([self._tokens[each] for each in path.tokens if each > START])

    def encoded(self, ink: Pixels) -> Encoded:
        image = to_input(ink, self._layout.shrink, stride := self._layout.stride)[None, None]
        found = self._encode(image, mask := np.ones_like(image[..., ::stride, ::stride]))
        start, *maps = found[len(self._steady) :]
        return Encoded(found[: len(self._steady)], start, mask, maps[0] if maps else None)

    def search(self, encoded: Encoded, most: int = MOST_TOKENS) -> Hypothesis:
        """A beam of one is greedy. Finished paths compete by their mean chance a token."""
        paths, finished = [Hypothesis()], list[Hypothesis]()
        tokens, state, coverage = np.array([[START]]), encoded.start, 0 * encoded.mask
        for _ in range(most):
            logits, state, coverage, attention = self._step(*encoded.steady, tokens, state, coverage)
            totals = _log_softmax(logits[:, 0]) + [[each.log_chance] for each in paths]
            best = np.argsort(-totals, axis=None, kind="stable")[: self._beam - len(finished)]
            rows, following = np.unravel_index(best, totals.shape)
            longer = [
                Hypothesis(
                    (*paths[row].tokens, int(token)), totals[row, token], (*paths[row].attention, attention[row, 0])
                )
                for row, token in zip(rows, following, strict=True)
            ]
            finished += [each for each in longer if each.tokens[-1] == END]
            if not (paths := [each for each in longer if each.tokens[-1] != END]):
                break
            going = following != END
            tokens, state, coverage = following[None, going], state[:, rows[going]], coverage[rows[going]]
        return max(finished or paths, key=lambda each: each.log_chance / len(each.tokens))

    def loss(self, encoded: Encoded, label: Sequence[int]) -> float:
        """The mean cross-entropy of a label that ends with the end token, when each step is told the last."""
        state, coverage, total = encoded.start, 0 * encoded.mask, 0.0
        for before, token in zip([START, *label], label, strict=False):
            logits, state, coverage, _ = self._step(*encoded.steady, np.array([[before]]), state, coverage)
            total -= float(_log_softmax(logits[0])[0, token])
        return total / len(label)


def _log_softmax(logits: Array) -> Array:
    return np.asarray(logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True))
