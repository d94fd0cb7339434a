"""The models that a user has or could fetch. Light enough for the window."""

import shutil
from typing import NamedTuple

import msgspec

from inktune.errors import InktuneError
from inktune.events import Finished, Job
from inktune.files import disk_space
from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.models.offline import built_in_base
from inktune.models.sources import choose_source, chosen_source
from inktune.project.store import Project
from inktune.training.runs import runs_of_role
from inktune.translation import term, tr, translated
from inktune.wording import megabytes

_BUILT_IN = {
    catalog.STARTER: catalog.Official(tr("Latin scripts"), "tiny", tr("For clean print. It can be tuned.")),
    catalog.MSER: catalog.Official(tr("any"), term("no model"), tr("For clean pages. It cannot be tuned.")),
}
_BACKBONES = {name: about for name, about in catalog.UNTRAINED.items() if about.repository}


class Entry(NamedTuple):
    name: str
    role: Role
    languages: str
    size: str
    advice: str
    bytes_on_disk: int  # 0 unless it is installed

    @property
    def is_built_in(self) -> bool:
        return self.name in _BUILT_IN

    @property
    def is_here(self) -> bool:
        return self.is_built_in or bool(self.bytes_on_disk)

    @property
    def cells(self) -> list[str]:
        absent = tr("built in") if self.is_built_in else tr("not downloaded")
        state = megabytes(self.bytes_on_disk) if self.bytes_on_disk else absent
        return [self.name, translated(self.role), self.languages, translated(self.size), state, self.advice]


def shelf() -> list[Entry]:
    """The installed ones first, and then those that are built in."""
    entries = []
    for role in Role:
        for name in dict.fromkeys([*catalog.OFFICIAL[role], *(installed := catalog.installed(role))]):
            about = catalog.OFFICIAL_MODELS.get(name, catalog.Official("", "", tr("Added from a file.")))
            space = disk_space(catalog.installed_folder(name)) if name in installed else 0
            entries.append(Entry(name, role, about.languages, about.size, about.advice, space))
    entries += [Entry(name, role, *_BUILT_IN[name][:3], 0) for role, name in catalog.BUILT_IN.items()]
    for name, backbone in _BACKBONES.items():
        space = 0 if catalog.needs_download(name) else catalog.backbone_file(name).stat().st_size
        entries.append(
            Entry(name, backbone.role, "", "", tr("A base to train from ({about}).", about=backbone.about), space)
        )
    return sorted(entries, key=lambda each: (not each.bytes_on_disk, not each.is_here))


def offered(project: Project, role: Role, as_base: bool = False) -> dict[str, str]:
    """The models that can answer in this project, or that a run can start from, each with its caption."""
    runs, installed = runs_of_role(project, role), catalog.installed(role)
    notes = {run.name: tr("worse than its base") if run.lost else tr("tuned here") for run in runs}
    notes |= dict.fromkeys(installed, "")
    if built_in := built_in_base(role) if as_base else catalog.BUILT_IN.get(role):
        notes[built_in] = tr("built in")
    notes |= {name: tr("download") for name in catalog.OFFICIAL[role] if name not in installed}
    for name in catalog.untrained(role) if as_base else ():
        notes[name] = catalog.UNTRAINED[name].about + tr(", download") * catalog.needs_download(name)
    return {name: f"{name} ({note})" if note else name for name, note in notes.items()}


def remove_model(name: str) -> None:
    if name in _BUILT_IN:
        raise InktuneError(tr("{name} comes with Inktune, and cannot be removed.", name=name))
    if name in _BACKBONES and not catalog.needs_download(name):
        catalog.backbone_file(name).unlink()
    elif any(name in catalog.installed(role) for role in Role):
        shutil.rmtree(catalog.installed_folder(name))
    else:
        raise InktuneError(tr("No model named {name} is installed. `inktune models` lists them.", name=name))


def list_models(source: str | None = None, remove: str | None = None) -> Job:
    if source:
        choose_source(source)
    if remove:
        remove_model(remove)
    entries = shelf()
    lines = ["{:32} {:10} {:36} {:7} {:15} {}".format(*each.cells).rstrip() for each in entries]
    result = {"source": chosen_source(), "models": [each._asdict() for each in entries]}
    yield Finished(
        "\n".join([*lines, tr("Downloads come from {chosen_source}.", chosen_source=chosen_source())]),
        msgspec.to_builtins(result),
    )
