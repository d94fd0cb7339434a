"""Writing files so that a failure leaves the old ones whole."""

import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from inktune.errors import InktuneError
from inktune.translation import tr

_PAUSES = (0.01, 0.05, 0.2, 0.5, 1.0)  # in seconds, between tries at a rename


def cache_folder(name: str) -> Path:
    root = os.environ.get("INKTUNE_CACHE") or platformdirs.user_cache_path("inktune", appauthor=False)
    folder = Path(root) / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def settings_file() -> Path:
    default = platformdirs.user_config_path("inktune", appauthor=False) / "settings.ini"
    return Path(os.environ.get("INKTUNE_SETTINGS", default))


def disk_space(folder: Path) -> int:
    """In bytes. A running job may remove a file while they are counted."""
    total = 0
    for file in folder.rglob("*"):
        with suppress(FileNotFoundError, PermissionError):  # the second on Windows
            total += file.stat().st_size if file.is_file() else 0
    return total


def demo_folder() -> Path:
    return platformdirs.user_documents_path() / "Inktune demo"


def is_writable(path: Path) -> bool:
    # os.access lets root write anywhere, but what is marked read-only is meant to stay so.
    return os.access(path, os.W_OK) and (os.name == "nt" or bool(path.stat().st_mode & 0o222))


def make_folder(folder: Path) -> None:
    """Make sure that `folder` exists and takes new files."""
    nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if path.exists())
    if not nearest.is_dir():
        raise InktuneError(tr("{nearest} is a file, where a folder is needed. Choose another place.", nearest=nearest))
    if not is_writable(nearest):
        raise InktuneError(
            tr("The folder {nearest} is read-only. Choose a folder that you can write to.", nearest=nearest)
        )
    folder.mkdir(parents=True, exist_ok=True)


def _sibling(target: Path) -> Path:
    make_folder(target.parent)
    return target.with_name(f".partial-{secrets.token_hex(4)}{target.suffix}")


def rename(source: Path, target: Path) -> None:
    """Windows refuses for as long as a reader, the indexer or a virus scanner has either open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the place of the file `target` on success."""
    if target.is_dir():
        raise InktuneError(tr("{target} is a folder. Give the name of a file.", target=target))
    partial = _sibling(target)
    try:
        yield partial
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        try:
            rename(partial, target)
        except PermissionError as error:
            raise InktuneError(
                tr("{target} could not be replaced. Close the program that has it open and try again.", target=target)
            ) from error
    finally:
        partial.unlink(missing_ok=True)


def write_file(target: Path, content: bytes) -> None:
    with replacing(target) as partial:
        partial.write_bytes(content)


@contextmanager
def new_folder(target: Path) -> Iterator[Path]:
    """Yield a folder to fill, which becomes `target` on success. Nothing is ever overwritten."""
    target = target.resolve()
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise InktuneError(tr("{target} already exists and is not empty. Choose a new or empty folder.", target=target))
    partial = _sibling(target)
    partial.mkdir()
    try:
        yield partial
        if target.exists():
            # It stays the same folder, since a shell or a file manager may be standing in it.
            for child in partial.iterdir():
                rename(child, target / child.name)
        else:
            rename(partial, target)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
