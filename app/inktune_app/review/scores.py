"""The models' scores side by side, and what must be said of them."""

from PySide6.QtWidgets import QWidget

from inktune.evaluation.results import Evaluation
from inktune.evaluation.summary import Summary
from inktune.translation import tr, translated
from inktune_app.shell.tables import TextTable
from inktune_app.shell.widgets import column, label, named

_MOST_ROWS = 3  # in sight; the rest scroll


class Scores(QWidget):
    def __init__(self) -> None:
        super().__init__(visible=False)
        self.table = named(TextTable(), tr("Scores"))
        self.comparison, self.caveats = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        self.setLayout(column(self.table, self.comparison, self.caveats))

    def show_scores(self, evaluation: Evaluation) -> None:
        summary, models = Summary(evaluation), range(len(evaluation.heading.models))
        rows = [[summary.name(model), *(summary.shown(model, key) for key in summary.titles)] for model in models]
        self.table.show_cells(
            [tr("On {split}", split=translated(evaluation.heading.split)), *summary.titles.values()], rows
        )
        self.table.fit_height(min(len(rows), _MOST_ROWS))
        seeking = tr("The labels that the model doubts most come first. Look at each crop, and correct it with F2.")
        self.comparison.setText(seeking if evaluation.heading.seeks_mistakes else " ".join(summary.comparisons(True)))
        self.comparison.setVisible(bool(self.comparison.text()))
        self.caveats.setText(" ".join([*summary.caveats(), summary.method]))
        self.show()
