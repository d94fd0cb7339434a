"""The official models, and those that the user has added, for all projects."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from inktune.events import Finished
from inktune.models import catalog
from inktune.models.shelf import Entry, remove_model, shelf
from inktune.models.sources import HUBS, choose_source, chosen_source
from inktune.translation import tr
from inktune.wording import megabytes
from inktune_app.models.choice import tasks_in_use
from inktune_app.models.trial_dialog import TrialDialog
from inktune_app.shell.questions import ask_file, ask_folder, ask_text, confirm
from inktune_app.shell.session import Session
from inktune_app.shell.tables import TextTable
from inktune_app.shell.widgets import STRETCH, button, column, label, line_edit, named, row, show_dialog

_TITLES = (tr("Model"), tr("Kind"), tr("Languages"), tr("Size"), tr("Disk"), "")
_MIRROR = tr("A mirror…")


class ShelfPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._entries = session, list[Entry]()
        self.table, self._total, self.source = TextTable(), label(role="quiet"), named(QComboBox(), tr("Download from"))
        self.source.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.search = line_edit(tr("Language or name"), clearable=True)
        self.search.setFixedWidth(220)
        self.search.setAccessibleName(tr("Search the base models"))
        self.table.setAccessibleName(tr("Base models"))
        self.download, self.remove = button(tr("Download"), self._download), button(tr("Remove…"), self._remove)
        self.retry = button("", self._retry, "primary")
        self.retry.hide()
        buttons = row(
            *(self.download, label(tr("from")), self.source, self.retry),
            button(
                tr("Add a model file…"),
                lambda: self._add(ask_file(self, tr("Add a model"), tr("Models (*.onnx *.pdiparams)"))),
            ),
            button(tr("Add a folder…"), lambda: self._add(ask_folder(self, tr("Add a model's folder")))),
            button(tr("Which base reads my lines best?"), lambda: show_dialog(TrialDialog(self, session))),
            *(STRETCH, self.remove),
        )
        self.setLayout(
            column(row(label(tr("Base models"), "heading"), self.search, STRETCH, self._total), self.table, buttons)
        )
        self.table.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.search.textChanged.connect(self.refresh)
        self.source.activated.connect(self._choose_source)

    @property
    def _entry(self) -> Entry | None:
        return None if self.table.current_row is None else self._entries[self.table.current_row]

    def refresh(self) -> None:
        selected, everything, wanted = self._entry, shelf(), self.search.text().strip().lower()
        roles = [task.role for task in tasks_in_use(self._session)]
        useful = (each for each in everything if each.role in roles or each.is_here)
        self._entries = [each for each in useful if wanted in f"{each.name} {each.languages}".lower()]
        names = [each.name for each in self._entries]
        self.table.show_cells(_TITLES, [each.cells for each in self._entries])
        name = selected.name if selected else catalog.DEFAULT[catalog.Role.READER]
        self.table.selectRow(names.index(name) if name in names else 0)
        self._total.setText(
            tr("{size}, shared by all projects", size=megabytes(sum(each.bytes_on_disk for each in everything)))
        )
        self.source.clear()
        self.source.addItems([*dict.fromkeys([*HUBS, chosen_source()]), _MIRROR])
        self.source.setCurrentText(chosen_source())
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        entry = self._entry
        self.download.setEnabled(bool(entry and not entry.is_here))
        self.remove.setEnabled(bool(entry and entry.bytes_on_disk))

    def _choose_source(self) -> None:
        if (source := self.source.currentText()) == _MIRROR:
            ask_text(self, tr("A mirror"), tr("The address of a mirror of Hugging Face"), "https://", self._set_source)
            self.source.setCurrentText(chosen_source())
        else:
            self._set_source(source)

    def _set_source(self, source: str) -> bool:
        worked = self._session.attempt(lambda: choose_source(source))
        self.refresh()
        return worked

    def _download(self, name: str = "") -> None:
        if name := name or (self._entry.name if self._entry else ""):
            self.retry.hide()
            job = self._session.start_job(
                tr("Downloading"), "inktune.models.hub:download_model", {"name": name}, self._done
            )
            job.failed.connect(lambda: self._offer_another_source(name))

    def _offer_another_source(self, name: str) -> None:
        self._offer = name, next(hub for hub in HUBS if hub != chosen_source())
        self.retry.setText(tr("Try {offer}", offer=self._offer[1]))
        self.retry.show()

    def _retry(self) -> None:
        if self._set_source(self._offer[1]):
            self._download(self._offer[0])

    def _add(self, source: Path | None) -> None:
        if source:
            job = "inktune.models.library:add_model"
            self._session.start_job(tr("Adding the model"), job, {"source": source}, self._done)

    def _done(self, finished: Finished) -> None:
        self._session.say(finished.summary, lasting=True)
        self._session.models_changed.emit()

    def _remove(self) -> None:
        if entry := self._entry:
            question = (
                tr("Remove {model} from this computer? It would have to be downloaded again.", model=entry.name)
                if catalog.is_reserved(entry.name)
                else tr("Remove {model} from this computer? It would have to be added again.", model=entry.name)
            )
            if confirm(self, question, tr("Remove")):
                self._session.attempt(lambda: remove_model(entry.name))
                self._session.models_changed.emit()
