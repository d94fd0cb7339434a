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
from inktune_app.shell.widgets import button, label, named

_LINES = 100
_TICKED = Qt.CheckState.Checked


class TrialDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Which base reads my lines best?"))
        self._session, self.list = session, named(QListWidget(), tr("Base models"))
        self._readers = [each for each in shelf() if each.role is Role.READER]
        installed = [each for each in self._readers if each.bytes_on_disk]
        for each in self._readers:
            item = QListWidgetItem(f"{each.name}   {each.languages}" + tr("   (download)") * (not each.is_here))
            item.setCheckState(
                _TICKED if each in installed or (each.is_here and not installed) else Qt.CheckState.Unchecked
            )
            self.list.addItem(item)
        about = label(
            tr("Each ticked model reads up to {lines} of your confirmed train lines.", lines=_LINES), wrap=True
        )
        go = button(tr("Try them"), self._try, "primary")
        self.list.itemChanged.connect(lambda: go.setEnabled(bool(self._ticked())))
        self.lay_out(about, self.list, self.closing_row(go), size=(660, 520))

    def _ticked(self) -> list[str]:
        return [each.name for row, each in enumerate(self._readers) if self.list.item(row).checkState() == _TICKED]

    def _try(self) -> None:
        session = self._session

        def tell(finished: Finished) -> None:
            ranked = sorted(finished.result["models"], key=lambda each: each["cer"])
            lines = [
                tr("{model}: {cer} of the characters wrong", model=each["model"], cer=percent(each["cer"]))
                for each in ranked
            ]
            session.visit.emit("Review", finished.result["evaluation"])
            session.say(tr("The best is {lines}.", lines=lines[0]), lines)

        if session.attempt(session.project.db.require_writable):
            arguments = {"project": session.project.folder, "models": self._ticked(), "split": "train", "most": _LINES}
            job = session.start_job(tr("Trying the models"), "inktune.evaluation.evaluate:evaluate", arguments, tell)
            job.succeeded.connect(session.models_changed)
            self.accept()
