"""Cutting single characters out of a scan. No box is left on the page."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QSpinBox, QWidget

from inktune.errors import InktuneError
from inktune.imaging.decode import Pixels
from inktune.project.scans import page_pixels
from inktune.project.search import PageFilter, find_pages
from inktune.project.store import Project
from inktune.translation import tr
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.painting import to_image
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import STRETCH, busy_cursor, button, label, named, row

_HOW = tr("Drag a box round one character at a time. Choose those that stand apart.")
_ZOOM_STEP = 1.4


class ScanView(QGraphicsView):
    boxed = Signal(QRectF)  # in the scan's pixels

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.setDragMode(QGraphicsView.DragMode.RubberBandDrag)
        self._dragged = QRectF()
        self.rubberBandChanged.connect(self._follow)

    def _follow(self, band: QRect) -> None:
        if not band.isNull():
            self._dragged = self.mapToScene(band).boundingRect()
        elif not self._dragged.isNull():
            dragged, self._dragged = self._dragged, QRectF()
            self.boxed.emit(dragged.intersected(self.sceneRect()))


class BoxingDialog(Dialog):
    def __init__(self, window: QWidget, project: Project, keep: Callable[[Pixels], str]) -> None:
        super().__init__(window, tr("Box characters of the hand"))
        self._project, self._keep, self._page_ids = project, keep, find_pages(project, PageFilter.TRAIN)
        self._pixels: Pixels | None = None
        self.view, self.status = named(ScanView(), tr("Scan")), label(wrap=True)
        self.page = named(
            QSpinBox(prefix=tr("Train page "), minimum=1, maximum=max(1, len(self._page_ids))), tr("Train page")
        )
        self.page.setKeyboardTracking(False)
        zooms = (
            button(tr("Zoom in"), lambda: self._zoom(_ZOOM_STEP)),
            button(tr("Zoom out"), lambda: self._zoom(1 / _ZOOM_STEP)),
        )
        ending = row(self.page, *zooms, STRETCH, button(tr("Done"), self.accept, "primary"))
        self.lay_out(self.view, self.status, ending, size=(1000, 600))
        self.page.valueChanged.connect(self._show_page)
        self.view.boxed.connect(self._cut)
        self._show_page()

    def _zoom(self, factor: float) -> None:
        self.view.setTransform(QTransform.fromScale(factor, factor), combine=True)

    def _show_page(self) -> None:
        self._pixels = None
        self.view.scene().clear()
        if not (page := self._project.page(self._page_ids[self.page.value() - 1]) if self._page_ids else None):
            self.status.setText(tr("⚠ There is no such train page. Add scans, or draw the characters."))
            return
        try:
            with busy_cursor():
                self._pixels = np.rot90(page_pixels(self._project, page), -page.turn)
                picture = self.view.scene().addPixmap(QPixmap.fromImage(to_image(self._pixels)))
        except InktuneError as error:
            self.status.setText(f"⚠ {error}")
        else:
            picture.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            self.view.setSceneRect(picture.boundingRect())
            self.status.setText(tr("{page}. {hint}", page=page.name, hint=_HOW))

    def _cut(self, area: QRectF) -> None:
        if self._pixels is not None and not (box := area.toAlignedRect()).isEmpty():
            cut = self._pixels[box.top() : box.bottom() + 1, box.left() : box.right() + 1]
            self.status.setText(self._keep(np.ascontiguousarray(cut)))
            self.view.scene().addRect(area, QPen(QColor(colours().accent), 0))
