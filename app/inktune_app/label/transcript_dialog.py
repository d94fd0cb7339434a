"""Pasting a page's known text, and seeing how it fits before it is used."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from inktune.project.records import Kind, only
from inktune.reading.transcript import Alignment, align_transcript
from inktune.translation import tr
from inktune.wording import count
from inktune_app.label.place import Place
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import busy_cursor, button, column, label, row, text_box

_MOST_CHARACTERS = 100_000


class TranscriptDialog(Dialog):
    def __init__(self, parent: QWidget, place: Place) -> None:
        super().__init__(parent, tr("Paste a transcript"))
        self._place = place
        self.text, self.misfits = text_box(tr("Transcript"), read_only=False), text_box(tr("What does not match"))
        self.text.setPlaceholderText(tr("Paste this page's text. Its line breaks need not match the page's."))
        self.summary = label(wrap=True)
        self.fill = button(tr("Fill in as suggestions"), self._fill, "primary")
        self.fill.setEnabled(False)
        sides = row(
            column(label(tr("Transcript"), "heading"), self.text),
            column(label(tr("What does not match"), "heading"), self.misfits),
        )
        self.lay_out(sides, self.summary, self.closing_row(self.fill), size=(900, 520))
        typing = QTimer(self, singleShot=True, interval=250)
        typing.timeout.connect(self._preview)
        self.text.textChanged.connect(lambda: typing.start())

    def _align(self) -> Alignment | None:
        text = self.text.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")
        if len(text) > _MOST_CHARACTERS:
            self.summary.setText(
                tr(
                    "That is more than {most_characters:,} characters. Paste this page's text alone.",
                    most_characters=_MOST_CHARACTERS,
                )
            )
            return None
        with busy_cursor():
            return align_transcript(self._place.boxes, text)

    def _preview(self) -> None:
        alignment = self._align()
        self.fill.setEnabled(bool(alignment and alignment.matched))
        if alignment:
            self.misfits.setPlainText("\n".join(self._misfits(alignment)))
            lines = count(len(alignment.matched) + len(alignment.unmatched), "line")
            self.summary.setText(
                tr(
                    "{number:,} of {lines} match. Lines that you typed or confirmed stay as they are.",
                    number=len(alignment.matched),
                    lines=lines,
                )
            )

    def _misfits(self, alignment: Alignment) -> list[str]:
        numbers = {box.id: number for number, box in enumerate(only(Kind.TEXT, self._place.boxes), start=1)}
        lines = [
            tr("No text for line {numbers}, read as “{text}”", numbers=numbers[box.id], text=box.text)
            for box in alignment.unmatched
        ]
        return [tr("No line for “{passage}”", passage=passage) for passage in alignment.unplaced] + lines

    def _fill(self) -> None:
        session = self._place.session
        if (alignment := self._align()) and (edit := session.edit(alignment.edit())) is not None:
            self._place.seen -= {box.id for box, _ in alignment.matched}
            session.say(
                tr("Filled in {lines} to check.", lines=count(len(edit.boxes), "line")), self._misfits(alignment)
            )
            self.accept()
