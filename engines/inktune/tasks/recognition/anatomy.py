"""The parts of a PP-OCR reader's graph: backbone, neck and output layer."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import onnx

from inktune.errors import InktuneError
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.translation import tr


class Anatomy:
    """Names the values between the parts. The backbone ends at its average pool; the last product is the output."""

    def __init__(self, model: Model) -> None:
        self.model = model
        nodes, constants = model.graph.graph.node, graphs.weights(model.graph)
        pools = [node for node in nodes if node.op_type == "AveragePool"]
        if not pools or [node.op_type for node in nodes[-3:]] != ["MatMul", "Add", "Softmax"]:
            raise InktuneError(
                tr(
                    "{model} is not built like a PP-OCR reader, so it cannot be tuned. Choose another.",
                    model=model.name,
                )
            )
        self.picture: str = model.graph.graph.input[0].name
        self.feature_map: str = pools[-1].input[0]
        self.features: str = pools[-1].output[0]
        self._pool_width: int = onnx.helper.get_node_attr_value(pools[-1], "kernel_shape")[1]
        first_of_neck = next(node for node in nodes if node.op_type == "Conv" and self.features in node.input)
        self.channels: int = constants[first_of_neck.input[1]].shape[1]
        self.frames, self._weight_name = nodes[-3].input
        self._bias_name = next(name for name in nodes[-2].input if name in constants)
        self.probabilities: str = model.graph.graph.output[0].name
        self.output_weight: Array = constants[self._weight_name]  # features x classes
        self.output_bias: Array = constants[self._bias_name]

    def section(self, start: str, end: str) -> onnx.ModelProto:
        return graphs.section(self.model.graph, start, end)

    def start_of_last(self, stages: int) -> str:
        """A stage begins where the backbone shrinks the picture and no shortcut passes by."""
        nodes = self.section(self.picture, self.feature_map).graph.node
        last_use = {name: index for index, node in enumerate(nodes) for name in node.input}
        starts, alive = [], {self.picture}
        for index, node in enumerate(nodes):
            strides = [stride for each in node.attribute if each.name == "strides" for stride in each.ints]
            if len(alive) == 1 and max(strides, default=1) > 1:
                starts.append(node.input[0])
            alive = {name for name in (*alive, *node.output) if last_use.get(name, 0) > index}
        return str(starts[-stages]) if stages < len(starts) else self.picture

    def pool(self, feature_map: Any) -> Any:
        """As the graph's own pool does, but for any height, and in numpy or in Paddle."""
        rows, width = feature_map.mean(2), self._pool_width
        frames = rows.shape[-1] // width
        return rows[..., : frames * width].reshape([*rows.shape[:2], 1, frames, width]).mean(-1)

    def rebuilt(self, weights: Mapping[str, Array], output_weight: Array, output_bias: Array) -> Model:
        changed = {**weights, self._weight_name: output_weight, self._bias_name: output_bias}
        graph = graphs.with_weights(self.model.graph, changed)
        graph.graph.output[0].type.tensor_type.shape.dim[2].dim_value = len(output_bias)
        return replace(self.model, graph=graph)


def with_characters(model: Model, characters: Iterable[str]) -> Model:
    """The model with outputs for those characters that it lacks. It reads as before until it is trained."""
    index = {character: i for i, character in enumerate(model.classes)}
    new = sorted(set(characters) - index.keys())
    if not new:
        return model
    anatomy = Anatomy(model)
    table = np.vstack([anatomy.output_weight, anatomy.output_bias])
    typical = table[:, 1:].mean(axis=1)
    columns = []
    for character in new:
        # A character starts as its plain form, if the model knows one (s for ſ), but a little less likely.
        plain = index.get(unicodedata.normalize("NFKD", character)[0])
        columns.append(np.append(table[:-1, plain], table[-1, plain] - 4) if plain else typical)
    # The space stays last, where PaddleOCR expects it.
    table = np.column_stack([table[:, :-1], *columns, table[:, -1]]).astype(np.float32)
    return replace(anatomy.rebuilt({}, table[:-1], table[-1]), alphabet=(*model.alphabet, *new))


def narrowed(model: Model, characters: Collection[str]) -> Model:
    """A smaller, quicker model that answers only with these characters, all of which it has."""
    anatomy = Anatomy(model)
    kept = [i for i, character in enumerate(model.classes) if character in {"", " ", *characters}]
    bias = anatomy.output_bias[kept]
    if " " not in characters:
        bias[-1] = -1e4  # PaddleOCR expects its class to be there
    alphabet = tuple(model.classes[i] for i in kept[1:-1])
    return replace(anatomy.rebuilt({}, np.ascontiguousarray(anatomy.output_weight[:, kept]), bias), alphabet=alphabet)
