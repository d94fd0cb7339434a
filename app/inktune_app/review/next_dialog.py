"""What to label next. It stays open beside Label."""

import msgspec
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QTabWidget, QWidget

from inktune.evaluation.next_lines import Choice, Choices
from inktune.events import Finished
from inktune.project.records import as_line
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.translation import tr
from inktune_app.review.crops import Crops
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.tables import PaintedList
from inktune_app.shell.widgets import STRETCH, button, label, named, row

_CROP_HEIGHT = 30


class _Ranked(PaintedList):
    def __init__(self, name: str, project: Project, crops: Crops, choices: list[Choice]) -> None:
        super().__init__(name, _CROP_HEIGHT + 46)
        self._project, self._crops, self.choices = project, crops, choices
        self.set_rows(len(choices))
        self.selectRow(0)
        crops.ready.connect(self.repaint_cells)

    def cell_text(self, row: int, column: int) -> str:
        each = self.choices[row]
        about = tr(
            "{page}  ·  worth {worth:.0%}  ·  unsure of {doubted}",
            page=each.page,
            worth=each.worth,
            doubted=each.doubted or "–",
        )
        return f"{as_line(each.box.text)}\n{about}"

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        box, area = self.choices[row].box, area.adjusted(8, 4, -6, -3)
        if page := self._project.page(box.page_id):
            self._crops.draw(painter, QRect(area.left(), area.top(), area.width(), _CROP_HEIGHT), Sample(page, box))
        metrics = painter.fontMetrics()
        lines = (
            metrics.elidedText(each, Qt.TextElideMode.ElideRight, area.width())
            for each in self.cell_text(row, 0).splitlines()
        )
        painter.drawText(area, Qt.AlignmentFlag.AlignBottom, "\n".join(lines))


class NextDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, crops: Crops, finished: Finished) -> None:
        super().__init__(parent, tr("What to label next"))
        self._session, choices = session, msgspec.convert(finished.result, Choices)
        self.tabs, self.tables, self._moved_aside = QTabWidget(), list[_Ranked](), False
        for title, listed in ((tr("Lines"), choices.lines), (tr("Pages"), choices.pages)):
            self.tables.append(table := _Ranked(title, session.project, crops, listed))
            table.activated.connect(lambda: self._open(0))
            self.tabs.addTab(table, title)
        named(self.tabs.tabBar(), tr("What to label next"))
        about = tr(
            "These teach most: the model is unsure of them, and they are unlike what is labelled and each other."
        )
        buttons = button(tr("Close"), self.reject), button(tr("Open the next"), lambda: self._open(1))
        ending = row(STRETCH, *buttons, button(tr("Open in Label"), lambda: self._open(0), "primary"))
        self.lay_out(label(about, wrap=True), self.tabs, ending, size=(420, 520))

    def _open(self, step: int) -> None:
        table = self.tables[self.tabs.currentIndex()]
        table.selectRow(index := min(table.currentIndex().row() + step, len(table.choices) - 1))
        self._session.visit.emit("Label", table.choices[index].box)
        if parent := self.parentWidget():
            if not self._moved_aside:  # over the list of lines, and off the page
                self._moved_aside, corner = True, parent.window().geometry().bottomRight()
                self.move(corner - QPoint(*self.frameSize().toTuple()))
            parent.window().activateWindow()
