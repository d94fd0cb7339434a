"""The models that come with Inktune, in place of those that a project would have to download."""

import re

from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.project.store import Project

_COMMAND = re.compile(r" \((?:--|`inktune )[^)]*\)|（(?:--|`inktune )[^）]*）")


def stand_ins(project: Project) -> dict[Role, str]:
    """For each of its models that is not on this computer."""
    built_in = catalog.BUILT_IN.items()
    return {role: name for role, name in built_in if catalog.needs_download(catalog.chosen(project, role))}


def use_stand_ins(project: Project) -> dict[Role, str]:
    for role, name in (chosen := stand_ins(project)).items():
        catalog.choose(project, role, name)
    return chosen


def built_in_base(role: Role) -> str:
    """Empty if there is none that can learn."""
    return name if (name := catalog.BUILT_IN.get(role, "")) != catalog.MSER else ""


def offers_stand_ins(message: str) -> bool:
    """Whether a job's failure is that of a download that they could replace."""
    return catalog.OFFLINE_OFFER in message


def without_commands(message: str) -> str:
    return _COMMAND.sub("", message)
