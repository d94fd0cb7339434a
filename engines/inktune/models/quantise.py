"""A graph whose large matrix products run on 8-bit integers. It needs no calibration."""

from collections.abc import Mapping
from functools import cache

import numpy as np
import onnx
from onnx import helper, numpy_helper

from inktune.models import graph as graphs
from inktune.models.graph import Array
from inktune.models.runtime import onnx_network

_FEWEST_WEIGHTS = 16_000  # smaller products gain less than the conversion costs


def quantised(model: onnx.ModelProto, signed: bool = False) -> onnx.ModelProto:
    """`signed` weights are several times as quick, but right only where `quickest` picks them."""
    constants, nodes = graphs.weights(model), list[onnx.NodeProto]()
    tensors, pooled = {each.name: each for each in model.graph.initializer}, set[str]()
    waiting = list(model.graph.node)[::-1]
    while waiting:
        node = waiting.pop()
        if node.op_type in ("ReduceMean", "GlobalAveragePool") or (node.input[0] in pooled and node.op_type != "Mul"):
            pooled.add(node.output[0])
        if node.output[0] in pooled or (weight := _matrix(node, constants)) is None:
            nodes.append(node)
            continue
        bias, result = constants[node.input[2]] if node.input[2:] else np.zeros_like(weight[0]), node.output[0]
        if (added := _added_bias(waiting, node, constants)) is not None:
            bias, result = bias + added, waiting.pop().output[0]
        steps, own = _product(node.input[0], result, weight, bias, node.op_type == "Conv", signed)
        nodes += steps
        tensors |= {name: numpy_helper.from_array(values, name) for name, values in own.items()}
    return graphs.assemble(model, nodes, tensors, model.graph.input, model.graph.output)


def quickest(model: onnx.ModelProto) -> onnx.ModelProto:
    """For this processor."""
    return quantised(model, signed=True) if _adds_bytes_exactly() else model


def _matrix(node: onnx.NodeProto, constants: Mapping[str, Array]) -> Array | None:
    """Inputs x outputs, if the node is one large product."""
    weight = constants.get(node.input[1]) if node.op_type in ("Conv", "MatMul") else None
    if weight is None or weight.size < _FEWEST_WEIGHTS:
        return None
    if node.op_type == "MatMul":
        return weight if weight.ndim == 2 else None
    options = graphs.attributes(node)
    plain = options.get("group", 1) == max(options.get("strides", [1])) == 1 and not any(options.get("pads", ()))
    return weight[:, :, 0, 0].T if plain and weight.shape[2:] == (1, 1) else None


def _added_bias(waiting: list[onnx.NodeProto], node: onnx.NodeProto, constants: Mapping[str, Array]) -> Array | None:
    users = [each for each in waiting if node.output[0] in each.input]
    if users != waiting[-1:] or not users or users[0].op_type != "Add" or users[0].input[1] not in constants:
        return None
    bias, weight = constants[users[0].input[1]], constants[node.input[1]]
    return bias.ravel() if bias.shape in ((1, len(weight), 1, 1), weight.shape[1:]) else None


def _product(
    source: str, result: str, weight: Array, bias: Array, on_picture: bool, signed: bool
) -> tuple[list[onnx.NodeProto], dict[str, Array]]:
    """Standard operators, which ONNX Runtime joins into one."""
    scale, zero, kind = np.maximum(abs(weight).max(axis=0), 1e-12) / 127, 128 * (not signed), "i1" if signed else "u1"
    own = {"w": (np.round(weight / scale) + zero).astype(kind), "wz": np.full(len(scale), zero, kind)}
    own |= {"ws": scale.astype(np.float32), "b": bias}
    first, last = ("x", "y") if on_picture else ("source", "result")
    names = {"source": source, "result": result}

    def node(operator: str, inputs: str, outputs: str, **options: object) -> onnx.NodeProto:
        ends = ([names.get(each, f"{result}/{each}") for each in side.split()] for side in (inputs, outputs))
        return helper.make_node(operator, *ends, **options)  # type: ignore[arg-type]

    nodes = [
        node("DynamicQuantizeLinear", first, "q xs xz"),
        node("MatMulInteger", "q w xz wz", "whole"),
        node("Cast", "whole", "real", to=onnx.TensorProto.FLOAT),
        node("Mul", "xs ws", "scale"),
        node("Mul", "real scale", "product"),
        node("Add", "product b", last),
    ]
    if on_picture:
        nodes.insert(0, node("Transpose", "source", "x", perm=[0, 2, 3, 1]))
        nodes.append(node("Transpose", "y", "result", perm=[0, 3, 1, 2]))
    return nodes, {f"{result}/{name}": values for name, values in own.items()}


@cache
def _adds_bytes_exactly() -> bool:
    """Processors without VNNI overflow as they add products of bytes, and gain little from them anyway."""
    nodes, own = _product("in", "out", np.ones((64, 16), np.float32), np.zeros(16, np.float32), False, signed=True)
    source, result = ([helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)] for name in ("in", "out"))
    graph = helper.make_graph(
        nodes, "probe", source, result, [numpy_helper.from_array(v, name) for name, v in own.items()]
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
    return bool(np.allclose(onnx_network(model)(np.ones((8, 64), np.float32)), 64, rtol=0.01))
