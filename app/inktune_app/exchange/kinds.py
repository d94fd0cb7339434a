"""Saying what kind of box an import or an export is of. A project that holds only text is never asked."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QWidget

from inktune.project.records import Kind
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import STRETCH, button, label, named

_TITLES = {Kind.TEXT: "Text", Kind.FORMULA: "Formulas", Kind.PICTURE: "Pictures", Kind.INK: "Pen paths"}
_TAKES = {
    Kind.TEXT: "Scans, with or without label files.",
    Kind.FORMULA: "Images with a list of their LaTeX, or InkML files.",
    Kind.PICTURE: "A folder for each class, or images with a list of their classes.",
    Kind.INK: "Single characters by writer: CASIA POT, InkML or JSON files. Scans hold no pen paths.",
}


class KindChoice(QComboBox):
    def __init__(self, kinds: Sequence[Kind]) -> None:
        super().__init__()
        self._kinds = list(kinds)
        self.addItems([_TITLES[kind] for kind in kinds])
        named(self, "Kind of box")

    @property
    def kind(self) -> Kind:
        return self._kinds[self.currentIndex()]


class KindDialog(Dialog):
    def __init__(self, window: QWidget, kinds: Sequence[Kind]) -> None:
        super().__init__(window, "Import")
        self.choice = KindChoice(kinds)
        takes = label(_TAKES[self.choice.kind], "quiet", wrap=True)
        self.choice.currentIndexChanged.connect(lambda: takes.setText(_TAKES[self.choice.kind]))
        go = button("Import", self.accept, "primary")
        go.setDefault(True)
        question = label("What do the labels in these files describe?")
        self.lay_out(question, self.choice, takes, STRETCH, self.closing_row(go), size=(460, 160))
