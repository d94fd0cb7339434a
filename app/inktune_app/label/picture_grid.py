"""All of a project's pictures, to be labelled many at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from inktune.project import labelling
from inktune.project.classes import KEYS
from inktune.project.edits import Edit
from inktune.project.pictures import Picture, PictureFilter, boxes_of, find_pictures, label_pictures
from inktune.project.records import NEW, Kind
from inktune.translation import tr
from inktune.wording import count
from inktune_app.label.class_choice import ClassButtons, Classes, ClassField
from inktune_app.label.classes_dialog import ClassesDialog
from inktune_app.label.picture_tiles import PictureTiles
from inktune_app.label.suggesting import Suggesting
from inktune_app.shell.widgets import STRETCH, busy_cursor, button, column, label, named, row, show_dialog


def _relabels(edit: Edit) -> bool:
    """Whether it leaves the project with the same pictures."""
    return not edit.pages and all(a and b and (a.kind, a.deleted) == (b.kind, b.deleted) for a, b in edit.boxes)


class PictureGrid(QWidget):
    left = Signal(object)  # the Picture to show on its page, or None

    def __init__(self, classes: Classes, suggesting: Suggesting) -> None:
        super().__init__()
        self._classes, self._session, self._project = classes, classes.session, classes.session.project
        self._filters: list[PictureFilter | str] = []
        self._listed: PictureFilter | str | None = None
        self.filter = named(QComboBox(minimumContentsLength=22), tr("Which pictures"))
        self.filter.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.whole_pages = QCheckBox(tr("Pages without a picture box, whole"))
        self.whole_pages.setChecked(not self._session.tally.boxes(Kind.PICTURE))
        self.tiles, self.field = PictureTiles(self._project), ClassField(classes)
        self.buttons, self.summary = ClassButtons(classes, len(KEYS)), label(role="quiet")
        top = row(
            button(tr("◂ Back to the page"), partial(self.left.emit, None)),
            self.filter,
            self.whole_pages,
            STRETCH,
            button(tr("Classes…"), lambda: show_dialog(ClassesDialog(self, classes))),
            button(tr("Suggest classes"), lambda: suggesting.start(Kind.PICTURE, self.whole_pages.isChecked())),
        )
        bottom = row(self.field, button(tr("Confirm ⏎"), self._enter, "primary"), self.summary)
        bottom.setStretch(0, 1)
        bottom.setStretch(2, 1)
        self.setLayout(column(top, self.tiles, self.buttons, bottom, margin=8))
        self._connect()
        suggesting.suggested.connect(self._show_suggestions)
        self._list_filters()

    def _connect(self) -> None:
        self.filter.activated.connect(self.start_over)
        self.whole_pages.clicked.connect(self.start_over)
        self.buttons.picked.connect(self._give_class)
        self.field.picked.connect(self._give_class)
        self.field.entered.connect(self._enter)
        self.field.escaped.connect(self._leave_field)
        self.tiles.doubleClicked.connect(self._open)
        self.tiles.selectionModel().selectionChanged.connect(self._sum_up)
        self._classes.changed.connect(self._list_filters)
        self._session.changed.connect(self._follow)
        self._session.stepped.connect(self._show_step)

    def fill(self) -> None:
        if self.isVisible():
            self._listed = self._filters[self.filter.currentIndex()]
            self.tiles.show_pictures(find_pictures(self._project, self._listed, self.whole_pages.isChecked()))
            self._sum_up()

    def enter(self) -> None:
        self.fill()
        self.tiles.setFocus() if self.tiles.chosen_rows() else self._go_to(0)

    def start_over(self) -> None:
        self.fill()
        self._go_to(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key is Qt.Key.Key_Escape:
            self.left.emit(None)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.modifiers() & Qt.KeyboardModifier.AltModifier:
                self._open()
            elif self.tiles.hasFocus() and not event.isAutoRepeat():
                self._enter()
        elif self.tiles.hasFocus() and event.text().isprintable() and event.text().strip():
            if not self.buttons.take(event):
                self.field.setFocus()
                self.field.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _list_filters(self) -> None:
        chosen = self._filters[self.filter.currentIndex()] if self._filters else None
        self._filters = [*PictureFilter, *self._classes.names]
        self.filter.clear()
        self.filter.addItems(
            [tr("Class: {item}", item=each) if isinstance(each, str) else each.value[0] for each in self._filters]
        )
        self.filter.setCurrentIndex(self._filters.index(chosen) if chosen in self._filters else 0)

    def _show_suggestions(self, kind: Kind) -> None:
        if kind is Kind.PICTURE and find_pictures(self._project, PictureFilter.SUGGESTED):
            self.filter.setCurrentIndex(self._filters.index(PictureFilter.SUGGESTED))
            if self.isVisible():
                self.start_over()

    def _follow(self, edit: Edit | None) -> None:
        if edit and self._filters[self.filter.currentIndex()] is self._listed is PictureFilter.ALL and _relabels(edit):
            self.tiles.show_pictures(self.tiles.pictures)
        else:
            self.fill()

    def _show_step(self, edit: Edit) -> None:
        """Undo and redo select what they changed."""
        touched = {(box.page_id, i) for pair in edit.boxes for box in pair if box for i in (box.id, NEW)}
        if self.isVisible() and (rows := [i for i, each in enumerate(self.tiles.pictures) if each in touched]):
            self.tiles.choose(rows)
            self.tiles.scrollTo(self.tiles.currentIndex())

    def _sum_up(self) -> None:
        pictures, chosen = count(len(self.tiles.pictures), "picture"), len(self.tiles.chosen_rows())
        self.summary.setText(
            tr("{chosen:,} of {pictures} selected", chosen=chosen, pictures=pictures)
            if self.tiles.pictures
            else tr("No pictures here.")
        )

    def _open(self) -> None:
        self.left.emit(next(iter(self.tiles.chosen()), None))

    def _leave_field(self) -> None:
        self.field.clear()
        self.tiles.setFocus()

    def _enter(self) -> None:
        """Give the class that is typed, or else accept what is suggested."""
        if self.field.text().strip():
            self._give_class(self.field.text())
        elif any(box.text.strip() for box in boxes_of(self._project, self.tiles.chosen())):
            self._change(lambda pictures, seen: labelling.confirm(boxes_of(self._project, pictures), seen))
        else:
            self._session.say(tr("Select some pictures, then type their class or press its number."))

    def _give_class(self, name: str) -> None:
        self._change(lambda pictures, seen: label_pictures(self._project, pictures, name, seen))

    def _seen(self, pictures: list[Picture]) -> set[int]:
        """What a model has rewritten since it was on screen has not been looked at."""
        ids = [picture.box_id for picture in pictures if picture.box_id != NEW]
        return {shown[0] for shown in zip(ids, self._project.labels(ids), strict=True) if shown in self.tiles.seen}

    def _change(self, make: Callable[[list[Picture], set[int]], Edit]) -> None:
        if not (rows := self.tiles.chosen_rows()):
            self._session.say(tr("Select some pictures first."))
            return
        pictures = self.tiles.chosen()
        following = self.tiles.pictures[rows[-1] + 1 : rows[-1] + 2]
        with busy_cursor():
            edit = self._session.result_of(lambda: make(pictures, self._seen(pictures)))
            if edit is None or self._session.edit(edit) is None:
                return
        self._leave_field()
        now = self.tiles.pictures
        self._go_to(now.index(following[0]) if following and following[0] in now else len(now) - 1)

    def _go_to(self, row: int) -> None:
        if self.tiles.pictures:
            self.tiles.choose([row])
            self.tiles.scrollTo(self.tiles.currentIndex())
        self.tiles.setFocus()
