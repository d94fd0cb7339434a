"""Looking into ONNX graphs, and cutting them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]
FIXED = "fixed/"  # begins the name of a constant that must not learn


def tidied(model: onnx.ModelProto) -> onnx.ModelProto:
    """The same network with every constant an initializer, and no Identity nodes."""
    graph = model.graph
    constants = {tensor.name: tensor for tensor in graph.initializer}
    aliases: dict[str, str] = {}
    nodes = []
    for original in graph.node:
        node = onnx.NodeProto()
        node.CopyFrom(original)
        node.input[:] = [aliases.get(name, name) for name in node.input]
        if node.op_type == "Constant":
            value = helper.get_attribute_value(node.attribute[0])
            array = numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else np.array(value)
            array = array.astype(np.float32) if isinstance(value, float) else array
            constants[node.output[0]] = numpy_helper.from_array(array, node.output[0])
        elif node.op_type == "Identity":
            aliases[node.output[0]] = node.input[0]
        else:
            nodes.append(node)
    output = graph.output[0].name
    for node in nodes:
        node.output[:] = [output if name == aliases.get(output) else name for name in node.output]
    source = next(each for each in graph.input if each.name not in constants)
    return assemble(model, nodes, constants, [source], graph.output[:1])


def nodes_between(model: onnx.ModelProto, starts: Collection[str], ends: Collection[str]) -> list[onnx.NodeProto]:
    needed, nodes = set(ends), []
    for node in reversed(model.graph.node):
        if needed.intersection(node.output).difference(starts):
            nodes.append(node)
            needed.update(node.input)
    return nodes[::-1]


def section(model: onnx.ModelProto, start: str | Sequence[str], end: str | Sequence[str]) -> onnx.ModelProto:
    """The part of a tidied graph that computes the values `end` from the values `start`."""
    starts, ends = ([names] if isinstance(names, str) else names for names in (start, end))
    kinds = {each.name: each.type.tensor_type.elem_type for each in model.graph.input}
    sources, results = (
        [helper.make_tensor_value_info(name, kinds.get(name, onnx.TensorProto.FLOAT), None) for name in names]
        for names in (starts, ends)
    )
    constants = {each.name: each for each in model.graph.initializer}
    return assemble(model, nodes_between(model, starts, ends), constants, sources, results)


def assemble(
    like: onnx.ModelProto,
    nodes: list[onnx.NodeProto],
    constants: Mapping[str, onnx.TensorProto],
    sources: Sequence[onnx.ValueInfoProto],
    results: Sequence[onnx.ValueInfoProto],
) -> onnx.ModelProto:
    used = {name for node in nodes for name in node.input}
    initializers = [tensor for name, tensor in constants.items() if name in used]
    graph = helper.make_graph(nodes, like.graph.name or "network", sources, results, initializers)
    return helper.make_model(graph, opset_imports=like.opset_import, ir_version=max(like.ir_version, 4))


def weights(model: onnx.ModelProto) -> dict[str, Array]:
    return {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}


def with_weights(model: onnx.ModelProto, changed: Mapping[str, Array]) -> onnx.ModelProto:
    """A copy of a tidied graph in which every weight that is not named keeps its bits."""
    copy = onnx.ModelProto()
    copy.CopyFrom(model)
    for tensor in copy.graph.initializer:
        if tensor.name in changed:
            tensor.CopyFrom(numpy_helper.from_array(changed[tensor.name], tensor.name))
    return copy


def refers_to_other_files(model: onnx.ModelProto) -> bool:
    """Whether any tensor's data is outside the file. Subgraphs could hide one, and PP-OCR has none."""
    graph = model.graph
    attributes = [attribute for node in graph.node for attribute in node.attribute]
    tensors = [*graph.initializer, *(each.t for each in attributes)]
    nested = any(each.HasField("g") or each.graphs or each.HasField("sparse_tensor") for each in attributes)
    nested = nested or bool(model.functions or graph.sparse_initializer)
    return nested or any(tensor.data_location == onnx.TensorProto.EXTERNAL for tensor in tensors)


def declared_shape(value: onnx.ValueInfoProto) -> list[int]:
    """With 0 for each size that is free."""
    return [max(dimension.dim_value, 0) for dimension in value.type.tensor_type.shape.dim]


def attributes(node: onnx.NodeProto) -> dict[str, Any]:
    return {each.name: helper.get_attribute_value(each) for each in node.attribute}
