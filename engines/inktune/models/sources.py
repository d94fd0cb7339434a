"""Where official models come from. Only the chosen source is ever contacted."""

import os
import re
from pathlib import Path

from inktune.errors import InktuneError
from inktune.files import settings_file, write_file
from inktune.translation import tr

HUGGING_FACE, MODELSCOPE = HUBS = ("Hugging Face", "ModelScope")


def _file() -> Path:
    return settings_file().with_name("model-source.txt")


def chosen_source() -> str:
    """A hub's name, or the address of a mirror of Hugging Face."""
    return _file().read_text("utf-8-sig").strip() if _file().is_file() else HUGGING_FACE


def choose_source(source: str) -> None:
    hub = next((each for each in HUBS if each.lower().replace(" ", "") == re.sub(r"\W", "", source.lower())), None)
    if not (hub or re.fullmatch(r"https?://[^\s/]\S*", source.strip())):
        raise InktuneError(
            tr("“{source}” is no source. Give huggingface, modelscope, or a mirror's https:// address.", source=source)
        )
    write_file(_file(), (hub or source.strip().rstrip("/")).encode())


def file_url(source: str, repository: str, file: str) -> str:
    if source == MODELSCOPE:
        site = os.environ.get("MODELSCOPE_ENDPOINT", "https://modelscope.cn").rstrip("/")
        return f"{site}/models/{repository}/resolve/master/{file}"
    site = os.environ.get("HF_ENDPOINT", "https://huggingface.co") if source == HUGGING_FACE else source
    return f"{site.rstrip('/')}/{repository}/resolve/main/{file}"
