"""ImageNet networks, under the names that timm and torchvision give their weights."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from inktune.models.builder import Builder

Stages = Iterator[tuple[str, int]]  # each one's output and its channels
_Unit = tuple[str, int, int | tuple[int, int]]  # a convolution's name, outputs and kernel
_ROW, _COLUMN = (1, 7), (7, 1)


def resnet(
    net: Builder,
    x: str,
    prefix: str = "",
    inputs: int = 3,
    stem: tuple[int, int, int] = (7, 64, 3),
    stages: Sequence[int] = (64, 128, 256, 512),
    blocks: int = 2,
) -> Stages:
    """ResNet-18, unless given other sizes. `stem` is a kernel, its channels, and the pooling after it."""

    def unit(conv: str, norm: str, x: str, outputs: int, kernel: int, inputs: int, stride: int = 1) -> str:
        return net.norm(prefix + norm, net.conv(prefix + conv, x, outputs, kernel, inputs, stride), outputs)

    kernel, channels, pool = stem
    x, inputs = net.op("Relu", unit("conv1", "bn1", x, channels, kernel, inputs, 2)), channels
    yield (x := net.op("MaxPool", x, kernel_shape=[pool] * 2, strides=[2, 2], pads=[(pool - 1) // 2] * 4)), inputs
    for layer, channels in enumerate(stages, start=1):
        for name in (f"layer{layer}.{block}" for block in range(blocks)):
            stride = 1 if channels == inputs else 2
            y = net.op("Relu", unit(f"{name}.conv1", f"{name}.bn1", x, channels, 3, inputs, stride))
            y = unit(f"{name}.conv2", f"{name}.bn2", y, channels, 3, channels)
            if stride == 2:
                x = unit(f"{name}.downsample.0", f"{name}.downsample.1", x, channels, 1, inputs, stride)
            yield (x := net.op("Relu", net.op("Add", y, x))), (inputs := channels)


def _inception_v3(net: Builder, x: str) -> Stages:
    """As far as Mixed_6e."""

    def chain(prefix: str, x: str, inputs: int, units: Sequence[_Unit], stride: int = 1, pad: bool = True) -> str:
        """`stride` and `pad` are those of the last."""
        for number, (name, outputs, kernel) in enumerate(units, start=1):
            manner = (stride, pad) if number == len(units) else (1, True)
            x = net.conv(f"{prefix}{name}.conv", x, outputs, kernel, inputs, *manner)
            x, inputs = net.op("Relu", net.norm(f"{prefix}{name}.bn", x, outputs, epsilon=1e-3)), outputs
        return x

    def largest(x: str) -> str:
        return net.op("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2])

    def mixed(name: str, x: str, inputs: int, pooled: int, *branches: Sequence[_Unit]) -> str:
        parts = [chain(f"{name}.branch", x, inputs, each) for each in branches]
        mean = net.op("AveragePool", x, kernel_shape=[3, 3], pads=[1] * 4, count_include_pad=1)
        return net.op("Concat", *parts, chain(f"{name}.branch", mean, inputs, [("_pool", pooled, 1)]), axis=1)

    x = chain("Conv2d_", chain("Conv2d_", x, 3, [("1a_3x3", 32, 3)], 2, False), 32, [("2a_3x3", 32, 3)], 1, False)
    x = largest(chain("Conv2d_", x, 32, [("2b_3x3", 64, 3)]))
    yield (x := largest(chain("Conv2d_", x, 64, [("3b_1x1", 80, 1), ("4a_3x3", 192, 3)], 1, False))), (inputs := 192)
    double: list[_Unit] = [("3x3dbl_1", 64, 1), ("3x3dbl_2", 96, 3), ("3x3dbl_3", 96, 3)]
    for name, pooled in (("Mixed_5b", 32), ("Mixed_5c", 64), ("Mixed_5d", 64)):
        x = mixed(name, x, inputs, pooled, [("1x1", 64, 1)], [("5x5_1", 48, 1), ("5x5_2", 64, 5)], double)
        yield x, (inputs := 224 + pooled)
    halved = (chain("Mixed_6a.branch", x, inputs, each, 2, False) for each in ([("3x3", 384, 3)], double))
    yield (x := net.op("Concat", *halved, largest(x), axis=1)), 768
    for name, wide in (("Mixed_6b", 128), ("Mixed_6c", 160), ("Mixed_6d", 160), ("Mixed_6e", 192)):
        once: list[_Unit] = [("7x7_1", wide, 1), ("7x7_2", wide, _ROW), ("7x7_3", 192, _COLUMN)]
        twice: list[_Unit] = [("7x7dbl_1", wide, 1), ("7x7dbl_2", wide, _COLUMN), ("7x7dbl_3", wide, _ROW)]
        twice += [("7x7dbl_4", wide, _COLUMN), ("7x7dbl_5", 192, _ROW)]
        yield (x := mixed(name, x, 768, 192, [("1x1", 192, 1)], once, twice)), 768


class Backbone(NamedTuple):
    stages: Callable[[Builder, str], Stages]
    mean: tuple[float, ...]  # of red, green and blue, from 0 to 1
    spread: tuple[float, ...]
    known_by: str  # a weight that no other has


BACKBONES = {
    "inception_v3": Backbone(_inception_v3, (0.5,) * 3, (0.5,) * 3, "Mixed_6e.branch1x1.conv.weight"),
    "resnet18": Backbone(resnet, (0.485, 0.456, 0.406), (0.229, 0.224, 0.225), "layer4.1.conv2.weight"),
}
