"""Trying several base models on a sample of the user's lines."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from inktune.events import Finished
from inktune.models.catalog import Role
from inktune.models.shelf import shelf
from inktune.translation import tr
from inktune.wording import percent
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button, label

_LINES = 100
_TICKED = Qt.CheckState.Checked


class TrialDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Which base reads my lines best?"))
        self._session, self.list = session, QListWidget()
        self._readers = [each for each in shelf() if each.role is Role.READER]
        for each in self._readers:
            item = QListWidgetItem(f"{each.name}   {each.languages}" + tr("   (download)") * (not each.is_here))
            item.setCheckState(_TICKED if each.bytes_on_disk else Qt.CheckState.Unchecked)
            self.list.addItem(item)
        about = label(
            tr("Each ticked model reads up to {lines} of your confirmed train lines.", lines=_LINES), wrap=True
        )
        self.lay_out(about, self.list, self.closing_row(button(tr("Try them"), self._try, "primary")), size=(620, 460))

    def _try(self) -> None:
        session = self._session
        names = [each.name for row, each in enumerate(self._readers) if self.list.item(row).checkState() == _TICKED]

        def tell(finished: Finished) -> None:
            ranked = sorted(finished.result["models"], key=lambda each: each["cer"])
            lines = [
                tr("{model}: {cer} of the characters wrong", model=each["model"], cer=percent(each["cer"]))
                for each in ranked
            ]
            session.visit.emit("Review", finished.result["evaluation"])
            session.say(tr("The best is {lines}.", lines=lines[0]), lines)

        if names and session.attempt(session.project.db.require_writable):
            arguments = {"project": session.project.folder, "models": names, "split": "train", "most": _LINES}
            job = session.start_job(tr("Trying the models"), "inktune.evaluation.evaluate:evaluate", arguments, tell)
            job.succeeded.connect(session.models_changed)
            self.accept()
