"""SDT's losses."""

import math
from typing import Any

import numpy as np
import paddle
from paddle.nn import functional

from inktune.models.graph import Array
from inktune.tasks.synthesis.scribe import LEAST_LOG_SPREAD

_TEMPERATURE = 0.07
_MOST_SLANT = 0.99  # a correlation of 1 has no density


def surprise(mixtures: Any, shifts: Array) -> Any:
    """Each move's negative log-likelihood. The rows are laid out as `scribe.chosen` says."""
    weights, x, y, log_wide, log_high, slant = mixtures[:, 3:].split(6, axis=1)
    log_wide, log_high = (
        functional.softplus(each - LEAST_LOG_SPREAD) + LEAST_LOG_SPREAD for each in (log_wide, log_high)
    )
    across = (paddle.to_tensor(shifts[:, :1]) - x) * paddle.exp(-log_wide)
    down = (paddle.to_tensor(shifts[:, 1:]) - y) * paddle.exp(-log_high)
    slant = _MOST_SLANT * paddle.tanh(slant)
    free, aside = 1 - slant * slant, across - slant * down
    costs = 0.5 * (aside * aside / free + down * down + paddle.log(free)) + log_wide + log_high
    return math.log(2 * math.pi) - paddle.logsumexp(functional.log_softmax(weights, axis=1) - costs, axis=1)


def contrast(projected: Any, labels: Array) -> Any:
    """Draws rows of one label together, and pushes the others away. Every label has two rows or more."""
    unit, itself = functional.normalize(projected.astype("float32"), axis=1), np.eye(len(labels), dtype=np.float32)
    alike = (labels[:, None] == labels) - itself
    energies = paddle.matmul(unit, unit, transpose_y=True).astype("float32") / _TEMPERATURE
    chances = functional.log_softmax(energies - paddle.to_tensor(1e4 * itself), axis=1)
    return -(chances * paddle.to_tensor(alike / alike.sum(axis=1, keepdims=True))).sum(axis=1).mean()
