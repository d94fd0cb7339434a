"""What the check before training found. Each finding leads to its boxes."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from inktune.training.survey import Finding, Place
from inktune.translation import tr
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, button, label, row

_PLACE = Qt.ItemDataRole.UserRole


class FindingsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, findings: Sequence[Finding]) -> None:
        super().__init__(parent, tr("Before training"))
        self._session = session
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        for finding in findings:
            parent_item = QTreeWidgetItem(self.tree, [finding.text])
            for place in finding.boxes:
                QTreeWidgetItem(parent_item, [place.where]).setData(0, _PLACE, place)
        self.tree.itemActivated.connect(self._go_to)
        hint = label(tr("Open a finding, and double-click a box to see it on its page."), "quiet")
        self.lay_out(self.tree, row(hint, STRETCH, button(tr("Close"), self.accept)), size=(760, 420))

    def _go_to(self, item: QTreeWidgetItem) -> None:
        if isinstance(place := item.data(0, _PLACE), Place):
            self.accept()
            if box := self._session.project.box(place.box_id):
                self._session.visit.emit("Label", box)
            else:
                self._session.say(tr("That box is no longer in the project."))
