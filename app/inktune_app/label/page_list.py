"""The list of pages. It holds only their ids, and asks the store about the rows on screen."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtWidgets import QComboBox, QLineEdit, QTableView, QWidget

from inktune.project.edits import Edit
from inktune.project.records import Page, Split
from inktune.project.search import PageFilter, PageSummary, find_pages, summarise
from inktune.project.store import is_generated
from inktune.translation import tr, translated
from inktune.wording import count
from inktune_app.label.place import Place
from inktune_app.label.scans import THUMBNAIL_SIDE
from inktune_app.shell.painting import draw_fitted
from inktune_app.shell.tables import PaintedRows, RowCount, set_up_table
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import column, label

_SEARCH_DELAY_MILLISECONDS = 200


class PageList(QWidget):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self._place, self._project = place, place.session.project
        self._summaries: dict[int, PageSummary | None] = {}
        self.search = QLineEdit(placeholderText=tr("Search names and labels"), clearButtonEnabled=True)
        self.filter = QComboBox()
        self.filter.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for each in PageFilter:
            self.filter.addItem(each.value[0])
        self._rows = RowCount(self)
        self.table = QTableView()
        self.table.setModel(self._rows)
        self.table.setItemDelegate(PaintedRows(self.table, self._paint_row))
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        set_up_table(self.table, THUMBNAIL_SIDE + 10, header=False)
        self._count = label(role="quiet")
        self.setLayout(column(self.search, self.filter, self.table, self._count, margin=6))

        typing = QTimer(self, singleShot=True, interval=_SEARCH_DELAY_MILLISECONDS)
        typing.timeout.connect(self._narrow)
        self.search.textChanged.connect(lambda: typing.start())
        self.filter.currentIndexChanged.connect(self._narrow)
        self.table.pressed.connect(self._open)
        place.session.changed.connect(self._follow)
        place.page_changed.connect(self._mark_current)
        place.scans.thumbnails.ready.connect(self._repaint)

    def chosen_pages(self) -> list[Page]:
        """Those selected here, or else the one on the canvas."""
        rows = sorted(index.row() for index in self.table.selectionModel().selection().indexes())
        pages = [self._project.page(self._place.page_ids[row]) for row in rows] or [self._place.page]
        return [page for page in pages if page]

    def fill(self, keep_current: bool = False) -> None:
        """With `keep_current`, the page being worked on stays listed although it no longer matches."""
        place = self._place
        page_ids = find_pages(self._project, list(PageFilter)[self.filter.currentIndex()], self.search.text().strip())
        if keep_current and place.page and place.page.id in place.page_ids and place.page.id not in page_ids:
            page_ids = sorted([*page_ids, place.page.id])
        self._count.setText(count(len(page_ids), "page"))
        if page_ids != place.page_ids:
            place.page_ids = page_ids
            self._rows.set_count(len(page_ids))
            self._mark_current()

    def _narrow(self) -> None:
        self.fill()
        place = self._place
        if place.page_ids and not (place.page and place.page.id in place.page_ids):
            place.show_page(place.page_ids[0])
        self._select_match()

    def _select_match(self) -> None:
        if wanted := self.search.text().strip().lower():
            for box in [box for box in self._place.boxes if wanted in box.text.lower()][:1]:
                self._place.select([box.id])

    def _follow(self, edit: Edit | None) -> None:
        self._summaries.clear()
        if edit is None or any(None in pair for pair in edit.pages):
            row = max(self.table.currentIndex().row(), 0)
            self.fill(keep_current=True)
            if self._place.page is None and (page_ids := self._place.page_ids):
                self._place.show_page(page_ids[min(row, len(page_ids) - 1)])
        self._repaint()

    def _repaint(self) -> None:
        self.table.viewport().update()

    def _open(self, index: QModelIndex) -> None:
        if self.table.selectionModel().isSelected(index):
            if self._place.show_page(self._place.page_ids[index.row()]):
                self._select_match()
            else:
                self._mark_current()

    def _mark_current(self) -> None:
        place = self._place
        if place.page and place.page.id in place.page_ids:
            index = self._rows.index(place.page_ids.index(place.page.id), 0)
            if self.table.currentIndex() != index:
                self.table.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self.table.scrollTo(index)

    def _paint_row(self, painter: QPainter, area: QRect, row: int, _column: int) -> None:
        page_id = self._place.page_ids[row]
        if page_id not in self._summaries:
            self._summaries[page_id] = summarise(self._project, page_id)
        if (summary := self._summaries[page_id]) is None:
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
        painter.drawText(
            text, Qt.AlignmentFlag.AlignTop, metrics.elidedText(page.name, Qt.TextElideMode.ElideMiddle, text.width())
        )
        state, colour = progress_of(summary)
        painter.setPen(QColor(colour))
        painter.drawText(
            text, Qt.AlignmentFlag.AlignBottom, metrics.elidedText(state, Qt.TextElideMode.ElideRight, text.width())
        )


def progress_of(summary: PageSummary) -> tuple[str, str]:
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
