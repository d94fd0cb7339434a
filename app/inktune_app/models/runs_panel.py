"""The models that were tuned in this project."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QPushButton, QWidget

from inktune.errors import InktuneError
from inktune.files import disk_space
from inktune.models import catalog
from inktune.tasks import get_task
from inktune.training.runs import Run, Status, list_runs, run_records
from inktune.translation import tr, translated
from inktune.wording import count, duration, megabytes
from inktune_app.models import run_actions
from inktune_app.shell.session import Session
from inktune_app.shell.tables import TextTable
from inktune_app.shell.widgets import STRETCH, button, column, label, named, row

_TITLES = (
    tr("Run"),
    tr("Disk"),
    tr("Started"),
    tr("Base model"),
    tr("Backbone"),
    tr("Took"),
    tr("Base → tuned"),
    tr("Outcome"),
)


class RunsPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._runs = session, list[Run]()
        self.table, self._total = named(TextTable(), tr("Runs")), label(role="quiet")
        self.table.when_empty = tr("No runs yet. Confirm about fifty lines in Label, then go to Train.")
        self.use = self._for_run(tr("Use for pre-labelling"), lambda run: run_actions.use_run(session, run), "primary")
        self.export = self._for_run(tr("Export the model…"), lambda run: run_actions.export(self, session, run))
        self.small = self._for_run(
            tr("Export in 8 bits…"), lambda run: run_actions.export(self, session, run, int8=True)
        )
        self.small.setToolTip(tr("A smaller model. The export measures what that costs on your own lines."))
        self.curves = self._for_run(tr("Show its curves"), lambda run: session.visit.emit("Train", run.name))
        self.resume = self._for_run(tr("Resume"), lambda run: session.visit.emit("Train", run))
        self.rename = self._for_run(tr("Rename…"), lambda run: run_actions.rename(self, session, run))
        self.delete = self._for_run(tr("Delete…"), lambda run: run_actions.delete(self, session, run))
        buttons = row(self.use, self.export, self.small, self.curves, self.resume, STRETCH, self.rename, self.delete)
        self.setLayout(column(row(label(tr("Tuned here"), "heading"), STRETCH, self._total), self.table, buttons))
        self.table.selectionModel().selectionChanged.connect(self._enable_buttons)

    @property
    def _run(self) -> Run | None:
        return None if self.table.current_row is None else self._runs[self.table.current_row]

    def _for_run(self, text: str, act: Callable[[Run], object], role: str = "") -> QPushButton:
        return button(text, lambda: act(self._run) if self._run else None, role)

    def refresh(self) -> None:
        selected, self._runs = self._run, list_runs(self._session.project)
        self._tasks = {run.name: get_task(its.settings.task) for run, its in run_records(self._session.project)}
        spaces, names = [disk_space(run.folder) for run in self._runs], [run.name for run in self._runs]
        self.table.show_cells(_TITLES, list(map(self._facts, self._runs, spaces)))
        self.table.selectRow(names.index(selected.name) if selected and selected.name in names else 0)
        self._total.setText(
            tr("{runs}, {size}", runs=count(len(names), "run"), size=megabytes(sum(spaces))) if names else ""
        )
        self._enable_buttons()

    def _facts(self, run: Run, space: int) -> list[str]:
        in_use = any(catalog.chosen(self._session.project, role) == run.name for role in catalog.Role)
        facts = [tr("{run}  (pre-labels)", run=run.name) if in_use else run.name, megabytes(space)]
        try:
            record, status = run.record(), run.status()
        except InktuneError as error:
            return [*facts, *[""] * (len(_TITLES) - 3), str(error)]
        settings, verdict, scoring = record.settings, record.verdict, get_task(record.settings.task).scoring
        facts += [f"{record.created:%Y-%m-%d %H:%M}", Path(str(settings.base)).name]
        facts.append(tr("frozen") if settings.freeze_backbone else tr("trained"))
        if verdict is None:
            return [*facts, "", "", translated(status)]
        change = " → ".join(scoring.main.shown(each[scoring.metric]) for each in (verdict.base, verdict.tuned) if each)
        outcome = (
            translated(verdict.outcome)
            if status is Status.FINISHED
            else tr("{outcome}, {status}", outcome=translated(verdict.outcome), status=translated(status))
        )
        return [*facts, duration(record.seconds), f"{scoring.main.title} {change}", outcome]

    def _enable_buttons(self) -> None:
        run = self._run
        task = self._tasks.get(run.name) if run and run.has_model else None
        self.export.setEnabled(task is not None)
        self.small.setEnabled(bool(task and not task.exporter))
        self.use.setEnabled(bool(run and task and task.predictor and not run.lost))
        for each in (self.curves, self.rename, self.delete):
            each.setEnabled(run is not None)
        self.resume.setEnabled(bool(run and run.can_resume))
