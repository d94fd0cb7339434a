"""An evaluation's rows: crop, ground truth and each model's answer, with what is wrong marked."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit

from inktune.evaluation.results import Evaluation
from inktune.evaluation.scoring import Pieces
from inktune.limits import MAX_LABEL_LENGTH
from inktune.project.labelling import type_text
from inktune.wording import count
from inktune_app.review.crops import Crops
from inktune_app.shell.painting import draw_marked, mark_format
from inktune_app.shell.session import Session
from inktune_app.shell.tables import PaintedTable
from inktune_app.shell.theme import colours

CROP, TRUTH, FIRST_MODEL = range(3)
_ROW_HEIGHT, _NOTE_HEIGHT, _LEAST_WIDTH = 62, 18, 230


class ResultsTable(PaintedTable):
    def __init__(self, session: Session, crops: Crops) -> None:
        super().__init__(_ROW_HEIGHT, _LEAST_WIDTH)
        self._session, self._crops = session, crops
        self.rows: Sequence[int] = ()
        self.field = QLineEdit(self.viewport(), maxLength=MAX_LABEL_LENGTH)
        self.field.hide()
        self._editing: int | None = None
        crops.ready.connect(self.repaint_cells)
        # Queued, so that Enter reaches the table while the field is still open.
        self.field.editingFinished.connect(self.settle, Qt.ConnectionType.QueuedConnection)
        for moving in (self.verticalScrollBar(), self.horizontalScrollBar()):
            moving.valueChanged.connect(self.settle)
        self.doubleClicked.connect(lambda at: self.correct() if at.column() == TRUTH else self.go_to_box())

    def show_rows(self, evaluation: Evaluation, rows: Sequence[int]) -> None:
        self.settle()
        self._evaluation, self.rows = evaluation, rows
        self.set_rows(len(rows), ["Crop", "Ground truth", *evaluation.heading.names])
        self.setColumnHidden(CROP, evaluation.task.columns.illustrate is not None)  # it is shown large, beside

    @property
    def current(self) -> int | None:
        """The selected row's index in the evaluation."""
        return None if self.current_row is None else self.rows[self.current_row]

    def go_to_box(self) -> None:
        if self.current is not None:
            self._session.visit.emit("Label", self._evaluation[self.current].sample.box)

    def correct(self) -> None:
        if self.current is None or not self._evaluation.task.columns.is_text:
            return
        self.scrollTo(cell := self.currentIndex().siblingAtColumn(TRUTH))
        self._editing = self.current
        self.field.setText(self._evaluation.texts.truths[self.current])
        self.field.setGeometry(self.visualRect(cell).adjusted(2, 6, -2, -_NOTE_HEIGHT - 4))
        self.field.show()
        self.field.setFocus()

    def settle(self) -> None:
        """Store what is being typed."""
        index, self._editing = self._editing, None
        if index is not None and self.field.isModified():
            seen = self._evaluation[index].sample.box
            if (box := self._session.project.box(seen.id)) and box.cuts_like(seen):
                self._session.edit(type_text(box, self.field.text()))
            else:
                self._session.complain(f"That box has moved or gone since, so “{self.field.text()}” was not stored.")
        if self.field.hasFocus():
            self.setFocus()
        self.field.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape:
            self._editing = None
            self.settle()
        elif key == Qt.Key.Key_F2:
            self.correct()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.settle() if self._editing is not None else self.go_to_box()
        elif self._editing is None or key in (Qt.Key.Key_Up, Qt.Key.Key_Down):  # the field passes on what it ignores
            self.settle()
            super().keyPressEvent(event)

    def cell_text(self, row: int, column: int) -> str:
        texts, index = self._evaluation.texts, self.rows[row]
        return (texts.pages, texts.truths, *texts.answers)[column][index]

    def paint_cell(self, painter: QPainter, area: QRect, row: int, column: int) -> None:
        evaluation, index, theme = self._evaluation, self.rows[row], colours()
        sample, own = (kept := evaluation[index]).sample, evaluation.task.columns
        if column == CROP:
            self._crops.draw(painter, area.adjusted(0, 6, 0, -6), sample)
            return
        if column == TRUTH:
            pieces: Pieces = [(own.truth(sample), False)]
            notes = ["corrected"] * (index in evaluation.corrected) + ["not scored"] * (not evaluation.scored[index])
            notes += [each for each in (sample.page.name, sample.split, sample.box.tag) if each]
        else:
            prediction = kept.predictions[model := column - FIRST_MODEL]
            pieces, errors = (
                own.answer(sample, prediction, evaluation.heading.leniency),
                evaluation.errors[index, model],
            )
            notes = [count(int(errors), "error") if errors else "✓ exact", f"{int(prediction.score * 100)}% sure"]
            notes += ["trained on it"] * bool(evaluation.trained[index, model])
        if own.is_text and (objection := self._session.codes.objection("".join(text for text, _ in pieces))):
            notes.insert(0, f"⚠ {objection}")
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.1)
        mark = mark_format(theme.bad, theme.bad_fill)
        draw_marked(painter, area.adjusted(0, 0, 0, -_NOTE_HEIGHT), font, pieces, mark)
        painter.setPen(QColor(theme.quiet))
        note = painter.fontMetrics().elidedText("  ·  ".join(notes), Qt.TextElideMode.ElideMiddle, area.width())
        painter.drawText(area, Qt.AlignmentFlag.AlignBottom, note)
