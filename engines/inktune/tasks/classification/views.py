"""Enlarging and hiding the part of a picture that a map points at, in ONNX, so that an exported model can too."""

import numpy as np
import onnx

from inktune.models.builder import Builder, Input

_FLOAT = onnx.TensorProto.FLOAT


def _against_level(net: Builder, operator: str, maps: str, level: Input, side: int) -> str:
    """1 where the map, as large as the picture, compares so with that share of its peak."""
    sizes = net.op("Concat", net.op("Shape", maps, end=2), [side, side], axis=0)
    large = net.op("Resize", maps, "", "", sizes, mode="linear")
    return net.op(
        "Cast", net.op(operator, large, net.op("Mul", net.op("ReduceMax", large, axes=[2, 3]), level)), to=_FLOAT
    )


def enlarged(net: Builder, pictures: str, maps: str, level: Input, margin: float, side: int, name: str = "") -> str:
    """The box round all that reaches the level. An empty map gives the whole picture."""
    inside = _against_level(net, "GreaterOrEqual", maps, level, side)
    spans = [net.op("ReduceMax", inside, axes=[across], keepdims=0) for across in (2, 3)]
    ends = [net.op("ArgMax", span, axis=2, keepdims=0, select_last_index=last) for last in (0, 1) for span in spans]
    boxes = net.op("Cast", net.op("Concat", *ends, axis=1), to=_FLOAT)
    boxes = net.op(
        "Clip", net.op("Add", boxes, np.array([-1, -1, 1, 1]) * margin * side + [0, 0, 1, 1]), 0.0, float(side)
    )
    which = net.op("Range", np.array(0), net.op("Squeeze", net.op("Shape", maps, end=1)), np.array(1))
    return net.op(
        "RoiAlign", pictures, boxes, which, name=name, output_height=side, output_width=side, sampling_ratio=1
    )


def training_views(side: int) -> onnx.ModelProto:
    """From pictures, with two maps and two levels for each, to the cropped ones and then the dropped ones."""
    net = Builder()
    cropped = enlarged(net, "pictures", "crop_maps", "crop_levels", 0.1, side)
    dropped = net.op("Mul", "pictures", _against_level(net, "LessOrEqual", "drop_maps", "drop_levels", side))
    net.op("Concat", cropped, dropped, axis=0, name="views")
    names = ("pictures", "crop_maps", "drop_maps", "crop_levels", "drop_levels")
    return net.graph(
        {name: ("n", "c", "h", "w") if name == "pictures" else ("n", 1, name + "_h", name + "_w") for name in names},
        {"views": ("twice", 3, side, side)},
    )
