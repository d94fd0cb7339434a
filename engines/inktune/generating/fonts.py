"""The font files that a project adds."""

from collections.abc import Sequence
from pathlib import Path

from inktune.imaging.fonts import drawable
from inktune.project.store import Project

_SETTING = "fonts"


def choose_fonts(project: Project, files: Sequence[Path]) -> None:
    for file in files:
        drawable(str(file.resolve()))
    project.set_setting(_SETTING, [project.stored_path(file.resolve()) for file in files])


def project_fonts(project: Project) -> list[str]:
    return [str(project.locate(path)) for path in project.setting(_SETTING, [])]
