"""What can be done with a run's model, from any workspace."""

from PySide6.QtWidgets import QWidget

from inktune.models import catalog
from inktune.project.records import Kind
from inktune.tasks import task_for
from inktune.training.run_names import delete_run, rename_run
from inktune.training.runs import Run
from inktune.translation import tr
from inktune_app.shell.questions import ask_new_path, ask_text, confirm
from inktune_app.shell.session import Session


def use_for_prelabelling(session: Session, name: str, role: catalog.Role) -> None:
    if session.attempt(lambda: catalog.choose(session.project, role, name)):
        session.models_changed.emit()
        how = tr("“Read all pages”") if task_for(role).kind is Kind.TEXT else tr("The Kind menu")
        session.say(
            tr("{name} now pre-labels this project. {how} in Label refreshes the old suggestions.", name=name, how=how)
        )


def use_run(session: Session, run: Run) -> None:
    session.attempt(lambda: use_for_prelabelling(session, run.name, run.role))


def rename(parent: QWidget, session: Session, run: Run) -> None:
    def apply(name: str) -> None:
        if name != run.name:
            session.attempt(lambda: rename_run(session.project, run, name))
            session.models_changed.emit()

    ask_text(parent, tr("Rename"), tr("A new name for {run}", run=run.name), run.name, apply)


def export(parent: QWidget, session: Session, run: Run, int8: bool = False) -> None:
    if out := ask_new_path(parent, tr("Name a new folder for the model"), f"{session.project.folder.name}-{run.name}"):
        arguments = {"project": session.project.folder, "run": run.name, "out": out, "int8": int8}
        session.start_job(tr("Exporting the model"), "inktune.models.export:export_model", arguments)


def delete(parent: QWidget, session: Session, run: Run) -> None:
    if confirm(parent, tr("Delete {run} and its model? This cannot be undone.", run=run.name), tr("Delete")):
        session.attempt(lambda: delete_run(session.project, run))
        session.models_changed.emit()
