"""The models that a user has or could fetch. Light enough for the window."""

import shutil
from typing import NamedTuple

import msgspec

from inktune.errors import InktuneError
from inktune.events import Finished, Job
from inktune.files import disk_space
from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.models.sources import choose_source, chosen_source
from inktune.project.store import Project
from inktune.training.runs import runs_of_role
from inktune.wording import megabytes


class Entry(NamedTuple):
    name: str
    role: Role
    languages: str
    size: str
    advice: str
    bytes_on_disk: int  # 0 unless it is installed

    @property
    def cells(self) -> list[str]:
        state = megabytes(self.bytes_on_disk) if self.bytes_on_disk else "not downloaded"
        return [self.name, self.role, self.languages, self.size, state, self.advice]


def shelf() -> list[Entry]:
    """The installed ones first."""
    entries = []
    for role in Role:
        for name in dict.fromkeys([*catalog.OFFICIAL[role], *(installed := catalog.installed(role))]):
            about = catalog.OFFICIAL_MODELS.get(name, catalog.Official("", "", "Added from a file."))
            space = disk_space(catalog.installed_folder(name)) if name in installed else 0
            entries.append(Entry(name, role, about.languages, about.size, about.advice, space))
    return sorted(entries, key=lambda each: not each.bytes_on_disk)


def offered(project: Project, role: Role, as_base: bool = False) -> dict[str, str]:
    """The models that can answer in this project, or that a run can start from, each with its caption."""
    runs, installed, built_in = runs_of_role(project, role), catalog.installed(role), catalog.BUILT_IN.get(role)
    notes = {run.name: "worse than its base" if run.lost else "tuned here" for run in runs}
    notes |= dict.fromkeys(installed, "")
    if built_in and not (as_base and built_in == catalog.MSER):
        notes[built_in] = "built in"
    notes |= {name: "download" for name in catalog.OFFICIAL[role] if name not in installed}
    for name in catalog.untrained(role) if as_base else ():
        notes[name] = catalog.UNTRAINED[name].about + ", download" * catalog.needs_download(name)
    return {name: f"{name} ({note})" if note else name for name, note in notes.items()}


def remove_model(name: str) -> None:
    if not any(name in catalog.installed(role) for role in Role):
        raise InktuneError(f"No model named {name} is installed. `inktune models` lists them.")
    shutil.rmtree(catalog.installed_folder(name))


def list_models(source: str | None = None, remove: str | None = None) -> Job:
    if source:
        choose_source(source)
    if remove:
        remove_model(remove)
    entries = shelf()
    lines = ["{:32} {:9} {:36} {:7} {:15} {}".format(*each.cells).rstrip() for each in entries]
    result = {"source": chosen_source(), "models": [each._asdict() for each in entries]}
    yield Finished("\n".join([*lines, f"Downloads come from {chosen_source()}."]), msgspec.to_builtins(result))
