"""A drop-down list of the models that a project can use."""

from PySide6.QtWidgets import QComboBox

from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.project.store import Project
from inktune.training.runs import runs_of_role


class RoleChoice(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Kind of model")
        self.addItems(["Reader: reads a line", "Detector: finds the lines"])

    @property
    def role(self) -> Role:
        return list(Role)[self.currentIndex()]


class ModelChoice(QComboBox):
    def __init__(self, project: Project, role: Role) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(20)
        self._project = project
        self.set_role(role)

    def set_role(self, role: Role) -> None:
        self._role = role
        self.refresh(catalog.DEFAULT[role])

    @property
    def name(self) -> str:
        return str(self.currentData())

    def refresh(self, select: str | None = None) -> None:
        wanted, installed = select or self.name, catalog.installed(self._role)
        runs = runs_of_role(self._project, self._role)
        captions = {run.name: f"{run.name} ({'worse than its base' if run.lost else 'tuned here'})" for run in runs}
        captions |= {name: name for name in installed}
        captions |= {name: f"{name} (download)" for name in catalog.OFFICIAL[self._role] if name not in installed}
        if select:
            captions.setdefault(select, select)
        self.clear()
        for name, caption in captions.items():
            self.addItem(caption, name)
        self.setCurrentIndex(self.findData(wanted if wanted in captions else catalog.DEFAULT[self._role]))
