"""The list of keys."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from inktune.translation import tr, translated
from inktune_app.label.commands import OTHER_KEYS
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import STRETCH, button, label, row


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, commands: Mapping[str, Sequence[QAction]]) -> None:
        super().__init__(parent, tr("Keys"))
        self.tree = QTreeWidget(columnCount=2)
        self.tree.setHeaderHidden(True)
        bold = self.font()
        bold.setBold(True)
        for group, actions in commands.items():
            if not (actions := [each for each in actions if each.isVisible()]):
                continue
            heading = QTreeWidgetItem(self.tree, [translated(group)])
            heading.setFont(0, bold)
            with_keys = [(each.text(), _keys_of(each)) for each in actions if each.shortcuts()]
            for texts in OTHER_KEYS.get(group, []) + with_keys:
                QTreeWidgetItem(heading, texts)
        self.tree.expandAll()
        self.tree.resizeColumnToContents(0)
        hint = label(
            tr("While you type, letters and the usual editing keys belong to the text. Esc leaves it."), "quiet"
        )
        self.lay_out(self.tree, row(hint, STRETCH, button(tr("Close"), self.accept)), size=(660, 640), margin=12)


def _keys_of(command: QAction) -> str:
    return ",  ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in command.shortcuts())
