"""Where the text of generated lines comes from."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from inktune.formats.catalogue import ENCODINGS
from inktune.generating.recipe import DATES_HELP
from inktune.project.codes import LONGEST_PATTERN, PATTERN_HELP, Codes
from inktune.translation import tr
from inktune_app.shell.questions import ask_file
from inktune_app.shell.widgets import button, column, frame, label, line_edit, named, row

_SOURCES = {  # by the recipe's field
    "": (tr("The words of your train labels"), tr("Words with rare or often misread characters come up more often.")),
    "text_file": (tr("A text file"), tr("Rows with rare or often misread characters come up more often.")),
    "pattern": (tr("A pattern, as of serial numbers"), PATTERN_HELP),
    "dates": (tr("Dates"), DATES_HELP),
}


class TextChoice(QWidget):
    changed = Signal()

    def __init__(self, codes: Codes) -> None:
        super().__init__()
        self.source = named(QComboBox(), tr("Source of the text"))
        for field, (title, _) in _SOURCES.items():
            self.source.addItem(title, field)
        self.file = line_edit(tr("Text file"))
        self.encoding = named(QComboBox(), tr("Encoding of the text file"))
        self.encoding.addItem("UTF-8", None)
        for encoding, title in ENCODINGS.items():
            self.encoding.addItem(f"{title} ({encoding})", encoding)
        self.pattern = named(QLineEdit(codes.pattern or "AA-999999", maxLength=LONGEST_PATTERN), tr("Pattern"))
        self.dates = named(QLineEdit("DD.MM.YYYY", maxLength=LONGEST_PATTERN), tr("Form of the dates"))
        of_file = frame(column(row(self.file, button(tr("Choose…"), self._ask_for_file)), self.encoding))
        self._inputs: dict[str, QWidget] = {"text_file": of_file, "pattern": self.pattern, "dates": self.dates}
        self._help = label(role="quiet", wrap=True)
        self.setLayout(column(self.source, *self._inputs.values(), self._help))
        self._follow()
        for choice in (self.source, self.encoding):
            choice.currentIndexChanged.connect(self._follow)
        for edit in (self.file, self.pattern, self.dates):
            edit.textChanged.connect(self._follow)

    def fields(self) -> dict[str, Any]:
        """Of a recipe."""
        match self.source.currentData():
            case "text_file":
                file = Path(self.file.text().strip().strip('"')).expanduser()
                return {"text_file": file, "encoding": self.encoding.currentData()}
            case "pattern":
                return {"pattern": self.pattern.text()}
            case "dates":
                return {"dates": self.dates.text()}
        return {}

    def lack(self) -> str:
        return tr("Choose a text file.") * (self.source.currentData() == "text_file" and not self.file.text().strip())

    def _ask_for_file(self) -> None:
        if file := ask_file(self, tr("Choose a text file"), tr("Text (*.txt);;All files (*)")):
            self.file.setText(str(file))

    def _follow(self) -> None:
        for field, widget in self._inputs.items():
            widget.setVisible(field == self.source.currentData())
        self._help.setText(_SOURCES[self.source.currentData()][1])
        self.changed.emit()
