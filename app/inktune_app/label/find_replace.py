"""Find and replace in all labels, with a preview."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QRect, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QWidget

from inktune.evaluation.metrics import marked
from inktune.project.edits import Edit
from inktune.project.records import Box
from inktune.project.search import find_boxes, replace_text
from inktune.project.store import Project
from inktune.translation import tr
from inktune.wording import count
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.painting import draw_marked, mark_format
from inktune_app.shell.session import Session
from inktune_app.shell.tables import PaintedTable
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import STRETCH, button, label, line_edit, named, row

_MOST_PREVIEWED = 2000


class _Preview(PaintedTable):
    def __init__(self, project: Project) -> None:
        super().__init__(30, 80)
        self._project = project
        self.found: list[Box] = []

    def show_changes(self, found: list[Box], edit: Edit) -> None:
        self.found, self._after = found, {after.id: after.text for _, after in edit.boxes if after}
        self.set_rows(len(found), (tr("Page"), tr("Now"), tr("After replacing")))

    def cell_text(self, row: int, column: int) -> str:
        box = self.found[row]
        if column:
            return box.text if column == 1 else self._after.get(box.id, box.text)
        return page.name if (page := self._project.page(box.page_id)) else ""

    def paint_cell(self, painter: QPainter, area: QRect, row: int, column: int) -> None:
        text, theme = self.cell_text(row, column), colours()
        pieces = marked(self.cell_text(row, 2 if column == 1 else 1), text) if column else [(text, False)]
        draw_marked(painter, area, self.font(), pieces, mark_format(theme.doubt, theme.doubt_fill))


class _Search(NamedTuple):
    old: str
    new: str
    match_case: bool

    def found(self, project: Project, most: int = -1) -> list[Box]:
        return find_boxes(project, self.old, self.match_case, most) if self.old else []

    def edit(self, boxes: list[Box]) -> Edit:
        return replace_text(boxes, self.old, self.new, self.match_case)


class FindReplaceDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Find and replace"))
        self._session = session
        self.old, self.new = line_edit(tr("Find")), line_edit(tr("Replace with"))
        self.match_case = QCheckBox(tr("Match case"))
        self.match_case.setChecked(True)
        self.table = named(_Preview(session.project), tr("Preview"))
        self.table.activated.connect(self._visit)
        self.summary = label(role="quiet")
        self.go = button(tr("Replace all"), self._replace, "primary")
        last_row = row(self.summary, STRETCH, button(tr("Close"), self.reject), self.go)
        self.lay_out(row(self.old, self.new, self.match_case), self.table, last_row, size=(920, 520))
        self._typing = QTimer(self, singleShot=True, interval=200)
        self._typing.timeout.connect(self._preview)
        for signal in (self.old.textChanged, self.new.textChanged, self.match_case.toggled):
            signal.connect(self._preview_soon)
        self._preview()

    def _preview_soon(self) -> None:
        self.go.setEnabled(False)  # nothing is replaced that has not been shown
        self._typing.start()

    def _search(self) -> _Search:
        return _Search(self.old.text(), self.new.text(), self.match_case.isChecked())

    def _preview(self) -> None:
        found = (search := self._search()).found(self._session.project, _MOST_PREVIEWED)
        self.table.show_changes(found, edit := search.edit(found))
        more = tr(" or more") if len(found) == _MOST_PREVIEWED else ""
        self.summary.setText(
            tr("{lines}{more}. Double-click one to go to it.", lines=count(len(found), "line"), more=more)
        )
        self.go.setEnabled(bool(edit))

    def _replace(self) -> None:
        search = self._search()
        if edit := self._session.edit_many(lambda project: search.edit(search.found(project))):
            self._session.say(tr("Replaced in {lines}. Ctrl+Z undoes it.", lines=count(len(edit.boxes), "line")))
        self.accept()

    def _visit(self, index: QModelIndex) -> None:
        self.accept()
        self._session.visit.emit("Label", self.table.found[index.row()])
