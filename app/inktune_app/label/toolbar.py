"""The row of tools above the page."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar

from inktune.project.records import Kind
from inktune.translation import tr, translated
from inktune_app.label.pointer import HOW_TO_USE, Tool
from inktune_app.shell.elided import ElidedLabel
from inktune_app.shell.widgets import button, by_tab, frame, label, menu_button, row, tooltip

_WIDEST_NAME = 150


class Toolbar(QToolBar):
    def __init__(self, commands: Mapping[str, Sequence[QAction]]) -> None:
        super().__init__()
        self.tools = dict(zip(Tool, commands["Draw"], strict=False))
        group = QActionGroup(self)
        for tool, choice in self.tools.items():
            choice.setCheckable(True)
            choice.setToolTip(tr("{tooltip}: {how}", tooltip=choice.toolTip(), how=HOW_TO_USE[tool]))
            self.addAction(group.addAction(choice))
        self.tools[Tool.SELECT].setChecked(True)
        self.addSeparator()
        self._of_kinds = commands["Kind"]
        self.kinds = dict(zip((Kind.TEXT, Kind.FORMULA, Kind.PICTURE), self._of_kinds, strict=False))
        group = QActionGroup(self)
        for kind, choice in self.kinds.items():
            choice.setCheckable(True)
            choice.setIconText(translated(kind).capitalize())
            self.addAction(group.addAction(choice))
        self.kinds[Kind.TEXT].setChecked(True)
        self._beside_kinds = [self.addSeparator()]
        self.menus: dict[str, QMenu] = {}
        for name in ("Proofread", "Box", "Kind", "Page", "View"):
            self.menus[name] = QMenu(self)
            self.menus[name].addActions(commands[name])
            slot = self.addWidget(menu_button(f"{translated(name)} ▾", self.menus[name]))
            if name == "Kind":
                self._beside_kinds.append(slot)
        self.page_name = ElidedLabel()  # it has whatever room is left
        self.page_name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.page_name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        (gap := frame(row(self.page_name))).setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)
        self.addActions(self._of_kinds[-2:])
        reading = commands["Page"][0]
        self.read_all = by_tab(button(reading.text(), reading.trigger, "primary"))
        self.addWidget(self.read_all)
        self.reader = label(role="quiet")
        self._reader_slot = self.addWidget(frame(row(self.reader, margin=4)))

    def show_reader(self, name: str) -> None:
        shown = self.fontMetrics().elidedText(Path(name).name, Qt.TextElideMode.ElideMiddle, _WIDEST_NAME)
        self.reader.setText(tr("with {model}", model=shown))
        about = tr("Suggests boxes, and text by {model}. Nothing that you have touched is replaced.", model=name)
        self.read_all.setToolTip(tooltip(about))

    @property
    def kind(self) -> Kind:
        """Of the boxes that are drawn."""
        return next(kind for kind, choice in self.kinds.items() if choice.isChecked())

    def show_kinds(self, in_use: Sequence[Kind]) -> None:
        """With text alone there is nothing to choose. A hidden command's keys do nothing."""
        if self.kind not in in_use:
            self.kinds[Kind.TEXT].setChecked(True)
        for each in self._of_kinds:
            each.setVisible(len(in_use) > 1 and each.data() in in_use)
        self._reader_slot.setVisible(len(in_use) < 3)  # or the tools would not fit a small screen
        for each in self._beside_kinds:
            each.setVisible(len(in_use) > 1)
