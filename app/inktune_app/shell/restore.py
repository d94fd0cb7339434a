"""Going back to a backup."""

from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from inktune.project.backups import list_backups, restore
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, button, column, label, row


class RestoreDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle("Restore a backup")
        self._session = session
        self._backups = list_backups(session.project)
        self.choices = QListWidget()
        self.choices.addItems([f"{each.made:%Y-%m-%d %H:%M:%S}   {each.reason}" for each in self._backups])
        self.choices.setCurrentRow(0)
        go = button("Restore", self._restore, "primary")
        go.setEnabled(bool(self._backups))
        about = "Pages and labels go back to that moment. What you have now is backed up first. Runs stay."
        self.setLayout(
            column(label(about, wrap=True), self.choices, row(STRETCH, button("Cancel", self.reject), go), margin=14)
        )
        self.resize(480, 340)

    def _restore(self) -> None:
        backup, session = self._backups[self.choices.currentRow()], self._session
        if session.attempt(lambda: restore(session.project, backup)):
            session.history.clear()
            session.changed.emit(None)
            session.say(f"Restored the backup of {backup.made:%Y-%m-%d %H:%M}.")
        self.accept()
