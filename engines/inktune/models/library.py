"""From what a user calls a model to the model itself."""

import pkgutil
from collections.abc import Generator
from dataclasses import replace
from importlib import resources
from pathlib import Path

import onnx

from inktune.errors import InktuneError
from inktune.events import Event, Finished, Job, Progress
from inktune.files import new_folder
from inktune.models import catalog
from inktune.models.catalog import GRAPH_FILE, Role
from inktune.models.model import NO_NETWORK, Model, load_model, save_model
from inktune.project.store import Project
from inktune.translation import tr, translated
from inktune.wording import sentences


def obtain(
    name: str, role: Role | None, project: Project | None = None, as_base: bool = False
) -> Generator[Event, None, Model]:
    """Load a run's model, a folder, a file, or a model by its name, which is downloaded if need be."""
    path = _find(name, project)
    is_untrained = path.suffix == ".safetensors" if path else name in catalog.UNTRAINED
    if is_untrained and not as_base:
        raise InktuneError(
            tr("{name} has learnt none of your labels yet. Train it, and give the run's name.", name=name)
        )
    if path is None and catalog.needs_download(name):
        from inktune.models.hub import download  # late, since it is slow to import and seldom needed

        yield from download(name)
    if is_untrained:
        maker = catalog.WS_DAN if path else catalog.UNTRAINED[name].maker
        model: Model = replace(
            pkgutil.resolve_name(maker)(name, path or catalog.backbone_file(name)), name=name, untrained=True
        )
    elif path is None and name == catalog.MSER:
        if as_base:
            raise InktuneError(
                tr(
                    "{name} is no network, and cannot learn. Choose {default}.",
                    name=name,
                    default=catalog.DEFAULT[Role.DETECTOR],
                )
            )
        model = Model(name, Role.DETECTOR, name, onnx.ModelProto(), recognised=False, network=NO_NETWORK)
    else:
        model = load_model(path or catalog.installed_folder(name), name)
    if role and model.role is not role:
        raise InktuneError(
            tr(
                "{name} is a {role}, where a {needed} is needed. Choose a {needed} model.",
                name=name,
                role=translated(model.role),
                needed=translated(role),
            )
        )
    return model


def _find(name: str, project: Project | None) -> Path | None:
    path = Path(name).expanduser()
    plain_name = path.name == name != ""
    if project and plain_name and (run := catalog.run_folder(project, name)).is_dir():
        if not (run / "model" / GRAPH_FILE).is_file():
            raise InktuneError(tr("The run {name} ended before it had a model. Train again.", name=name))
        return run / "model"
    if plain_name and (catalog.installed_folder(name) / GRAPH_FILE).is_file():
        return catalog.installed_folder(name)
    if name == catalog.STARTER:
        return Path(str(resources.files("inktune_resources") / "starter.onnx"))
    if name in catalog.UNTRAINED or name == catalog.MSER:
        return None
    if name and path.exists():
        return path / "model" if (path / "model" / GRAPH_FILE).is_file() else path
    if catalog.is_official(name):
        return None
    unknown = tr(
        "There is no model “{name}”. Give a run's name, a model folder, an .onnx file, or an official name such "
        "as {default}. The reader {starter} comes with Inktune.",
        name=name,
        default=catalog.DEFAULT[Role.READER],
        starter=catalog.STARTER,
    )
    raise InktuneError(
        unknown if project else sentences(unknown, tr("A run's name needs its project (--project FOLDER)."))
    )


def add_model(source: Path) -> Job:
    """Copy a model from a folder or file into the user's library, for computers that reach no hub."""
    yield Progress(tr("Checking the model"))
    model = load_model(source, source.name)
    folder = source.resolve().parent if source.stem == Path(GRAPH_FILE).stem else source.resolve()
    suffix = catalog.SUFFIXES[model.role]
    # Only a stock model may stand in for the official one of its name.
    name = model.official_name if model.is_stock() else folder.name.removesuffix(".onnx").removesuffix(suffix) + suffix
    if catalog.is_reserved(name) and not model.is_stock(name):
        name = f"my-{name}"
    if name.casefold() in map(str.casefold, catalog.installed(model.role)):
        raise InktuneError(
            tr("A model named {name} is installed already. Use this one by its path instead.", name=name)
        )
    with new_folder(catalog.installed_folder(name)) as target:
        save_model(model, target)
    yield Finished(
        tr("Added the {role} {name}.", role=translated(model.role), name=name), {"model": name, "role": model.role}
    )
