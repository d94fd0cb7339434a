"""Where one model fails: its confusions, its errors by unit and by length, and what its confidence is worth."""

from msgspec.structs import replace
from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSlider, QWidget

from inktune.evaluation.failures import Confusion, failures_of, visible
from inktune.evaluation.results import Evaluation, Row
from inktune.models.prediction import Prediction
from inktune.translation import tr, translated
from inktune.wording import count, percent, plural
from inktune_app.review.crops import Crops
from inktune_app.shell.painting import draw_marked, mark_format
from inktune_app.shell.plots import clear_plot, draw_curve, new_plot, start_at_zero
from inktune_app.shell.tables import PaintedTable, TextTable
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import column, frame, label, named, row


class _Confusions(PaintedTable):
    def __init__(self, crops: Crops) -> None:
        super().__init__(40, 60)
        self._crops = crops
        self.rows: list[Confusion] = []
        self.when_empty = tr("This model made no errors here.")
        crops.ready.connect(self.repaint_cells)

    def show_confusions(self, evaluation: Evaluation, model: int, rows: list[Confusion]) -> None:
        self._evaluation, self._model, self.rows = evaluation, model, rows
        self.verticalHeader().setDefaultSectionSize(72 if evaluation.of_classes else 58)
        self.set_rows(
            len(rows), [tr("Truth → read"), tr("An example"), tr("Another")], 480 if evaluation.of_classes else 190
        )

    def cell_text(self, row: int, column: int) -> str:
        each = self.rows[row]
        if column:
            return "".join(self._evaluation.texts.truths[index] for index in each.rows[column - 1 : column])
        return f"{visible(each.truth)} → {visible(each.read)}    ×{each.times:,}"

    def paint_cell(self, painter: QPainter, area: QRect, row: int, column: int) -> None:
        if not column:
            painter.drawText(
                area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, self.cell_text(row, column)
            )
        elif column <= len(examples := self.rows[row].rows):
            self._paint_example(painter, area, self._evaluation[examples[column - 1]], self.rows[row])

    def _paint_example(self, painter: QPainter, area: QRect, example: Row, confusion: Confusion) -> None:
        """Under the crop stands its label, with this confusion marked; or the answer, if that added something."""
        evaluation, sample = self._evaluation, example.sample
        if evaluation.of_classes:
            self._crops.draw(painter, area, sample)
            return
        height, own = self.fontMetrics().height(), evaluation.task.columns
        self._crops.draw(painter, area.adjusted(0, 0, 0, -height), sample)
        answer, unit = example.predictions[self._model], confusion.truth or confusion.read
        if confusion.truth:  # what is marked in the truth, when the two change places
            sample, answer = replace(sample, box=replace(sample.box, text=answer.text)), Prediction(sample.box.text, 0)
        marked = own.answer(sample, answer, evaluation.heading.leniency)
        pieces = [(text, wrong and unit in text) for text, wrong in marked]
        below = area.adjusted(0, area.height() - height, 0, 0)
        draw_marked(painter, below, self.font(), pieces, mark_format(colours().bad, colours().bad_fill))


class FailuresView(QWidget):
    confusion_chosen = Signal(object)
    character_chosen = Signal(str)

    def __init__(self, crops: Crops) -> None:
        super().__init__()
        self.confusions = named(_Confusions(crops), tr("Confusions"))
        self.characters, self.lengths = (
            named(TextTable(), tr("What is misread")),
            named(TextTable(), tr("Scores by length")),
        )
        self._plot, self.answer = new_plot(), label(wrap=True)
        self._plot.setLabels(bottom=tr("left to check"), left=tr("errors accepted"))
        self.slider = named(QSlider(Qt.Orientation.Horizontal), tr("Confidence from which to accept"))
        self._of_text = frame(tables := column(self.confusions, row(self.characters, self.lengths)))
        tables.setStretch(0, 3)
        tables.setStretch(1, 2)
        accepting = column(
            label(tr("If I accept all above a confidence…"), "heading"), self._plot, self.slider, margin=10
        )
        accepting.addWidget(self.answer)
        self._accepting = frame(accepting, "card")
        self.setLayout(layout := row(self._of_text, self._accepting, margin=6))
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        self.slider.valueChanged.connect(self._draw)
        self.confusions.activated.connect(lambda at: self.confusion_chosen.emit(self.confusions.rows[at.row()][:2]))
        self.characters.activated.connect(lambda at: self.character_chosen.emit(self._found.units[at.row()][0]))

    def show_failures(self, evaluation: Evaluation, model: int) -> None:
        self._found = found = failures_of(evaluation, model)
        self._noun, self._samples = evaluation.task.columns.noun, int(evaluation.scored.sum())
        self._of_text.setVisible(evaluation.task.columns.is_label)
        self._accepting.setVisible(evaluation.has_confidence[model])
        for table in (self.characters, self.lengths):
            table.setVisible(not evaluation.of_classes)
        self.confusions.show_confusions(evaluation, model, found.confusions)
        self.characters.show_cells(
            [translated(evaluation.task.columns.unit).capitalize(), tr("Seen"), tr("Misread"), tr("Share")],
            [[visible(c), f"{seen:,}", f"{wrong:,}", percent(wrong / seen)] for c, seen, wrong in found.units],
        )
        main = evaluation.task.scoring.main
        self.lengths.show_cells(
            [tr("Length"), plural(self._noun).capitalize(), main.title],
            [
                [tr("{low} to {high:,}", low=low, high=high), f"{lines:,}", main.shown(score)]
                for low, high, lines, score in found.lengths
            ],
        )
        self.slider.setRange(0, max(len(found.acceptance) - 1, 0))
        self.slider.setValue(len(found.acceptance) // 5)
        self._draw()

    def _draw(self) -> None:
        clear_plot(self._plot)
        self.answer.clear()
        if steps := self._found.acceptance:
            at = steps[min(self.slider.value(), len(steps) - 1)]
            draw_curve(self._plot, {each.to_check: each.errors_accepted for each in steps}, colours().accent)
            draw_curve(self._plot, {at.to_check: at.errors_accepted}, colours().bad, symbol="o")
            start_at_zero(self._plot, max(each.to_check for each in steps), 1)
            self._plot.setYRange(0, max(1, *(each.errors_accepted for each in steps)))
            self.answer.setText(
                tr(
                    "Accepting all that are at least {confidence:.1%} sure leaves {to_check:,} of {samples} to check. "
                    "{errors} in {accepted} would slip through.",
                    confidence=at.confidence,
                    to_check=at.to_check,
                    samples=count(self._samples, self._noun),
                    errors=count(at.errors_accepted, "error"),
                    accepted=count(at.wrong_accepted, self._noun),
                )
            )
