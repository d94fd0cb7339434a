"""The binarised CNN+LSTM and its float twin. It takes and gives what a PP-OCR reader does."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np
import onnx

from inktune.models import graph as graphs
from inktune.models.builder import Builder
from inktune.models.catalog import Role
from inktune.models.graph import Array
from inktune.models.model import Model

NETWORK = "CNN+LSTM"
COLUMNS_PER_FRAME = 4
_POOLS = ([2, 2], [2, 2], [2, 1], [2, 1])
_DROPOUT = 0.1


class Layout(msgspec.Struct, frozen=True):
    height: int
    channels: tuple[int, int, int, int]
    units: int
    layers: int
    binary: bool = False


_LAYOUTS = {"cnn-lstm": Layout(32, (16, 48, 96, 128), 128, 1), "cnn-lstm-large": Layout(64, (32, 64, 128, 256), 256, 2)}


def untrained(name: str, _: Path) -> Model:
    return built(_LAYOUTS[name], (), {}, ())


def built(
    layout: Layout, alphabet: Sequence[str], weights: Mapping[str, Array], known: Sequence[str], packed: bool = True
) -> Model:
    """`weights` answer with the classes `known`. To train, binary weights must not be `packed` into bits."""
    classes = ("", *alphabet, " ")
    net = Builder(weights, (known, classes))
    x, inputs = net.op("ReduceMean", "x", axes=[1], name="grey"), 1
    for index, (channels, pool) in enumerate(zip(layout.channels, _POOLS, strict=True)):
        filters = net.filters(f"conv{index}", inputs, channels, (3, 3))
        if layout.binary and index:
            filters = _packed(net, filters) if packed else _binarised_filters(net, filters)
        # Pooling comes before the sign, which would leave it only ties to choose from.
        x = net.op("MaxPool", net.op("Conv", x, filters, pads=[1] * 4), kernel_shape=pool, strides=pool)
        x, inputs = net.norm(f"norm{index}", x, channels), channels
        x = _sign(net, x) if layout.binary else net.op("Relu", x)
    x = net.op("Transpose", net.op("Transpose", x, perm=[0, 2, 3, 1]), perm=[2, 0, 1, 3])
    x, inputs = net.op("Reshape", x, [0, 0, -1], name="features"), inputs * layout.height // 16
    for index in range(layout.layers):
        x = net.recurrent(f"lstm{index}", "LSTM", net.dropout(x, _DROPOUT), inputs, layout.units, ways=2)
        x, inputs = net.op("Reshape", net.op("Transpose", x, perm=[0, 2, 1, 3]), [0, 0, -1]), 2 * layout.units
    x = net.linear("output", net.op("Transpose", x, perm=[1, 0, 2]), inputs, len(classes), "out", result="logits")
    net.op("Softmax", x, axis=-1, name="chances")
    graph = net.graph({"x": ("lines", 3, layout.height, "width")}, {"chances": ("lines", "frames", len(classes))})
    return Model.of_our_own(Role.READER, NETWORK, graph, layout, alphabet)


def _sign(net: Builder, x: str) -> str:
    return net.op("Where", net.op("GreaterOrEqual", x, 0.0), 1.0, -1.0)


def _binarised_filters(net: Builder, filters: str) -> str:
    scales = net.op("ReduceMean", net.op("Abs", filters), axes=[1, 2, 3])
    return net.op("Mul", _sign(net, filters), scales)


def _packed(net: Builder, name: str) -> str:
    """A bit for each weight and a number for each filter. ONNX Runtime unpacks them as it loads the graph."""
    filters = net.arrays[name]
    net.arrays[f"{name}.bits"] = np.packbits(filters.reshape(*filters.shape[:1], -1, 8) >= 0, axis=-1)
    net.arrays[f"{name}.scales"] = abs(filters).mean(axis=(1, 2, 3), keepdims=True)
    shifted = net.op("BitShift", f"{name}.bits", np.arange(7, -1, -1, dtype=np.uint8), direction="RIGHT")
    bits = net.op("Mod", net.op("Cast", shifted, to=onnx.TensorProto.INT32), np.array(2, np.int32))
    bits = net.op("Reshape", net.op("Cast", bits, to=onnx.TensorProto.FLOAT), list(filters.shape))
    return net.op("Mul", net.op("Sub", net.op("Mul", bits, 2.0), 1.0), f"{name}.scales")


def weights_of(model: Model) -> dict[str, Array]:
    """With the bits unpacked."""
    weights = graphs.weights(model.graph)
    for name in [each.removesuffix(".bits") for each in weights if each.endswith(".bits")]:
        bits, scales = weights[f"{name}.bits"], weights[f"{name}.scales"]
        weights[name] = (np.unpackbits(bits).reshape(len(bits), -1, 3, 3) * np.float32(2) - 1) * scales
    return weights
