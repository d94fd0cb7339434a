"""The list of keys."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from inktune.translation import tr, translated
from inktune_app.label.commands import OTHER_KEYS
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import label, named


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, commands: Mapping[str, Sequence[QAction]]) -> None:
        super().__init__(parent, tr("Keys"))
        self.tree = named(QTreeWidget(columnCount=2), tr("Keys"))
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
        self.tree.setColumnWidth(0, self.tree.sizeHintForColumn(0) + 24)
        hint = label(
            tr("While you type, letters and the usual editing keys belong to the text. Esc leaves it."),
            "quiet",
            wrap=True,
        )
        self.lay_out(self.tree, hint, self.last_row(), size=(720, 620), margin=12)


def _keys_of(command: QAction) -> str:
    return ",  ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in command.shortcuts())
