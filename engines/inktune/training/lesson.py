"""What a task gives the training loop."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from inktune.events import Job, Validated
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.training.device import Device
from inktune.training.settings import Settings

Own = Callable[[Any], Any]  # gives the tensor that stands for a parameter in the calling thread


class Outcome(NamedTuple):
    losses: dict[str, Any]  # by name; those of a step's shards add up to the step's
    errors: float = 0  # these two add up likewise, and their ratio is the task's metric
    size: float = 0
    shifts: Mapping[str, Array] = {}  # by name, what is added to the parameters that do not learn by gradients


class Shard(NamedTuple):
    """A part of a step that goes through the network in one piece."""

    cost: float  # in any unit; it spreads the shards evenly over the cores
    load: Callable[[], Callable[[Own], Outcome]]  # runs ahead, in any thread, and must not need the weights


class Lesson(Protocol):
    loss_names: Sequence[str]

    def __init__(self, project: Project, base: Model, settings: Settings, device: Device) -> None: ...

    def prepare(self, train: Sequence[Sample], val: Sequence[Sample]) -> Job:
        """Build the network and whatever is cached. A stopped run leaves it at its next event."""

    def parameter_groups(self) -> list[tuple[list[Any], float]]:
        """What changes, each group with its multiple of the learning rate. Checkpoints keep all of it."""

    def epoch(self, random: np.random.Generator) -> list[Sequence[int]]:
        """One pass over the training samples, as batches. Every pass has the same number."""

    def shards(self, batch: Sequence[int], step: int, room: float) -> list[Shard]:
        """The same whenever it is asked. `room` falls from 1 towards 0 as memory runs out."""

    def constrain(self) -> None:
        """After each update."""
        return

    def validate(self, step: int) -> Validated:
        """The scores of the model as it would be exported now."""

    def model(self, name: str) -> Model: ...
