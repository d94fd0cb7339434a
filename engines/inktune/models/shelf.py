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
