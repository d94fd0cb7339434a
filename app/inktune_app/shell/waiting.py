"""Work on a whole project that the user must wait for, such as a change to every label."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QWidget

from inktune.project.store import Project
from inktune.translation import tr
from inktune_app.shell.widgets import column, label, progress_bar

Result = TypeVar("Result")

_SECONDS_UNNOTICED = 0.2
_POLL_MILLISECONDS = 20


class _Waiting(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle("Inktune")
        text = tr("Changing many labels at once…")
        self.setLayout(column(label(text), progress_bar(text), margin=18))
        self.setMinimumWidth(360)

    def reject(self) -> None:
        """One transaction cannot be stopped halfway. Ctrl+Z undoes it afterwards."""


def waiting_for(window: QWidget, project: Project, work: Callable[[Project], Result]) -> Result:
    """Runs it on another thread, with a connection of its own, while the window shows a progress bar."""

    def run() -> Result:
        with Project(project.folder) as own:
            return work(own)

    project.db.require_writable()  # that connection would not know of another window's claim
    with ThreadPoolExecutor(1) as thread:
        if wait([result := thread.submit(run)], _SECONDS_UNNOTICED).not_done:
            poll = QTimer(dialog := _Waiting(window), interval=_POLL_MILLISECONDS)
            poll.timeout.connect(lambda: dialog.accept() if result.done() else None)
            poll.start()
            dialog.exec()
            dialog.deleteLater()
    return result.result()
