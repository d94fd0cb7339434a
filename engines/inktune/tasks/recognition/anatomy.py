"""The parts of a PP-OCR reader's graph: backbone, neck and output layer."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np
import onnx

from inktune.errors import InktuneError
from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.models.model import Model


class Anatomy:
    """Names the values between the parts. The backbone ends at its average pool; the last product is the output."""

    def __init__(self, model: Model) -> None:
        self.model = model
        nodes, constants = model.graph.graph.node, graphs.weights(model.graph)
        pools = [node for node in nodes if node.op_type == "AveragePool"]
        if not pools or [node.op_type for node in nodes[-3:]] != ["MatMul", "Add", "Softmax"]:
            raise InktuneError(
                f"{model.name} is not built like a PP-OCR reader, so it cannot be tuned. Choose another."
            )
        self.picture: str = model.graph.graph.input[0].name
        self.features: str = pools[-1].output[0]
        self.frames, self._weight_name = nodes[-3].input
        self._bias_name = next(name for name in nodes[-2].input if name in constants)
        self.probabilities: str = model.graph.graph.output[0].name
        self.output_weight: Array = constants[self._weight_name]  # features x classes
        self.output_bias: Array = constants[self._bias_name]

    def section(self, start: str, end: str) -> onnx.ModelProto:
        return graphs.section(self.model.graph, start, end)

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
