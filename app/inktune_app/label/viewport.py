"""Which part of a page is on screen, and how large."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from inktune.imaging.geometry import Point
from inktune.project.records import Page

_MARGIN, _CLOSEST, _CLOSEST_FIT = 14, 32.0, 2.0


class Fit(Enum):
    LINES = auto()  # whole lines as large as can be: the width, or the page if its text runs downwards
    PAGE = auto()
    WIDTH = auto()
    FREE = auto()


class Viewport:
    def __init__(self) -> None:
        self.fit = Fit.LINES
        self._vertical = False
        self.scale = 1.0
        self.skew = 0.0  # the direction in the scan that shows level, quarter turns apart
        self._screen = QSizeF(1, 1)
        self._turning = QTransform()  # from the scan's coordinates to those of the page as it is turned
        self._turned = QSizeF(1, 1)
        self._corner = QPointF()  # where the turned page's top left is on the screen

    @property
    def transform(self) -> QTransform:
        return self._turning * QTransform(self.scale, 0, 0, self.scale, self._corner.x(), self._corner.y())

    def to_page(self, position: QPointF) -> Point:
        point = self.transform.inverted()[0].map(position)
        return point.x(), point.y()

    def to_screen(self, point: Point) -> QPointF:
        return self.transform.map(QPointF(*point))

    def visible(self) -> QRectF:
        """In the scan's coordinates."""
        return self.transform.inverted()[0].mapRect(QRectF(QPointF(), self._screen))

    def show(self, page: Page, vertical: bool, skew: float) -> None:
        """From its top, at the zoom of the page before."""
        self._vertical, self.skew = vertical, skew
        turned = QTransform().rotate(90 * page.turn - skew).mapRect(QRectF(0, 0, page.width, page.height))
        self._turning = QTransform().translate(-turned.left(), -turned.top()).rotate(90 * page.turn - skew)
        self._turned, self._corner = turned.size(), QPointF(self._corner.x(), _MARGIN)
        self.fit_to(self.fit)

    def resize(self, screen: QSizeF) -> None:
        self._screen = screen
        self.fit_to(self.fit)

    def fit_to(self, fit: Fit) -> None:
        self.fit = fit
        if fit is not Fit.FREE:
            self.scale = self._fitting(fit)
        self.pan(QPointF())

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = QPointF(self._screen.width() / 2, self._screen.height() / 2) if about is None else about
        scale = min(max(self.scale * factor, min(1, self._fitting(Fit.PAGE) / 2)), _CLOSEST)
        self._corner = about + (self._corner - about) * (scale / self.scale)
        self.scale = scale
        self.fit_to(Fit.FREE)

    def pan(self, by: QPointF) -> None:
        def held(corner: float, page: float, screen: float) -> float:
            spare = screen - page * self.scale
            return spare / 2 if spare >= 2 * _MARGIN else min(max(corner, spare - _MARGIN), _MARGIN)

        corner = self._corner + by
        self._corner = QPointF(
            held(corner.x(), self._turned.width(), self._screen.width()),
            held(corner.y(), self._turned.height(), self._screen.height()),
        )

    def reveal(self, area: QRectF) -> None:
        """Centre an area of the scan, along each axis on which it is cut off."""
        shown, screen = self.transform.mapRect(area), self._screen
        across = 0 if shown.left() >= 0 and shown.right() <= screen.width() else screen.width() / 2 - shown.center().x()
        down = 0 if shown.top() >= 0 and shown.bottom() <= screen.height() else screen.height() / 2 - shown.center().y()
        self.pan(QPointF(across, down))

    def zoom_to(self, area: QRectF) -> None:
        shown = self.transform.mapRect(area)
        self.zoom(min(self._screen.width() / shown.width(), self._screen.height() / shown.height()) * 0.8)
        self.pan(QRectF(QPointF(), self._screen).center() - self.transform.mapRect(area).center())

    def _fitting(self, fit: Fit) -> float:
        across = max(self._screen.width() - 2 * _MARGIN, 1) / self._turned.width()
        down = max(self._screen.height() - 2 * _MARGIN, 1) / self._turned.height()
        whole = fit is Fit.PAGE or (fit is Fit.LINES and self._vertical)
        return min(across, down if whole else across, _CLOSEST_FIT)
