"""What the shell calls. Dialogs are imported when first needed, so that the window starts sooner."""

import pkgutil
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from inktune.formats.catalogue import PACK_SUFFIX
from inktune.translation import tr
from inktune_app.exchange import teams
from inktune_app.exchange.importing import ask_and_import
from inktune_app.shell.questions import ask_files, ask_folder
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import action, show_dialog


def import_paths(session: Session, paths: list[Path]) -> None:
    """For whatever is opened, chosen or dropped."""
    window = session.window
    if len(paths) == 1 and paths[0].suffix.lower() == PACK_SUFFIX:
        teams.merge(window, session, paths[0])
    elif paths:
        ask_and_import(window, session, paths)


def file_actions(window: QWidget, session: Session) -> list[QAction]:
    """The File menu's entries, which are enabled while a project is open."""

    def add_folder() -> None:
        if folder := ask_folder(window, tr("Add a folder of scans or labels")):
            import_paths(session, [folder])

    def add_files() -> None:
        import_paths(session, ask_files(window, tr("Add scans or label files"), tr("All files (*)")))

    def opening(dialog: str) -> Callable[[], None]:
        return lambda: show_dialog(pkgutil.resolve_name(f"{__package__}.{dialog}")(window, session))

    def separator() -> QAction:
        line = QAction(window)
        line.setSeparator(True)
        return line

    return [
        action(window, tr("Add a folder…"), add_folder),
        action(window, tr("Add files…"), add_files),
        action(window, tr("Export labels…"), opening("exporting:LabelExportDialog")),
        action(window, tr("Export the text, or a searchable PDF…"), opening("exporting:TextExportDialog")),
        separator(),
        action(window, tr("Hand pages to a colleague…"), opening("hand_out:HandOutDialog")),
        action(window, tr("Hand labels back…"), lambda: teams.hand_back(window, session)),
        action(window, tr("Merge a colleague's labels…"), lambda: teams.merge(window, session)),
        action(window, tr("Pack the project…"), lambda: teams.pack(window, session)),
    ]
