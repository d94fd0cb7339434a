"""Running a graph on ONNX Runtime."""

from collections.abc import Callable

import onnx
import onnxruntime

from inktune.errors import InktuneError
from inktune.models.graph import Array

Network = Callable[[Array], Array]

onnxruntime.disable_telemetry_events()


def onnx_network(graph: onnx.ModelProto, threads: int = 1) -> Network:
    """The result may be called from several threads at once, which scales better than `threads` does."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    options.enable_mem_pattern = False  # every input has a size of its own
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        session = onnxruntime.InferenceSession(graph.SerializeToString(), options, ["CPUExecutionProvider"])
    except Exception as error:  # its errors share no other base class
        raise InktuneError(f"ONNX Runtime cannot load this model ({error}). Choose another.") from error
    source = graph.graph.input[0].name

    def run(batch: Array) -> Array:
        result: Array = session.run(None, {source: batch})[0]
        return result

    return run
