"""Pictures as tiles. It holds only their ids; boxes and thumbnails are fetched for the tiles on screen."""

from functools import lru_cache, partial

from PySide6.QtCore import QItemSelectionModel, QRect, QSize, QStringListModel, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from inktune.imaging.crop import crop, fit_within
from inktune.imaging.decode import decode
from inktune.imaging.geometry import Outline, rectangle
from inktune.project.pictures import Picture, box_of
from inktune.project.records import NEW, Box, Page, as_line
from inktune.project.scans import page_pixels
from inktune.project.store import Project
from inktune.translation import tr
from inktune_app.label.box_words import state_of
from inktune_app.shell.background import Background
from inktune_app.shell.painting import draw_fitted, to_image
from inktune_app.shell.tables import Index, selection_of
from inktune_app.shell.theme import colours

_TILE, _CAPTION = QSize(144, 158), 22
_THUMBNAIL_SIDE, _MOST_THUMBNAILS = 200, 600
Cut = tuple[Page, Outline, float]


class PictureTiles(QListView):
    def __init__(self, project: Project) -> None:
        super().__init__()
        self._project = project
        self.pictures: list[Picture] = []
        self.seen: set[tuple[int, str]] = set()  # the id and label of each box that has shown with its picture
        self._records = lru_cache(maxsize=_MOST_THUMBNAILS)(self._read)
        self._pixels = lru_cache(maxsize=1)(partial(page_pixels, project))
        self.thumbnails = Background(self, self._thumbnail, _MOST_THUMBNAILS, backlog=_MOST_THUMBNAILS // 2)
        self.thumbnails.ready.connect(self._repaint)
        self._rows = QStringListModel(self)  # Qt asks about every row, which is slow in a Python model
        self.setModel(self._rows)
        self.setItemDelegate(_Tile(self))
        self.setAccessibleName(tr("Pictures"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)

    def chosen_rows(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def chosen(self) -> list[Picture]:
        return [self.pictures[row] for row in self.chosen_rows()]

    def show_pictures(self, pictures: list[Picture]) -> None:
        """The selection stays on its pictures, however they have moved."""
        self._records.cache_clear()
        if pictures != self.pictures:
            chosen, scrolled = set(self.chosen()), self.verticalScrollBar().value()
            self.pictures = pictures
            self._rows.setStringList([""] * len(pictures))
            self.choose([i for i, each in enumerate(pictures) if each in chosen or (each.page_id, NEW) in chosen])
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        self._name_for_readers(self.currentIndex())
        self._repaint()

    def _name_for_readers(self, at: Index) -> None:
        """Rows are blank until the keyboard comes to them."""
        page, box = self._records(self.pictures[at.row()]) if at.isValid() else (None, None)
        if page and box:
            self._rows.setData(at, f"{box.text or page.name}, {state_of(box)[1]}")

    def currentChanged(self, current: Index, previous: Index) -> None:
        self._name_for_readers(current)
        super().currentChanged(current, previous)

    def choose(self, rows: list[int]) -> None:
        selection = selection_of(self._rows, rows)
        if rows:
            self.selectionModel().setCurrentIndex(self._rows.index(rows[0]), QItemSelectionModel.SelectionFlag.NoUpdate)
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters are left to the grid, where they begin a class's name."""
        commanding = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if event.text().isprintable() and event.text().strip() and not commanding:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paint_tile(self, painter: QPainter, area: QRect, row: int) -> None:
        page, box = self._records(self.pictures[row])
        if not (page and box):
            return
        theme, centre = colours(), Qt.AlignmentFlag.AlignCenter
        frame = area.adjusted(5, 5, -5, -_CAPTION)
        painter.fillRect(frame, QColor(theme.desk))
        painter.setPen(QColor(theme.bad))
        if isinstance(thumbnail := self.thumbnails.get((page, box.points, box.angle)), QImage):
            draw_fitted(painter, thumbnail, frame, centre)
            self.seen.add((box.id, box.text))
        elif thumbnail:
            painter.drawText(frame, centre | Qt.TextFlag.TextWordWrap, tr("⚠ The scan is missing or has changed"))
        name = as_line(box.text[:100])
        sure = f" {int(box.score * 100)}%" if box.score is not None and not box.confirmed else ""
        caption = f"{state_of(box)[0]} {name}{sure}" if name else page.name
        painter.setPen(QColor(theme.quiet if not name else theme.good if box.confirmed else theme.doubt))
        caption = painter.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideMiddle, frame.width())
        painter.drawText(QRect(frame.left(), frame.bottom(), frame.width(), _CAPTION), centre, caption)

    def _repaint(self) -> None:
        self.viewport().update()

    def _read(self, picture: Picture) -> tuple[Page | None, Box | None]:
        return self._project.page(picture.page_id), box_of(self._project, picture)

    def _thumbnail(self, cut: Cut) -> QImage:
        page, points, angle = cut
        if set(points) == set(rectangle(0, 0, page.width, page.height)):
            pixels = decode(self._project.locate(page.path), page.frame, roughly=True)
            points = rectangle(0, 0, pixels.shape[1], pixels.shape[0])
        else:
            pixels = self._pixels(page)
        return to_image(fit_within(crop(pixels, points, angle), _THUMBNAIL_SIDE, _THUMBNAIL_SIDE))


class _Tile(QStyledItemDelegate):
    def __init__(self, tiles: PictureTiles) -> None:
        super().__init__(tiles)
        self._tiles = tiles

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _TILE

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area = option.rect.adjusted(2, 2, -2, -2)
        painter.save()
        try:
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(area, QColor(colours().accent))
                painter.fillRect(area.adjusted(2, 2, -2, -2), QColor(colours().selection))
            elif option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(QColor(colours().accent))
                painter.drawRect(area)
            self._tiles.paint_tile(painter, area, index.row())
        finally:
            painter.restore()
