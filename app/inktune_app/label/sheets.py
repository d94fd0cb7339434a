"""What fills the Label workspace: the page at its desk, or the grid of pictures."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from inktune.project.records import NEW, Kind
from inktune_app.label.class_choice import Classes
from inktune_app.label.place import Place
from inktune_app.label.suggesting import Suggesting

if TYPE_CHECKING:
    from inktune.project.pictures import Picture
    from inktune_app.label.picture_grid import PictureGrid


class Sheets(QStackedWidget):
    desk_shown = Signal()

    def __init__(self, place: Place, classes: Classes, suggesting: Suggesting) -> None:
        super().__init__()
        self._place, self._classes, self._suggesting = place, classes, suggesting
        self.desk = QWidget()  # it holds the page's commands, which must not act from the grid
        self.grid: PictureGrid | None = None
        self.addWidget(self.desk)
        place.session.kinds_changed.connect(self._follow_kinds)

    def show_grid(self) -> None:
        from inktune_app.label.picture_grid import PictureGrid

        if self._place.session.settle():
            if self.grid is None:
                self.grid = PictureGrid(self._classes, self._suggesting)
                self.grid.left.connect(self.show_desk)
                self.addWidget(self.grid)
            self.setCurrentWidget(self.grid)
            self.grid.enter()

    def show_desk(self, at: "Picture | None" = None) -> None:
        self.setCurrentWidget(self.desk)
        if at:
            self._place.show_page(at.page_id, None if at.box_id == NEW else at.box_id)
        self.desk_shown.emit()

    def show_again(self) -> None:
        self.show_grid() if self.currentWidget() is self.grid else self.show_desk()

    def shut_down(self) -> None:
        if self.grid:
            self.grid.tiles.thumbnails.close()

    def _follow_kinds(self) -> None:
        if self.currentWidget() is self.grid and Kind.PICTURE not in self._place.session.kinds:
            self.show_desk()
