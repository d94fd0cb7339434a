"""WS-DAN: attention maps over a backbone's features, pooled bilinearly, and a second look where they point."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from inktune.errors import InktuneError
from inktune.models.backbones import BACKBONES, Backbone
from inktune.models.builder import Builder
from inktune.models.catalog import Role
from inktune.models.graph import FIXED, Array
from inktune.models.model import Model
from inktune.tasks.classification import dinov2
from inktune.tasks.classification.views import enlarged
from inktune.translation import tr

NETWORK = "WS-DAN"
STAGE = "stage"  # with a number after it, the value at which each of the backbone's stages ends
SHARPNESS = 100.0
_LOOK_LEVEL, _LOOK_MARGIN = 0.1, 0.05


class Layout(msgspec.Struct, frozen=True, kw_only=True):
    backbone: str
    side: int = 256  # of a picture, as the network sees it
    maps: int = 32  # none for a plain mean of the features
    second_look: bool = True
    kept: float = 1.0  # the share of each side that is seen, round the middle


def untrained(name: str, file: Path) -> Model:
    try:
        weights = load_file(file)
    except (SafetensorError, TypeError) as error:
        raise InktuneError(
            tr("{file} cannot be read as safetensors ({error}). Download it again.", file=file, error=error)
        ) from error
    for layout in (Layout(backbone=dinov2.NAME, side=dinov2.SIDE), *(Layout(backbone=each) for each in BACKBONES)):
        if _backbone(layout).known_by in weights:
            list(_backbone(layout).stages(net := Builder(), "x"))
            # A deeper network of the family holds these weights too, among others.
            unused = {each for each in weights.keys() - net.arrays.keys() if each.startswith(("layer", "blocks"))}
            lacking = {each for each in net.arrays if not each.startswith(FIXED)} - weights.keys()
            if not lacking and all(each.endswith("num_batches_tracked") for each in unused):
                return built(layout, ("",), weights, ())
    known = ", ".join([dinov2.NAME, *BACKBONES])
    raise InktuneError(
        tr(
            "{name} holds the weights of none of these: {known}. Choose timm's model.safetensors of one.",
            name=name,
            known=known,
        )
    )


def _backbone(layout: Layout) -> Backbone:
    return dinov2.backbone(layout.side) if layout.backbone == dinov2.NAME else BACKBONES[layout.backbone]


def built(layout: Layout, classes: Sequence[str], weights: Mapping[str, Array], known: Sequence[str]) -> Model:
    """`weights` answer with the classes `known`."""
    weights = dinov2.for_side(weights, layout.side) if layout.backbone == dinov2.NAME else weights
    net, backbone = Builder(weights, (known, classes)), _backbone(layout)
    mean, spread = (255 * np.reshape(each, (1, 3, 1, 1)) for each in (backbone.mean, backbone.spread))
    pictures = net.op("Div", net.op("Sub", "x", mean), spread, name="pictures")
    logits = _look(net, layout, pictures, len(classes), "")
    net.op("ReduceMean", "attention" if layout.maps else "features", axes=[1], name="heat")
    if layout.second_look:
        closer = enlarged(net, pictures, "heat", _LOOK_LEVEL, _LOOK_MARGIN, layout.side)
        logits = net.op("Mul", net.op("Add", logits, _look(net, layout, closer, len(classes), "again/")), 0.5)
    net.op("Softmax", logits, axis=-1, name="chances")
    outputs = {"chances": ("pictures", len(classes)), "heat": ("pictures", 1, "rows", "columns")}
    graph = net.graph({"x": ("pictures", 3, layout.side, layout.side)}, outputs)
    return Model.of_our_own(Role.CLASSIFIER, NETWORK, graph, layout, classes)


def _look(net: Builder, layout: Layout, pictures: str, classes: int, prefix: str) -> str:
    """Both looks share their weights."""
    stages = list(_backbone(layout).stages(net, pictures))
    for number, (value, _) in enumerate(stages[:-1]):
        net.rename(value, f"{prefix}{STAGE}{number}")
    net.rename(stages[-1][0], features := f"{prefix}features")
    channels = stages[-1][1]
    if layout.maps:
        net.rename(net.conv("attention", features, layout.maps, 1, channels), responses := f"{prefix}responses")
        maps = net.norm("attention.norm", responses, layout.maps, 1e-3)
        maps = net.flat(net.op("Relu", maps, name=f"{prefix}attention"), layout.maps)
        # The sum stands for the mean, since the vector is brought to unit length.
        parts = net.op("MatMul", net.op("Transpose", maps, perm=[0, 2, 1]), net.flat(features, channels))
    else:
        parts = net.op("GlobalAveragePool", features)
    parts = net.op("Reshape", parts, [0, -1])
    roots = net.op("Mul", net.op("Sign", parts), net.op("Sqrt", net.op("Add", net.op("Abs", parts), 1e-12)))
    length = net.op("Sqrt", net.op("Add", net.op("ReduceSum", net.op("Mul", roots, roots), [1]), 1e-12))
    vector = net.op("Div", roots, length, name=f"{prefix}vector")
    output = net.weight(f"output{layout.maps}", (channels * (layout.maps or 1), classes), class_axis=1)
    return net.op("MatMul", net.op("Mul", vector, SHARPNESS), output, name=f"{prefix}logits")
