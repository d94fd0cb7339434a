"""The ONNX operators that slide a window over pictures, in Paddle or in our own `kernels`.

They take and give N x H x W x C, unless given a `layout`.
"""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import paddle
from paddle.nn import functional

from inktune.errors import InktuneError
from inktune.translation import tr

Value = Any  # a Paddle tensor, a numpy array or a float


def _layout(options: dict[str, Any]) -> Any:
    return options.get("layout", "NHWC")


def _padding(x: Value, kernel: Sequence[int], strides: Sequence[int], options: dict[str, Any]) -> list[int]:
    """Top, bottom, left, right."""
    auto_pad = options.get("auto_pad", b"NOTSET")
    if not auto_pad.startswith(b"SAME"):
        top, left, bottom, right = options.get("pads", (0, 0, 0, 0))
        return [top, bottom, left, right]
    sides = []
    for size, width, stride in zip(
        x.shape[1:3] if _layout(options) == "NHWC" else x.shape[2:], kernel, strides, strict=True
    ):
        total = max((math.ceil(size / stride) - 1) * stride + width - size, 0)
        halves = [total // 2, total - total // 2]
        sides += halves if auto_pad == b"SAME_UPPER" else halves[::-1]
    return sides


def channels_last(x: Value) -> Value:
    if not isinstance(x, paddle.Tensor):
        return x
    return x.reshape([1] * (4 - x.ndim) + list(x.shape)).transpose([0, 2, 3, 1])


def conv(
    x: Value, weight: Value, bias: Value = None, *, strides: Any = (1, 1), kernels: Any = None, **options: Any
) -> Value:
    padding = _padding(x, weight.shape[2:], strides, options)
    dilations, groups = options.get("dilations", [1, 1]), options.get("group", 1)
    bias = None if bias is None else bias.reshape([-1])
    if kernels and dilations == [1, 1] and (groups == 1 or groups == weight.shape[0] == x.shape[-1]):
        convolve = partial(kernels.convolution, is_first=x.stop_gradient) if groups == 1 else kernels.depthwise
        return convolve(
            x, weight, paddle.zeros(weight.shape[:1]) if bias is None else bias, strides=strides, padding=padding
        )
    return functional.conv2d(x, weight, bias, strides, padding, dilations, groups, _layout(options))


def conv_transpose(
    x: Value, weight: Value, bias: Value = None, *, strides: Any = (1, 1), kernels: Any = None, **options: Any
) -> Value:
    padding, groups = _padding(x, weight.shape[2:], strides, options), options.get("group", 1)
    if kernels and list(strides) == list(weight.shape[2:]) and groups == 1 and not any(padding):
        return kernels.spread(x, weight) if bias is None else kernels.spread(x, weight) + bias
    return functional.conv2d_transpose(x, weight, bias, strides, padding, groups=groups, data_format=_layout(options))


def resize(x: Value, _region: Value, scales: Value, *, kernels: Any = None, **options: Any) -> Value:
    factor = int(scales[-1]) if np.size(scales) else 0
    if options.get("mode", b"nearest") != b"nearest" or list(np.ravel(scales)) != [1, 1, factor, factor]:
        raise InktuneError(tr("Inktune lacks this model's kind of the ONNX operator Resize. Choose another model."))
    if kernels:
        return kernels.enlarged(x, factor=factor)
    # `interpolate` crashes Paddle's oneDNN inference.
    channels = x.shape[_layout(options).index("C")]
    ones = options.get("ones", paddle.ones)([channels, 1, factor, factor])
    return functional.conv2d_transpose(x, ones, stride=factor, groups=channels, data_format=_layout(options))


def max_pool(x: Value, *, kernel_shape: Any, strides: Any = (1, 1), kernels: Any = None, **options: Any) -> Value:
    padding, ceil_mode = _padding(x, kernel_shape, strides, options), bool(options.get("ceil_mode"))
    if kernels and not ceil_mode:
        return kernels.max_pool(x, kernel=kernel_shape, strides=strides, padding=padding)
    return functional.max_pool2d(x, kernel_shape, strides, padding, ceil_mode=ceil_mode, data_format=_layout(options))


def average_pool(x: Value, *, kernel_shape: Any, strides: Any = (1, 1), kernels: Any = None, **options: Any) -> Value:
    padding = _padding(x, kernel_shape, strides, options)
    ceil_mode, exclusive = bool(options.get("ceil_mode")), not options.get("count_include_pad")
    if kernels and not ceil_mode and not (exclusive and any(padding)):
        shares = paddle.full([x.shape[3], 1, *kernel_shape], 1 / math.prod(kernel_shape))
        return kernels.depthwise(x, shares, paddle.zeros(x.shape[3:]), strides=strides, padding=padding)
    return functional.avg_pool2d(x, kernel_shape, strides, padding, ceil_mode, exclusive, data_format=_layout(options))
