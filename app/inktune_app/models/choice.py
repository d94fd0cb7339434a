"""Drop-down lists of the tasks and the models that a project can use."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.models.shelf import offered
from inktune.project.store import Project
from inktune.tasks import TASKS, get_task
from inktune.training.task import Task
from inktune.translation import tr, translated
from inktune_app.shell.session import Session


def tasks_in_use(session: Session) -> list[Task]:
    return [task for task in map(get_task, TASKS) if task.kind in session.kinds]


class TaskChoice(QComboBox):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAccessibleName(tr("Kind of model"))
        self._session = session
        self._fill()
        labelled = (
            each for each in tasks_in_use(session) if any(session.project.confirmed_by_split(each.kind).values())
        )
        self.choose(next(labelled, self.task))
        self.currentIndexChanged.connect(lambda: self.changed.emit())
        session.kinds_changed.connect(self._fill)

    @property
    def task(self) -> Task:
        return get_task(self.currentData())

    def choose(self, task: Task) -> None:
        """Even one whose kind has been turned off."""
        if self.findData(task.name) < 0:
            self.addItem(task.about, task.name)
        self.setCurrentIndex(self.findData(task.name))

    def _fill(self) -> None:
        before = self.currentData()
        self.blockSignals(True)
        self.clear()
        for task in tasks_in_use(self._session):
            self.addItem(task.about, task.name)
        self.setCurrentIndex(max(self.findData(before), 0))
        self.blockSignals(False)
        if self.currentData() != before:
            self.changed.emit()


class ModelChoice(QComboBox):
    def __init__(self, project: Project, role: Role, as_base: bool = False) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(22)
        self.setPlaceholderText(tr("none trained yet"))
        self._project, self._as_base = project, as_base
        self.set_role(role)

    def set_role(self, role: Role) -> None:
        self._role = role
        self.setAccessibleName(tr("Base model") if self._as_base else translated(role).capitalize())
        self.clear()
        self.refresh()

    @property
    def name(self) -> str:
        """Empty if there is none to choose."""
        return str(self.currentData() or "")

    def refresh(self, select: str = "") -> None:
        captions = offered(self._project, self._role, self._as_base)
        if extra := select or self.name * Path(self.name).is_absolute():  # a file stays until another is chosen
            captions.setdefault(extra, Path(extra).name)
        default = catalog.default_base(self._project, self._role)
        wanted = next((each for each in (select, self.name, default, *captions) if each in captions), "")
        self.clear()
        for name, caption in captions.items():
            self.addItem(caption, name)
        self.setCurrentIndex(self.findData(wanted))
