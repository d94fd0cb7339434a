"""Going back to a backup."""

from PySide6.QtWidgets import QListWidget, QWidget

from inktune.project.backups import list_backups
from inktune.translation import tr, translated
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button, label, named


class RestoreDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Restore a backup"))
        self._session = session
        self._backups = list_backups(session.project)
        self.choices = named(QListWidget(), tr("Restore a backup"))
        self.choices.addItems([f"{each.made:%Y-%m-%d %H:%M:%S}   {translated(each.reason)}" for each in self._backups])
        self.choices.setCurrentRow(0)
        go = button(tr("Restore"), self._restore, "primary")
        go.setEnabled(bool(self._backups))
        about = tr("Pages and labels go back to that moment. What you have now is backed up first. Runs stay.")
        self.lay_out(label(about, wrap=True), self.choices, self.closing_row(go), size=(480, 340))

    def _restore(self) -> None:
        arguments = {"project": self._session.project.folder, "file": self._backups[self.choices.currentRow()].file}
        job = "inktune.project.backups:restore_backup"
        self._session.start_job(tr("Restoring the backup"), job, arguments, rewrites_labels=True)
        self.accept()
