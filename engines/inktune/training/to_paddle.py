"""Writing a graph in Paddle's own format. `paddle.jit.save` cannot trace a replay, so it runs in static mode."""

from collections.abc import Callable
from contextlib import chdir
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import paddle

from inktune.models import graph as graphs
from inktune.models.catalog import PADDLE_FILES
from inktune.training.fusing import fused
from inktune.training.graph_layer import check_supported, split_weights, step_of
from inktune.training.paddle_ops import operators
from inktune.training.picture_ops import Value


@dataclass(frozen=True)
class _FreeSize:
    """A size that is known only when the program runs. Wrapped, it can travel in a numpy array like the others."""

    value: Any


def save_as_paddle(model: onnx.ModelProto, folder: Path) -> None:
    """On Windows, Paddle's native code misreads a path that is not ASCII. So it is given names within the folder.

    These are the steps of `save_inference_model`, which would make the path absolute again.
    """
    program_file, weights_file = PADDLE_FILES
    paddle.enable_static()
    try:
        program, scope = paddle.static.Program(), paddle.static.Scope()
        with paddle.static.program_guard(program, paddle.static.Program()), paddle.static.scope_guard(scope):
            source = paddle.static.data("x", [size or -1 for size in graphs.declared_shape(model.graph.input[0])])
            program = paddle.static.normalize_program(program, [source], [_replay(model, source, scope)])
            with chdir(folder):
                paddle.core.serialize_pir_program(program, program_file, True, False, True)
                paddle.static.save_vars(None, ".", program, filename=weights_file)
    finally:
        paddle.disable_static()


def _replay(model: onnx.ModelProto, source: Value, scope: Any) -> Value:
    def parameter(values: graphs.Array) -> Value:
        made = paddle.static.create_parameter(list(values.shape), "float32")
        scope.var(made.name).get_tensor().set(values, paddle.CPUPlace())
        return made

    table = _operators(parameter)
    constants, statistics, weights = split_weights(model)
    steps = fused(
        [step_of(node) for node in model.graph.node], constants | statistics | weights, [model.graph.output[0].name]
    )
    check_supported(model, steps, set(table))
    values = constants | {name: parameter(each) for name, each in (statistics | weights).items()}
    values[model.graph.input[0].name] = source
    for step in steps:
        values[step.output] = table[step.operator](*(values[name] for name in step.inputs), **step.attributes)
    return values[model.graph.output[0].name]


def _operators(parameter: Callable[[graphs.Array], Value]) -> dict[str, Callable[..., Value]]:
    """Channels come first, as Paddle's inference likes them, and sizes may be free."""
    usual, functional = operators(cpu_kernels=False), paddle.nn.functional

    def shape(x: Value) -> Value:
        return np.array([size if size > 0 else _FreeSize(paddle.shape(x)[i]) for i, size in enumerate(x.shape)], object)

    def reshape(x: Value, sizes: Value, **_: Any) -> Value:
        return x.reshape([each.value if isinstance(each, _FreeSize) else int(each) for each in sizes])

    def sliced(x: Value, starts: Value, ends: Value, axes: Value = None, steps: Value = None) -> Value:
        if isinstance(x, np.ndarray):
            return usual["Slice"](x, starts, ends, axes, steps)
        return paddle.slice(x, [0] if axes is None else axes.tolist(), starts.tolist(), ends.tolist())

    def batch_norm(x: Value, scale: Value, bias: Value, mean: Value, variance: Value, **options: Any) -> Value:
        return functional.batch_norm(x, mean, variance, scale, bias, epsilon=options.get("epsilon", 1e-5))

    def mean(x: Value, axes: Value = None, **options: Any) -> Value:
        # Paddle's inference prints a line for each plain mean.
        is_pool = list(np.ravel(axes)) == [2, 3] and options.get("keepdims", 1)
        return functional.adaptive_avg_pool2d(x, 1) if is_pool else usual["ReduceMean"](x, axes, **options)

    laid_out = ("AveragePool", "Conv", "ConvTranspose", "MaxPool")
    return usual | {
        **{name: partial(usual[name], layout="NCHW") for name in laid_out},
        "BatchNormalization": batch_norm,
        "Cast": lambda x, **options: x if isinstance(x, np.ndarray) else usual["Cast"](x, **options),
        "GlobalAveragePool": partial(functional.adaptive_avg_pool2d, output_size=1),
        "Linear": lambda x, weight, bias: paddle.matmul(x, weight) + bias,
        "ReduceMean": mean,
        "Reshape": reshape,
        "Resize": partial(usual["Resize"], layout="NCHW", ones=lambda size: parameter(np.ones(size, np.float32))),
        "Shape": shape,
        "Slice": sliced,
    }
