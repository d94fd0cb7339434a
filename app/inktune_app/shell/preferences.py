"""What the window remembers between starts, for all projects."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings

from inktune.files import settings_file

_MOST_RECENT = 8


def _settings() -> QSettings:
    return QSettings(str(settings_file()), QSettings.Format.IniFormat)


def recall(key: str, default: Any = None) -> Any:
    return _settings().value(key, default)


def remember(key: str, value: object) -> None:
    _settings().setValue(key, value)


def recent_projects() -> list[Path]:
    return [Path(line) for line in recall("recent", "").split("\n") if line]


def remember_project(folder: Path) -> None:
    folders = [folder, *(each for each in recent_projects() if each != folder)]
    remember("recent", "\n".join(map(str, folders[:_MOST_RECENT])))
