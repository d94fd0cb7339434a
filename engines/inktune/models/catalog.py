"""The official models that are fetched by name, and the ones that a project uses."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from inktune.files import cache_folder
from inktune.project.store import Project

GRAPH_FILE = "inference.onnx"
CONFIG_FILE = "inference.yml"
PADDLE_FILES = ("inference.json", "inference.pdiparams")
DICTIONARY_FILE = "dict.txt"
TRY_UPSIDE_DOWN = "try_upside_down"  # a project setting


class Role(StrEnum):
    READER = "reader"
    DETECTOR = "detector"


class Official(NamedTuple):
    languages: str
    size: str
    advice: str = ""
    in_paddle: bool = False  # the hubs have no ONNX version of it


_V6, _V5, _V4 = "Chinese, Japanese, Latin scripts", "Chinese, Japanese, English", "Chinese, English"
_PAIRS = {  # each has a reader and a detector
    "PP-OCRv6_small": Official(_V6, "small", "Recommended: accurate, and quick to run and to tune."),
    "PP-OCRv6_tiny": Official("Chinese, Latin scripts", "tiny", "For weak computers."),
    "PP-OCRv6_medium": Official(_V6, "medium", "PaddleOCR's default. Slow to tune without a GPU."),
    "PP-OCRv5_mobile": Official(_V5, "small"),
    "PP-OCRv5_server": Official(_V5, "large", "For a GPU."),
    "PP-OCRv4_mobile": Official(_V4, "small", "What PaddleOCR 2.x comes with.", in_paddle=True),
    "PP-OCRv4_server": Official(_V4, "large", "For a GPU.", in_paddle=True),
}
_OTHER_SCRIPTS = {"eslav": "Russian, Ukrainian, Belarusian", "cyrillic": "Cyrillic scripts", "korean": "Korean"}
_OTHER_SCRIPTS |= {"th": "Thai", "el": "Greek", "arabic": "Arabic script", "devanagari": "Devanagari"}
_OTHER_SCRIPTS |= {"ta": "Tamil", "te": "Telugu"}

OFFICIAL_MODELS = {
    **{f"{name}_rec": about for name, about in _PAIRS.items()},
    "en_PP-OCRv5_mobile_rec": Official("English", "small"),
    "latin_PP-OCRv5_mobile_rec": Official("Latin scripts", "small"),
    **{
        f"{code}_PP-OCRv5_mobile_rec": Official(languages, "small", "Recommended for this script.")
        for code, languages in _OTHER_SCRIPTS.items()
    },
    "en_PP-OCRv4_mobile_rec": Official("English", "small", in_paddle=True),
    **{f"{name}_det": about._replace(languages="any") for name, about in _PAIRS.items()},
}
SUFFIXES = {Role.READER: "_rec", Role.DETECTOR: "_det"}
OFFICIAL = {role: [name for name in OFFICIAL_MODELS if name.endswith(suffix)] for role, suffix in SUFFIXES.items()}
DEFAULT = {role: names[0] for role, names in OFFICIAL.items()}


def is_official(name: str) -> bool:
    return name in OFFICIAL_MODELS


def needs_download(name: str) -> bool:
    return is_official(name) and not (installed_folder(name) / GRAPH_FILE).is_file()


def installed_folder(name: str) -> Path:
    """Where a downloaded or added model lives, for all of the user's projects."""
    return cache_folder("models") / name


def installed(role: Role) -> list[str]:
    """Names end in `_rec` or `_det`, as the official ones do."""
    folders = cache_folder("models").glob(f"*{SUFFIXES[role]}")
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
