"""The jobs that Review starts."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from inktune.evaluation.view import View
from inktune.events import Finished
from inktune.translation import tr
from inktune_app.review.crops import Crops
from inktune_app.review.next_dialog import NextDialog
from inktune_app.shell.questions import ask_file, ask_new_path
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import show_dialog

REPORTS = {"xlsx": tr("Excel workbook (*.xlsx)"), "csv": "CSV (*.csv)", "json": "JSON (*.json)"}


def export(parent: QWidget, session: Session, evaluation: str, view: View, kind: str) -> None:
    project = session.project.folder
    if out := ask_new_path(
        parent, tr("Export the report"), tr("{project} report", project=project.name) + f".{kind}", REPORTS[kind]
    ):
        arguments = {"project": project, "evaluation": evaluation, "out": out, "view": view}
        session.start_job(tr("Writing the report"), "inktune.evaluation.reports:export_report", arguments)


def find_mistakes(session: Session, on_result: Callable[[Finished], object]) -> None:
    if session.attempt(session.project.db.require_writable):  # the result is kept in the project
        job = "inktune.evaluation.mistakes:find_mistakes"
        session.start_job(tr("Looking for mistakes"), job, {"project": session.project.folder}, on_result)


def what_next(parent: QWidget, session: Session, crops: Crops) -> None:
    def show(finished: Finished) -> None:
        for earlier in parent.findChildren(NextDialog):
            earlier.reject()
        show_dialog(NextDialog(parent, session, crops, finished), modal=False)

    job = "inktune.evaluation.next_lines:what_next"
    session.start_job(tr("Ranking the suggestions"), job, {"project": session.project.folder}, show)


def read_corrections(parent: QWidget, session: Session, crops: Crops) -> None:
    def preview(finished: Finished) -> None:
        from inktune_app.review.corrections_dialog import CorrectionsDialog

        if refused := [
            tr("{where}: {reason}", where=each["where"], reason=each["reason"]) for each in finished.result["left_out"]
        ]:
            session.complain(tr("{number:,} of the corrections cannot be taken.", number=len(refused)), refused)
        if finished.result["corrections"]:
            show_dialog(CorrectionsDialog(parent, session, crops, finished))
        elif not refused:
            session.say(tr("That workbook has no corrections that the labels lack."))

    if file := ask_file(parent, tr("Read corrections from a report"), REPORTS["xlsx"]):
        arguments = {"project": session.project.folder, "file": file}
        session.start_job(
            tr("Reading corrections"), "inktune.evaluation.corrections:read_corrections", arguments, preview
        )
