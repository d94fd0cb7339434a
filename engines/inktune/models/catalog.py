"""The official models that are fetched by name, and the ones that a project uses."""

from enum import StrEnum
from pathlib import Path

from inktune.files import cache_folder
from inktune.project.store import Project

GRAPH_FILE = "inference.onnx"
CONFIG_FILE = "inference.yml"
TRY_UPSIDE_DOWN = "try_upside_down"  # a project setting


class Role(StrEnum):
    READER = "reader"
    DETECTOR = "detector"


_SIZES = ("PP-OCRv6_small", "PP-OCRv6_tiny", "PP-OCRv6_medium", "PP-OCRv5_mobile", "PP-OCRv5_server")
_LANGUAGES = ("en", "latin", "eslav", "cyrillic", "korean", "th", "el", "arabic", "devanagari", "ta", "te")

OFFICIAL = {
    Role.READER: [f"{size}_rec" for size in _SIZES] + [f"{each}_PP-OCRv5_mobile_rec" for each in _LANGUAGES],
    Role.DETECTOR: [f"{size}_det" for size in _SIZES],
}
DEFAULT = {role: names[0] for role, names in OFFICIAL.items()}


def is_official(name: str) -> bool:
    return any(name in names for names in OFFICIAL.values())


def installed_folder(name: str) -> Path:
    """Where a downloaded or added model lives, for all of the user's projects."""
    return cache_folder("models") / name


def installed(role: Role) -> list[str]:
    """Names end in `_rec` or `_det`, as the official ones do."""
    folders = cache_folder("models").glob("*_rec" if role is Role.READER else "*_det")
    return sorted(folder.name for folder in folders if (folder / GRAPH_FILE).is_file())


def chosen(project: Project, role: Role) -> str:
    """The model that pre-labels this project."""
    return str(project.setting(role, DEFAULT[role]))


def choose(project: Project, role: Role, name: str) -> None:
    project.set_setting(role, name)


def tries_upside_down(project: Project) -> bool:
    """Whether doubtful lines are also read turned over. Projects full of 6 and 9 switch it off."""
    return bool(project.setting(TRY_UPSIDE_DOWN, True))


def run_folder(project: Project, run: str) -> Path:
    return project.data_folder / "runs" / run
