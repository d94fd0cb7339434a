"""An evaluation's rows: crop, ground truth and each model's answer, with what is wrong marked."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QLineEdit

from inktune.evaluation.results import Evaluation, Row
from inktune.evaluation.scoring import Pieces
from inktune.limits import MAX_LABEL_LENGTH
from inktune.project.kinds import objection_to
from inktune.project.labelling import type_text
from inktune.translation import tr, translated
from inktune.wording import count
from inktune_app.review.crops import Crops, Rendering
from inktune_app.shell.painting import draw_marked, mark_format
from inktune_app.shell.session import Session
from inktune_app.shell.tables import PaintedTable
from inktune_app.shell.theme import colours

CROP, TRUTH, FIRST_MODEL = range(3)
_ROW_HEIGHT, _NOTE_HEIGHT, _LEAST_WIDTH = 62, 18, 230
_RENDERED_HEIGHT, _PICTURE_HEIGHT, _PICTURE_WIDTH = 44, 80, 170


class ResultsTable(PaintedTable):
    def __init__(self, session: Session, crops: Crops) -> None:
        super().__init__(_ROW_HEIGHT, _LEAST_WIDTH)
        self._session, self._crops = session, crops
        self.rows: Sequence[int] = ()
        self.field = QLineEdit(self.viewport(), maxLength=MAX_LABEL_LENGTH)
        self.field.setAccessibleName(tr("Ground truth"))
        self.field.hide()
        self.setAccessibleName(tr("Results"))
        self._editing: int | None = None
        crops.ready.connect(self.repaint_cells)
        # Queued, so that Enter reaches the table while the field is still open.
        self.field.editingFinished.connect(self.settle, Qt.ConnectionType.QueuedConnection)
        for moving in (self.verticalScrollBar(), self.horizontalScrollBar()):
            moving.valueChanged.connect(self.settle)
        self.doubleClicked.connect(lambda at: self.correct() if at.column() == TRUTH else self.go_to_box())

    def show_rows(self, evaluation: Evaluation, rows: Sequence[int], model: int = -1) -> None:
        """`model` is the one whose answer is drawn on the pictures."""
        self.settle()
        self.when_empty = tr("Nothing matches these filters.")
        self._evaluation, self.rows, self._model, own = evaluation, rows, model, evaluation.task.columns
        pictured = bool(own.illustrate and own.is_small and not own.render)
        height = _PICTURE_HEIGHT if pictured else _ROW_HEIGHT + _RENDERED_HEIGHT * bool(own.render)
        self.verticalHeader().setDefaultSectionSize(height)
        self.horizontalHeader().setMinimumSectionSize(_PICTURE_WIDTH if pictured else _LEAST_WIDTH)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        titles = [tr("Crop"), tr("Ground truth"), *evaluation.heading.names]
        self.set_rows(len(rows), titles, first_width=_PICTURE_WIDTH * evaluation.of_classes)
        self.setColumnHidden(CROP, bool(own.illustrate) and not pictured)  # it is shown large, beside

    @property
    def current(self) -> int | None:
        """The selected row's index in the evaluation."""
        return None if self.current_row is None else self.rows[self.current_row]

    def go_to_box(self) -> None:
        if self.current is not None:
            self._session.visit.emit("Label", self._evaluation[self.current].sample.box)

    def correct(self) -> None:
        if self.current is None or not self._evaluation.task.columns.is_label:
            return
        self.scrollTo(cell := self.currentIndex().siblingAtColumn(TRUTH))
        self._editing = self.current
        self.field.setText(self._evaluation.texts.truths[self.current])
        rendered = _RENDERED_HEIGHT * bool(self._evaluation.task.columns.render)
        self.field.setGeometry(self.visualRect(cell).adjusted(2, 6 + rendered, -2, -_NOTE_HEIGHT - 4))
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
                self._session.complain(
                    tr("That box has moved or gone since, so “{text}” was not stored.", text=self.field.text())
                )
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
            margin = 0 if own.illustrate else 6
            answer = (own, kept.predictions[self._model]) if own.illustrate else None
            self._crops.draw(painter, area.adjusted(0, margin, 0, -margin), sample, answer)
            return
        if column == TRUTH:
            pieces: Pieces = [(own.truth(sample), False)]
            notes = [tr("corrected")] * (index in evaluation.corrected) + [tr("not scored")] * (
                not evaluation.scored[index]
            )
            notes += [each for each in (sample.page.name, translated(sample.split), sample.box.tag) if each]
        else:
            pieces = own.answer(sample, kept.predictions[column - FIRST_MODEL], evaluation.heading.leniency)
            notes = _about_answer(evaluation, index, kept, column - FIRST_MODEL)
        text = self.cell_text(row, column)
        if own.is_label and (objection := objection_to(replace(sample.box, text=text), self._session.codes)):
            notes.insert(0, f"⚠ {objection}")
        font = self.font()
        if own.render:
            above = QRect(area.left(), area.top(), area.width(), _RENDERED_HEIGHT)
            self._crops.draw_rendered(painter, above, Rendering(own.render, text))
            area = area.adjusted(0, _RENDERED_HEIGHT, 0, 0)
        else:
            font.setPointSizeF(font.pointSizeF() * 1.1)
        mark = mark_format(theme.bad, theme.bad_fill)
        draw_marked(painter, area.adjusted(0, 0, 0, -_NOTE_HEIGHT), font, pieces, mark)
        painter.setPen(QColor(theme.quiet))
        note = painter.fontMetrics().elidedText("  ·  ".join(notes), Qt.TextElideMode.ElideMiddle, area.width())
        painter.drawText(area, Qt.AlignmentFlag.AlignBottom, note)


def _about_answer(evaluation: Evaluation, index: int, row: Row, model: int) -> list[str]:
    main, errors = evaluation.task.scoring.main, int(evaluation.errors[index, model])
    if not main.is_share:
        notes = [f"{main.title} {main.shown(float(evaluation.metric(index, model)))}"]
    elif evaluation.of_classes:
        truth, others = evaluation.classes(index, model)[0], row.predictions[model].runners_up
        notes = [
            tr("truth in place {index}", index=others.index(truth) + 2)
            if truth in others
            else tr("wrong")
            if errors
            else tr("✓ right")
        ]
    else:
        notes = [count(errors, "error") if errors else tr("✓ exact")]
    if (confidence := evaluation.confidence(index, model)) is not None:
        notes.append(tr("{percent}% sure", percent=int(confidence * 100) or tr("under 1")))
    return notes + [tr("trained on it")] * bool(evaluation.trained[index, model])
