"""CAN: a DenseNet, a module that counts symbols, and a decoder whose attention knows where it has been.

One graph holds the encoder and one step of the decoder. Reading and training each run the parts that they need.
"""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np

from inktune.models.builder import Builder
from inktune.models.catalog import Role
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.positions import rates_and_phases

NETWORK = "CAN"
ENDS = ("eos", "sos")
END, START = range(2)
COUNTING_KERNELS = (3, 5)
_BARRED = 1e4  # taken from the attention's energy on padding


class Layout(msgspec.Struct, frozen=True, kw_only=True):
    shrink: int  # of a cleaned formula, before the network
    stem: tuple[int, int]  # kernel and channels
    blocks: tuple[int, ...]
    growth: int
    counts: bool = True
    counting: int
    squeezed: int
    count_prior: float  # the logit at which counting starts; at 0 it first sees half of every symbol everywhere
    state: int
    attention: int
    coverage: tuple[int, int]  # kernel and channels
    dropout: tuple[float, float]  # in the encoder, and before the output

    @property
    def stride(self) -> int:
        return int(2 ** (len(self.blocks) + 1))


LAYOUTS = {
    "can": Layout(
        shrink=2, stem=(5, 40), blocks=(2, 8), growth=24, counting=24, squeezed=8, count_prior=-6,
        state=192, attention=96, coverage=(7, 64), dropout=(0, 0.15),
    ),
    "can-paper": Layout(
        shrink=1, stem=(7, 48), blocks=(16, 16, 16), growth=24, counting=512, squeezed=32, count_prior=0,
        state=256, attention=512, coverage=(11, 512), dropout=(0.2, 0.5),
    ),
}  # fmt: skip


def untrained(name: str, _: Path) -> Model:
    return built(LAYOUTS[name], ENDS, {}, ())


def built(layout: Layout, tokens: Sequence[str], weights: Mapping[str, Array], known: Sequence[str]) -> Model:
    """`weights` answer with the tokens `known`."""
    net, size = Builder(weights, (known, tokens)), layout.state
    channels = _densenet(net, layout)
    values = net.op("Identity", net.flat("features", channels), name="values")
    inside = net.op("Reshape", "mask", [0, 1, -1])
    shares = net.op("Div", inside, net.op("ReduceSum", inside, [2]))  # a product with these is the mean
    start = net.op("Tanh", net.linear("start", net.op("MatMul", shares, values), channels, size))
    net.op("Transpose", start, perm=[1, 0, 2], name="start")
    net.op("Add", net.linear("keys", values, channels, layout.attention), _positions(net, layout), name="keys")
    net.op("Add", net.op("Mul", net.op("Sub", inside, 1.0), _BARRED), net.weight("energy.bias", (1, 1)), name="barred")

    embedded = net.op("Gather", net.weight("embedding", (len(tokens), size), 1, class_axis=0), "tokens")
    states = net.op("Squeeze", net.recurrent("gru", "GRU", embedded, size, size, 1, "state"), [1], name="states")
    states, embedded = (net.op("Transpose", each, perm=[1, 0, 2]) for each in (states, embedded))
    net.linear("query", states, size, layout.attention, result="queries")
    _attention(net, layout)
    mixed = net.linear("from_context", net.op("MatMul", "attention", values), channels, size)
    mixed = net.op("Add", mixed, net.linear("from_state", states, size, size))
    mixed = net.op("Add", mixed, net.linear("from_token", embedded, size, size))
    if layout.counts:
        _counting(net, layout, channels, len(tokens), inside, shares)
        mixed = net.op("Add", mixed, net.linear("from_counts", "counts", len(tokens), size, "in"))
    net.linear("output", net.dropout(mixed, layout.dropout[1]), size, len(tokens), "out", result="logits")

    grid = ("formulas", 1, "rows", "columns")
    inputs = {"image": ("formulas", 1, "height", "width"), "mask": grid, "tokens": (1, "formulas"), "coverage": grid}
    outputs = {"logits": ("formulas", 1, len(tokens)), "covered": grid, "start": (state := (1, "formulas", size))}
    graph = net.graph(inputs | {"state": state}, outputs | {"states": state}, whole_numbers=["tokens"])
    return Model.of_our_own(Role.FORMULA, NETWORK, graph, layout, tokens)


