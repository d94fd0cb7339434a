"""The row of controls that picks and sorts an evaluation's rows."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from inktune.evaluation.failures import visible
from inktune.evaluation.results import Evaluation
from inktune.evaluation.view import View
from inktune.evaluation.view_options import Show, Sort
from inktune.project.records import Split
from inktune.translation import tr, translated
from inktune_app.shell.widgets import button, line_edit, named, row

_SHOWS = {
    tr("All"): Show.ALL,
    tr("Wrong"): Show.WRONG,
    tr("Fixed"): Show.FIXED,
    tr("Newly broken"): Show.BROKEN,
    tr("Sure but wrong"): Show.SURE_BUT_WRONG,
}
_SORTS = {
    tr("Worst first"): Sort.WORST,
    tr("Least sure first"): Sort.LEAST_SURE,
    tr("By ground truth"): Sort.TRUTH,
    tr("By page"): Sort.PAGE,
}
_SUSPECT = {tr("Likely mistakes first"): Sort.SUSPECT}


class Filters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.model = -1
        self.which, self.split, self.tag, self.sort = (
            named(QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents), name)
            for name in (tr("Show"), tr("Split"), tr("Tag"), tr("Order"))
        )
        self.tag.setMaximumWidth(160)
        self.search, self.page, self.character = (
            line_edit(name, clearable=True) for name in (tr("Search the text"), tr("Page name"), tr("Character"))
        )
        self._confusion: tuple[str, str] | None = None
        self._reverse = False
        self._drop_confusion = button("", lambda: self.only_confusion(None))
        self._drop_confusion.hide()
        parts = (self.which, self._drop_confusion, self.search, self.page, self.character, self.split, self.tag)
        self.setLayout(row(*parts, self.sort))
        self.sort.activated.connect(lambda: self.sort_by(Sort(self.sort.currentData()), toggle=False))
        for choice in (self.which, self.split, self.tag):
            choice.currentIndexChanged.connect(lambda: self.changed.emit())
        for field in (self.search, self.page, self.character):
            field.textChanged.connect(lambda: self.changed.emit())

    def reset(self, evaluation: Evaluation) -> None:
        self.blockSignals(True)
        self.model, self._reverse = len(evaluation.heading.models) - 1, False
        without = () if any(evaluation.has_confidence) else (Show.SURE_BUT_WRONG, Sort.LEAST_SURE)
        sorts = _SUSPECT | _SORTS if evaluation.heading.seeks_mistakes else _SORTS
        _fill(self.which, {caption: each for caption, each in _SHOWS.items() if each not in without})
        _fill(self.sort, {caption: each for caption, each in sorts.items() if each not in without})
        splits = set(evaluation.texts.splits)
        _fill(self.split, {tr("Any split"): ""} | {translated(each): each for each in Split if each in splits})
        _fill(self.tag, {tr("Any tag"): ""} | {tag: tag for tag in sorted(set(evaluation.texts.tags)) if tag})
        self.split.setVisible(len(splits) > 1)
        self.tag.setVisible(self.tag.count() > 1)
        self.character.setVisible(evaluation.task.columns.is_label)
        self.character.setPlaceholderText(unit := translated(evaluation.task.columns.unit).capitalize())
        self.character.setAccessibleName(unit)
        self.character.setMaximumWidth(200 if evaluation.of_classes else 100)
        self.only_confusion(None, afresh=True)
        self.blockSignals(False)

    def only_confusion(self, pair: tuple[str, str] | None, afresh: bool = False) -> None:
        """`afresh` drops every other filter."""
        for field in (self.search, self.page, self.character) if afresh else ():
            field.clear()
        for choice in (self.which, self.split, self.tag) if afresh else ():
            choice.setCurrentIndex(0)
        self._confusion = pair
        self._drop_confusion.setVisible(pair is not None)
        names = (self.fontMetrics().elidedText(visible(each), Qt.TextElideMode.ElideMiddle, 150) for each in pair or ())
        self._drop_confusion.setText(" → ".join(names).replace("&", "&&") + "   ✕")
        self.changed.emit()

    def sort_by(self, sort: Sort, model: int | None = None, toggle: bool = True) -> None:
        """The same again reverses the order."""
        self._reverse = toggle and not self._reverse and self.sort.currentData() == sort and model in (None, self.model)
        self.model = self.model if model is None else model
        self.sort.setCurrentIndex(self.sort.findData(str(sort)))
        self.changed.emit()

    def view(self) -> View:
        return View(
            model=self.model,
            show=Show(self.which.currentData()),
            search=self.search.text(),
            page=self.page.text(),
            split=self.split.currentData(),
            tag=self.tag.currentData(),
            character=self.character.text(),
            confusion=self._confusion,
            sort=Sort(self.sort.currentData()),
            reverse=self._reverse,
        )


def _fill(choice: QComboBox, options: Mapping[str, str]) -> None:
    choice.clear()
    for caption, value in options.items():
        choice.addItem(caption, str(value))
