"""What to label next. It stays open beside Label."""

import msgspec
from PySide6.QtWidgets import QTabWidget, QWidget

from inktune.evaluation.next_lines import Choice, Choices
from inktune.events import Finished
from inktune.translation import tr
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.tables import TextTable
from inktune_app.shell.widgets import STRETCH, button, label, named, row


class NextDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, finished: Finished) -> None:
        super().__init__(parent, tr("What to label next"))
        self._session, choices = session, msgspec.convert(finished.result, Choices)
        self._lists = choices.lines, choices.pages
        self.tabs, self.tables = QTabWidget(), (TextTable(), TextTable())
        for title, table, listed in zip((tr("Lines"), tr("Pages")), self.tables, self._lists, strict=True):
            table.show_cells([tr("Page"), tr("Worth"), tr("Unsure of"), tr("Suggestion")], list(map(_cells, listed)))
            table.selectRow(0)
            table.activated.connect(lambda: self._open(0))
            self.tabs.addTab(named(table, title), title)
        named(self.tabs.tabBar(), tr("What to label next"))
        about = tr(
            "These teach most: the model is unsure of them, and they are unlike what is labelled and each other."
        )
        buttons = button(tr("Close"), self.reject), button(tr("Open the next"), lambda: self._open(1))
        ending = row(STRETCH, *buttons, button(tr("Open in Label"), lambda: self._open(0), "primary"))
        self.lay_out(label(about, wrap=True), self.tabs, ending, size=(720, 420))

    def _open(self, step: int) -> None:
        table, listed = self.tables[self.tabs.currentIndex()], self._lists[self.tabs.currentIndex()]
        table.selectRow(index := min(table.currentIndex().row() + step, len(listed) - 1))
        self._session.visit.emit("Label", listed[index].box)
        if parent := self.parentWidget():
            parent.window().activateWindow()


def _cells(choice: Choice) -> list[str]:
    return [choice.page, f"{choice.worth:.0%}", choice.doubted, choice.box.text]
