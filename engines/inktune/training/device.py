"""The one place where the device is chosen."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

import onnx
import paddle

from inktune.errors import InktuneError
from inktune.models.graph import Array
from inktune.models.runtime import Network, onnx_network
from inktune.parallel import core_count
from inktune.training.graph_layer import GraphLayer
from inktune.translation import tr
from inktune.wording import count

_MOST_LANES = 8  # past this, the threads mostly wait for the GIL


@dataclass(frozen=True)
class Device:
    description: str
    place: str = "cpu"
    all_in_paddle: bool = False  # as on a GPU; a CPU is several times faster on ONNX Runtime and our own kernels
    mixed_precision: bool = False
    lanes: int = 1  # threads that compute gradients

    def layer(self, graph: onnx.ModelProto) -> GraphLayer:
        paddle.set_device(self.place)
        return GraphLayer(graph, cpu_kernels=not self.all_in_paddle)

    @contextmanager
    def computing(self) -> Iterator[None]:
        """Around a forward pass that trains. Paddle keeps both settings by thread."""
        if self.all_in_paddle:
            paddle.set_device(self.place)
        with paddle.amp.auto_cast(dtype="bfloat16") if self.mixed_precision else nullcontext():
            yield

    def network(self, graph: onnx.ModelProto) -> Network:
        """For the parts of training that need no gradients."""
        if not self.all_in_paddle:
            return onnx_network(graph)
        layer = self.layer(graph)

        def run(batch: Array) -> Array:
            paddle.set_device(self.place)
            result: Array = layer(paddle.to_tensor(batch), lambda parameter: parameter.detach()).numpy()
            return result

        return run


def use_device(wanted: str = "auto") -> Device:
    """`auto` is a GPU if Paddle has one, else the CPU."""
    gpus = paddle.device.cuda.device_count() if paddle.device.is_compiled_with_cuda() else 0
    if wanted == "cpu" or (wanted == "auto" and not gpus):
        paddle.set_device("cpu")
        return Device(tr("the CPU ({cores})", cores=count(core_count(), "core")), lanes=min(core_count(), _MOST_LANES))
    asked = re.fullmatch(r"auto|gpu(?::(\d+))?", wanted)
    if not asked:
        raise InktuneError(tr("There is no device “{wanted}”. Choose auto, cpu, gpu or gpu:N.", wanted=wanted))
    # Under paddle.distributed.launch, each process is told its own card.
    if (index := int(asked[1] or paddle.distributed.ParallelEnv().device_id if gpus else 0)) >= gpus:
        raise InktuneError(
            tr(
                "Paddle sees {gpus}, so {wanted} cannot be used. Choose cpu, or run `inktune doctor`.",
                gpus=count(gpus, "GPU"),
                wanted=wanted,
            )
        )
    paddle.set_device(place := f"gpu:{index}")
    description = f"GPU {index} ({paddle.device.cuda.get_device_name(index)})"
    return Device(description, place, all_in_paddle=True, mixed_precision=paddle.amp.is_bfloat16_supported())
