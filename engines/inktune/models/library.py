"""From what a user calls a model to the model itself."""

from collections.abc import Generator
from pathlib import Path

from inktune.errors import InktuneError
from inktune.events import Event, Finished, Job, Progress
from inktune.files import new_folder
from inktune.models import catalog
from inktune.models.catalog import GRAPH_FILE, Role
from inktune.models.model import Model, load_model, save_model
from inktune.project.store import Project


def obtain(name: str, role: Role | None, project: Project | None = None) -> Generator[Event, None, Model]:
    """Load a run's model, a folder, an `.onnx` file or an official model, which is downloaded if need be."""
    path = _find(name, project)
    if path is None:
        from inktune.models.hub import download  # late, since it is slow to import and seldom needed

        yield from download(name)
        path = catalog.installed_folder(name)
    model = load_model(path, name)
    if role and model.role is not role:
        raise InktuneError(f"{name} is a {model.role}, where a {role} is needed. Choose a {role} model.")
    return model


def _find(name: str, project: Project | None) -> Path | None:
    path = Path(name).expanduser()
    plain_name = path.name == name != ""
    if project and plain_name and (run := catalog.run_folder(project, name)).is_dir():
        if not (run / "model" / GRAPH_FILE).is_file():
            raise InktuneError(f"The run {name} ended before it had a model. Train again.")
        return run / "model"
    if plain_name and (catalog.installed_folder(name) / GRAPH_FILE).is_file():
        return catalog.installed_folder(name)
    if name and path.exists():
        return path / "model" if (path / "model" / GRAPH_FILE).is_file() else path
    if catalog.is_official(name):
        return None
    raise InktuneError(
        f"There is no model “{name}”. Give a run's name, a model folder, an .onnx file, or an official name "
        f"such as {catalog.DEFAULT[Role.READER]}."
    )


def add_model(source: Path) -> Job:
    """Copy a model from a folder or file into the user's library, for computers that reach no hub."""
    yield Progress("Checking the model")
    model = load_model(source, source.name)
    folder = source.resolve().parent if source.stem == Path(GRAPH_FILE).stem else source.resolve()
    suffix = catalog.SUFFIXES[model.role]
    # Only a stock model may stand in for the official one of its name.
    name = model.official_name if model.is_stock() else folder.name.removesuffix(".onnx").removesuffix(suffix) + suffix
    if catalog.is_official(name) and not model.is_stock(name):
        name = f"my-{name}"
    if name in catalog.installed(model.role):
        raise InktuneError(f"A model named {name} is installed already. Use this one by its path instead.")
    with new_folder(catalog.installed_folder(name)) as target:
        save_model(model, target)
    yield Finished(f"Added the {model.role} {name}.", {"model": name, "role": model.role})
