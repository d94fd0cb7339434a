"""Choosing the pages to hand to a colleague."""

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QAbstractItemView, QListView, QWidget

from inktune.translation import tr
from inktune.wording import count
from inktune_app.exchange.teams import save_pack
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button, label, named

_ABOUT = tr(
    "Choose pages with Shift or Ctrl. Your colleague opens the file in Inktune, labels the pages and hands the labels "
    "back. You can go on working meanwhile."
)


class HandOutDialog(Dialog):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window, tr("Hand pages to a colleague"))
        self._session, self._pages = session, session.project.pages()
        names = [page.name + (tr("  (complete)") if page.complete else "") for page in self._pages]
        self.pages = named(QListView(uniformItemSizes=True), tr("Pages"))
        self.pages.setModel(QStringListModel(names, self))
        self.pages.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.pages.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.pages.selectionModel().selectionChanged.connect(self._count)
        self.go = button("", self._hand_out, "primary")
        self._count()
        self.lay_out(label(_ABOUT, wrap=True), self.pages, self.closing_row(self.go), size=(500, 480))

    def _chosen(self) -> list[int]:
        return [self._pages[index.row()].id for index in self.pages.selectedIndexes()]

    def _count(self) -> None:
        number = len(self._chosen())
        self.go.setText(tr("Hand out {pages}…", pages=count(number, "page")))
        self.go.setEnabled(number > 0)

    def _hand_out(self) -> None:
        job = "inktune.exchange.handouts:hand_out"
        if save_pack(self, self._session, tr("Handing out pages"), job, " " + tr("pages"), page_ids=self._chosen()):
            self.accept()
