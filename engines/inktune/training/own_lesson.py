"""What the lessons of our own networks share."""

from abc import abstractmethod
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import onnx
import paddle

from inktune.events import Event
from inktune.imaging.decode import Pixels
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.training.array_cache import ArrayCache
from inktune.training.cutting import cut_samples
from inktune.training.device import Device
from inktune.training.learning_ops import Practice
from inktune.training.lesson import Lesson, Outcome, Own, Shard
from inktune.training.settings import Settings
from inktune.training.team import Team

FEATURES = "features"  # the value at which a network's backbone ends
EXAMPLES_SHOWN = 3
_FEWEST_IN_A_SHARD = 4


class OwnLesson(Lesson):
    """Its network is built anew from the base's layout and weights, with room for what the labels add."""

    def __init__(self, project: Project, base: Model, settings: Settings, device: Device) -> None:
        self.project, self.base, self.settings, self.device = project, base, settings, device
        self.pictures = ArrayCache()

    def cut(
        self, samples: Sequence[Sample], prepared: Callable[[Pixels], Array]
    ) -> Generator[Event, None, list[tuple[int, Sample]]]:
        """Each sample that has a crop, with the key of that in `pictures`."""
        return cut_samples(self.project, samples, lambda sample, crop: (self.pictures.add(prepared(crop)), sample))

    def take_up(self, graph: onnx.ModelProto) -> None:
        """The part of the network that runs in Paddle."""
        self.layer = self.device.layer(graph)
        backbone = {name for node in graphs.nodes_between(graph, (), [FEATURES]) for name in node.input}
        self._frozen = backbone if self.settings.freeze_backbone else set()
        for name in self._frozen & self.layer.trainable.keys():
            self.layer.trainable[name].stop_gradient = True

    def parameter_groups(self) -> list[tuple[list[Any], float]]:
        parameters = self.layer.trainable | self.layer.statistics
        return [([each for name, each in parameters.items() if name not in self._frozen], 1.0)]

    def features(self, inputs: Mapping[str, Array], own: Own, practice: Practice | None) -> Any:
        """A frozen backbone keeps its batch statistics too."""
        tensors = {name: paddle.to_tensor(values) for name, values in inputs.items()}
        return self.layer.run(tensors, [FEATURES], own, None if self.settings.freeze_backbone else practice)[0]

    def shards(self, batch: Sequence[int], step: int, room: float) -> list[Shard]:
        return [Shard(len(part), partial(self.load, part, its)) for part, its in self.parts(batch, step, room)]

    @abstractmethod
    def load(self, indices: Sequence[int], practice: Practice) -> Callable[[Own], Outcome]:
        """One shard's `Shard.load`."""

    def parts(self, batch: Sequence[int], step: int, room: float) -> list[tuple[list[int], Practice]]:
        """A step's shards: one a lane, as far as each still has samples enough for its batch statistics."""
        most = max(1, int(len(batch) * (1 + (self.settings.replay or 0))) // _FEWEST_IN_A_SHARD)
        parts = min(len(batch), round(min(most, self.device.lanes * Team().size) / room))
        return [
            (
                part.tolist(),
                Practice(np.random.default_rng([self.settings.seed, 1, step, index]), len(part) / len(batch)),
            )
            for index, part in enumerate(np.array_split(batch, parts))
        ]

    def named(self, model: Model, name: str) -> Model:
        return replace(model, name=name, tuned_from=self.base.network)
