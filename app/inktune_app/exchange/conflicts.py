"""Where two people changed one box: both versions side by side, to choose from."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from inktune.exchange.page_merge import Conflict, describe
from inktune.imaging import geometry
from inktune.imaging.crop import crop, fit_within
from inktune.imaging.decode import Pixels
from inktune.imaging.frame import UnreadableScan
from inktune.project.records import Box
from inktune.project.scans import page_pixels
from inktune.project.store import Project
from inktune.translation import tr
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.elided import ElidedLabel
from inktune_app.shell.painting import to_image
from inktune_app.shell.widgets import STRETCH, button, column, label, row

_CROP_SIZE = 400, 90


class _Version(QFrame):
    def __init__(self, whose: str, verb: str, choose: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.crop, self.text = label(wrap=True), label(role="heading", wrap=True)
        self.crop.setFixedSize(*_CROP_SIZE)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.choose = button(verb, choose, "primary")
        title = label(whose, "quiet")
        title.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(column(title, self.crop, self.text, self.choose, margin=12))

    def show_boxes(self, boxes: list[Box], pixels: Pixels | UnreadableScan) -> None:
        self.text.setText(describe(boxes))
        if isinstance(pixels, UnreadableScan):
            self.crop.setText(str(pixels))
        else:
            shown, angle = [box for box in boxes if not box.deleted] or boxes, boxes[0].angle
            points = [point for box in shown for point in box.points]
            cut = crop(pixels, geometry.enclosing(points, angle), angle)
            self.crop.setPixmap(QPixmap.fromImage(to_image(fit_within(cut, *_CROP_SIZE))))


class ConflictDialog(Dialog):
    """`choices` holds those made so far, also if it is closed early."""

    def __init__(self, window: QWidget, project: Project, conflicts: list[dict[str, Any]]) -> None:
        super().__init__(window, tr("You both changed this"))
        self.choices: list[tuple[int, str]] = []
        self._project, self._conflicts = project, msgspec.convert(conflicts, list[Conflict])
        self._pixels = lru_cache(maxsize=1)(self._decode)
        self.place = ElidedLabel()
        self.place.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)  # spare room is the labels'
        self.mine = _Version(tr("Yours"), tr("Keep mine"), lambda: self._choose("mine", 1))
        self.theirs = _Version(tr("Your colleague's"), tr("Take theirs"), lambda: self._choose("theirs", 1))
        self._back = button(tr("Back"), self._step_back)
        rest = row(
            self._back,
            button(tr("Keep mine for the rest"), lambda: self._choose("mine", len(conflicts))),
            button(tr("Take theirs for the rest"), lambda: self._choose("theirs", len(conflicts))),
            STRETCH,
            button(tr("Decide later"), self.reject),
        )
        self.lay_out(self.place, row(self.mine, self.theirs), rest, size=(880, 380))
        self._show_next()

    def _decode(self, page_id: int) -> Pixels | UnreadableScan:
        page = self._project.page(page_id)
        try:
            return page_pixels(self._project, page) if page else UnreadableScan(tr("The page has been removed."))
        except UnreadableScan as error:
            return error

    def _show_next(self) -> None:
        done = len(self.choices)
        conflict = self._conflicts[done]
        self.place.setText(
            tr(
                "{done:,} of {number:,}, on {page_name}",
                done=done + 1,
                number=len(self._conflicts),
                page_name=conflict.page_name,
            )
        )
        self._back.setEnabled(done > 0)
        pixels = self._pixels(conflict.mine[0].page_id)
        self.mine.show_boxes(conflict.mine, pixels)
        self.theirs.show_boxes(conflict.theirs, pixels)

    def _choose(self, side: str, how_many: int) -> None:
        self.choices += [(each.key, side) for each in self._conflicts[len(self.choices) :][:how_many]]
        if len(self.choices) == len(self._conflicts):
            self.accept()
        else:
            self._show_next()

    def _step_back(self) -> None:
        self.choices.pop()
        self._show_next()
