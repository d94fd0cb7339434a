"""The rows of the page list. It asks the store only about those on screen."""

from functools import lru_cache, partial
from pathlib import PurePath

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QTransform
from PySide6.QtWidgets import QAbstractItemView

from inktune.project.records import Split
from inktune.project.search import PageSummary, summarise
from inktune.project.store import is_generated
from inktune.translation import tr, translated
from inktune_app.label.place import Place
from inktune_app.label.scans import THUMBNAIL_SIDE
from inktune_app.shell.painting import draw_fitted
from inktune_app.shell.tables import PaintedList
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import by_tab


class PageRows(PaintedList):
    def __init__(self, place: Place) -> None:
        super().__init__(tr("Pages"), THUMBNAIL_SIDE + 10)
        self._place = place
        self._summary = lru_cache(maxsize=200)(partial(summarise, place.session.project))
        by_tab(self)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        place.scans.thumbnails.ready.connect(self.repaint_cells)

    def refresh(self) -> None:
        self._summary.cache_clear()
        self.repaint_cells()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows open a page as a click does."""
        before = self.current_row
        super().keyPressEvent(event)
        if self.current_row != before:
            self.pressed.emit(self.currentIndex())

    def cell_text(self, row: int, column: int) -> str:
        summary = self._summary(self._place.page_ids[row])
        return f"{summary.page.name}, {_progress_of(summary)[0]}" if summary else ""

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        if (summary := self._summary(self._place.page_ids[row])) is None:
            return
        page, centre = summary.page, Qt.AlignmentFlag.AlignCenter
        picture = QRect(area.left() + 5, area.top() + 5, THUMBNAIL_SIDE, THUMBNAIL_SIDE)
        painter.fillRect(picture, QColor(colours().desk))
        thumbnail = self._place.scans.thumbnail(page)
        if isinstance(thumbnail, QImage):
            draw_fitted(painter, thumbnail.transformed(QTransform().rotate(90 * page.turn)), picture, centre)
        elif thumbnail:
            painter.drawText(picture, centre, "⚠")
        text = area.adjusted(THUMBNAIL_SIDE + 12, 10, -4, -10)
        metrics = painter.fontMetrics()
        name = page.name.removesuffix(PurePath(page.path).suffix)  # scans mostly differ in how their names end
        painter.drawText(
            text, Qt.AlignmentFlag.AlignTop, metrics.elidedText(name, Qt.TextElideMode.ElideLeft, text.width())
        )
        state, colour = _progress_of(summary)
        painter.setPen(QColor(colour))
        painter.drawText(
            text, Qt.AlignmentFlag.AlignBottom, metrics.elidedText(state, Qt.TextElideMode.ElideRight, text.width())
        )


def _progress_of(summary: PageSummary) -> tuple[str, str]:
    """In words, and their colour."""
    page, confirmed, suggested = summary
    if is_generated(page):
        return tr("{confirmed:,} generated", confirmed=confirmed), colours().quiet
    split = "" if page.split is Split.TRAIN else f"{translated(page.split)} · "
    if suggested:
        return tr("{split}{suggested:,} to check", split=split, suggested=suggested), colours().doubt
    if page.complete:
        return tr("{split}✓ complete", split=split), colours().good
    return split + (
        tr("{confirmed:,} confirmed", confirmed=confirmed) if confirmed else tr("untouched")
    ), colours().quiet
