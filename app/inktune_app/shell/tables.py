"""Tables that cost the same for ten rows as for a hundred thousand: rows of one height, painted on demand."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QEvent,
    QItemSelection,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    Qt,
)
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QToolTip,
)

from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


def selection_of(model: QAbstractItemModel, rows: Iterable[int]) -> QItemSelection:
    """With one range for each run of rows, since Qt is slow with many."""
    selection, among = QItemSelection(), set(rows)
    firsts, lasts = (sorted(row for row in among if row + step not in among) for step in (-1, 1))
    for first, last in zip(firsts, lasts, strict=True):
        selection.select(model.index(first, 0), model.index(last, 0))
    return selection


class _Size(QAbstractTableModel):
    """A model that holds only its size and its titles. A screen reader gets each cell's text from the table."""

    def __init__(self, table: "PaintedTable") -> None:
        super().__init__(table)
        self._table = table
        self._count = 0
        self._titles: Sequence[str] = ("",)

    def set_count(self, count: int, titles: Sequence[str]) -> None:
        self.beginResetModel()
        self._count, self._titles = count, titles
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def data(self, index: Index, role: int = 0) -> str | None:
        is_spoken = role == Qt.ItemDataRole.AccessibleTextRole and index.isValid()
        return self._table.cell_text(index.row(), index.column()) if is_spoken else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_title = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._titles[section] if is_title else None


class _Painter(QStyledItemDelegate):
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


class PaintedTable(QTableView):
    """A subclass gives each cell's text, which is also its tooltip, and may paint it in its own way."""

    def __init__(self, row_height: int, least_width: int) -> None:
        super().__init__()
        self.when_empty = ""
        self._rows = _Size(self)
        self.setModel(self._rows)
        self.setItemDelegate(_Painter(self, self._paint_inside))
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setMinimumSectionSize(least_width)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)

    def set_rows(self, count: int, titles: Sequence[str] = ("",), first_width: int = 0) -> None:
        self._rows.set_count(count, titles)
        if first_width:
            self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
            self.setColumnWidth(0, first_width)

    @property
    def current_row(self) -> int | None:
        return self.currentIndex().row() if self.currentIndex().isValid() else None

    def cell_text(self, row: int, column: int) -> str:
        raise NotImplementedError

    def paint_cell(self, painter: QPainter, area: QRect, row: int, column: int) -> None:
        text = painter.fontMetrics().elidedText(self.cell_text(row, column), Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)

    def _paint_inside(self, painter: QPainter, cell: QRect, row: int, column: int) -> None:
        self.paint_cell(painter, cell.adjusted(7, 3, -6, -3), row, column)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.when_empty and not self._rows.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().quiet))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.when_empty)

    def repaint_cells(self) -> None:
        self.viewport().update()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (at := self.indexAt(event.pos())).isValid():
            text = self.cell_text(at.row(), at.column())
            QToolTip.showText(event.globalPos(), text and tooltip(text), self)
            return True
        return super().viewportEvent(event)


class PaintedList(PaintedTable):
    """One column without a title. A subclass paints each row from edge to edge."""

    def __init__(self, name: str, row_height: int) -> None:
        super().__init__(row_height, 20)
        self.setAccessibleName(name)
        self.horizontalHeader().hide()

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        raise NotImplementedError

    def _paint_inside(self, painter: QPainter, cell: QRect, row: int, column: int) -> None:
        self.paint_row(painter, cell, row)


class TextTable(PaintedTable):
    """Each column is as wide as its first cells need."""

    def __init__(self) -> None:
        super().__init__(26, 50)
        self.cells: Sequence[Sequence[str]] = ()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.horizontalHeader().setStretchLastSection(True)

    def show_cells(self, titles: Sequence[str], cells: Sequence[Sequence[str]]) -> None:
        self.cells = cells
        self.set_rows(len(cells), titles)
        for column, texts in enumerate(zip(titles, *cells[:50], strict=True)):
            self.setColumnWidth(column, min(360, 34 + max(map(self.fontMetrics().horizontalAdvance, texts))))

    def fit_height(self, rows: int) -> None:
        header = self.horizontalHeader().sizeHint().height()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(header + rows * self.verticalHeader().defaultSectionSize() + 2 * self.frameWidth())

    def cell_text(self, row: int, column: int) -> str:
        return self.cells[row][column]
