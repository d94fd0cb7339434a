"""What can be done with a run's model, from any workspace."""

from PySide6.QtWidgets import QWidget

from inktune.models import catalog
from inktune.training.runs import Run, delete_run
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import ask_new_path, confirm


def use_for_prelabelling(session: Session, name: str, role: catalog.Role = catalog.Role.READER) -> None:
    if session.attempt(lambda: catalog.choose(session.project, role, name)):
        session.models_changed.emit()
        session.say(f"{name} now pre-labels this project. “Read all pages” in Label refreshes the old suggestions.")


def export(parent: QWidget, session: Session, run: Run) -> None:
    if out := ask_new_path(parent, "Name a new folder for the model", f"{session.project.folder.name}-{run.name}"):
        arguments = {"project": session.project.folder, "run": run.name, "out": out}
        session.start_job("Exporting the model", "inktune.models.export:export_model", arguments)


def delete(parent: QWidget, session: Session, run: Run) -> None:
    if confirm(parent, f"Delete {run.name} and its model? This cannot be undone.", "Delete"):
        session.attempt(lambda: delete_run(session.project, run))
        session.models_changed.emit()
