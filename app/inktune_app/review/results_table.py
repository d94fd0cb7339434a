"""An evaluation's lines: crop, ground truth and each model's reading, with the wrong characters marked."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from inktune.evaluation.metrics import marked
from inktune.evaluation.results import Evaluation, Row
from inktune.imaging.crop import crop, fit_within
from inktune.project.samples import Sample
from inktune.project.scans import page_pixels
from inktune.wording import count
from inktune_app.shell.background import Background
from inktune_app.shell.painting import draw_fitted, draw_marked, mark_format, to_image
from inktune_app.shell.session import Session
from inktune_app.shell.tables import PaintedRows, RowCount, set_up_table
from inktune_app.shell.theme import colours

_ROW_HEIGHT, _NOTE_HEIGHT = 62, 18


class ResultsTable(QTableView):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.rows: Sequence[Row] = ()
        self._rows = RowCount(self)
        self._pixels = lru_cache(maxsize=2)(partial(page_pixels, session.project))
        self.crops = Background(self, self._crop, 400)
        self.crops.ready.connect(self._repaint)
        self.setModel(self._rows)
        self.setItemDelegate(PaintedRows(self, self._paint_cell))
        set_up_table(self, _ROW_HEIGHT)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)

    def show_rows(self, evaluation: Evaluation, rows: Sequence[Row]) -> None:
        self._evaluation, self.rows = evaluation, rows
        self._rows.set_count(len(rows), ["Crop", "Ground truth", *(Path(name).name for name in evaluation.models)])

    def _repaint(self) -> None:
        self.viewport().update()

    def _crop(self, sample: Sample) -> QImage:
        return to_image(fit_within(crop(self._pixels(sample.page), sample.box.points, sample.box.angle), 1200, 96))

    def _paint_cell(self, painter: QPainter, cell: QRect, index: int, column: int) -> None:
        row, theme, area = self.rows[index], colours(), cell.adjusted(7, 3, -6, -3)
        truth = row.sample.box.text
        if column == 0:
            picture = self.crops.get(row.sample)
            if isinstance(picture, QImage):
                draw_fitted(painter, picture, area.adjusted(0, 6, 0, -6))
            elif picture:
                painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, f"⚠ {picture}")
            return
        if column == 1:
            pieces, note = [(truth, False)], row.sample.page.name
        else:
            prediction, errors = row.predictions[column - 2], self._evaluation.errors(row)[column - 2]
            pieces = marked(truth, prediction.text, self._evaluation.ignore_case)
            note = f"{count(errors, 'error') if errors else '✓ exact'}  ·  {int(prediction.score * 100)}% sure"
        if objection := self._session.codes.objection("".join(text for text, _ in pieces)):
            note = f"⚠ {objection}  ·  {note}"
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.1)
        draw_marked(
            painter, area.adjusted(0, 0, 0, -_NOTE_HEIGHT), font, pieces, mark_format(theme.bad, theme.bad_fill)
        )
        painter.setPen(QColor(theme.quiet))
        note = painter.fontMetrics().elidedText(note, Qt.TextElideMode.ElideMiddle, area.width())
        painter.drawText(area, Qt.AlignmentFlag.AlignBottom, note)
