"""DINOv2's small vision transformer as a backbone, under timm's names. It tells look-alikes apart without tuning."""

import math
from collections.abc import Mapping
from functools import partial

import numpy as np
from PIL import Image

from inktune.models.backbones import BACKBONES, Backbone, Stages
from inktune.models.builder import Builder
from inktune.models.graph import Array

NAME, SIDE = "dinov2_small", 224
_PATCH, _WIDTH, _HEADS, _BLOCKS = 14, 384, 6, 12


def backbone(side: int) -> Backbone:
    return BACKBONES["resnet18"]._replace(stages=partial(_stages, side // _PATCH), known_by="blocks.11.ls2.gamma")


def for_side(weights: Mapping[str, Array], side: int) -> dict[str, Array]:
    """With a learnt position for each patch of such a picture."""
    [[whole, *places]], grid = weights["pos_embed"].astype(np.float32), side // _PATCH
    planes = np.transpose(places).reshape(_WIDTH, math.isqrt(len(places)), -1)
    scaled = [np.asarray(Image.fromarray(each).resize((grid, grid), Image.Resampling.BICUBIC)) for each in planes]
    return {**weights, "pos_embed": np.vstack([whole, np.reshape(scaled, (_WIDTH, -1)).T])[None]}


def _stages(grid: int, net: Builder, x: str) -> Stages:
    def linear(name: str, x: str, inputs: int, outputs: int) -> str:
        turned = net.op("Transpose", net.weight(f"{name}.weight", (outputs, inputs)), perm=[1, 0])
        return net.op("Add", net.op("MatMul", x, turned), net.weight(f"{name}.bias", [outputs]))

    def norm(name: str, x: str) -> str:
        parts = (net.weight(f"{name}.{part}", [_WIDTH]) for part in ("weight", "bias"))
        return net.op("LayerNormalization", x, *parts, epsilon=1e-6)

    def attention(name: str, x: str) -> str:
        mixed = net.op("Reshape", linear(f"{name}.qkv", x, _WIDTH, 3 * _WIDTH), [0, 0, 3, _HEADS, -1])
        queries, keys, values = (
            net.op("Transpose", net.op("Gather", mixed, np.array(part), axis=2), perm=order)
            for part, order in enumerate(([0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3]))
        )
        likeness = net.op("MatMul", net.op("Mul", queries, (_WIDTH / _HEADS) ** -0.5), keys)
        heard = net.op("Transpose", net.op("MatMul", net.op("Softmax", likeness, axis=-1), values), perm=[0, 2, 1, 3])
        return linear(f"{name}.proj", net.op("Reshape", heard, [0, 0, -1]), _WIDTH, _WIDTH)

    def feed_forward(name: str, x: str) -> str:
        x = linear(f"{name}.fc1", x, _WIDTH, 4 * _WIDTH)
        gate = net.op("Add", net.op("Erf", net.op("Div", x, math.sqrt(2))), 1.0)
        return linear(f"{name}.fc2", net.op("Mul", net.op("Mul", x, gate), 0.5), 4 * _WIDTH, _WIDTH)

    def first(x: str) -> str:
        return net.op("Slice", x, [0], [1], [1])

    embedding = (
        net.filters("patch_embed.proj", 3, _WIDTH, (_PATCH, _PATCH)),
        net.weight("patch_embed.proj.bias", [_WIDTH]),
    )
    x = net.flat(net.op("Conv", x, *embedding, strides=[_PATCH] * 2), _WIDTH)
    whole = net.op("Add", net.op("Mul", first(x), 0.0), net.weight("cls_token", (1, 1, _WIDTH)))
    x = net.op("Add", net.op("Concat", whole, x, axis=1), net.weight("pos_embed", (1, grid**2 + 1, _WIDTH)))
    for block in (f"blocks.{number}" for number in range(_BLOCKS)):
        yield x, _WIDTH
        for number, part, name in ((1, attention, "attn"), (2, feed_forward, "mlp")):
            change = part(f"{block}.{name}", norm(f"{block}.norm{number}", x))
            x = net.op("Add", x, net.op("Mul", change, net.weight(f"{block}.ls{number}.gamma", [_WIDTH])))
    # Each place also gets the token that sums up the picture, in which most of what it knows of a class lies.
    places = net.op("Slice", x := norm("norm", x), [1], [grid**2 + 1], [1])
    both = net.op("Concat", places, net.op("Add", net.op("Mul", places, 0.0), first(x)), axis=2)
    yield net.op("Transpose", net.op("Reshape", both, [0, grid, grid, -1]), perm=[0, 3, 1, 2]), 2 * _WIDTH
