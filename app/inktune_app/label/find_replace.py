"""Find and replace in all labels, with a preview."""

from PySide6.QtCore import QModelIndex, QRect, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLineEdit, QTableView, QWidget

from inktune.evaluation.metrics import marked
from inktune.project.edits import Edit
from inktune.project.records import Box
from inktune.project.search import find_boxes, replace_text
from inktune.translation import tr
from inktune.wording import count
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.painting import draw_marked, mark_format
from inktune_app.shell.session import Session
from inktune_app.shell.tables import PaintedRows, RowCount, set_up_table
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import STRETCH, busy_cursor, button, label, row

_MOST_PREVIEWED = 2000


class FindReplaceDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Find and replace"))
        self._session = session
        self._found: list[Box] = []
        self._after: dict[int, str] = {}
        self.old, self.new = QLineEdit(placeholderText=tr("Find")), QLineEdit(placeholderText=tr("Replace with"))
        self.match_case = QCheckBox(tr("Match case"))
        self.match_case.setChecked(True)
        self._rows = RowCount(self)
        table = QTableView()
        table.setModel(self._rows)
        table.setItemDelegate(PaintedRows(table, self._paint_cell))
        set_up_table(table, 30)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.doubleClicked.connect(self._visit)
        self.summary = label(role="quiet")
        self.go = button(tr("Replace all"), self._replace, "primary")
        last_row = row(self.summary, STRETCH, button(tr("Close"), self.reject), self.go)
        self.lay_out(row(self.old, self.new, self.match_case), table, last_row, size=(920, 520))
        self._typing = QTimer(self, singleShot=True, interval=200)
        self._typing.timeout.connect(self._preview)
        for signal in (self.old.textChanged, self.new.textChanged, self.match_case.toggled):
            signal.connect(self._preview_soon)
        self._preview()

    def _preview_soon(self) -> None:
        self.go.setEnabled(False)  # nothing is replaced that has not been shown
        self._typing.start()

    def _edit(self, boxes: list[Box]) -> Edit:
        return replace_text(boxes, self.old.text(), self.new.text(), self.match_case.isChecked())

    def _find(self, limit: int) -> list[Box]:
        text = self.old.text()
        return find_boxes(self._session.project, text, self.match_case.isChecked(), limit) if text else []

    def _preview(self) -> None:
        self._found = self._find(_MOST_PREVIEWED)
        self._after = {after.id: after.text for _, after in self._edit(self._found).boxes if after}
        self._rows.set_count(len(self._found), (tr("Page"), tr("Now"), tr("After replacing")))
        more = tr(" or more") if len(self._found) == _MOST_PREVIEWED else ""
        self.summary.setText(
            tr("{lines}{more}. Double-click one to go to it.", lines=count(len(self._found), "line"), more=more)
        )
        self.go.setEnabled(bool(self._after))

    def _replace(self) -> None:
        with busy_cursor():
            edit = self._session.edit(self._edit(self._find(limit=-1)))
        if edit:
            self._session.say(tr("Replaced in {lines}. Ctrl+Z undoes it.", lines=count(len(edit.boxes), "line")))
        self.accept()

    def _visit(self, index: QModelIndex) -> None:
        self.accept()
        self._session.visit.emit("Label", self._found[index.row()])

    def _paint_cell(self, painter: QPainter, area: QRect, index: int, column: int) -> None:
        box, theme = self._found[index], colours()
        after, page = self._after.get(box.id, box.text), self._session.project.page(box.page_id)
        pieces = ([(page.name if page else "", False)], marked(after, box.text), marked(box.text, after))[column]
        draw_marked(
            painter, area.adjusted(8, 0, -4, 0), self.font(), pieces, mark_format(theme.doubt, theme.doubt_fill)
        )
