"""The gradient of one step, spread over the cores and over the team."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import lru_cache
from typing import Any, NamedTuple, Self

import numpy as np
import paddle
from threadpoolctl import threadpool_limits

from inktune.errors import InktuneError
from inktune.parallel import core_count
from inktune.training.device import Device
from inktune.training.lesson import Lesson, Outcome, Own
from inktune.training.team import Team
from inktune.translation import tr

_Loading = Future[Callable[[Own], Outcome]]
_LEAST_ROOM = 1 / 64


class Gradient(NamedTuple):
    tensors: Sequence[Any]  # one a parameter; its shift, if it does not learn by gradients
    losses: dict[str, float]
    errors: float
    size: float
    samples: int


class Gradients(ExitStack):
    """Each thread is a *lane* with its own view of the weights, so the sums come out the same every time."""

    def __init__(self, lesson: Lesson, seed: int, device: Device, team: Team) -> None:
        super().__init__()
        self._lesson, self._device, self.team = lesson, device, team
        self.parameters = [parameter for group, _ in lesson.parameter_groups() for parameter in group]
        self.room = 1.0
        self._epoch = lru_cache(maxsize=2)(lambda epoch: lesson.epoch(np.random.default_rng([seed, 0, epoch])))
        self.steps_per_epoch = len(self._epoch(0))
        self._ahead: dict[int, list[list[_Loading]]] = {}

    def __enter__(self) -> Self:
        self.enter_context(threadpool_limits(1))  # the lanes fill the cores already
        self._loaders, self._lanes = ThreadPoolExecutor(min(core_count(), 16)), ThreadPoolExecutor(self._device.lanes)
        for pool in (self._loaders, self._lanes):
            self.callback(pool.shutdown, cancel_futures=True)
        return self

    def of_step(self, step: int) -> Gradient:
        self.team.share_weights(self.parameters)
        lanes = self._run_lanes(step)
        names = [*self._lesson.loss_names, "errors", "size"]
        tensors = []
        for parameter in self.parameters:
            parts = [part for changes, _ in lanes if (part := changes.get(parameter.name)) is not None]
            tensors.append(sum(parts[1:], parts[0]) if parts else paddle.zeros_like(parameter))
        sums = [sum(tally[name] for _, tally in lanes) for name in names]
        *tensors, summed = self.team.summed([*tensors, paddle.to_tensor(sums, "float32")])
        *losses, errors, size = summed.tolist()
        return Gradient(tensors, dict(zip(names, losses, strict=False)), errors, size, len(self._batch(step)))

    def _batch(self, step: int) -> Sequence[int]:
        epoch, index = divmod(step - 1, self.steps_per_epoch)
        return self._epoch(epoch)[index]

    def _run_lanes(self, step: int) -> list[tuple[dict[str, Any], dict[str, float]]]:
        while True:
            lanes = self._ahead.pop(step, None) or self._load(step)
            self._ahead = {step + 1: self._load(step + 1)}
            try:
                return list(self._lanes.map(self._run_lane, lanes))
            except MemoryError as error:
                self.room, self._ahead = self.room / 2, {}
                if self.room < _LEAST_ROOM or self.team.size > 1:
                    raise InktuneError(
                        tr(
                            "Memory ran out at step {step}, on {description}. "
                            "Close other programs, freeze the backbone or split the longest lines, and resume the run.",
                            step=step,
                            description=self._device.description,
                        )
                    ) from error

    def _load(self, step: int) -> list[list[_Loading]]:
        """This process's shards, by lane. The dearest go first, each to the lane that has least so far."""
        count = self._device.lanes
        costs, lanes = np.zeros(count * self.team.size), [list[_Loading]() for _ in range(count)]
        for shard in sorted(self._lesson.shards(self._batch(step), step, self.room), key=lambda each: -each.cost):
            costs[lightest := int(costs.argmin())] += shard.cost
            lane, rank = divmod(lightest, self.team.size)
            if rank == self.team.rank:
                lanes[lane].append(self._loaders.submit(shard.load))
        return lanes

    def _run_lane(self, shards: Sequence[_Loading]) -> tuple[dict[str, Any], dict[str, float]]:
        views: dict[str, Any] = {}
        shifts: dict[str, Any] = {}
        tally = dict.fromkeys([*self._lesson.loss_names, "errors", "size"], 0.0)

        def own(parameter: Any) -> Any:
            if parameter.name not in views:
                views[parameter.name] = parameter.detach()
                views[parameter.name].stop_gradient = parameter.stop_gradient
            return views[parameter.name]

        for loading in shards:
            with self._device.computing():
                outcome = loading.result()(own)
            paddle.add_n(list(outcome.losses.values())).backward()
            for name, value in (outcome.losses | {"errors": outcome.errors, "size": outcome.size}).items():
                tally[name] += float(value)
            shifts |= {name: shifts.get(name, 0) + shift for name, shift in outcome.shifts.items()}
        gradients = {name: view.grad for name, view in views.items()}
        return gradients | {name: paddle.to_tensor(shift, "float32") for name, shift in shifts.items()}, tally
