"""Going back to a backup."""

from PySide6.QtWidgets import QListWidget, QWidget

from inktune.project.backups import list_backups, restore
from inktune.translation import tr, translated
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button, label


class RestoreDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Restore a backup"))
        self._session = session
        self._backups = list_backups(session.project)
        self.choices = QListWidget()
        self.choices.addItems([f"{each.made:%Y-%m-%d %H:%M:%S}   {translated(each.reason)}" for each in self._backups])
        self.choices.setCurrentRow(0)
        go = button(tr("Restore"), self._restore, "primary")
        go.setEnabled(bool(self._backups))
        about = tr("Pages and labels go back to that moment. What you have now is backed up first. Runs stay.")
        self.lay_out(label(about, wrap=True), self.choices, self.closing_row(go), size=(480, 340))

    def _restore(self) -> None:
        backup, session = self._backups[self.choices.currentRow()], self._session
        if session.attempt(lambda: restore(session.project, backup)):
            session.history.clear()
            session.changed.emit(None)
            session.say(tr("Restored the backup of {made:%Y-%m-%d %H:%M}.", made=backup.made))
        self.accept()
