"""Saving and restoring everything that the next step depends on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import paddle
from safetensors import SafetensorError
from safetensors.numpy import load, save

from inktune.errors import InktuneError
from inktune.files import write_file
from inktune.translation import tr


def save_checkpoint(file: Path, parameters: Sequence[Any], optimiser: Any, step: int, best: float) -> None:
    # Paddle numbers parameters by how many the process has made, so they are stored by position.
    state = {name: value for name, value in optimiser.state_dict().items() if isinstance(value, paddle.Tensor)}
    arrays = {"step": np.array([step]), "best": np.array([best])}
    for index, parameter in enumerate(parameters):
        arrays[f"{index}/"] = parameter.numpy()
        for name, value in state.items():
            if name.startswith(f"{parameter.name}_"):
                arrays[f"{index}/{name.removeprefix(parameter.name)}"] = value.numpy()
    write_file(file, save(arrays))


def load_checkpoint(file: Path, parameters: Sequence[Any], optimiser: Any) -> tuple[int, float]:
    """Returns the step that was reached and the best score so far."""
    try:
        arrays = load(file.read_bytes())
        step, best = int(arrays.pop("step")[0]), float(arrays.pop("best")[0])
        state = {}
        for key, values in arrays.items():
            index, _, suffix = key.partition("/")
            parameter = parameters[int(index)]
            if suffix:
                state[parameter.name + suffix] = paddle.to_tensor(values)
            else:
                parameter.set_value(values)
    except (SafetensorError, LookupError, ValueError, AssertionError) as error:
        raise InktuneError(
            tr("{file} is damaged, or its base model has changed. Start a new run.", file=file)
        ) from error
    optimiser.set_state_dict(state)
    return step, best
