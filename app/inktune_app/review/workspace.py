"""The Review workspace: what each model made of each sample, and what to do next."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu, QSplitter

from inktune.evaluation.kept import describe_kept, kept_evaluations, load_evaluation
from inktune.evaluation.results import Evaluation
from inktune.evaluation.view import View
from inktune.evaluation.view_options import Sort
from inktune.events import Finished
from inktune.project.edits import Edit
from inktune.translation import tr
from inktune.wording import count
from inktune_app.review import actions
from inktune_app.review.compare_dialog import CompareDialog
from inktune_app.review.crops import Crops
from inktune_app.review.filters import Filters
from inktune_app.review.illustration import Illustration
from inktune_app.review.results_table import FIRST_MODEL, ResultsTable
from inktune_app.review.scores import Scores
from inktune_app.review.tabs import ReviewTabs
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import (
    STRETCH,
    busy_cursor,
    button,
    column,
    frame,
    label,
    menu_button,
    named,
    row,
    show_dialog,
)
from inktune_app.shell.workspace import Workspace


class ReviewWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.evaluation: Evaluation | None = None
        self._name, self._names, self._stale = "", list[str](), False
        self.crops = Crops(self, session.project)
        self.choice = QComboBox(placeholderText=tr("Nothing to review yet: train a model, or compare two"))
        self.choice.setAccessibleName(tr("Evaluation"))
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.setMinimumContentsLength(40)
        self.scores, self.filters, self.illustration = Scores(), Filters(), Illustration(self.crops)
        self.table = ResultsTable(session, self.crops)
        self.model, self._count = named(QComboBox(), tr("Whose errors are shown")), label(role="quiet")
        self.model.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.only_listed = QCheckBox(tr("Export only these"))
        self._lay_out()

        self.choice.activated.connect(lambda index: self._open(self._names[index]))
        self.filters.changed.connect(self._narrow)
        self.model.activated.connect(lambda model: self.filters.sort_by(self._sort(), model, toggle=False))
        self.tabs.currentChanged.connect(self._show_failures)
        self.tabs.chosen.connect(self._list)
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by_column)
        self.table.selectionModel().currentChanged.connect(self._illustrate)
        session.changed.connect(self._follow)
        session.models_changed.connect(lambda: self.reveal(None) if self.isVisible() else None)

    def _lay_out(self) -> None:
        session, more = self.session, QMenu(self)
        self.export = button(tr("Export to Excel…"), partial(self._export, "xlsx"), "primary")
        for kind in ("csv", "json"):
            more.addAction(tr("Export {kind}…", kind=kind.upper()), partial(self._export, kind))
        more.addAction(tr("Read corrections from Excel…"), lambda: actions.read_corrections(self, session, self.crops))
        buttons = row(
            self.choice,
            button(tr("Compare models…"), lambda: show_dialog(CompareDialog(self, session, self._finished))),
            button(tr("Find my mistakes"), lambda: actions.find_mistakes(session, self._finished)),
            button(tr("What to label next"), lambda: actions.what_next(self, session, self.crops)),
            self.export,
            menu_button(tr("More ▾"), more),
        )
        buttons.setStretch(0, 1)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.table)
        splitter.addWidget(self.illustration)
        splitter.setSizes([860, 440])
        rows = column(self.filters, splitter, row(self._count, STRETCH, self.only_listed), margin=6)
        rows.setStretch(1, 1)
        self.tabs = ReviewTabs(frame(rows), self.crops)
        self.tabs.setCornerWidget(frame(row(label(tr("Errors of"), "quiet"), self.model)))
        self.setLayout(layout := column(frame(column(buttons, self.scores, margin=10), "card"), self.tabs, margin=10))
        layout.setStretch(1, 1)
        for part in (self.export, self.tabs):
            part.setEnabled(False)

    def reveal(self, what: object) -> None:
        """The named evaluation, or one that is new since the last look."""
        names = kept_evaluations(self.session.project)
        newest = names[0] if names and names[0] not in self._names else self._name
        if names != self._names:
            described = describe_kept(self.session.project)
            self._names = list(described)
            self.choice.clear()
            self.choice.addItems(list(described.values()))
        if name := what if isinstance(what, str) else newest:
            self._open(name)
        if self._stale:
            self._follow(None)
        if self.table.isVisible():
            self.table.setFocus()

    def shut_down(self) -> None:
        self.table.settle()
        self.crops.close()

    def _finished(self, finished: Finished) -> None:
        self.reveal(finished.result["evaluation"])

    def _open(self, name: str) -> None:
        if name != self._name:
            self.table.settle()
            with busy_cursor():
                self.session.attempt(lambda: self._show(name, load_evaluation(self.session.project, name)))
        self.choice.setCurrentIndex(self._names.index(self._name) if self._name in self._names else -1)

    def _show(self, name: str, evaluation: Evaluation) -> None:
        self._name, self.evaluation, self._stale = name, evaluation, False
        self.crops.forget(lambda *_: True)  # or every version of every label would keep its picture
        self.model.clear()
        self.model.addItems(evaluation.heading.names)
        self.filters.reset(evaluation)
        self.tabs.fit_to(evaluation)
        self.scores.show_scores(evaluation)
        for part in (self.export, self.tabs):
            part.setEnabled(True)
        self._narrow()

    def _follow(self, edit: Edit | None) -> None:
        """Rows keep their places, so that the next one to check does not move."""
        self._stale = not self.isVisible()
        if self.evaluation and not self._stale:
            ids = {box.id for pair in edit.boxes for box in pair if box} if edit else None
            self.evaluation.follow_labels(self.session.project, ids)
            self.scores.show_scores(self.evaluation)
            self.table.repaint_cells()
            self._show_failures()

    def _narrow(self) -> None:
        if evaluation := self.evaluation:
            self.model.setCurrentIndex(self.filters.model)
            self.table.show_rows(evaluation, rows := self.filters.view().of(evaluation), self.filters.model)
            self.table.selectRow(0)
            hint = tr("F2 corrects a label. ") * evaluation.task.columns.is_label + tr("Enter shows it on its page.")
            self._count.setText(
                tr("{number}. {hint}", number=count(len(rows), evaluation.task.columns.noun), hint=hint)
            )
            self.only_listed.setVisible(len(rows) < len(evaluation))
            self._illustrate()
            self._show_failures()

    def _sort(self) -> Sort:
        return self.filters.view().sort or Sort.WORST

    def _sort_by_column(self, index: int) -> None:
        if index < FIRST_MODEL:
            self.filters.sort_by((Sort.PAGE, Sort.TRUTH)[index])
        else:
            self.filters.sort_by(Sort.WORST, index - FIRST_MODEL)

    def _illustrate(self) -> None:
        if self.evaluation:
            clicked = self.table.currentIndex().column() - FIRST_MODEL
            model = clicked if clicked >= 0 else self.filters.model
            self.illustration.show_answer(self.evaluation, self.table.current, model)

    def _show_failures(self) -> None:
        if self.evaluation:
            self.tabs.show_failures(self.evaluation, self.filters.model)

    def _list(self, confusion: tuple[str, str] | None, character: str) -> None:
        self.tabs.setCurrentIndex(0)
        self.filters.only_confusion(confusion, afresh=True)
        self.filters.character.setText(character)

    def _export(self, kind: str) -> None:
        if self.evaluation:
            view = self.filters.view()
            whole = View(model=view.model, sort=view.sort, reverse=view.reverse)
            actions.export(self, self.session, self._name, view if self.only_listed.isChecked() else whole, kind)
