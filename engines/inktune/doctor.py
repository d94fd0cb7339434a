"""What is installed, what is missing, and the commands that would fix it."""

import os
import platform
import shutil
import subprocess
import sys
from importlib import metadata

from inktune.events import Finished, Job, Progress
from inktune.models import catalog
from inktune.translation import tr

_PACKAGES = ("inktune", "paddlepaddle", "paddlepaddle-gpu", "paddleocr", "onnxruntime", "PySide6-Essentials")
_PROBES = {
    "device": "from inktune.training.device import use_device; print(use_device().description)",
    "window": "from PySide6.QtWidgets import QApplication; print('opens on', QApplication([]).platformName())",
}


def doctor() -> Job:
    yield Progress(tr("Checking"))
    installed = {each.name.lower().replace("_", "-"): each.version for each in metadata.distributions()}
    versions = {name: installed[name.lower()] for name in _PACKAGES if name.lower() in installed}
    # Each in a process of its own, since a missing native library can end one on the spot.
    probes = {
        name: subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
        for name, code in _PROBES.items()
    }
    found = {
        name: probe.stdout.strip().rpartition("\n")[2] if probe.returncode == 0 else tr("does not work")
        for name, probe in probes.items()
    }
    models = [name for role in catalog.Role for name in catalog.installed(role)]
    advice = []
    if probes["device"].returncode:
        cause = probes["device"].stderr.strip().rpartition("\n")[2]
        advice.append(tr("Paddle does not load ({cause}). Delete .venv and start `python run.py` again.", cause=cause))
    elif shutil.which("nvidia-smi") and not found["device"].startswith("GPU"):
        advice.append(
            tr(
                "There is an NVIDIA driver, but training would use the CPU. {why_no_gpu}",
                why_no_gpu=_why_no_gpu(versions),
            )
        )
    if probes["window"].returncode:
        advice.append(tr("The window cannot open. It needs a display; `python run.py` names any missing library."))
    advice += [
        tr(
            "{name} will be downloaded when it is first needed. Without a network: inktune add-model FOLDER_OR_FILE",
            name=name,
        )
        for name in catalog.DEFAULT.values()
        if name not in models
    ]
    facts = {
        "python": platform.python_version(),
        **versions,
        **found,
        "models": ", ".join(models) or tr("none yet"),
    }
    report = [f"{name:20}{value}" for name, value in facts.items()]
    yield Finished("\n".join([*report, "", *advice]).rstrip(), {**facts, "models": models, "advice": advice})


def _why_no_gpu(versions: dict[str, str]) -> str:
    if subprocess.run(["nvidia-smi"], capture_output=True).returncode:
        return tr(
            "nvidia-smi fails, so the driver cannot reach a card. Restart the computer, or install the driver again."
        )
    if "paddlepaddle" in versions:
        return tr("Paddle's CPU build is installed. `python run.py --gpu` replaces it.")
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return tr("CUDA_VISIBLE_DEVICES is “{visible}”, which may hide the card. Unset it.", visible=visible)
    return tr("Paddle's GPU build sees no card. Update the driver, and run `python run.py --gpu` again.")
