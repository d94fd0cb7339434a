"""An import, and the questions that it may raise: the kind of its boxes, an encoding, and whose version counts."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from inktune.events import Finished
from inktune.formats.catalogue import ENCODING_ADVICE
from inktune.project.edits import change_pages
from inktune.project.records import Kind
from inktune.translation import tr
from inktune.wording import count, sentences
from inktune_app.shell.questions import confirm
from inktune_app.shell.session import Session
from inktune_app.shell.totals import ABOUT_COMPLETE
from inktune_app.shell.widgets import show_dialog

_JOB = "inktune.formats.importing:import_sources"


def ask_and_import(window: QWidget, session: Session, sources: list[Path]) -> None:
    if session.kinds == [Kind.TEXT]:
        start_import(window, session, sources, Kind.TEXT)
        return
    from inktune_app.exchange.kinds import KindDialog

    dialog = KindDialog(window, session.kinds)
    dialog.accepted.connect(lambda: start_import(window, session, sources, dialog.choice.kind))
    show_dialog(dialog)


def start_import(
    window: QWidget,
    session: Session,
    sources: list[Path],
    kind: Kind,
    encoding: str | None = None,
    overwrite: bool = False,
) -> None:
    arguments = {"project": session.project.folder, "sources": sources, "encoding": encoding, "overwrite": overwrite}
    job = session.start_job(tr("Importing"), _JOB, arguments | {"kind": kind}, rewrites_labels=True)
    left_out = job.left_out

    def offer_encodings(again: list[Path] | None = None) -> None:
        from inktune_app.exchange.encoding import EncodingDialog

        if files := [Path(each.where) for each in left_out if each.reason.endswith(ENCODING_ADVICE)]:
            dialog = EncodingDialog(window, files)
            dialog.accepted.connect(lambda: start_import(window, session, again or files, kind, dialog.encoding))
            show_dialog(dialog)

    def follow_up(finished: Finished) -> None:
        if page_ids := finished.result["incomplete"]:
            caption = tr("Mark {pages} complete…", pages=count(len(page_ids), "page"))
            session.offered.emit(caption, lambda: _mark_complete(window, session, page_ids))
        kept = finished.result["kept"]
        question = tr(
            "The files differ from {labels} changed or deleted here. Which version counts?", labels=count(kept, "label")
        )
        if kept and confirm(window, question, tr("Take the files' version"), tr("Keep mine")):
            start_import(window, session, sources, kind, encoding, overwrite=True)
        else:
            offer_encodings()

    job.succeeded.connect(follow_up)
    job.failed.connect(lambda _: offer_encodings(again=sources))


def _mark_complete(window: QWidget, session: Session, page_ids: list[int]) -> None:
    question = sentences(ABOUT_COMPLETE, tr("Do the imported labels cover all the text on their pages?"))
    if confirm(window, question, tr("Mark complete")):
        session.edit_many(
            lambda project: change_pages(tr("Mark complete"), filter(None, map(project.page, page_ids)), complete=True)
        )
