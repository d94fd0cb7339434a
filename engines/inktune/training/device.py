"""The one place where the device is chosen."""

import re
from dataclasses import dataclass

import onnx
import paddle

from inktune.errors import InktuneError
from inktune.events import Finished, Job
from inktune.models.graph import Array
from inktune.models.runtime import Network, onnx_network
from inktune.parallel import core_count
from inktune.training.graph_layer import GraphLayer
from inktune.wording import count


@dataclass(frozen=True)
class Device:
    description: str
    paddle_infers: bool  # on a CPU, ONNX Runtime is several times faster

    def network(self, graph: onnx.ModelProto) -> Network:
        """For the parts of training that need no gradients."""
        if not self.paddle_infers:
            return onnx_network(graph)
        layer = GraphLayer(graph)
        for parameter in layer.parameters():
            parameter.stop_gradient = True
        place = paddle.device.get_device()

        def run(batch: Array) -> Array:
            paddle.set_device(place)  # each thread has its own
            result: Array = layer(paddle.to_tensor(batch)).numpy()
            return result

        return run


def use_device(wanted: str = "auto") -> Device:
    """`auto` is a GPU if Paddle has one, else the CPU."""
    gpus = paddle.device.cuda.device_count() if paddle.device.is_compiled_with_cuda() else 0
    if wanted == "cpu" or (wanted == "auto" and not gpus):
        paddle.set_device("cpu")
        return Device(f"the CPU ({count(core_count(), 'core')})", paddle_infers=False)
    asked = re.fullmatch(r"auto|gpu(?::(\d+))?", wanted)
    if not asked:
        raise InktuneError(f"There is no device “{wanted}”. Choose auto, cpu, gpu or gpu:N.")
    if (index := int(asked[1] or 0)) >= gpus:
        raise InktuneError(
            f"Paddle sees {count(gpus, 'GPU')}, so {wanted} cannot be used. Choose cpu, or run `inktune doctor`."
        )
    paddle.set_device(f"gpu:{index}")
    return Device(f"GPU {index} ({paddle.device.cuda.get_device_name(index)})", paddle_infers=True)


def report_device() -> Job:
    """For the window, which cannot ask Paddle itself."""
    yield Finished(use_device().description)
