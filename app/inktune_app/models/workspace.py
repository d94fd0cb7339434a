"""The Models workspace: the project's runs, and which models pre-label it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QPushButton, QTableWidget, QTableWidgetItem

from inktune.errors import InktuneError
from inktune.events import Finished
from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.tasks import get_task
from inktune.training.runs import Run, Status, list_runs
from inktune.wording import duration, percent
from inktune_app.models import run_actions
from inktune_app.models.choice import ModelChoice
from inktune_app.shell.session import Session
from inktune_app.shell.tables import set_up_table
from inktune_app.shell.widgets import STRETCH, ask_file, button, column, frame, label, row
from inktune_app.shell.workspace import Workspace

_TITLES = ("Run", "Started", "Base model", "Backbone", "Took", "Errors before", "Errors after", "Outcome")


class ModelsWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._runs: list[Run] = []
        self.table = QTableWidget(0, len(_TITLES))
        self.table.setHorizontalHeaderLabels(_TITLES)
        set_up_table(self.table, 32)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.use = self._for_run(
            "Use for pre-labelling", lambda run: run_actions.use_for_prelabelling(session, run.name), "primary"
        )
        self.export = self._for_run("Export the model…", lambda run: run_actions.export(self, session, run))
        self.curves = self._for_run("Show its curves", lambda run: session.visit.emit("Train", run.name))
        self.resume = self._for_run("Resume", lambda run: session.visit.emit("Train", run))
        self.delete = self._for_run("Delete…", lambda run: run_actions.delete(self, session, run))
        self._hint = label("No runs yet. Confirm about fifty lines in Label, then go to Train.", "quiet")
        self.choices = {role: ModelChoice(session.project, role) for role in Role}
        self.upside_down = QCheckBox("Also try doubtful lines upside down")
        self.upside_down.setToolTip("Switch this off where a 6 could be taken for a 9.")

        pickers = [part for role, choice in self.choices.items() for part in (label(role.capitalize()), choice)]
        add = button("Add a model file…", self._add_model)
        reading = column(label("Pre-labelling", "heading"), row(*pickers, self.upside_down, STRETCH, add), margin=14)
        buttons = row(self.use, self.export, self.curves, self.resume, STRETCH, self.delete)
        runs = column(row(label("Runs", "heading"), STRETCH, self._hint), self.table, buttons, margin=14)
        self.setLayout(column(frame(reading, "card"), frame(runs, "card"), margin=14))

        self.table.itemSelectionChanged.connect(self._enable_buttons)
        self.upside_down.clicked.connect(self._set_upside_down)
        for role, choice in self.choices.items():
            choice.activated.connect(lambda _, role=role: self._choose(role))
        session.models_changed.connect(self._refresh)

    def reveal(self, what: object) -> None:
        self._refresh()

    @property
    def _run(self) -> Run | None:
        return self._runs[self.table.currentRow()] if self.table.selectedItems() else None

    def _for_run(self, text: str, act: Callable[[Run], object], role: str = "") -> QPushButton:
        return button(text, lambda: act(self._run) if self._run else None, role)

    def _refresh(self) -> None:
        project, selected = self.session.project, self._run
        for role, choice in self.choices.items():
            choice.refresh(catalog.chosen(project, role))
        self.upside_down.setChecked(catalog.tries_upside_down(project))
        self.table.setRowCount(0)
        self._runs = list_runs(project)
        self.table.setRowCount(len(self._runs))
        for index, run in enumerate(self._runs):
            for place, text in enumerate(self._facts(run)):
                self.table.setItem(index, place, QTableWidgetItem(f"{text}    "))
        self.table.resizeColumnsToContents()
        names = [run.name for run in self._runs]
        self.table.selectRow(names.index(selected.name) if selected and selected.name in names else 0)
        self._hint.setVisible(not self._runs)
        self._enable_buttons()

    def _facts(self, run: Run) -> list[str]:
        in_use = catalog.chosen(self.session.project, Role.READER) == run.name
        name = f"{run.name}  (pre-labels)" if in_use else run.name
        try:
            record, status = run.record(), run.status()
        except InktuneError as error:
            return [name, *[""] * (len(_TITLES) - 2), str(error)]
        settings, verdict = record.settings, record.verdict
        facts = [name, f"{record.created:%Y-%m-%d %H:%M}", Path(str(settings.base)).name]
        facts.append("frozen" if settings.freeze_backbone else "trained")
        if verdict is None:
            return [*facts, "", "", "", status]
        before, after = (
            percent(scores[get_task(settings.task).scoring.metric]) for scores in (verdict.base, verdict.tuned)
        )
        outcome = verdict.outcome if status is Status.FINISHED else f"{verdict.outcome}, {status}"
        return [*facts, duration(record.seconds), before, after, outcome]

    def _enable_buttons(self) -> None:
        run = self._run
        self.export.setEnabled(bool(run and run.has_model))
        self.use.setEnabled(bool(run and run.has_model and not run.lost))
        for each in (self.curves, self.delete):
            each.setEnabled(run is not None)
        self.resume.setEnabled(bool(run and run.can_resume))

    def _choose(self, role: Role) -> None:
        run_actions.use_for_prelabelling(self.session, self.choices[role].name, role)
        self._refresh()

    def _set_upside_down(self, wanted: bool) -> None:
        self.session.attempt(lambda: self.session.project.set_setting(catalog.TRY_UPSIDE_DOWN, wanted))
        self._refresh()

    def _add_model(self) -> None:
        if source := ask_file(self, "Add a PP-OCR reader or detector", "ONNX models (*.onnx)"):
            self.session.start_job(
                "Adding the model", "inktune.models.library:add_model", {"source": source}, self._added
            )

    def _added(self, finished: Finished) -> None:
        self.session.say(finished.summary)
        self.session.models_changed.emit()
