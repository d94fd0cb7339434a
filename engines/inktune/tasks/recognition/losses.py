"""CTC, in training and in validation."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

import numpy as np
import paddle
from rapidfuzz.distance import Levenshtein

from inktune.evaluation.metrics import text_scores
from inktune.events import Validated
from inktune.models.graph import Array
from inktune.models.reader import decode_line, spoken
from inktune.parallel import map_in_threads
from inktune.project.samples import Sample, evenly
from inktune.tasks.recognition.examples import Example, columns_needed, encoded
from inktune.training.own_lesson import EXAMPLES_SHOWN


def padded(labels: Sequence[Array]) -> Array:
    table = np.zeros((len(labels), max(1, *map(len, labels))), np.int32)
    for row, label in zip(table, labels, strict=True):
        row[: len(label)] = label
    return table


def ctc_losses(logits: Any, labels: Sequence[Array], focal: bool = False) -> Any:
    """One a line. The padding counts, and so learns to read as nothing: stock PaddleOCR pads to a batch's widest."""
    frames, lengths = np.full(len(labels), logits.shape[1], np.int64), np.array(list(map(len, labels)), np.int64)
    tensors = (paddle.to_tensor(each) for each in (padded(labels), frames, lengths))
    losses = paddle.nn.functional.ctc_loss(logits.transpose([1, 0, 2]), *tensors, reduction="none")
    return losses * (1 - paddle.exp(-losses)) ** 2 if focal else losses


def loss_of_reading(probabilities: Array, label: Array) -> float:
    """For one line over the whole alphabet, of which only the blank, the label's classes and the rest matter."""
    classes, columns = np.unique(np.r_[0, label], return_inverse=True)
    shares = probabilities[:, classes]
    shares = np.column_stack([shares, 1 - shares.sum(axis=1)]).clip(min=1e-12)
    return float(ctc_losses(paddle.to_tensor(np.log(shares)[None]), [columns[1:]]).item())


def greedy_errors(logits: Array, labels: Sequence[Array]) -> int:
    errors = 0
    for best, label in zip(logits.argmax(axis=-1), labels, strict=True):
        errors += Levenshtein.distance(best[spoken(best)].tolist(), label.tolist())
    return errors


def validated(
    step: int, checks: Sequence[tuple[Example, Sample]], chances: Callable[[Example], Array], classes: Sequence[str]
) -> Validated:
    indices = {character: index for index, character in enumerate(classes)}

    def read(example: Example) -> tuple[str, float]:
        probabilities = chances(example)
        known = "".join(character for character in example.text if character in indices)
        room = columns_needed(known, 1) <= len(probabilities)
        loss = loss_of_reading(probabilities, encoded(known, indices)) if room and known else 0.0
        return decode_line(probabilities, classes).text, loss

    answers, losses = zip(*map_in_threads(read, (example for example, _ in checks)), strict=True)
    lines = [(sample.box.text, text) for (_, sample), text in zip(checks, answers, strict=True)]
    return Validated(step, text_scores(lines), fmean(losses), tuple(evenly(lines, EXAMPLES_SHOWN)))
