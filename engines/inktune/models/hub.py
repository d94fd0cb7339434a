"""Downloading official models. What has arrived is kept, so a download goes on where it stopped."""

import pkgutil
import shutil
from pathlib import Path

import filelock
import requests

from inktune.errors import InktuneError
from inktune.events import Finished, Job, Pace, Progress
from inktune.files import cache_folder, new_folder
from inktune.models import catalog
from inktune.models.catalog import CONFIG_FILE, GRAPH_FILE, PADDLE_FILES, installed_folder
from inktune.models.model import load_model, save_model
from inktune.models.sources import chosen_source, file_url
from inktune.translation import tr

_TIMEOUT_SECONDS = (10, 60)  # to connect, and between two pieces
_BROKE_OFF = requests.exceptions.ChunkedEncodingError
_OTHER_WAYS = tr(
    "Or choose another source under Models (`inktune models --source`): Hugging Face, ModelScope or a mirror. "
    "Or get the model elsewhere, and add its folder or file there (`inktune add-model`)."
)


def download_model(name: str) -> Job:
    if not (catalog.is_official(name) or name in catalog.UNTRAINED):
        raise InktuneError(tr("There is no official model “{name}”. `inktune models` lists them.", name=name))
    yield from download(name)
    yield Finished(tr("{name} is installed.", name=name), {"model": name})


def download(name: str) -> Job:
    """A model is installed only once it is whole and loads."""
    source, folder = chosen_source(), cache_folder("downloads") / name
    yield Progress(stage := tr("Downloading {name}", name=name))
    with filelock.FileLock(folder.with_name(f"{name}.lock")):  # two jobs may want the same model
        if not catalog.needs_download(name):
            return
        try:
            yield from _install(name, source, folder, stage)
        except (requests.RequestException, InktuneError) as error:
            if not isinstance(error, requests.ConnectionError | requests.Timeout | _BROKE_OFF):
                shutil.rmtree(folder, ignore_errors=True)
            raise InktuneError(
                tr(
                    "{name} could not be downloaded: {cause} {ways}",
                    name=name,
                    cause=_cause(error, source),
                    ways=_ways(name),
                )
            ) from error
        shutil.rmtree(folder)


def _ways(name: str) -> str:
    if name in catalog.UNTRAINED:
        return tr(
            "Or get model.safetensors of {repository} elsewhere, and give it as the base.",
            repository=catalog.UNTRAINED[name].repository,
        )
    return f"{_OTHER_WAYS} {catalog.OFFLINE_OFFER}"


def _cause(error: Exception, source: str) -> str:
    if isinstance(error, requests.HTTPError):
        return tr(
            "{source} refused it (HTTP {status_code}). Try again later.",
            source=source,
            status_code=error.response.status_code,
        )
    if isinstance(error, _BROKE_OFF):
        return tr("the download from {source} broke off. Try again, and it goes on from there.", source=source)
    if isinstance(error, InktuneError):
        return tr("what {source} sent is not a whole model. Try again.", source=source)
    return tr("there is no connection to {source}. Check the network and try again.", source=source)


def _install(name: str, source: str, folder: Path, stage: str) -> Job:
    folder.mkdir(exist_ok=True)
    if untrained := catalog.UNTRAINED.get(name):
        weights = folder / "model.safetensors"
        yield from _fetch(file_url(source, untrained.repository, weights.name), weights, stage)
        pkgutil.resolve_name(untrained.maker)(name, weights)
        weights.replace(catalog.backbone_file(name))
        return
    repository, files = (
        (name, PADDLE_FILES) if catalog.OFFICIAL_MODELS[name].in_paddle else (f"{name}_onnx", [GRAPH_FILE])
    )
    for file in (CONFIG_FILE, *files):
        if not (folder / file).exists():
            yield from _fetch(file_url(source, f"PaddlePaddle/{repository}", file), folder / file, stage)
    model = load_model(folder, name)
    shutil.rmtree(installed_folder(name), ignore_errors=True)  # what a cache cleaner left of it
    with new_folder(installed_folder(name)) as target:
        save_model(model, target)


def _fetch(url: str, target: Path, stage: str) -> Job:
    """A server sends only the rest if its file is still the version that the part came from."""
    part, version = (target.with_name(f"{target.name}.{suffix}") for suffix in ("part", "version"))
    have, known = part.stat().st_size if part.exists() else 0, version.read_text("utf-8") if version.exists() else ""
    # One byte is asked for again, so that there is always a rest to send.
    headers = {"Range": f"bytes={have - 1}-", "If-Range": known} if have and known else {}
    with requests.get(
        url, headers=headers | {"Accept-Encoding": "identity"}, stream=True, timeout=_TIMEOUT_SECONDS
    ) as got:
        got.raise_for_status()
        start = have - 1 if got.status_code == requests.codes.partial_content else 0
        with part.open("ab") as file:
            file.truncate(start)
            version.write_text(got.headers.get("ETag") or got.headers.get("Last-Modified", ""), "utf-8")
            length = int(got.headers.get("Content-Length", 0))
            pace = Pace(stage, length and start + length, start)
            for piece in got.iter_content(1 << 18):
                yield from pace.advance(file.write(piece))
    part.replace(target)
