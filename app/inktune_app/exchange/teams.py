"""Packs, hand-outs and merges. The system's Save dialog asks before a file is replaced."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from inktune.events import Finished
from inktune.formats.catalogue import PACK_SUFFIX
from inktune.translation import tr
from inktune_app.shell.questions import ask_file, ask_new_path
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import show_dialog

_PACKS = tr("Inktune packs (*{pack_suffix})", pack_suffix=PACK_SUFFIX)
_MERGE = "inktune.exchange.merging:merge"


def save_pack(window: QWidget, session: Session, title: str, job: str, ending: str = "", **options: object) -> bool:
    project = session.project.folder
    if out := ask_new_path(window, tr("Save as"), f"{project.name}{ending}{PACK_SUFFIX}", _PACKS):
        session.start_job(title, job, {"project": project, "out": out, "overwrite": True, **options})
    return out is not None


def pack(window: QWidget, session: Session) -> None:
    save_pack(window, session, tr("Packing"), "inktune.exchange.packs:pack")


def hand_back(window: QWidget, session: Session) -> None:
    from inktune.exchange.handouts import is_hand_out

    if is_hand_out(session.project):
        save_pack(window, session, tr("Packing the labels"), "inktune.exchange.handouts:hand_back", " " + tr("labels"))
    else:
        session.complain(
            tr("Nobody handed you this project, so there is nothing to hand back. Export its labels instead.")
        )


def open_pack(window: QWidget, session: Session, then_open: Callable[[Path], object], file: Path | None = None) -> None:
    """Make a project of a pack or a hand-out. No project need be open."""
    file = file or ask_file(window, tr("Open a pack or a hand-out"), _PACKS)
    if file and (folder := ask_new_path(window, tr("Name the folder for its project"), file.stem)):
        arguments = {"file": file, "project": folder}
        session.start_job(tr("Unpacking"), "inktune.exchange.packs:unpack", arguments, lambda _: then_open(folder))


def merge(window: QWidget, session: Session, file: Path | None = None) -> None:
    if not (file := file or ask_file(window, tr("Merge a colleague's labels"), _PACKS)):
        return
    arguments = {"project": session.project.folder, "file": file}

    def settle(choices: list[tuple[int, str]]) -> None:
        if choices:
            session.start_job(tr("Merging"), _MERGE, arguments | {"choices": choices}, rewrites_labels=True)

    def show_conflicts(finished: Finished) -> None:
        from inktune_app.exchange.conflicts import ConflictDialog

        if conflicts := finished.result["conflicts"]:
            dialog = ConflictDialog(window, session.project, conflicts)
            dialog.finished.connect(lambda: settle(dialog.choices))
            show_dialog(dialog)

    session.start_job(tr("Merging"), _MERGE, arguments, rewrites_labels=True).succeeded.connect(show_conflicts)
