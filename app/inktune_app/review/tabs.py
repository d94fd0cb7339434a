"""The results, and the pages on where a model fails."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from inktune.evaluation.results import Evaluation
from inktune.translation import tr
from inktune_app.review.crops import Crops
from inktune_app.review.matrix_view import MatrixView
from inktune_app.shell.widgets import busy_cursor, column, frame

if TYPE_CHECKING:
    from inktune_app.review.failures_view import FailuresView

_FAILURES, _MATRIX = 1, 2


class ReviewTabs(QTabWidget):
    chosen = Signal(object, str)  # a confusion, or else a unit, whose samples are to be listed

    def __init__(self, results: QWidget, crops: Crops) -> None:
        super().__init__(documentMode=True)
        self._crops, self._failures_page, self.matrix = crops, column(), MatrixView()
        self.failures: FailuresView | None = None
        self.tabBar().setAccessibleName(tr("Results"))
        self.addTab(results, tr("Results"))
        self.addTab(frame(self._failures_page), tr("Where it fails"))
        self.addTab(self.matrix, tr("Confusion matrix"))
        self.setTabVisible(_MATRIX, False)
        self.matrix.cell_chosen.connect(self._list_confusion)
        self.matrix.class_chosen.connect(self._list_unit)

    def fit_to(self, evaluation: Evaluation) -> None:
        self.setTabVisible(_FAILURES, evaluation.task.columns.is_label or any(evaluation.has_confidence))
        self.setTabVisible(_MATRIX, evaluation.of_classes)

    def show_failures(self, evaluation: Evaluation, model: int) -> None:
        if self.currentIndex():
            with busy_cursor():
                page = self.matrix if self.currentIndex() == _MATRIX else self._built_failures()
                page.show_failures(evaluation, model)

    def _built_failures(self) -> "FailuresView":
        if self.failures is None:
            from inktune_app.review.failures_view import FailuresView  # late, since plots are slow to import

            self.failures = FailuresView(self._crops)
            self._failures_page.addWidget(self.failures)
            self.failures.confusion_chosen.connect(self._list_confusion)
            self.failures.character_chosen.connect(self._list_unit)
        return self.failures

    def _list_confusion(self, pair: tuple[str, str]) -> None:
        self.chosen.emit(pair, "")

    def _list_unit(self, unit: str) -> None:
        self.chosen.emit(None, unit)
