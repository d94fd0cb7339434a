"""Before a GPU trains for the first time, a few steps on it are compared with the CPU's."""

import hashlib
import string
from collections.abc import Generator

import numpy as np
import paddle

from inktune.errors import InktuneError
from inktune.events import Event, Note, Progress
from inktune.files import cache_folder
from inktune.imaging.synthesise import GeneralText
from inktune.models import graph as graphs
from inktune.models.catalog import STARTER
from inktune.models.ink_map import STRIDE
from inktune.models.library import obtain
from inktune.models.model import PP_OCR, Model
from inktune.models.reader import MIN_WIDTH, to_input
from inktune.training.device import Device, use_device
from inktune.translation import tr

_STEPS, _STEP_LENGTH = 3, 0.02
_TOLERANCE = 0.15  # mixed precision alone moves the figures by a few hundredths


def proven_device(wanted: str, base: Model) -> Generator[Event, None, Device]:
    device = use_device(wanted)
    name = hashlib.sha256(f"{device} {paddle.__version__} {base.official_name}".encode()).hexdigest()
    if not device.all_in_paddle or (passed := cache_folder("trials") / name).exists():
        return device
    if base.network != PP_OCR:  # the starter has the layers that our own networks are made of
        base = yield from obtain(STARTER, None)
    yield Progress(tr("Comparing {description} with the CPU", description=device.description))
    if not (fault := disagreement(base, device)):
        passed.touch()
        return use_device(wanted)
    message = tr(
        "{description} {fault}. Run `inktune doctor`, and update the driver",
        description=device.description,
        fault=fault,
    )
    if wanted != "auto":
        raise InktuneError(tr("{message}, or choose the CPU.", message=message))
    yield Note(tr("{message}. This run trains on the CPU.", message=message))
    return use_device("cpu")


def disagreement(base: Model, device: Device) -> str:
    """How the device fails to train as the CPU does, if it does."""
    expected = _steps(base, use_device("cpu"))
    try:
        found = _steps(base, device)
    except (OSError, RuntimeError, ValueError) as error:
        return tr("cannot train ({error})", error=str(error).strip().splitlines()[-1])
    return "" if np.allclose(found, expected, rtol=_TOLERANCE) else tr("gives other numbers than the CPU")


def _steps(base: Model, device: Device) -> list[float]:
    """The loss and the gradient's length at each, for an objective that needs no labels."""
    graph = base.graph.graph
    layer = device.layer(graphs.section(base.graph, graph.input[0].name, graph.node[-1].input[0]))
    picture, _ = GeneralText(base.alphabet or string.ascii_letters).picture(
        base.height if base.alphabet else 2 * STRIDE, np.random.default_rng(0)
    )
    batch, parameters, figures = paddle.to_tensor(to_input(picture)[..., :MIN_WIDTH]), layer.trainable.values(), []
    for _ in range(_STEPS):
        with device.computing():
            loss = layer(batch).astype("float32").square().mean()
        loss.backward()
        length = float(sum(parameter.grad.square().sum() for parameter in parameters)) ** 0.5
        for parameter in parameters:
            parameter.set_value(parameter - parameter.grad * (_STEP_LENGTH / length))
            parameter.clear_gradient()
        figures += [float(loss), length]
    return figures
