"""The learning rate and the moments of validation, by step."""

import math

FEWEST_STEPS = 24
_FEWEST_WARM_UP_STEPS = 10
_EVERY_EPOCH_UNTIL = 32
_BEFORE_THE_TAIL = 200 / 240


class Schedule:
    """Warm up, hold, and fall along a cosine. Steps count from 1.

    Until the fall, the rate does not depend on the total. So a run with a time budget can watch its own speed,
    settle the total only then, and still be repeated exactly from that total.
    """

    def __init__(self, total: int, settled: bool, shape: str, per_epoch: int, warm_up_epochs: float) -> None:
        self.total, self.settled, self._shape, self._per_epoch = total, settled, shape, per_epoch
        self._warm_up = max(_FEWEST_WARM_UP_STEPS, warm_up_epochs * per_epoch)

    def _last_held(self, total: float) -> float:
        return total / 2 if self._shape in ("hold", "stepwise", "constant") else min(FEWEST_STEPS, total) / 2

    def rate_factor(self, step: int) -> float:
        warmth, held = min(1.0, step / self._warm_up), self._last_held(self.total)
        if self._shape == "constant":
            return warmth
        if self._shape == "stepwise":  # WS-DAN's
            return warmth * math.pow(0.9, (step - 1) // (2 * self._per_epoch))
        fallen = max(0.0, (step - held) / (self.total + 1 - held))
        if self._shape == "cosine-tail" and fallen < _BEFORE_THE_TAIL:  # CAN's: down early, and then a little more
            fallen /= _BEFORE_THE_TAIL
        return warmth * (1 + math.cos(math.pi * fallen)) / 2

    def fit(self, step: int, steps_that_fit: float) -> bool:
        """Settle the total if the next step would depend on it. Returns whether that happened now."""
        affordable = min(self.total, max(FEWEST_STEPS, 2 * step, step + 0.95 * steps_that_fit))
        if self.settled or step + 1 <= self._last_held(affordable):
            return False
        self.total, self.settled = int(affordable), True
        return True

    def validates(self, step: int) -> bool:
        """Often at first, so that the curve moves at once, then about once an epoch, and seldom among hundreds."""
        interval = min(max(self._per_epoch, 50), 1000)
        interval *= 2 ** (step // interval // _EVERY_EPOCH_UNTIL).bit_length()
        return step == self.total or step % interval == 0 or (step < interval * 0.75 and step in (10, 30, 90, 200))
