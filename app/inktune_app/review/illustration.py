"""The selected sample, large, with a model's answer drawn on it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QScrollArea, QWidget

from inktune.evaluation.results import Evaluation
from inktune.translation import tr
from inktune_app.review.crops import LARGE, Crops, Wanted
from inktune_app.shell.widgets import column, label


class Illustration(QWidget):
    def __init__(self, crops: Crops) -> None:
        super().__init__(minimumWidth=300, visible=False)
        self._crops = crops
        self._wanted: Wanted | None = None
        self._whole = False  # else it fills the width, and scrolls
        self._caption, self.picture, self._area = label(wrap=True), label(wrap=True), QScrollArea(widgetResizable=True)
        self._area.setAccessibleName(tr("The selected sample"))
        self.picture.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._area.setWidget(self.picture)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._area.viewport().installEventFilter(self)
        self.setLayout(column(self._caption, self._area))
        self.setContentsMargins(6, 0, 0, 0)
        crops.ready.connect(lambda key: self._fill() if key == self._wanted else None)

    def show_answer(self, evaluation: Evaluation, index: int | None, model: int) -> None:
        columns, self._wanted = evaluation.task.columns, None
        if columns.illustrate and index is not None:
            self._wanted = Wanted((row := evaluation[index]).sample, (columns, row.predictions[model]), LARGE)
        self._whole = columns.is_small
        self._caption.setText(tr("{names}: {legend}", names=evaluation.heading.names[model], legend=columns.legend))
        self.setVisible(columns.illustrate is not None)
        self._fill()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._fill()
        return False

    def _fill(self) -> None:
        found = self._crops.get(self._wanted) if self._wanted else None
        if isinstance(found, QImage):
            room = self._area.viewport().size()
            width = min(room.width(), room.height() * found.width() // found.height()) if self._whole else room.width()
            fitted = found.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            self.picture.setPixmap(QPixmap.fromImage(fitted))
        else:
            self.picture.setText(f"⚠ {found}" if found else " ")
