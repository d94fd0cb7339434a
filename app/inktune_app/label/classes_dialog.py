"""The list of classes: renaming, merging, and their number keys."""

from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QLineEdit, QMenu, QTreeWidget, QTreeWidgetItem, QWidget

from inktune.project.classes import KEYS, give_key, pass_key_on, rename_classes
from inktune.project.kinds import NEEDS
from inktune.project.records import Kind, as_line
from inktune.translation import tr
from inktune.wording import count
from inktune_app.label.class_choice import Classes
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import action, busy_cursor, button, label, named, row


class ClassesDialog(Dialog):
    def __init__(self, parent: QWidget, classes: Classes) -> None:
        super().__init__(parent, tr("Classes"))
        self._classes, self._session = classes, classes.session
        self.tree = named(QTreeWidget(), tr("Classes"))
        self.tree.setRootIsDecorated(False)
        self.tree.setHeaderLabels([tr("Class"), tr("Key"), tr("Confirmed pictures")])
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.name = named(
            QLineEdit(placeholderText=tr("Select one class to rename, or several to merge")), tr("New name")
        )
        self.go = button(tr("Rename"), self._rename, "primary")
        self.key = button(tr("Give it a key"), lambda: None)
        self.key.setMenu(keys := QMenu(self))
        keys.addActions([action(keys, f"&{key}", partial(self._give_key, key)) for key in KEYS])
        hint = label(NEEDS[Kind.PICTURE], "quiet", wrap=True)
        last_row = self.last_row(self.key)
        self.lay_out(self.tree, row(self.name, self.go), hint, last_row, size=(580, 480))
        self.tree.itemSelectionChanged.connect(self._offer_name)
        self.name.textChanged.connect(self._name_the_step)
        self.name.returnPressed.connect(self.go.click)
        classes.changed.connect(self._fill)
        self._fill()

    def _chosen(self) -> list[str]:
        return [item.text(0) for item in self.tree.selectedItems()]

    def _fill(self) -> None:
        keys, sizes = {name: str(key) for key, name in self._classes.keys.items()}, self._session.tally.classes()
        self.tree.clear()
        for name in self._classes.names:
            QTreeWidgetItem(self.tree, [name, keys.get(name, ""), f"{sizes[name]:,}"])
        self._offer_name()

    def _offer_name(self) -> None:
        self.name.setText("".join(self._chosen()[:1]))
        self._name_the_step()

    def _name_the_step(self) -> None:
        chosen, name = self._chosen(), as_line(self.name.text())
        self.go.setText(tr("Merge") if len({*chosen, name} & set(self._classes.names)) > 1 else tr("Rename"))
        self.go.setEnabled(bool(name and set(chosen) - {name}))
        self.key.setEnabled(len(chosen) == 1)

    def _rename(self) -> None:
        session, chosen, name = self._session, self._chosen(), as_line(self.name.text())
        with busy_cursor():
            edit = session.result_of(lambda: rename_classes(session.project, chosen, name))
            if edit and session.attempt(lambda: pass_key_on(session.project, self._classes.keys, chosen, name)):
                edit = session.edit(edit)
            else:
                return
        if edit:
            session.say(
                tr(
                    "Moved {pictures} to “{name}”. Ctrl+Z undoes it.",
                    pictures=count(len(edit.boxes), "picture"),
                    name=name,
                )
            )

    def _give_key(self, key: int) -> None:
        if self._session.attempt(lambda: give_key(self._session.project, self._chosen()[0], key)):
            self._classes.refresh()
