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
_SWAP_PADDLE = (
    "  pip uninstall --yes paddlepaddle paddlepaddle-gpu\n"
    "  pip install paddlepaddle-gpu=={version} --index-url https://www.paddlepaddle.org.cn/packages/stable/cu126/"
)
_PROBES = {
    "device": "from inktune.training.device import use_device; print(use_device().description)",
    "window": "from PySide6.QtWidgets import QApplication; print('opens on', QApplication([]).platformName())",
}


def doctor() -> Job:
    yield Progress(tr("Checking"))
    installed = {each.name.lower().replace("_", "-"): each.version for each in metadata.distributions()}
    versions = {name: installed[name.lower()] for name in _PACKAGES if name.lower() in installed}
    probes = {name: _probe(code) for name, code in _PROBES.items()}
    found = {
        name: probe.stdout.strip().rpartition("\n")[2] if probe.returncode == 0 else tr("does not work")
        for name, probe in probes.items()
    }
    models = [name for role in catalog.Role for name in catalog.installed(role)]
    advice = []
    if probes["device"].returncode:
        advice.append(
            tr(
                "Paddle does not load ({cause}). Install Inktune afresh; if run.py installed it, delete .venv first.",
                cause=_cause(probes["device"]),
            )
        )
    elif shutil.which("nvidia-smi") and not found["device"].startswith("GPU"):
        advice.append(
            tr(
                "There is an NVIDIA driver, but training would use the CPU. {why_no_gpu}",
                why_no_gpu=_why_no_gpu(versions),
            )
        )
    if probes["window"].returncode:
        advice.append(
            tr(
                "The window cannot open ({cause}). It needs a display, and on Linux the libraries that Qt uses.",
                cause=_cause(probes["window"]),
            )
        )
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


def _probe(code: str) -> subprocess.CompletedProcess[str]:
    """In a process of its own, since a missing native library can end one on the spot."""
    in_utf8 = "import sys; sys.stdout.reconfigure(encoding='utf-8'); sys.stderr.reconfigure(encoding='utf-8')"
    command = [sys.executable, "-P", "-c", f"{in_utf8}; {code}"]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace")


def _cause(probe: subprocess.CompletedProcess[str]) -> str:
    """A traceback ends with its cause, whereas Qt begins with it."""
    lines = probe.stderr.strip().splitlines() or [str(probe.returncode)]
    return lines[-1 if "Traceback" in probe.stderr else 0].strip()


def _why_no_gpu(versions: dict[str, str]) -> str:
    if getattr(sys, "frozen", False):
        return tr("This bundle holds Paddle's CPU build. To use the card, install Inktune with Python.")
    if subprocess.run(["nvidia-smi"], capture_output=True).returncode:
        return tr(
            "nvidia-smi fails, so the driver cannot reach a card. Restart the computer, or install the driver again."
        )
    if "paddlepaddle" in versions:
        return tr(
            "Paddle's CPU build is installed. If you start Inktune with run.py, add --gpu. Otherwise run:\n{commands}",
            commands=_SWAP_PADDLE.format(version=versions["paddlepaddle"]),
        )
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return tr("CUDA_VISIBLE_DEVICES is “{visible}”, which may hide the card. Unset it.", visible=visible)
    return tr("Paddle's GPU build sees no card. Update the driver.")
