"""The Models workspace: which models pre-label the project, its runs, and the base models."""

from PySide6.QtWidgets import QCheckBox

from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.translation import tr, translated
from inktune_app.models import run_actions
from inktune_app.models.choice import ModelChoice, tasks_in_use
from inktune_app.models.runs_panel import RunsPanel
from inktune_app.models.shelf_panel import ShelfPanel
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, column, frame, label, row
from inktune_app.shell.workspace import Workspace


class ModelsWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.runs, self.shelf = RunsPanel(session), ShelfPanel(session)
        self.choices = {role: ModelChoice(session.project, role) for role in Role}
        self.upside_down = QCheckBox(tr("Detect upside-down and sideways text"))
        self.upside_down.setToolTip(tr("Switch this off where a 6 could be taken for a 9."))
        self._pickers = {
            role: frame(row(label(translated(role).capitalize()), each)) for role, each in self.choices.items()
        }
        for picker in self._pickers.values():
            picker.hide()  # or all of them together would widen the window
        about = label(tr("These models suggest the labels, as with “Read all pages”."), "quiet")
        heading = row(label(tr("Pre-labelling"), "heading"), about, STRETCH, self.upside_down)
        reading = column(heading, row(*self._pickers.values(), STRETCH))
        cards = (frame(column(part, margin=10), "card") for part in (reading, self.runs, self.shelf))
        self.setLayout(column(*cards, margin=10))

        self.upside_down.clicked.connect(self._set_upside_down)
        for role, choice in self.choices.items():
            choice.activated.connect(lambda _, role=role: self._choose(role))
        session.models_changed.connect(self._refresh)
        session.kinds_changed.connect(self._refresh)

    def reveal(self, what: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        in_use = [task.role for task in tasks_in_use(self.session) if task.predictor]
        for role, choice in self.choices.items():
            self._pickers[role].setVisible(role in in_use)
            choice.refresh(catalog.chosen(self.session.project, role))
        self.upside_down.setChecked(catalog.tries_upside_down(self.session.project))
        self.runs.refresh()
        self.shelf.refresh()

    def _choose(self, role: Role) -> None:
        run_actions.use_for_prelabelling(self.session, self.choices[role].name, role)
        self._refresh()

    def _set_upside_down(self, wanted: bool) -> None:
        self.session.attempt(lambda: self.session.project.set_setting(catalog.TRY_UPSIDE_DOWN, wanted))
        self._refresh()
