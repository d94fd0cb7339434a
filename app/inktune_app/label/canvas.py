"""The page with its boxes."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from inktune.imaging import geometry
from inktune.project.records import Kind, only
from inktune.reading.order import main_direction
from inktune.translation import tr
from inktune_app.label.page_painting import SELECTED, draw_boxes, draw_scan, draw_selected, look_of, pen, polygon
from inktune_app.label.place import Place
from inktune_app.label.pointer import HOW_TO_USE, Pointer, Tool
from inktune_app.label.viewport import Fit, Viewport
from inktune_app.shell.theme import colours

_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class Canvas(QWidget):
    nudged = Signal(float, float)  # in the scan's coordinates
    entered = Signal(object)  # the key event
    escaped = Signal()
    opened = Signal()  # by a double click on a box
    menu_wanted = Signal(object)  # where, on the screen

    def __init__(self, place: Place) -> None:
        super().__init__()
        self._place = place
        self.view = Viewport()
        self.pointer = Pointer(self, place, self.view)
        self.boxes_hidden = False
        self._layer, self._layer_shows = QPixmap(), tuple[object, ...]()
        self._frame: object = None
        self._right_pressed_at = QPointF()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Page"))
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)  # a right drag pans
        self.setMinimumSize(320, 200)
        place.page_changed.connect(self._follow_page)
        place.contents_changed.connect(self._follow_page)
        place.selection_changed.connect(self._reveal_selection)
        place.scan_changed.connect(self._follow_page)

    def zoom(self, factor: float) -> None:
        self.view.zoom(factor)
        self._reveal_selection()

    def fit(self, fit: Fit) -> None:
        self.view.fit_to(fit)
        self._reveal_selection()

    def zoom_to_box(self) -> None:
        if self._place.box:
            self.view.zoom_to(polygon(self._place.box.points).boundingRect())
            self.update()

    def toggle_boxes(self) -> None:
        self.boxes_hidden = not self.boxes_hidden
        self.update()

    def _follow_page(self) -> None:
        page, skew = self._place.page, self._place.scan.skew if self._place.scan else 0.0
        if page and self._frame != (frame := (page.id, page.turn, page.width, page.height, skew)):
            self._frame = frame
            self.pointer.reset()
            sample = only(Kind.TEXT, self._place.boxes[:50])
            self.view.show(page, bool(sample) and (round(main_direction(sample) / 90) + page.turn) % 2 == 1, skew)
            self._reveal_selection()
        self.update()

    def _reveal_selection(self) -> None:
        if (box := self._place.box) and not (self.pointer.busy or self._place.is_whole_page(box)):
            self.view.reveal(polygon(box.points).boundingRect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._page_layer())
            if self._place.page is None:
                painter.setPen(QColor(colours().quiet))
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, tr("Drop scans, PDFs or labelled folders here")
                )
            elif not self.boxes_hidden:
                self._paint_over_the_layer(painter)
                self._paint_hint(painter)

    @property
    def hint(self) -> str:
        """What keys and clicks do here, which is easily taken for typing."""
        if not self.hasFocus():
            return ""
        if self.pointer.tool is not Tool.SELECT:
            return tr("To draw, {how}. Esc puts the tool away.", how=HOW_TO_USE[self.pointer.tool])
        return tr("On the page, letters are commands. F2 or a double click edits the text.") * bool(self._place.box)

    def _paint_hint(self, painter: QPainter) -> None:
        if hint := self.hint:
            flags = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
            area = painter.fontMetrics().boundingRect(self.rect().adjusted(12, 0, -12, -6), flags, hint)
            painter.fillRect(area.adjusted(-8, -3, 8, 3), QColor(colours().accent))
            painter.setPen(QColor(colours().on_accent))
            painter.drawText(area, flags, hint)

    def _page_layer(self) -> QPixmap:
        """The scan and its boxes, drawn again only when they would look different."""
        place, density = self._place, self.devicePixelRatioF()
        boxes = [] if self.boxes_hidden else place.boxes
        looks = list(map(look_of, boxes))
        shows = (self._frame, place.page is None, id(place.scan), self.view.transform, self.size(), density, colours())
        if (*shows, looks) != self._layer_shows:
            self._layer_shows = (*shows, looks)
            self._layer = QPixmap(self.size() * density)
            self._layer.setDevicePixelRatio(density)
            self._layer.fill(QColor(colours().desk))
            if place.page:
                with QPainter(self._layer) as painter:
                    painter.setTransform(self.view.transform)
                    if place.scan:
                        draw_scan(painter, self.view, place.page, place.scan)
                    else:
                        painter.fillRect(QRectF(0, 0, place.page.width, place.page.height), QColor(colours().surface))
                    draw_boxes(painter, self.view, boxes)
        return self._layer

    def _paint_over_the_layer(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self.view.transform)
        moving = [after for _, after in self.pointer.preview.boxes if after]
        draw_selected(painter, self.view, moving or self._place.selected)
        painter.setPen(pen(SELECTED, 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if sketch := self.pointer.sketch():
            painter.drawPolygon(polygon(sketch))
        painter.resetTransform()
        painter.setBrush(Qt.GlobalColor.white)
        for handle in self.pointer.handles():
            at = self.view.to_screen(handle.at)
            if handle.stalk_from:
                painter.drawLine(self.view.to_screen(handle.stalk_from), at)
                painter.drawEllipse(at, 4, 4)
            else:
                painter.drawRect(QRectF(at.x() - 2.5, at.y() - 2.5, 5, 5))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.resize(self.size().toSizeF())

    def wheelEvent(self, event: QWheelEvent) -> None:
        steps = event.angleDelta().toPointF()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.view.zoom(1.25 ** (steps.y() / 120), event.position())
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.view.pan(QPointF(steps.y() or steps.x(), 0))
        else:
            self.view.pan(steps if event.pixelDelta().isNull() else event.pixelDelta().toPointF())
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() is Qt.NativeGestureType.ZoomNativeGesture:
            self.view.zoom(1 + event.value(), event.position())
            self.update()
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._place.page:
            self._right_pressed_at = event.position()
            pans = event.button() is not Qt.MouseButton.LeftButton or self.boxes_hidden
            self.pointer.press(event.position(), pans, event.modifiers())
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event.position())
        if self.pointer.busy:
            self.update()
        elif self.pointer.handle_at(event.position()):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            drawing = self.pointer.tool is not Tool.SELECT
            self.setCursor(Qt.CursorShape.CrossCursor if drawing else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointer.release(event.position())
        self.update()
        stayed = (event.position() - self._right_pressed_at).manhattanLength() < 4
        if event.button() is Qt.MouseButton.RightButton and stayed and self._place.page:
            if (box := self.pointer.box_at(event.position())) and box not in self._place.selected:
                self._place.select([box.id])
            self.menu_wanted.emit(event.globalPosition().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.pointer.busy:
            self.mousePressEvent(event)
        elif self.pointer.box_at(event.position()):
            self.opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS and self._place.page:
            pixels = 10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            [(dx, dy)] = geometry.rotate([_ARROWS[key]], self.view.skew - 90 * self._place.page.turn)
            self.nudged.emit(dx * pixels, dy * pixels)
        elif key is Qt.Key.Key_Escape and self.pointer.busy:
            self.pointer.reset()
            self.update()
        elif key is Qt.Key.Key_Escape:
            self.escaped.emit()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.pointer.busy:
            self.entered.emit(event)
        else:
            super().keyPressEvent(event)
