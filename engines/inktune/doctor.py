"""What is installed, what is missing, and the commands that would fix it."""

import platform
import shutil
import subprocess
import sys
from importlib import metadata

from inktune.events import Finished, Job, Progress
from inktune.models import catalog

_PACKAGES = ("inktune", "paddlepaddle", "paddlepaddle-gpu", "paddleocr", "onnxruntime", "PySide6-Essentials")
_GPU_INDEX = "https://www.paddlepaddle.org.cn/packages/stable/cu126/"
_PROBES = {
    "device": "from inktune.training.device import use_device; print(use_device().description)",
    "window": "from PySide6.QtWidgets import QApplication; print('opens on', QApplication([]).platformName())",
}


def doctor() -> Job:
    yield Progress("Checking")
    installed = {each.name.lower().replace("_", "-"): each.version for each in metadata.distributions()}
    versions = {name: installed[name.lower()] for name in _PACKAGES if name.lower() in installed}
    # Each in a process of its own, since a missing native library can end one on the spot.
    probes = {
        name: subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
        for name, code in _PROBES.items()
    }
    found = {
        name: probe.stdout.strip().rpartition("\n")[2] if probe.returncode == 0 else "does not work"
        for name, probe in probes.items()
    }
    models = [name for role in catalog.Role for name in catalog.installed(role)]
    advice = []
    if probes["device"].returncode:
        cause = probes["device"].stderr.strip().rpartition("\n")[2]
        advice.append(f"Paddle does not load ({cause}). Delete .venv and start `python run.py` again.")
    elif shutil.which("nvidia-smi") and "paddlepaddle-gpu" not in versions:
        advice.append(
            "There is an NVIDIA driver, but Paddle's CPU build is installed. To train on the GPU:\n"
            f"  {sys.executable} -m pip uninstall -y paddlepaddle\n"
            f"  {sys.executable} -m pip install paddlepaddle-gpu=={versions['paddlepaddle']} -i {_GPU_INDEX}"
        )
    if probes["window"].returncode:
        advice.append("The window cannot open. `python run.py` names what it lacks; the commands work without it.")
    advice += [
        f"{name} will be downloaded when it is first needed. Without a network: inktune add-model FOLDER_OR_FILE"
        for name in catalog.DEFAULT.values()
        if name not in models
    ]
    facts = {
        "python": platform.python_version(),
        **versions,
        **found,
        "models": ", ".join(models) or "none yet",
    }
    report = [f"{name:20}{value}" for name, value in facts.items()]
    yield Finished("\n".join([*report, "", *advice]).rstrip(), {**facts, "models": models, "advice": advice})
