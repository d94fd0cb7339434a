"""The one training loop."""

import math
from collections import deque
from collections.abc import Generator
from statistics import fmean

import numpy as np
from msgspec.structs import replace

from inktune.events import Control, Event, Job, Note, Progress, Stepped
from inktune.models.model import save_model
from inktune.tasks import get_task
from inktune.training.checkpoint import load_checkpoint, save_checkpoint
from inktune.training.gradients import Gradient, Gradients
from inktune.training.lesson import Lesson
from inktune.training.optimiser import Optimiser
from inktune.training.runs import TRAINING_STAGE, Run
from inktune.training.schedule import Schedule
from inktune.training.settings import Settings
from inktune.translation import tr

_REPORT_SECONDS, _CHECKPOINT_SECONDS = 1, 120
_MOST_BAD_STEPS = 10  # in a row
_STEPS_TIMED = 200
_EARLY_EPOCHS, _EARLY_STEPS = 2, 30


class Loop:
    def __init__(self, lesson: Lesson, gradients: Gradients, settings: Settings, run: Run, control: Control) -> None:
        self._lesson, self._gradients, self._settings = lesson, gradients, settings
        self._run, self._control = run, control
        self._task = get_task(settings.task)
        self._parameters = gradients.parameters
        self._optimiser = Optimiser(lesson.parameter_groups(), settings)
        self.step, self._best = 0, math.inf
        if run.checkpoint_file.exists():
            self.step, self._best = load_checkpoint(run.checkpoint_file, self._parameters, self._optimiser.rule)
        per_epoch = gradients.steps_per_epoch
        self._schedule = Schedule(
            total=settings.steps or (settings.epochs or 1) * per_epoch,
            settled=bool(settings.steps or not settings.minutes),
            shape=settings.schedule or "cosine",
            per_epoch=per_epoch,
            warm_up_epochs=settings.warm_up_epochs or 0,
        )
        self._validating_seconds, self._saved_at = 0.0, control.clock()
        self._bad_steps, self._mid_update = 0, False
        self._planned, self._is_improving = self._schedule.total, False

    def train(self, deadline: float) -> Job:
        """`deadline` is on the control's clock; the last validation ends before it."""
        try:
            yield from self._train(deadline)
        except (KeyboardInterrupt, GeneratorExit):  # cancelled, or the window closed
            if not self._mid_update:
                self._save_checkpoint()
            raise

    @property
    def is_done(self) -> bool:
        return self.step >= self._schedule.total

    def _train(self, deadline: float) -> Job:
        schedule, clock = self._schedule, self._control.clock
        if schedule.settled:
            self._record_total()
        if not self.step:
            yield Progress(tr("Scoring the base"))
            yield from self._validate()
        yield Progress(TRAINING_STAGE, self.step, schedule.total)
        moments, reported, taken = deque([clock()], _STEPS_TIMED), clock(), list[Gradient]()
        while self.step < schedule.total:
            taken += yield from self._take_step()
            moments.append(now := clock())
            pace = (now - moments[0]) / (len(moments) - 1)
            seconds_left = deadline - now - 1.5 * self._validating_seconds
            if schedule.fit(self.step, seconds_left / pace):
                self._record_total()
            out_of_time = seconds_left < 2 * pace and self.step < schedule.total
            ending = out_of_time or self._control.stop.is_set() or self._bad_steps >= _MOST_BAD_STEPS
            validating = ending or schedule.validates(self.step)
            if taken and (validating or now - reported > _REPORT_SECONDS):
                yield self._report(taken, now - reported)
                remaining = int(min(schedule.total - self.step, max(0, seconds_left / pace)))
                yield Progress(TRAINING_STAGE, self.step, self.step + remaining, remaining * pace)
                reported, taken = now, []
            if validating:
                yield from self._validate()
                reported = clock()
            elif now - self._saved_at > _CHECKPOINT_SECONDS:
                self._save_checkpoint()
            if out_of_time:
                yield Note(tr("The time ran out after {step:,} steps.", step=self.step))
            if ending:
                break
        lacked_time = self._settings.minutes and self.step < self._planned and not self._control.stop.is_set()
        if lacked_time and self._is_improving:
            yield Note(
                tr(
                    "It was still improving when its time was up. More minutes should help, "
                    "or a run that continues from it."
                )
            )

    def _take_step(self) -> Generator[Event, None, list[Gradient]]:
        """Returns the step's figures, or none if it was skipped."""
        room = self._gradients.room
        gradient = self._gradients.of_step(self._gradients.team.call_step(self.step + 1))
        if self._gradients.room < room:
            yield Note(tr("Memory ran short, so each batch now goes through the network in smaller parts."))
        norm = self._optimiser.norm(gradient.tensors)
        if not math.isfinite(norm + sum(gradient.losses.values())):
            self.step, self._bad_steps = self.step + 1, self._bad_steps + 1
            if self._bad_steps == 1:
                yield Note(tr("The loss was not a number at step {step:,}, so that step was skipped.", step=self.step))
            elif self._bad_steps == _MOST_BAD_STEPS:
                yield Note(tr("The loss stayed so, and training ended with its best model. Lower the learning rate."))
            return []
        self._mid_update, self._bad_steps = True, 0
        self.step += 1
        self._optimiser.update(gradient.tensors, norm, self._schedule.rate_factor(self.step))
        self._lesson.constrain()
        self._mid_update = False
        return [gradient._replace(tensors=())]

    def _report(self, taken: list[Gradient], seconds: float) -> Stepped:
        losses = {name: fmean(each.losses[name] for each in taken) for name in self._lesson.loss_names}
        errors, size, samples = np.sum([(each.errors, each.size, each.samples) for each in taken], axis=0).tolist()
        return Stepped(self.step, losses, errors / max(size, 1), self._optimiser.rule.get_lr(), samples / seconds)

    def _record_total(self) -> None:
        self._run.update(settings=replace(self._settings, steps=self._schedule.total, epochs=None))

    def _save_checkpoint(self) -> None:
        if self.step:
            save_checkpoint(self._run.checkpoint_file, self._parameters, self._optimiser.rule, self.step, self._best)
        self._saved_at = self._control.clock()

    def _validate(self) -> Job:
        started = self._control.clock()
        found = self._lesson.validate(self.step)
        # The untrained start is shown, but is never the run's model. Of equals, the later has learnt more.
        shortfall = self._task.scoring.main.shortfall(found.scores[self._task.scoring.metric])
        best = self.step > 0 and shortfall <= self._best
        self._is_improving = shortfall < self._best
        if best:
            self._best = shortfall
            save_model(self._lesson.model(self._run.name), self._run.model_folder)
        if self._task.examiner and 0 < self.step <= max(_EARLY_EPOCHS * self._gradients.steps_per_epoch, _EARLY_STEPS):
            save_model(self._lesson.model(self._run.name), self._run.early_model_folder)
        self._save_checkpoint()
        self._validating_seconds = self._control.clock() - started
        yield replace(found, best=best)
