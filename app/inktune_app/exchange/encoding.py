"""Choosing the encoding of files that are not UTF-8, by how their text then looks."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from inktune.formats.catalogue import ENCODINGS
from inktune.formats.preview import preview
from inktune.translation import tr
from inktune.wording import count
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import button, label, named, text_box


class EncodingDialog(Dialog):
    def __init__(self, window: QWidget, files: list[Path]) -> None:
        super().__init__(window, tr("Choose an encoding"))
        self._file = files[0]
        # None is chosen at first: almost any bytes are valid in some encodings, and would come in garbled.
        self.choices = named(QComboBox(placeholderText=tr("Where was the file saved?")), tr("Choose an encoding"))
        for encoding, title in ENCODINGS.items():
            self.choices.addItem(f"{title} ({encoding})", encoding)
        self.choices.currentIndexChanged.connect(self._show_text)
        self.text = text_box(tr("Preview"))
        self.go = button(tr("It reads rightly: import"), self.accept, "primary")
        self.go.setEnabled(False)
        more = tr(" (and {files})", files=count(len(files) - 1, "more file")) if files[1:] else ""
        about = tr(
            "{files}{more} is not in UTF-8. Choose the encoding in which its text reads rightly.",
            files=files[0].name,
            more=more,
        )
        self.lay_out(label(about, wrap=True), self.choices, self.text, self.closing_row(self.go), size=(560, 400))

    @property
    def encoding(self) -> str:
        return str(self.choices.currentData())

    def _show_text(self) -> None:
        text = preview(self._file, self.encoding)
        self.text.setPlainText(text or tr("The file cannot be read in this encoding."))
        self.go.setEnabled(bool(text))
