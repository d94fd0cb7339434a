"""Running a graph on ONNX Runtime."""

from collections.abc import Callable
from functools import cache

import onnx
import onnxruntime
from onnx import helper

from inktune.errors import InktuneError
from inktune.models.graph import Array
from inktune.translation import tr

Network = Callable[[Array], Array]
Function = Callable[..., list[Array]]  # from all of a graph's inputs to all of its outputs

onnxruntime.disable_telemetry_events()  # for the Windows builds that ignore ORT_DISABLE_TELEMETRY


def onnx_network(graph: onnx.ModelProto, threads: int = 1) -> Network:
    """The result may be called from several threads at once, which scales better than `threads` does."""
    return _first(onnx_function(graph, threads))


@cache
def matrix_product(turn_first: bool = False, turn_second: bool = False, biased: bool = False) -> Callable[..., Array]:
    """Of two matrices, either of them transposed, plus a row. Its speed does not hang on how BLAS was set up."""
    names = ["first", "second", *["bias"] * biased]
    node = helper.make_node("Gemm", names, ["product"], transA=int(turn_first), transB=int(turn_second))
    *inputs, output = (
        helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in [*names, "product"]
    )
    graph = helper.make_graph([node], "product", inputs, [output])
    return _first(onnx_function(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)))


def _first(function: Function) -> Callable[..., Array]:
    return lambda *inputs: function(*inputs)[0]


def onnx_function(graph: onnx.ModelProto, threads: int = 1) -> Function:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    options.enable_mem_pattern = False  # every input has a size of its own
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        session = onnxruntime.InferenceSession(graph.SerializeToString(), options, ["CPUExecutionProvider"])
    except Exception as error:  # its errors share no other base class
        raise InktuneError(tr("ONNX Runtime cannot load this model ({error}). Choose another.", error=error)) from error
    names = [each.name for each in graph.graph.input]

    def run(*inputs: Array) -> list[Array]:
        results: list[Array] = session.run(None, dict(zip(names, inputs, strict=True)))
        return results

    return run
