"""Which class a model takes for which, and its scores by class. A cell or a class leads to its pictures."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QHeaderView, QTableView, QWidget

from inktune.evaluation.failures import failures_of
from inktune.evaluation.matrix import Matrix
from inktune.evaluation.results import Evaluation
from inktune.translation import tr
from inktune.wording import count, percent, plural
from inktune_app.shell.elided import ElidedLabel
from inktune_app.shell.tables import Index, TextTable
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import column, named, row, tooltip

_ROLE, _ROOT = Qt.ItemDataRole, QModelIndex()
_MOST_NAMED = 7  # classes, whose columns have room for names; else they are numbered like the rows
_NAMED_WIDTH, _NUMBERED_WIDTH, _ROW_HEIGHT, _TITLE_WIDTH = 92, 34, 24, 200
_HINT = tr("Rows are the truth, columns the answer. Click a cell to see its pictures.")


class _Cells(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.names: Sequence[str] = ()
        self._metrics = parent.fontMetrics()

    def show(self, matrix: Matrix, names: Sequence[str]) -> None:
        self.beginResetModel()
        self._matrix, self.names = matrix, names
        self.endResetModel()

    def pair(self, index: Index) -> tuple[str, str]:
        return self.names[index.row()], self.names[index.column()]

    def in_words(self, index: Index) -> str:
        truth, answer = pair = self.pair(index)
        return tr(
            "{truth} → {answer}: {counts:,} of {seen:,}",
            truth=truth,
            answer=answer,
            counts=self._matrix.counts[pair],
            seen=self._matrix.seen[truth],
        )

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.names)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return self.rowCount(parent)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        truth, answer = pair = self.pair(index)
        times = self._matrix.counts[pair]
        match role:
            case _ROLE.DisplayRole:
                return str(times) if times or truth == answer else None
            case _ROLE.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignCenter
            case _ROLE.ToolTipRole:
                return tooltip(self.in_words(index))
            case _ROLE.AccessibleTextRole:
                return self.in_words(index)
            case _ROLE.BackgroundRole if times:
                fill = QColor(colours().good if truth == answer else colours().bad)
                fill.setAlphaF(0.15 + 0.35 * times / self._matrix.seen[truth])
                return fill
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        name = self.names[section]
        if role != _ROLE.DisplayRole:
            return tooltip(name) if role == _ROLE.ToolTipRole else None
        is_row = orientation is Qt.Orientation.Vertical
        name = self._metrics.elidedText(
            name, Qt.TextElideMode.ElideMiddle, _TITLE_WIDTH if is_row else _NAMED_WIDTH - 14
        )
        return name if len(self.names) <= _MOST_NAMED else f"{section + 1}" + f"  {name}" * is_row


class MatrixView(QWidget):
    cell_chosen = Signal(object)  # the true class and the answer
    class_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.cells, self.grid = _Cells(self), named(QTableView(), tr("Confusion matrix"))
        self.classes, self.caption = named(TextTable(), tr("Scores by class")), ElidedLabel()
        self.confused_first = QCheckBox(tr("Most confused first"))
        self.confused_first.setChecked(True)
        self.confused_first.setToolTip(
            tr("Puts classes that are taken for each other side by side. Else they go by name.")
        )
        self._shown: Matrix | None = None
        self.grid.setModel(self.cells)
        self.grid.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.grid.setStyleSheet("QHeaderView::section { padding: 2px 6px; font-weight: normal; }")
        self.grid.setTabKeyNavigation(False)
        for header in (self.grid.horizontalHeader(), self.grid.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(_ROW_HEIGHT)
        self.grid.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.setLayout(
            layout := row(column(self.grid, below := row(self.caption, self.confused_first)), self.classes, margin=6)
        )
        below.setStretch(0, 1)
        layout.setStretch(0, 5)
        layout.setStretch(1, 3)

        self.confused_first.toggled.connect(self._fill)
        for signal in (self.grid.clicked, self.grid.activated):
            signal.connect(self._open)
        self.grid.selectionModel().currentChanged.connect(self._describe)
        self.classes.selectionModel().currentRowChanged.connect(self._go_to_class)
        self.classes.activated.connect(lambda at: self.class_chosen.emit(self.classes.cells[at.row()][0]))

    def show_failures(self, evaluation: Evaluation, model: int) -> None:
        """Whoever comes back from a cell's pictures finds the matrix where they left it."""
        found = failures_of(evaluation, model)
        if found.matrix is not self._shown:
            self._shown, self._noun = found.matrix, evaluation.task.columns.noun
            rows = [
                [
                    each.name,
                    f"{each.seen:,}",
                    *("–" if x is None else percent(x) for x in (each.recall, each.precision)),
                ]
                for each in found.classes
            ]
            self.classes.show_cells([tr("Class"), plural(self._noun).capitalize(), tr("Recall"), tr("Precision")], rows)
            self.classes.setColumnWidth(0, min(self.classes.columnWidth(0), _TITLE_WIDTH))
            self._fill()

    def _fill(self) -> None:
        if matrix := self._shown:
            self.cells.show(matrix, matrix.most_confused_first() if self.confused_first.isChecked() else matrix.names)
            widest = self.fontMetrics().horizontalAdvance(str(max([len(matrix.names), *matrix.counts.values()]))) + 20
            width = _NAMED_WIDTH if len(matrix.names) <= _MOST_NAMED else max(_NUMBERED_WIDTH, widest)
            self.grid.horizontalHeader().setDefaultSectionSize(width)
            self.caption.setText(
                tr("{number}. {hint}", number=count(len(matrix.names), "class", "classes"), hint=_HINT)
            )

    def _describe(self, at: QModelIndex) -> None:
        if at.isValid():
            self.caption.setText(self.cells.in_words(at))

    def _open(self, at: QModelIndex) -> None:
        if self._shown and self._shown.counts[pair := self.cells.pair(at)]:
            self.cell_chosen.emit(pair)

    def _go_to_class(self, at: QModelIndex) -> None:
        if at.isValid():
            place = self.cells.names.index(self.classes.cells[at.row()][0])
            self.grid.setCurrentIndex(cell := self.cells.index(place, place))
            self.grid.scrollTo(cell, QAbstractItemView.ScrollHint.PositionAtCenter)
