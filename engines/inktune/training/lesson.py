"""What a task gives the training loop."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from inktune.events import Control, Job
from inktune.models.model import Model
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.training.device import Device
from inktune.training.settings import Settings


@dataclass(frozen=True)
class Costs:
    """Seconds on this computer, estimated from a few samples."""

    preparing: float  # the least that `prepare` can take
    step: float
    validating: float
    predicting: float  # one sample


class Lesson(Protocol):
    def __init__(
        self, project: Project, base: Model, train: Sequence[Sample], val: Sequence[Sample], device: Device
    ) -> None: ...

    def costs(self, settings: Settings) -> Costs: ...

    def settle(self, settings: Settings, spare_seconds: float) -> Settings:
        """Fill in the task's own settings, so that preparing takes at most this much more than the least."""

    def prepare(self, settings: Settings, control: Control) -> Job:
        """Build the network and whatever is cached. May return early if told to stop."""

    def parameter_groups(self) -> list[tuple[list[Any], float]]:
        """What trains, each group with its multiple of the learning rate."""

    def epoch(self, random: np.random.Generator) -> list[Sequence[int]]:
        """One pass over the training samples, as batches. Every pass has the same number."""

    def loss(self, batch: Sequence[int], random: np.random.Generator) -> Any: ...

    def validate(self) -> dict[str, float]:
        """The scores of the model as it would be exported now."""

    def model(self, name: str) -> Model: ...
