"""All of a page's lines, each crop above its text, so that the eye can run down them."""

from functools import lru_cache

from PySide6.QtCore import QItemSelectionModel, QPointF, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QImage, QKeyEvent, QMouseEvent, QPainter, QTextLayout
from PySide6.QtWidgets import QAbstractItemView

from inktune.imaging.geometry import Outline
from inktune.project.kinds import objection_to
from inktune.project.records import Box, Kind
from inktune.translation import tr, translated
from inktune.writing import is_right_to_left
from inktune_app.label.box_words import state_of
from inktune_app.label.page_painting import draw_badge
from inktune_app.label.place import Place
from inktune_app.shell.painting import character_index, draw_fitted, draw_marked, mark_format, to_image
from inktune_app.shell.tables import PaintedList, selection_of
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import by_tab

_CROP_HEIGHT, _TEXT_HEIGHT, _GUTTER = 26, 24, 34
_AHEAD = 4  # lines kept in view below the selected one
_GLANCE_MILLISECONDS = 1000  # lines that stay in view this long count as looked at


class LineList(PaintedList):
    opened = Signal(object)  # the index of the character that was clicked, or None

    def __init__(self, place: Place) -> None:
        super().__init__(tr("Lines"), _CROP_HEIGHT + _TEXT_HEIGHT + 6)
        self._place, self._clicking = place, False
        self._picture = lru_cache(maxsize=100)(self._cut)
        by_tab(self)
        self.setAutoScroll(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self._glance = QTimer(self, singleShot=True, interval=_GLANCE_MILLISECONDS)
        self._glance.timeout.connect(lambda: place.seen.update(box.id for box in self.boxes_in_view()))
        self.verticalScrollBar().valueChanged.connect(lambda: self._glance.start())
        place.page_changed.connect(self._new_page)
        place.scan_changed.connect(self._new_scan)
        place.contents_changed.connect(self._follow)
        place.selection_changed.connect(self._follow_selection)

    def boxes_in_view(self) -> list[Box]:
        """Those that show whole, with their crops."""
        if not (self._place.scan and self.isVisible()):
            return []
        height, top = self.verticalHeader().defaultSectionSize(), self.verticalOffset()
        return self._place.boxes[-(-top // height) : (top + self.viewport().height()) // height]

    def scroll_to_top(self, row: int) -> None:
        self.scrollTo(self.model().index(row, 0), QAbstractItemView.ScrollHint.PositionAtTop)

    def text_area(self, row: int) -> QRect:
        return self.visualRect(self.model().index(row, 0)).adjusted(_GUTTER, _CROP_HEIGHT + 4, -6, -2)

    def text_font(self) -> QFont:
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.2)
        return font

    def _new_page(self) -> None:
        self._picture.cache_clear()
        self.set_rows(len(self._place.boxes))
        self.scrollToTop()
        self._follow_selection()

    def _new_scan(self) -> None:
        self._picture.cache_clear()
        self._follow()

    def _follow(self) -> None:
        if self.model().rowCount() != len(self._place.boxes):
            self.set_rows(len(self._place.boxes))
        self._mark_selection()
        self._glance.start()
        self.repaint_cells()

    def _follow_selection(self) -> None:
        self._mark_selection()
        if self._place.box:
            if not self._clicking:  # the list must not move under the pointer
                self.scrollTo(self.model().index(min(self._place.row + _AHEAD, len(self._place.boxes) - 1), 0))
            self.scrollTo(self.model().index(self._place.row, 0))

    def _mark_selection(self) -> None:
        selection = selection_of(self.model(), self._place.selected_rows)
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        place, step = self._place, {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(key := Qt.Key(event.key()))
        if step and 0 <= (row := place.row + step) < len(place.boxes):
            kept = place.selected if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else []
            place.select([box.id for box in kept if box != place.boxes[row]] + [place.boxes[row].id])
            self.selectionModel().setCurrentIndex(
                self.model().index(row, 0), QItemSelectionModel.SelectionFlag.NoUpdate
            )
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(None)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicking = True
        try:
            self._click(event)
        finally:
            self._clicking = False

    def _click(self, event: QMouseEvent) -> None:
        place, position = self._place, event.position().toPoint()
        if (row := self.rowAt(position.y())) < 0:
            return
        box, area = place.boxes[row], self.text_area(row)
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            place.toggle(box.id)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier and place.box:
            place.select([each.id for each in place.boxes[min(row, place.row) : max(row, place.row) + 1]])
        elif event.button() is Qt.MouseButton.LeftButton or box not in place.selected:
            place.select([box.id])
            on_text = area.contains(position) and place.box == box
            self.opened.emit(
                self._character_at(box.text, position.x() - area.left(), area.width()) if on_text else None
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """The selection is the place's, so the table makes none of its own."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pass

    def _character_at(self, text: str, x: int, width: int) -> int:
        layout = QTextLayout(text, self.text_font())
        layout.beginLayout()
        line = layout.createLine()
        line.setLineWidth(width if is_right_to_left(text) else 1e5)
        layout.endLayout()
        return character_index(text, line.xToCursor(x))

    def _cut(self, points: Outline, angle: float) -> QImage:
        from inktune.imaging.crop import crop, fit_within

        assert self._place.scan
        return to_image(fit_within(crop(self._place.scan.pixels, points, angle), 1600, 2 * _CROP_HEIGHT))

    def cell_text(self, row: int, column: int) -> str:
        box = self._place.boxes[row]
        return f"{box.text}, {state_of(box)[1]}"

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        box, number, theme = self._place.boxes[row], self._place.number_of(row), colours()
        if self._place.scan:
            side = Qt.AlignmentFlag.AlignRight if is_right_to_left(box.text) else Qt.AlignmentFlag.AlignLeft
            picture = QRect(area.left() + _GUTTER, area.top() + 4, area.width() - _GUTTER - 6, _CROP_HEIGHT)
            draw_fitted(painter, self._picture(box.points, box.angle), picture, side)
        pieces = [(each, index in box.doubts) for index, each in enumerate(box.text[:300].replace("\n", "⏎"))]
        draw_marked(painter, self.text_area(row), self.text_font(), pieces, mark_format(theme.doubt, theme.doubt_fill))
        gutter = QRect(area.left() + 3, area.top() + 8, _GUTTER - 5, area.height() - 14)
        painter.setPen(QColor(theme.quiet))
        painter.drawText(gutter, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop, str(number))
        flag = "⚠" if objection_to(box, self._place.session.codes) else ""
        painter.setPen(QColor(theme.bad if flag else theme.good if box.confirmed else theme.doubt))
        painter.drawText(gutter, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, flag + state_of(box)[0])
        if box.kind is not Kind.TEXT:
            left = area.right() - painter.fontMetrics().horizontalAdvance(kind := translated(box.kind)) - 12
            draw_badge(painter, QPointF(left, area.top() + 4), box.kind, kind)
