"""Drawing a scan and its boxes. Each state has a line style as well as a colour."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPolygonF

from inktune.imaging import geometry
from inktune.imaging.geometry import Point
from inktune.project.records import Box, Kind, Page, as_line
from inktune.translation import translated
from inktune.writing import is_right_to_left
from inktune_app.label.scans import Scan
from inktune_app.label.viewport import Viewport

# Paper is light in either theme.
CONFIRMED, SUGGESTED, SELECTED = QColor("#0f8a48"), QColor("#dd6b00"), QColor("#1b5ef0")
KIND_COLOURS = {Kind.FORMULA: QColor("#8440c9"), Kind.PICTURE: QColor("#0b7a8f"), Kind.INK: QColor("#8a5a00")}
_WIDEST_BADGE = 160
_SMALLEST_ARROW, _LARGEST_ARROW = 1.5, 5.0  # half its height, in screen pixels
_CROWD = 400  # more boxes than this in view are drawn with hairlines, which is several times quicker


def polygon(points: Sequence[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def pen(colour: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    made = QPen(colour, width, style, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.MiterJoin)
    made.setCosmetic(True)
    return made


def draw_scan(painter: QPainter, view: Viewport, page: Page, scan: Scan) -> None:
    """Only the visible part, of the smallest level that is still sharp."""
    density = view.scale * painter.device().devicePixelRatioF()
    pixels = scan.levels[min(max(0, int(-math.log2(density))), len(scan.levels) - 1)]
    height, width = pixels.shape[:2]
    across, down = page.width / width, page.height / height
    shown = view.visible()
    left, top = max(0, int(shown.left() / across) - 1), max(0, int(shown.top() / down) - 1)
    right, bottom = min(width, int(shown.right() / across) + 2), min(height, int(shown.bottom() / down) + 2)
    part = pixels[top:bottom, left:right].tobytes()
    if part:
        kind = QImage.Format.Format_Grayscale8 if pixels.ndim == 2 else QImage.Format.Format_BGR888
        image = QImage(part, right - left, bottom - top, len(part) // (bottom - top), kind)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(left * across, top * down, image.width() * across, image.height() * down), image)


def look_of(box: Box) -> tuple[object, ...]:
    """All that `draw_boxes` shows of it."""
    badge = None if box.kind is Kind.TEXT else _badge_of(box)
    return box.points, box.angle, box.confirmed, box.unreadable, box.text[:1] > "\u058f", box.kind, badge


def draw_badge(painter: QPainter, corner: QPointF, kind: Kind, text: str) -> None:
    """`corner` is its top left."""
    metrics = painter.fontMetrics()
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST_BADGE)
    area = QRectF(corner.x(), corner.y(), metrics.horizontalAdvance(text) + 8, metrics.height())
    painter.fillRect(area, KIND_COLOURS[kind])
    painter.setPen(Qt.GlobalColor.white)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)


def _badge_of(box: Box) -> str:
    return (as_line(box.text[:100]) if box.kind in (Kind.PICTURE, Kind.INK) else "") or translated(box.kind)


def _draw_kinds(painter: QPainter, view: Viewport, boxes: Sequence[Box]) -> None:
    """A badge above the box, with a picture's class or else the kind."""
    painter.resetTransform()
    for box in boxes:
        outline = view.transform.map(polygon(box.points))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_tint(box, KIND_COLOURS[box.kind]))
        painter.drawPolygon(outline)
        corner = outline.boundingRect().topLeft()
        if corner.y() >= 0 and box.kind is not Kind.INK:  # pen paths stand too close for that
            corner.setY(max(0, corner.y() - painter.fontMetrics().height()))
        draw_badge(painter, corner, box.kind, _badge_of(box))


def draw_boxes(painter: QPainter, view: Viewport, boxes: Sequence[Box]) -> None:
    shown = view.visible()
    x1, y1, x2, y2 = shown.left(), shown.top(), shown.right(), shown.bottom()
    extents = ((box, geometry.bounds(box.points)) for box in boxes)
    in_view = [(box, min(r - x, b - y)) for box, (x, y, r, b) in extents if x < x2 and r > x1 and y < y2 and b > y1]
    crowded = len(in_view) > _CROWD
    width = 1 / painter.device().devicePixelRatioF() if crowded else 1.3
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not crowded)
    for confirmed, colour, style in (
        (True, CONFIRMED, Qt.PenStyle.SolidLine),
        (False, SUGGESTED, Qt.PenStyle.DashLine),
    ):
        alike = [(box, side) for box, side in in_view if box.confirmed == confirmed]
        painter.setPen(pen(colour, width, style))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for box, _ in alike:
            painter.drawPolygon(polygon(box.points))
            if box.unreadable:
                a, b, c, d = geometry.reading_corners(box.points, box.angle)
                painter.drawLines([QPointF(*corner) for corner in (a, c, b, d)])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for box, side in alike:
            if (size := min(side * view.scale / 3, _LARGEST_ARROW)) >= _SMALLEST_ARROW:
                painter.drawPolygon(_arrow(box, size / view.scale))
    _draw_kinds(painter, view, [box for box, _ in in_view if box.kind is not Kind.TEXT])


def draw_selected(painter: QPainter, view: Viewport, boxes: Sequence[Box]) -> None:
    for box in boxes:
        painter.setPen(pen(SELECTED, 2, Qt.PenStyle.SolidLine if box.confirmed else Qt.PenStyle.DashLine))
        painter.setBrush(_tint(box, SELECTED))
        painter.drawPolygon(polygon(box.points))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(SELECTED)
        painter.drawPolygon(_arrow(box, 6 / view.scale, gap=5 / view.scale))


def _tint(box: Box, colour: QColor) -> QBrush:
    """None over a picture, whose colours may be what tells its class."""
    tint = QColor(colour)
    tint.setAlpha(30)
    return QBrush() if box.kind is Kind.PICTURE else QBrush(tint)


def _arrow(box: Box, size: float, gap: float = 0) -> QPolygonF:
    """Just outside the end at which reading starts, pointing in."""
    angle = math.radians(box.angle + 180 * is_right_to_left(box.text))
    dx, dy = math.cos(angle), math.sin(angle)
    if len(box.points) == 4:
        (ax, ay), (bx, by) = sorted(box.points, key=lambda point: point[0] * dx + point[1] * dy)[:2]
    else:
        (ax, ay), _, _, (bx, by) = geometry.enclosing(box.points, math.degrees(angle))
    x, y = (ax + bx) / 2 - gap * dx, (ay + by) / 2 - gap * dy
    dx, dy = dx * size, dy * size
    return polygon(((x, y), (x - 1.5 * dx - dy, y - 1.5 * dy + dx), (x - 1.5 * dx + dy, y - 1.5 * dy - dx)))
