"""The Review workspace: what each model made of each line, worst first."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QComboBox, QLineEdit

from inktune.evaluation.results import Evaluation, Row, describe_kept, kept_evaluations, load_evaluation
from inktune.events import Finished
from inktune.tasks import get_task
from inktune.wording import count, percent
from inktune_app.review.compare_dialog import CompareDialog
from inktune_app.review.results_table import ResultsTable
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, ask_new_path, busy_cursor, button, column, frame, label, row, show_dialog
from inktune_app.shell.workspace import Workspace

# Each looks at a line's errors, one count a model.
_FILTERS: dict[str, Callable[[Sequence[int]], bool]] = {
    "All lines": lambda errors: True,
    "Wrong": lambda errors: errors[-1] > 0,
    "Fixed": lambda errors: errors[0] > 0 and errors[-1] == 0,
    "Newly broken": lambda errors: errors[0] == 0 and errors[-1] > 0,
}


class ReviewWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.evaluation: Evaluation | None = None
        self._name, self._names = "", list[str]()
        self._ranked: list[tuple[Row, list[int]]] = []
        self.choice = QComboBox(placeholderText="Nothing to review yet: train a model, or compare two")
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.setMinimumContentsLength(60)
        self.compare = button("Compare models…", lambda: show_dialog(CompareDialog(self, session, self._compared)))
        self.export = button("Export to Excel…", self._export, "primary")
        self.export.setEnabled(False)
        self.scores = label(role="heading", wrap=True)
        self._caveat, self._count = label(role="quiet", wrap=True), label(role="quiet")
        self.filter = QComboBox()
        self.filter.addItems(list(_FILTERS))
        self.search = QLineEdit(placeholderText="Search the text", clearButtonEnabled=True)
        self.search.setMaximumWidth(260)
        self.table = ResultsTable(session)
        top = column(row(self.choice, self.compare, STRETCH, self.export), self.scores, self._caveat, margin=12)
        self.setLayout(
            column(frame(top, "card"), row(self.filter, self.search, STRETCH, self._count), self.table, margin=14)
        )
        self.choice.activated.connect(lambda index: self._open(self._names[index]))
        self.filter.currentIndexChanged.connect(self._narrow)
        self.search.textChanged.connect(self._narrow)
        self.table.activated.connect(self._go_to_box)
        session.models_changed.connect(lambda: self.reveal(None) if self.isVisible() else None)

    def reveal(self, what: object) -> None:
        """The named evaluation, or one that is new since the last look."""
        names = kept_evaluations(self.session.project)
        newest = names[0] if names and names[0] not in self._names else self._name
        if names != self._names:
            self._names = names
            self.choice.clear()
            self.choice.addItems([describe_kept(self.session.project, name) for name in names])
        if name := what if isinstance(what, str) else newest:
            self._open(name)

    def shut_down(self) -> None:
        self.table.crops.close()

    def _compared(self, finished: Finished) -> None:
        self.reveal(finished.result["evaluation"])

    def _open(self, name: str) -> None:
        if name != self._name:
            with busy_cursor():
                self.session.attempt(lambda: self._show(name, load_evaluation(self.session.project, name)))
        self.choice.setCurrentIndex(self._names.index(self._name) if self._name in self._names else -1)

    def _show(self, name: str, evaluation: Evaluation) -> None:
        self._name, self.evaluation = name, evaluation
        self._ranked = evaluation.worst_first()
        scores, titles = evaluation.scores(), get_task(evaluation.task).score_titles
        changes = (f"{title}  {' → '.join(percent(each[key]) for each in scores)}" for key, title in titles.items())
        self.scores.setText("        ".join(changes))
        caveat = f"{' → '.join(Path(model).name for model in evaluation.models)}, on {evaluation.split}."
        if evaluation.split in ("train", "all"):
            caveat += " Training lines flatter any model that was tuned on them."
        if evaluation.left_out:
            caveat += f" {count(len(evaluation.left_out), 'line')} could not be scored; the Excel report says why."
        self._caveat.setText(caveat)
        self.export.setEnabled(True)
        self._narrow()

    def _narrow(self) -> None:
        if self.evaluation is None:
            return
        keeps, wanted = _FILTERS[self.filter.currentText()], self.search.text().lower()
        rows = [
            each
            for each, errors in self._ranked
            if keeps(errors) and any(wanted in text.lower() for text in _texts(each))
        ]
        self.table.show_rows(self.evaluation, rows)
        self._count.setText(f"{count(len(rows), 'line')}, worst first. Double-click one to see it on its page.")

    def _go_to_box(self, index: QModelIndex) -> None:
        self.session.visit.emit("Label", self.table.rows[index.row()].sample.box)

    def _export(self) -> None:
        project = self.session.project
        if out := ask_new_path(
            self, "Export to Excel", f"{project.folder.name} report.xlsx", "Excel workbook (*.xlsx)"
        ):
            arguments = {"project": project.folder, "evaluation": self._name, "out": out}
            self.session.start_job("Writing the report", "inktune.evaluation.workbook:export_report", arguments)


def _texts(line: Row) -> list[str]:
    return [line.sample.box.text, *(each.text for each in line.predictions)]
