"""General text on which the verdict looks for forgetting."""

from collections.abc import Callable, Generator

import numpy as np

from inktune.events import Event, Pace
from inktune.imaging.decode import Pixels
from inktune.imaging.synthesise import GeneralText
from inktune.models.graph import Array
from inktune.models.model import PP_OCR, Model
from inktune.models.reader import as_in_paddleocr, decode_line
from inktune.models.runtime import onnx_network
from inktune.parallel import map_in_threads
from inktune.tasks.recognition.advice import GENERAL_LINES
from inktune.tasks.recognition.anatomy import Anatomy
from inktune.translation import tr


def read_general_text(base: Model, tuned: Model) -> Generator[Event, None, list[tuple[str, ...]]]:
    """Each line's label and both readings. The lines are always the same, and from words that replay never draws."""
    pace, readings = Pace(tr("Checking general text"), GENERAL_LINES), []
    yield pace.start()
    text, random, chances = GeneralText(base.alphabet, held_out=True), np.random.default_rng(5), _both(base, tuned)

    def read(line: tuple[Pixels, str]) -> tuple[str, ...]:
        before, after = chances(as_in_paddleocr(line[0], base.height))
        return line[1], decode_line(before[0], base.classes).text, decode_line(after[0], tuned.classes).text

    for each in map_in_threads(read, (text.picture(base.height, random) for _ in range(GENERAL_LINES))):
        readings.append(each)
        yield from pace.advance()
    return readings


def _both(base: Model, tuned: Model) -> Callable[[Array], list[Array]]:
    """A backbone that was frozen runs once for the two."""
    front, rests = None, [base.graph, tuned.graph]
    if base.network == PP_OCR:
        parts = Anatomy(base), Anatomy(tuned)
        old, new = (each.section(each.picture, each.features) for each in parts)
        if old == new:
            front, rests = onnx_network(old), [each.section(each.features, each.probabilities) for each in parts]
    networks = list(map(onnx_network, rests))

    def chances(batch: Array) -> list[Array]:
        shared = front(batch) if front else batch
        return [network(shared) for network in networks]

    return chances
