"""Giving a run its name, changing it, and retiring it."""

import re
from itertools import count

from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.files import rename
from inktune.formats.file_names import windows_forbids
from inktune.models import catalog
from inktune.project.store import Project
from inktune.training.runs import Run, Status, run_records
from inktune.translation import tr


def new_run(project: Project, name: str | None) -> Run:
    if name is None:
        # Counted in the project, so that a deleted run's name never comes to mean another model.
        number = project.setting("last_run", 0) + 1
        number = next(n for n in count(number) if not catalog.run_folder(project, f"run-{n}").exists())
        return Run(project, f"run-{number}")
    return _unused(project, name)


def _unused(project: Project, name: str, own: str = "") -> Run:
    """By the rules of Windows, to which any project may move. A run may change the case of its `own` name."""
    run = Run(project, name)
    if windows_forbids(name):
        raise InktuneError(tr("Windows keeps the name {name} for a device. Choose another.", name=name))
    taken = {each.name.casefold() for each in run.folder.parent.glob("*") if each.name != own}
    if name.casefold() in taken or name == own or catalog.is_reserved(name):
        raise InktuneError(tr("The name {name} is taken. Choose another, or resume that run.", name=name))
    return run


def delete_run(project: Project, run: Run) -> None:
    """If it pre-labels the project, the default model takes over."""
    project.db.require_writable()
    run.delete()
    _retire_name(project, run, None)


def rename_run(project: Project, run: Run, name: str) -> Run:
    """Whatever refers to it by name follows."""
    project.db.require_writable()
    renamed = _unused(project, name, own=run.name)
    children = [each for each, its in run_records(project) if its.settings.base == run.name]
    if busy := [each.name for each in (run, *children) if each.status() is Status.RUNNING]:
        raise InktuneError(tr("The run {busy} is still training. Wait for it, or stop it.", busy=busy[0]))
    rename(run.folder, renamed.folder)
    for child in children:
        child.update(settings=replace(child.record().settings, base=name))
    _retire_name(project, run, name)
    return renamed


def _retire_name(project: Project, run: Run, successor: str | None) -> None:
    if numbered := re.fullmatch(r"run-(\d+)", run.name):
        project.set_setting("last_run", max(int(numbered[1]), project.setting("last_run", 0)))
    for role in catalog.Role:
        if catalog.chosen(project, role) == run.name:
            catalog.choose(project, role, successor or catalog.DEFAULT.get(role, ""))
