"""Choosing two models and the lines to compare them on."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from inktune.events import Finished
from inktune.models.catalog import Role
from inktune_app.models.choice import ModelChoice
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button

_SPLITS = {"test if there is one, else val": None, "val": "val", "test": "test", "train": "train", "all": "all"}


class CompareDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, on_result: Callable[[Finished], object]) -> None:
        super().__init__(parent, "Compare models")
        self._session, self._on_result = session, on_result
        self.models = [ModelChoice(session.project, Role.READER) for _ in range(2)]
        self.models[1].setCurrentIndex(0)
        self.split = QComboBox()
        self.split.addItems(list(_SPLITS))
        self.ignore_case = QCheckBox("Ignore upper and lower case")
        self.go = button("Compare", self._compare, "primary")
        form = QFormLayout()
        for title, part in zip(
            ("Before", "After", "Lines", ""), (*self.models, self.split, self.ignore_case), strict=True
        ):
            form.addRow(title, part)
        self.lay_out(form, self.closing_row(self.go))
        self.setMinimumWidth(420)

    def _compare(self) -> None:
        session = self._session
        arguments = {
            "project": session.project.folder,
            "models": list(dict.fromkeys(choice.name for choice in self.models)),
            "split": _SPLITS[self.split.currentText()],
            "ignore_case": self.ignore_case.isChecked(),
        }
        if session.attempt(session.project.db.require_writable):  # the result is kept in the project
            session.start_job("Comparing", "inktune.evaluation.evaluate:evaluate", arguments, self._on_result)
        self.accept()
