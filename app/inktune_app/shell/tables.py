"""Tables that cost the same for ten rows as for a hundred thousand: rows of one height, painted on demand."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from inktune_app.shell.theme import colours

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


def set_up_table(table: QTableView, row_height: int, header: bool = True) -> None:
    table.verticalHeader().hide()
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    table.verticalHeader().setDefaultSectionSize(row_height)
    table.horizontalHeader().setVisible(header)
    table.horizontalHeader().setStretchLastSection(True)
    table.horizontalHeader().setHighlightSections(False)
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    table.setShowGrid(False)
    table.setTabKeyNavigation(False)


class RowCount(QAbstractTableModel):
    """A model that knows only its size and its titles. `PaintedRows` draws the contents."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._count = 0
        self._titles: Sequence[str] = ("",)

    def set_count(self, count: int, titles: Sequence[str] = ("",)) -> None:
        self.beginResetModel()
        self._count, self._titles = count, titles
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def data(self, index: Index, role: int = 0) -> None:
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_title = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._titles[section] if is_title else None


class PaintedRows(QStyledItemDelegate):
    def __init__(self, parent: QObject, paint_cell: Callable[[QPainter, QRect, int, int], None]) -> None:
        """`paint_cell` is given the area, the row and the column."""
        super().__init__(parent)
        self._paint_cell = paint_cell

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area, theme = option.rect, colours()
        painter.save()
        try:
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(area, QColor(theme.selection))
                if index.column() == 0:
                    painter.fillRect(area.left(), area.top(), 3, area.height(), QColor(theme.accent))
            painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(theme.window))
            painter.setPen(QColor(theme.text))
            self._paint_cell(painter, area, index.row(), index.column())
        finally:
            painter.restore()
