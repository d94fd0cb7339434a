"""Choosing a recipe, seeing what it gives, and adding its lines."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from inktune.errors import InktuneError
from inktune.events import Event, Finished, LeftOut, Note
from inktune.generating.recipe import ABOUT, MOST_LINES, USUAL_LINES, Recipe
from inktune.translation import tr
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.jobs import JobThread
from inktune_app.shell.questions import ask_new_path
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, button, column, frame, label, named, progress_bar, row, text_box
from inktune_app.synthesise.look_choice import LookChoice
from inktune_app.synthesise.preview import Preview
from inktune_app.synthesise.text_choice import TextChoice

_PREVIEW_DELAY_MILLISECONDS = 500


class SynthesiseDialog(Dialog):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window, tr("Synthesise lines to train on"))
        self._session, self._scratch, self._seed = session, TemporaryDirectory(ignore_cleanup_errors=True), 0
        self._job: JobThread | None = None
        self.text, self.look, self.preview = TextChoice(session.codes), LookChoice(session), Preview()
        self.svg = QCheckBox(tr("Also save the pen paths as SVG"))
        self.notes = text_box(tr("Notes on the preview"))
        self.notes.setFixedHeight(4 * self.fontMetrics().height() + 12)
        self.number = QSpinBox(minimum=1, maximum=MOST_LINES, value=USUAL_LINES, singleStep=100, suffix=tr(" lines"))
        self.go = button(tr("Add them"), self._add, "primary")
        choices = frame(
            column(label(tr("Text"), "heading"), self.text, label(tr("Look"), "heading"), self.look, self.svg, None)
        )
        choices.setFixedWidth(440)
        self._bar = progress_bar(tr("Making a preview…"))
        heading = row(label(tr("Preview"), "heading"), self._bar, STRETCH, button(tr("Show others"), self._show_others))
        ending = row(label(ABOUT, "quiet", True), named(self.number, tr("Lines to add")), self.closing_row(self.go))
        ending.setStretch(0, 1)
        self.lay_out(row(choices, column(heading, self.preview, self.notes)), ending, size=(1160, 640))

        self._due = QTimer(self, singleShot=True, interval=_PREVIEW_DELAY_MILLISECONDS)
        self._due.timeout.connect(self._start_preview)
        self.text.changed.connect(self._renew)
        self.look.changed.connect(self._renew)
        self.finished.connect(self._drop_preview)
        self._renew()

    def _recipe(self) -> Recipe:
        if lack := self.text.lack() or self.look.lack():
            raise InktuneError(lack)
        return Recipe(**self.text.fields(), **self.look.fields(), seed=self._seed)

    def _show_others(self) -> None:
        self._seed += 1
        self._renew()

    def _renew(self) -> None:
        """Lines can only be added once their preview shows."""
        self._drop_preview()
        self.go.setEnabled(False)
        self.svg.setVisible(self.look.by_hand)
        self.preview.show_rows()
        self.notes.setPlainText(tr("Making a preview…"))
        self._bar.show()
        self._due.start()

    def _drop_preview(self) -> None:
        self._due.stop()
        if self._job in self._session.jobs:
            assert self._job
            self._job.cancel()
        self._job = None

    def _start_preview(self) -> None:
        try:
            recipe = self._recipe()
        except InktuneError as error:
            self.notes.setPlainText(str(error))
            self._bar.hide()
            return
        arguments = {
            "project": self._session.project.folder,
            "recipe": recipe,
            "out": Path(self._scratch.name, "a.png"),
        }
        self._found: list[str] = []
        job = "inktune.generating.synth:preview_lines"
        self._job = self._session.start_job(tr("The preview"), job, arguments, lambda _: None, hidden=True)
        self._job.failed.disconnect()  # it is told here, and not behind the dialog
        for signal in (self._job.reported, self._job.succeeded, self._job.failed):
            signal.connect(self._hear)

    def _hear(self, event: Event | str) -> None:
        if self._job is None or self.sender() is not self._job:
            return
        self._bar.setVisible(not isinstance(event, Finished | str))
        match event:
            case LeftOut(where, reason):
                self._found.append(tr("⚠ Left out {where}: {reason}", where=where, reason=reason))
            case Note(text):
                self._found.append(text)
            case Finished(result=result):
                self.preview.show_rows(result["preview"], result["rows"])
                self.notes.setPlainText("\n".join(self._found) or tr("Every character of the text can be drawn."))
                self.go.setEnabled(True)
            case str():
                self.notes.setPlainText("\n".join([f"⚠ {event}", *self._found]))

    def _add(self) -> None:
        arguments = {"project": self._session.project.folder, "recipe": self._recipe(), "lines": self.number.value()}
        if self.look.by_hand and self.svg.isChecked():
            if not (folder := ask_new_path(self, tr("Name a new folder for the pen paths"), "pen-paths")):
                return
            arguments["svg"] = folder
        self._session.start_job(tr("Generating lines"), "inktune.generating.synth:synthesise", arguments)
        self.accept()
