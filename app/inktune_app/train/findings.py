"""What the check before training found. Each finding leads to its boxes."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QListWidget, QWidget

from inktune.training.survey import Finding
from inktune.translation import tr
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import label, named


class FindingsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, findings: Sequence[Finding]) -> None:
        super().__init__(parent, tr("Before training"))
        self._session, self._findings = session, findings
        self.findings, self.boxes = named(QListWidget(), tr("Before training")), named(QListWidget(), tr("Its boxes"))
        self.findings.setWordWrap(True)
        self.findings.setSpacing(4)
        self.findings.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.findings.addItems([each.text for each in findings])
        hint = label(tr("Double-click a box of the chosen finding to see it on its page."), "quiet")
        self.lay_out(self.findings, self.boxes, self.last_row(hint), size=(760, 480))
        self.findings.currentRowChanged.connect(self._list_boxes)
        self.boxes.activated.connect(self._go_to)
        self.findings.setCurrentRow(0)

    def _list_boxes(self, row: int) -> None:
        self._places = self._findings[row].boxes
        self.boxes.clear()
        self.boxes.addItems([place.where for place in self._places])

    def _go_to(self, at: QModelIndex) -> None:
        self.accept()
        if box := self._session.project.box(self._places[at.row()].box_id):
            self._session.visit.emit("Label", box)
        else:
            self._session.say(tr("That box is no longer in the project."))
