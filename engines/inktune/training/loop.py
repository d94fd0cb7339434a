"""The one training loop."""

import math
import time
from statistics import fmean

import numpy as np
import paddle
from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.events import Control, Job, Note, Progress, Stepped, Validated
from inktune.models.model import save_model
from inktune.tasks import get_task
from inktune.training.checkpoint import load_checkpoint, save_checkpoint
from inktune.training.lesson import Lesson
from inktune.training.runs import Run
from inktune.training.schedule import FEWEST_STEPS, is_validation_step, rate_factor
from inktune.training.settings import Settings

_WEIGHT_DECAY, _GRADIENT_NORM = 0.01, 5.0
_MOST_EPOCHS, _ENOUGH_STEPS = 12, 400  # past both, more time only overfits
_REPORT_SECONDS = 0.5


class Loop:
    def __init__(self, lesson: Lesson, settings: Settings, run: Run, deadline: float) -> None:
        """`deadline` is on the monotonic clock; the last validation ends before it."""
        self._lesson, self._settings, self._run, self._deadline = lesson, settings, run, deadline
        self._metric = get_task(settings.task).metric
        groups = lesson.parameter_groups()
        self._parameters = [parameter for parameters, _ in groups for parameter in parameters]
        decayed = {parameter.name for parameter in self._parameters if sum(n > 1 for n in parameter.shape) > 1}
        self._optimiser = paddle.optimizer.AdamW(
            parameters=[{"params": each, "learning_rate": multiple} for each, multiple in groups if each],
            weight_decay=_WEIGHT_DECAY,
            apply_decay_param_fun=decayed.__contains__,
            grad_clip=paddle.nn.ClipGradByGlobalNorm(_GRADIENT_NORM),
        )
        self.step, self._best = 0, math.inf
        if run.checkpoint_file.exists():
            self.step, self._best = load_checkpoint(run.checkpoint_file, self._parameters, self._optimiser)
        self._epoch, self._batches = 0, lesson.epoch(self._random(0, 0))
        per_epoch = len(self._batches)
        self._total = (
            settings.steps or (settings.epochs or 0) * per_epoch or max(_MOST_EPOCHS * per_epoch, _ENOUGH_STEPS)
        )
        self._settled = bool(settings.steps or settings.epochs)
        self._validating_seconds = 0.0

    def train(self, control: Control) -> Job:
        if self._settled:
            self._settle(self._total)
        if not self.step:
            yield from self._validate()
        first_step, started = self.step, time.monotonic()
        reported, losses, samples = started, [], 0
        while self.step < self._total:
            loss, batch_size = self._take_step()
            losses.append(loss)
            samples += batch_size
            now = time.monotonic()
            pace = (now - started) / (self.step - first_step)
            seconds_left = self._deadline - now - 1.5 * self._validating_seconds
            self._fit_to_budget(seconds_left / pace)
            out_of_time = seconds_left < 2 * pace and self.step < self._total
            ending = out_of_time or control.stop.is_set()
            validating = ending or is_validation_step(self.step, self._total, len(self._batches))
            if validating or now - reported > _REPORT_SECONDS:
                yield Stepped(self.step, fmean(losses), self._optimiser.get_lr(), samples / (now - reported))
                remaining = int(min(self._total - self.step, max(0, seconds_left / pace)))
                yield Progress("Training", self.step, self.step + remaining, remaining * pace)
                reported, losses, samples = now, [], 0
            if validating:
                yield from self._validate()
            if out_of_time:
                yield Note(f"The time ran out after {self.step:,} steps.")
            if ending:
                break
        if self.step == self._total:
            self._run.checkpoint_file.unlink(missing_ok=True)

    def _random(self, stream: int, index: int) -> np.random.Generator:
        """Each epoch and each step has a generator of its own, so that a resumed run draws what it would have."""
        return np.random.default_rng([self._settings.seed, stream, index])

    def _take_step(self) -> tuple[float, int]:
        epoch, index = divmod(self.step, len(self._batches))
        if epoch != self._epoch:
            self._epoch, self._batches = epoch, self._lesson.epoch(self._random(0, epoch))
        self.step += 1
        assert self._settings.learning_rate
        self._optimiser.set_lr(self._settings.learning_rate * rate_factor(self.step, self._total))
        loss = self._lesson.loss(self._batches[index], self._random(1, self.step))
        if not math.isfinite(value := float(loss)):
            raise InktuneError(f"The loss stopped being a number at step {self.step}. Lower the learning rate.")
        loss.backward()
        self._optimiser.step()
        self._optimiser.clear_grad()
        return value, len(self._batches[index])

    def _fit_to_budget(self, steps_that_fit: float) -> None:
        if self._settled:
            return
        if 2 * (self.step + 1) > self._total:
            self._settle(self._total)
        elif 2 * self.step >= FEWEST_STEPS and 0.93 * steps_that_fit <= self.step:
            self._settle(2 * self.step)

    def _settle(self, total: int) -> None:
        self._total, self._settled = total, True
        self._run.update(settings=replace(self._settings, steps=total))

    def _validate(self) -> Job:
        started = time.monotonic()
        scores = self._lesson.validate()
        # The untrained start is shown, but is never the run's model. Of equals, the later has learnt more.
        best = self.step > 0 and scores[self._metric] <= self._best
        if best:
            self._best = scores[self._metric]
            save_model(self._lesson.model(self._run.name), self._run.model_folder)
        if self.step:
            save_checkpoint(self._run.checkpoint_file, self._parameters, self._optimiser, self.step, self._best)
        self._validating_seconds = time.monotonic() - started
        yield Validated(self.step, scores, best)
