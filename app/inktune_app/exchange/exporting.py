"""Choosing what to export, and where to."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QWidget

from inktune.files import is_writable
from inktune.formats.catalogue import EXPORTS, INK_EXPORTS, TEXT_OUTPUTS, Export
from inktune.project.records import Kind
from inktune.translation import tr
from inktune_app.exchange.kinds import KindChoice
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.questions import ask_folder, confirm
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, Part, button, label, named, row


class ExportDialog(Dialog):
    def __init__(
        self, window: QWidget, session: Session, title: str, about: str, exports: Mapping[str, Export], *options: Part
    ) -> None:
        super().__init__(window, title)
        self._session, self._exports = session, exports
        beside = session.project.folder.parent  # inside, the copies of the scans would be taken for new ones
        self._home = beside if is_writable(beside) else Path.home()
        self.formats = named(QListWidget(), tr("Format"))
        self.formats.addItems([export.title for export in exports.values()])
        self.caveat = label(role="quiet", wrap=True)
        self.folder = named(QLineEdit(), tr("To the folder"))
        self.go = button(tr("Export"), self._export, "primary")
        self.formats.currentRowChanged.connect(self._describe)
        self.folder.textChanged.connect(lambda text: self.go.setEnabled(bool(text.strip())))
        self.formats.setCurrentRow(0)
        destination = row(label(tr("To the folder")), self.folder, button(tr("Choose…"), self._choose))
        parts = (label(about, wrap=True), self.formats, self.caveat, *options, destination, self.closing_row(self.go))
        self.lay_out(*parts, size=(620, 440))

    @property
    def format(self) -> str:
        return list(self._exports)[self.formats.currentRow()]

    def start(self, arguments: dict[str, object]) -> None:
        raise NotImplementedError

    def _describe(self) -> None:
        self.caveat.setText(self._exports[self.format].caveat)
        if not self.folder.isModified():
            self.folder.setText(str(self._unused_in(self._home)))

    def _unused_in(self, parent: Path) -> Path:
        name = f"{self._session.project.folder.name}-{self.format}"
        folders = (parent / (f"{name}-{number}" if number > 1 else name) for number in count(1))
        return next(folder for folder in folders if not folder.exists())

    def _choose(self) -> None:
        if folder := ask_folder(self, tr("Export to")):
            self.folder.setText(str(folder))
            self.folder.setModified(True)

    def _export(self) -> None:
        out = self._home / Path(self.folder.text().strip()).expanduser()
        if out.is_dir() and any(out.glob("*")):
            inside = self._unused_in(out)
            question = tr(
                "{out} already holds files, and an export overwrites none. Put it in a new folder there?", out=out
            )
            if not confirm(self, question, tr("Export to {inside}", inside=inside.name).replace("&", "&&")):
                return
            out = inside
        self.start({"project": self._session.project.folder, "out": out, "format": self.format})
        self.accept()


class LabelExportDialog(ExportDialog):
    def __init__(self, window: QWidget, session: Session) -> None:
        about = tr("Every confirmed box is written with its image, for another program to open or train on.")
        confirmed = session.project.confirmed_by_split
        choice = KindChoice(sorted(session.kinds, key=lambda kind: not any(confirmed(kind).values())))
        options = [row(label(tr("The boxes that hold")), choice, STRETCH)] if session.kinds[1:] else []
        exports = EXPORTS | INK_EXPORTS if Kind.INK in session.kinds else EXPORTS
        super().__init__(window, session, tr("Export labels"), about, exports, *options)
        self.choice = choice

    def start(self, arguments: dict[str, object]) -> None:
        arguments["kind"] = self.choice.kind
        self._session.start_job(tr("Exporting labels"), "inktune.formats.exporting:export_labels", arguments)


class TextExportDialog(ExportDialog):
    def __init__(self, window: QWidget, session: Session) -> None:
        ticks = {
            "confirmed_only": QCheckBox(tr("Only confirmed lines, without a model's suggestions")),
            "one_file": QCheckBox(tr("All in one file, and not one for each scan or PDF")),
            "sort": QCheckBox(tr("Work out the reading order from the page, whatever the order of its boxes")),
        }
        about = tr("Writes the text of every page. A page with unchecked suggestions is marked as such.")
        super().__init__(window, session, tr("Export the text"), about, TEXT_OUTPUTS, *ticks.values())
        self.ticks = ticks

    def start(self, arguments: dict[str, object]) -> None:
        arguments |= {name: tick.isChecked() for name, tick in self.ticks.items()}
        self._session.start_job(tr("Exporting the text"), "inktune.exchange.text:export_text", arguments)
