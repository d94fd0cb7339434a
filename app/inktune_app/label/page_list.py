"""The list of pages, with its search and its filter."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QTimer
from PySide6.QtWidgets import QComboBox, QWidget

from inktune.project.edits import Edit
from inktune.project.search import PageFilter, find_pages
from inktune.translation import tr
from inktune.wording import count
from inktune_app.label.page_rows import PageRows
from inktune_app.label.place import Place
from inktune_app.shell.widgets import by_tab, column, label, line_edit, named

_SEARCH_DELAY_MILLISECONDS = 200


class PageList(QWidget):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self._place, self._project = place, place.session.project
        self.search = line_edit(tr("Search names and labels"), clearable=True)
        self.filter = by_tab(named(QComboBox(), tr("Which pages")))
        self.filter.addItems([each.value[0] for each in PageFilter])
        self.table = PageRows(place)
        self._count = label(role="quiet")
        self.setLayout(column(self.search, self.filter, self.table, self._count, margin=6))

        typing = QTimer(self, singleShot=True, interval=_SEARCH_DELAY_MILLISECONDS)
        typing.timeout.connect(self._narrow)
        self.search.textChanged.connect(lambda: typing.start())
        self.filter.currentIndexChanged.connect(self._narrow)
        self.table.pressed.connect(self._open)
        place.session.changed.connect(self._follow)
        place.page_changed.connect(self._mark_current)

    def chosen_ids(self) -> list[int]:
        """Of the pages selected here, or else of the one on the canvas."""
        rows = sorted(index.row() for index in self.table.selectionModel().selection().indexes())
        return [self._place.page_ids[row] for row in rows] or [page.id for page in [self._place.page] if page]

    def fill(self, keep_current: bool = False) -> None:
        """With `keep_current`, the page being worked on stays listed although it no longer matches."""
        place = self._place
        page_ids = find_pages(self._project, list(PageFilter)[self.filter.currentIndex()], self.search.text().strip())
        if keep_current and place.page and place.page.id in place.page_ids and place.page.id not in page_ids:
            page_ids = sorted([*page_ids, place.page.id])
        self._count.setText(count(len(page_ids), "page"))
        if page_ids != place.page_ids:
            place.page_ids = page_ids
            self.table.set_rows(len(page_ids))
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
        self.table.refresh()
        if edit is None or any(None in pair for pair in edit.pages):
            row = max(self.table.currentIndex().row(), 0)
            self.fill(keep_current=True)
            if self._place.page is None and (page_ids := self._place.page_ids):
                self._place.show_page(page_ids[min(row, len(page_ids) - 1)])

    def _open(self, index: QModelIndex) -> None:
        if self.table.selectionModel().isSelected(index):
            if self._place.show_page(self._place.page_ids[index.row()]):
                self._select_match()
            else:
                self._mark_current()

    def _mark_current(self) -> None:
        place = self._place
        if place.page and place.page.id in place.page_ids:
            index = self.table.model().index(place.page_ids.index(place.page.id), 0)
            if self.table.currentIndex() != index:
                self.table.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self.table.scrollTo(index)
