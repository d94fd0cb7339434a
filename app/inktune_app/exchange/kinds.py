"""Saying what kind of box an import or an export is of. A project that holds only text is never asked."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QWidget

from inktune.project.records import Kind
from inktune.translation import tr
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import STRETCH, button, label, named

_TITLES = {Kind.TEXT: tr("Text"), Kind.FORMULA: tr("Formulas"), Kind.PICTURE: tr("Pictures"), Kind.INK: tr("Pen paths")}
_TAKES = {
    Kind.TEXT: tr("Scans, with or without label files."),
    Kind.FORMULA: tr("Images with a list of their LaTeX, or InkML files."),
    Kind.PICTURE: tr("A folder for each class, or images with a list of their classes."),
    Kind.INK: tr("Single characters by writer: CASIA POT, InkML or JSON files. Scans hold no pen paths."),
}


class KindChoice(QComboBox):
    def __init__(self, kinds: Sequence[Kind]) -> None:
        super().__init__()
        self._kinds = list(kinds)
        self.addItems([_TITLES[kind] for kind in kinds])
        named(self, tr("Kind of box"))

    @property
    def kind(self) -> Kind:
        return self._kinds[self.currentIndex()]


class KindDialog(Dialog):
    def __init__(self, window: QWidget, kinds: Sequence[Kind]) -> None:
        super().__init__(window, tr("Import"))
        self.choice = KindChoice(kinds)
        takes = label(_TAKES[self.choice.kind], "quiet", wrap=True)
        self.choice.currentIndexChanged.connect(lambda: takes.setText(_TAKES[self.choice.kind]))
        go = button(tr("Import"), self.accept, "primary")
        question = label(tr("What do the labels in these files describe?"))
        self.lay_out(question, self.choice, takes, STRETCH, self.closing_row(go), size=(460, 160))
