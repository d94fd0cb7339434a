"""What pressing, dragging and releasing on a page do."""

import math
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum

from PySide6.QtCore import QObject, QPointF, Qt, Signal

from inktune.imaging import geometry
from inktune.imaging.geometry import Outline, Point
from inktune.project import drawing, shaping
from inktune.project.edits import Edit
from inktune.project.records import Box, InvalidBox
from inktune.translation import tr
from inktune_app.label.handles import Drag, Handle, handles_of
from inktune_app.label.page_painting import polygon
from inktune_app.label.place import Place
from inktune_app.label.viewport import Viewport

_REACH, _LEAST_DRAG = 7, 4  # screen pixels


class Tool(Enum):
    """Each value is the number of points that it takes."""

    SELECT = 0
    RECTANGLE = 2
    SLANTED = 3
    FOUR_POINTS = 4


HOW_TO_USE = {
    Tool.SELECT: tr("click a box to select it, and drag to move it"),
    Tool.RECTANGLE: tr("drag from corner to corner"),
    Tool.SLANTED: tr("drag along the top or bottom of a line, then click its other side"),
    Tool.FOUR_POINTS: tr("click the four corners"),
}


def _contains(box: Box, point: Point) -> bool:
    return polygon(box.points).containsPoint(QPointF(*point), Qt.FillRule.WindingFill)


class Pointer(QObject):
    drawn = Signal(object)  # an Outline
    reshaped = Signal(object)  # an Edit, not yet stored

    def __init__(self, parent: QObject, place: Place, view: Viewport) -> None:
        super().__init__(parent)
        self._place, self._view = place, view
        self.tool = Tool.SELECT
        self.position = QPointF()  # on the screen
        self.reset()

    def reset(self) -> None:
        self.preview = Edit("")  # what letting go would do
        self._clicks: list[Point] = []
        self._pressed_at: QPointF | None = None
        self._drag: Drag | None = None
        self._panning = self._banding = self._moved = False

    @property
    def busy(self) -> bool:
        return bool(self._clicks) or self._pressed_at is not None

    def sketch(self) -> Outline:
        """The outline that is being drawn, or the band that selects."""
        if not self._clicks:
            return ()
        points = (*self._clicks, self._on_page(self.position))
        return self._outline(points) if self._banding or len(points) == self.tool.value else points

    def _outline(self, clicks: Sequence[Point]) -> Outline:
        if len(clicks) == 2:
            return drawing.upright_rectangle(clicks, self._view.skew)
        return drawing.slanted_rectangle(clicks) if len(clicks) == 3 else drawing.four_corners(clicks)

    def handles(self, free_corners: bool = False) -> list[Handle]:
        boxes = [after for _, after in self.preview.boxes if after] or self._place.selected
        if len(boxes) != 1 or self.tool is not Tool.SELECT:  # the next line is often begun on the last one's corner
            return []
        return handles_of(boxes[0], self._view.scale, free_corners)

    def handle_at(self, position: QPointF, free_corners: bool = False) -> Handle | None:
        point = self._view.to_page(position)
        nearest = min(self.handles(free_corners), key=lambda each: math.dist(each.at, point), default=None)
        reach = _REACH / self._view.scale
        if (box := self._place.box) and _contains(box, point):  # leave the middle of a thin box to drag it by
            reach = min(reach, min(geometry.reading_size(box.points, box.angle)) / 4)
        return nearest if nearest and math.dist(nearest.at, point) <= reach else None

    def box_at(self, position: QPointF) -> Box | None:
        """The smallest, so that one inside another can be reached."""
        x, y = self._view.to_page(position)
        hits = []
        for box in self._place.boxes:
            left, top, right, bottom = geometry.bounds(box.points)
            if left <= x <= right and top <= y <= bottom and _contains(box, (x, y)):
                hits.append(((right - left) * (bottom - top), box))
        return min(hits, key=lambda hit: hit[0])[1] if hits else None

    def press(self, position: QPointF, pans: bool, modifiers: Qt.KeyboardModifier) -> None:
        shift = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        self.position = self._pressed_at = position
        self._moved = False
        point = self._on_page(position)
        if pans:
            self._panning = True
        elif not self._place.session.settle():
            self.reset()
        elif handle := self.handle_at(position, shift):
            self._drag = handle.drag
        elif self.tool is not Tool.SELECT:
            self._add_click(point)
        elif shift:
            self._banding, self._clicks = True, [point]
        elif (box := self.box_at(position)) is None:
            self._panning = True
        elif modifiers & Qt.KeyboardModifier.ControlModifier:
            self._place.toggle(box.id)
        elif self._place.is_whole_page(box):
            self._place.select([box.id])
            self._panning = True
        else:
            if box not in self._place.selected:
                self._place.select([box.id])
            boxes = self._place.selected
            self._drag = lambda to: shaping.move(boxes, to[0] - point[0], to[1] - point[1])

    def move(self, position: QPointF) -> None:
        step, self.position = position - self.position, position
        if self._pressed_at is not None:
            self._moved = self._moved or (position - self._pressed_at).manhattanLength() >= _LEAST_DRAG
            if self._panning:
                self._view.pan(step)
            elif self._drag and self._moved:
                with suppress(InvalidBox):  # it keeps its last good shape
                    self.preview = self._drag(self._on_page(position))

    def release(self, position: QPointF) -> None:
        if self._pressed_at is None:
            return
        self.move(position)
        self._pressed_at = None
        if self._panning:
            self._panning = False
        elif self._banding:
            band = polygon(self.sketch())
            self.reset()
            met = (box for box in self._place.boxes if band.intersects(polygon(box.points)))
            self._place.select([box.id for box in met if not self._place.is_whole_page(box)])
        elif self._drag:
            edit = self.preview
            self.reset()
            if edit:
                self.reshaped.emit(edit)
            elif box := self.box_at(position):
                self._place.select([box.id])
        elif self._clicks and self._moved:
            self._add_click(self._on_page(position))
        elif self.tool is Tool.RECTANGLE and self._clicks and (box := self.box_at(position)):
            if self._place.is_whole_page(box):
                return  # the click begins a rectangle, as on bare paper
            self.reset()
            self._place.select([box.id])

    def _add_click(self, point: Point) -> None:
        if point not in self._clicks:
            self._clicks.append(point)
        if len(self._clicks) == self.tool.value:
            outline = self._outline(self._clicks)
            self.reset()
            self.drawn.emit(outline)

    def _on_page(self, position: QPointF) -> Point:
        """On whole pixels, so that an upright box is cut without resampling."""
        assert self._place.page
        x, y = self._view.to_page(position)
        return float(min(max(round(x), 0), self._place.page.width)), float(
            min(max(round(y), 0), self._place.page.height)
        )
