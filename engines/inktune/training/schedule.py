"""The learning rate and the moments of validation, by step."""

import math

WARM_UP_STEPS = 10
FEWEST_STEPS = 24


def rate_factor(step: int, total: int) -> float:
    """Warm up, hold, and fall along a cosine in the second half. Steps count from 1.

    The first half does not depend on the total. So a run with a time budget can watch its own speed until half
    of the time has gone, settle the total only then, and still be repeated exactly from that total.
    """
    fallen = max(0.0, (2 * step - total) / (total + 2))
    return min(1.0, step / WARM_UP_STEPS) * (1 + math.cos(math.pi * fallen)) / 2


def is_validation_step(step: int, total: int, steps_per_epoch: int) -> bool:
    """Often at first, so that the curve moves at once, and then about once an epoch."""
    interval = min(max(steps_per_epoch, 40), 150)
    return step == total or step % interval == 0 or (step < interval * 0.75 and step in (10, 20, 40, 80))
