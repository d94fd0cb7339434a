"""Downloading official models."""

import os
import shutil
from pathlib import Path

import requests

from inktune.errors import InktuneError
from inktune.events import Job, Pace
from inktune.files import new_folder
from inktune.models.catalog import CONFIG_FILE, GRAPH_FILE, installed_folder
from inktune.models.model import load_model

_TIMEOUT_SECONDS = (10, 60)  # to connect, and between two pieces
_WITHOUT_THE_HUB = "Or get the model elsewhere, and add its folder or .onnx file under Models (`inktune add-model`)."


def download(name: str) -> Job:
    """A model is installed only once it is whole and loads."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    shutil.rmtree(installed_folder(name), ignore_errors=True)  # what a cache cleaner left of it
    with new_folder(installed_folder(name)) as folder:
        try:
            for file in (CONFIG_FILE, GRAPH_FILE):
                url = f"{hub}/PaddlePaddle/{name}_onnx/resolve/main/{file}"
                yield from _fetch(url, folder / file, f"Downloading {name}")
            load_model(folder, name)
        except requests.HTTPError as error:
            cause = f"{hub} refused it (HTTP {error.response.status_code}). Try again later."
            raise InktuneError(f"{name} could not be downloaded: {cause} {_WITHOUT_THE_HUB}") from error
        except requests.RequestException as error:
            cause = f"there is no connection to {hub}, or it broke off. Check the network and try again."
            raise InktuneError(f"{name} could not be downloaded: {cause} {_WITHOUT_THE_HUB}") from error
        except InktuneError as error:
            cause = f"what {hub} sent is not a whole model. Try again."
            raise InktuneError(f"{name} could not be downloaded: {cause} {_WITHOUT_THE_HUB}") from error


def _fetch(url: str, target: Path, stage: str) -> Job:
    with requests.get(url, stream=True, timeout=_TIMEOUT_SECONDS) as response, target.open("wb") as file:
        response.raise_for_status()
        pace = Pace(stage, int(response.headers.get("Content-Length", 0)))
        for piece in response.iter_content(1 << 18):
            yield from pace.advance(file.write(piece))