def _densenet(net: Builder, layout: Layout) -> int:
    def unit(name: str, x: str, inputs: int, outputs: int, kernel: int) -> str:
        x = net.norm(f"{name}.norm", net.conv(name, x, outputs, kernel, inputs), outputs)
        return net.dropout(net.op("Relu", x), layout.dropout[0])

    (kernel, channels), growth = layout.stem, layout.growth
    x = net.conv("stem", "image", channels, kernel, 1, stride=2)
    x = net.op("Relu", net.op("MaxPool", x, kernel_shape=[2, 2], strides=[2, 2]))
    for block, layers in enumerate(layout.blocks):
        if block:
            x = unit(f"transition{block}", x, channels, channels := channels // 2, 1)
            x = net.op("AveragePool", x, kernel_shape=[2, 2], strides=[2, 2])
        for layer in range(layers):
            narrow = unit(f"dense{block}.{layer}.narrow", x, channels, 4 * growth, 1)
            x = net.op("Concat", x, unit(f"dense{block}.{layer}.grow", narrow, 4 * growth, growth, 3), axis=1)
            channels += growth
    net.op("Identity", x, name="features")
    return channels


def _positions(net: Builder, layout: Layout) -> str:
    """Sines of each place's row and column, as shares of its own formula's height and width."""
    (rates, phases), waves = rates_and_phases(layout.attention // 2), []
    for axis in (2, 3):
        length = net.op("Add", net.op("ReduceSum", "mask", [axis]), 1e-6)
        share = net.op("Reshape", net.op("Div", net.op("CumSum", "mask", np.array(axis)), length), [0, -1, 1])
        waves.append(net.op("Sin", net.op("Add", net.op("Mul", share, 2 * math.pi * rates), phases)))
    return net.op("Concat", *waves, axis=2, name="positions")


def _attention(net: Builder, layout: Layout) -> None:
    (kernel, channels), size = layout.coverage, layout.attention
    # The coverage's convolution and the linear layer after it are joined once, and not run at every step.
    turn = net.weight("coverage.linear", (size, channels), channels**-0.5)
    joined = net.op("MatMul", turn, net.weight("coverage.conv", (channels, kernel**2), 2 / kernel))
    filters = net.op("Reshape", joined, [size, 1, kernel, kernel], name="coverage_filters")
    changes = net.flat(net.op("Conv", "coverage", filters, pads=[kernel // 2] * 4), size)
    active = net.op("Tanh", net.op("Add", net.op("Add", "keys", changes), "queries"))
    energies = net.op("MatMul", active, net.weight("energy.weight", (size, 1), 2 * size**-0.5))
    net.op("Softmax", net.op("Add", net.op("Reshape", energies, [0, 1, -1]), "barred"), axis=-1, name="attention")
    net.op("Add", "coverage", net.op("Reshape", "attention", net.op("Shape", "coverage")), name="covered")


def _counting(net: Builder, layout: Layout, channels: int, tokens: int, inside: str, shares: str) -> None:
    size, maps = layout.counting, []
    for kernel in COUNTING_KERNELS:
        name = f"counting{kernel}"
        x = net.flat(net.norm(f"{name}.norm", net.conv(name, "features", size, kernel, channels), size), size)
        squeezed = net.op("Relu", net.linear(f"{name}.squeeze", net.op("MatMul", shares, x), size, layout.squeezed))
        x = net.op("Mul", x, net.op("Sigmoid", net.linear(f"{name}.excite", squeezed, layout.squeezed, size)))
        x = net.op("MatMul", x, net.weight(f"{name}.symbols", (size, tokens), size**-0.5, class_axis=1))
        maps.append(net.op("Sigmoid", net.op("Add", x, float(layout.count_prior))))
        net.op("MatMul", inside, maps[-1], name=f"counts{kernel}")
    net.op("Mul", net.op("Add", *(f"counts{kernel}" for kernel in COUNTING_KERNELS)), 0.5, name="counts")
    net.op("Mul", net.op("Add", *maps), 0.5, name="count_maps")
