"""The selected box: its crop, right above its label."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from inktune.project.kinds import objection_to
from inktune.project.records import Box, Kind, only
from inktune.translation import tr, translated
from inktune.writing import is_right_to_left
from inktune_app.label.box_words import noun_for, state_of
from inktune_app.label.class_choice import ClassButtons, Classes
from inktune_app.label.formula_view import FormulaView
from inktune_app.label.palette import Palette
from inktune_app.label.picture_field import PictureField
from inktune_app.label.place import Place
from inktune_app.label.text_field import TextField
from inktune_app.shell.elided import ElidedLabel
from inktune_app.shell.painting import draw_fitted, to_image
from inktune_app.shell.widgets import STRETCH, button, by_tab, column, row

if TYPE_CHECKING:
    from inktune.imaging.decode import Pixels

_LINE_HEIGHT, _PICTURE_HEIGHT = 56, 88


class CropView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.align = Qt.AlignmentFlag.AlignLeft

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.image.isNull():
            with QPainter(self) as painter:
                draw_fitted(painter, self.image, self.rect().adjusted(4, 0, -4, 0), self.align)


class Editor(QWidget):
    confirmed = Signal()

    def __init__(self, place: Place, classes: Classes) -> None:
        super().__init__()
        self._place = place
        self._cropped: object = None
        self.crop = CropView()
        self.formula, self.class_buttons = FormulaView(), ClassButtons(classes, columns=3)
        self.field, self.class_field = TextField(place), PictureField(place, classes)
        self.state = ElidedLabel()
        self.palette_row = Palette(place, self.field)
        self.confirm = by_tab(button(tr("Confirm ⏎"), self.confirmed.emit, "primary"))
        above = row(self.crop, self.formula, self.class_buttons)
        for index, share in enumerate((1, 1, 2)):
            above.setStretch(index, share)
        typing = row(self.field, self.class_field, self.confirm)
        layout = column(above, typing, row(self.state, STRETCH, self.palette_row), margin=8)
        layout.setSpacing(4)
        self.setLayout(layout)
        for signal in (place.page_changed, place.contents_changed, place.selection_changed, place.scan_changed):
            signal.connect(self._show)
        place.session.changed.connect(self._show_state)
        place.session.kinds_changed.connect(self._show)
        keeps_room = self.palette_row.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.palette_row.setSizePolicy(keeps_room)
        self._show()

    @property
    def shown_field(self) -> QWidget:
        return self.class_field if self.field.isHidden() else self.field

    def settle(self) -> bool:
        return self.field.settle() and self.class_field.settle()

    def _fit_to(self, kind: Kind) -> None:
        """The height is the same for all of a project's kinds, so that the page stays still."""
        self.crop.setFixedHeight(_PICTURE_HEIGHT if len(self._place.session.kinds) > 1 else _LINE_HEIGHT)
        self.formula.setVisible(kind is Kind.FORMULA)
        self.class_buttons.setVisible(kind is Kind.PICTURE)
        self.palette_row.setVisible(kind is not Kind.PICTURE)
        fields: tuple[QWidget, QWidget] = self.class_field, self.field
        wanted, other = fields if kind is Kind.PICTURE else fields[::-1]
        if kind is Kind.PICTURE:
            self.class_field.setFixedHeight(self.field.one_line_height)
        wanted.show()
        if other.hasFocus():
            wanted.setFocus()
        other.hide()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self.field.mark_doubts()

    def _show(self) -> None:
        place, box = self._place, self._place.box
        kind = box.kind if box else Kind.TEXT
        self.field.show_box(None if kind is Kind.PICTURE else box)
        self.class_field.show_box(box if kind is Kind.PICTURE else None)
        self._fit_to(kind)
        if box and kind is Kind.FORMULA:
            self.formula.show_formula(box.id, box.text)
        self.field.setReadOnly(box is None or place.session.project.read_only)
        self.confirm.setEnabled(box is not None)
        self._show_state()
        if (wanted := (box.points, box.angle, id(place.scan)) if box and place.scan else None) != self._cropped:
            self._cropped = wanted
            self.crop.image = to_image(crop_of(place.scan.pixels, box)) if box and place.scan else QImage()
        if box and place.scan and len(place.selected) == 1:
            place.seen.add(box.id)
        backwards = box and is_right_to_left(box.text)
        self.crop.align = Qt.AlignmentFlag.AlignRight if backwards else Qt.AlignmentFlag.AlignLeft
        self.crop.update()

    def _show_state(self) -> None:
        self.state.setText(self._describe(self._place.box))

    def _describe(self, box: Box | None) -> str:
        place = self._place
        if box is None:
            if place.boxes:
                return tr("Click a box, or press Enter.")
            return tr("Read the pages with a model, or press W and drag round a line.") if place.page else ""
        if len(place.selected) > 1:
            return tr("{number:,} boxes are selected.", number=len(place.selected))
        which = f"{translated(noun_for(box.kind)).capitalize()} {place.number_of(place.row):,}"
        parts = [tr("{which} of {number:,}", which=which, number=len(only(box.kind, place.boxes))), state_of(box)[1]]
        if box.doubts and not box.confirmed:
            parts.append(tr("doubts are underlined"))
        if objection := objection_to(box, place.session.codes):
            parts.append(f"⚠ {objection}")
        return "  ·  ".join([*parts, tr("tag: {tag}", tag=box.tag)] if box.tag else parts)


def crop_of(pixels: "Pixels", box: Box) -> "Pixels":
    from inktune.imaging.crop import crop  # by now a scan has loaded, and this with it

    return crop(pixels, box.points, box.angle)
