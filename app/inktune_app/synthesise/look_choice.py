"""Where the look of generated lines comes from: fonts, or an SDT model and a hand."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from inktune.generating.fonts import project_fonts
from inktune.generating.recipe import ABOUT_FONTS, ABOUT_SDT
from inktune.models.catalog import Role
from inktune.translation import tr
from inktune_app.models.choice import ModelChoice
from inktune_app.shell.questions import ask_file, ask_files
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button, column, frame, label, named, row
from inktune_app.synthesise.hand import HandStrip


class LookChoice(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.source = named(QComboBox(), tr("Source of the look"))
        self.source.addItems(
            [tr("Fonts, which need no training"), tr("A writer's hand, by an SDT model trained on pen paths")]
        )
        self._fonts = [Path(each) for each in project_fonts(session.project)]
        self.font_names = named(QLineEdit(readOnly=True, placeholderText=tr("Inktune's own")), tr("Fonts"))
        self._reset = button(tr("Use Inktune's"), lambda: self._take_fonts([]))
        fonts = row(self.font_names, button(tr("Font files…"), self._ask_for_fonts), self._reset)
        self._of_fonts = frame(column(fonts, label(ABOUT_FONTS, "quiet", True)))
        self.model, self.hand = ModelChoice(session.project, Role.WRITER), HandStrip(session)
        model = row(self.model, button(tr("Another project's…"), self._ask_for_model))
        model.setStretch(0, 1)
        self._of_hand = frame(column(label(ABOUT_SDT, "quiet", True), model, self.hand))
        self.setLayout(column(self.source, self._of_fonts, self._of_hand))
        self._take_fonts(self._fonts)
        for signal in (self.source.currentIndexChanged, self.model.currentIndexChanged, self.hand.changed):
            signal.connect(self._follow)

    @property
    def by_hand(self) -> bool:
        return self.source.currentIndex() == 1

    def fields(self) -> dict[str, Any]:
        """Of a recipe."""
        return {"model": self.model.name} if self.by_hand else {"fonts": tuple(self._fonts)}

    def lack(self) -> str:
        if self.by_hand and not self.model.name:
            return tr("Choose a trained SDT model, or use fonts.")
        return tr("Box or draw some characters of the hand.") * (self.by_hand and not self.hand.files)

    def _ask_for_fonts(self) -> None:
        if files := ask_files(self, tr("Choose fonts like those of your scans"), tr("Fonts (*.ttf *.otf *.ttc)")):
            self._take_fonts(files)

    def _take_fonts(self, files: list[Path]) -> None:
        self._fonts = files
        self.font_names.setText(", ".join(file.stem for file in files))
        self.font_names.setCursorPosition(0)
        self._reset.setEnabled(bool(files))
        self._follow()

    def _ask_for_model(self) -> None:
        if file := ask_file(self, tr("Choose a trained SDT model"), tr("Models (*.onnx)")):
            self.model.refresh(str(file))

    def _follow(self) -> None:
        self._of_fonts.setVisible(not self.by_hand)
        self._of_hand.setVisible(self.by_hand)
        self.changed.emit()
