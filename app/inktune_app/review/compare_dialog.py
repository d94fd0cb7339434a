"""Choosing models, and the samples to compare them on."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from inktune.events import Finished
from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.project.records import Kind
from inktune.translation import tr, translated
from inktune_app.models.choice import ModelChoice, TaskChoice
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button, column

_SPLITS = ("val", "test", "train", "all")


class CompareDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, on_result: Callable[[Finished], object]) -> None:
        super().__init__(parent, tr("Compare models"))
        self._session, self._on_result = session, on_result
        self.kind, self.split = TaskChoice(session), QComboBox()
        self.models: list[ModelChoice] = []
        self._list = column()
        self.split.addItem(tr("test if there is one, else val"), None)
        for split in _SPLITS:
            self.split.addItem(translated(split), split)
        self.ignore_case, self.ignore_spaces = (
            QCheckBox(tr("Ignore upper and lower case")),
            QCheckBox(tr("Ignore spaces")),
        )
        self.with_reader = QCheckBox(
            tr("Read what they find with {chosen}", chosen=catalog.chosen(session.project, Role.READER))
        )
        self.go = button(tr("Compare"), self._compare, "primary")
        form = QFormLayout()
        form.addRow(tr("Kind"), self.kind)
        form.addRow(tr("Models"), column(self._list, button(tr("Add another"), self._add_model)))
        form.addRow(tr("Split"), self.split)
        form.addRow("", column(self.ignore_case, self.ignore_spaces, self.with_reader))
        self.lay_out(form, self.closing_row(self.go))
        self.setMinimumWidth(460)
        self._add_model()
        self._add_model()
        self.kind.changed.connect(self._change_task)
        self._change_task()

    def _add_model(self) -> None:
        self.models.append(choice := ModelChoice(self._session.project, self.kind.task.role))
        self._list.addWidget(choice)

    def _change_task(self) -> None:
        for choice in self.models:
            choice.set_role(self.kind.task.role)
        first, second = self.models[:2]
        second.setCurrentIndex(0)
        if first.currentIndex() == 0 and self.kind.task.role not in catalog.DEFAULT:  # the last two runs
            first.setCurrentIndex(min(1, first.count() - 1))
        self.with_reader.setVisible(self.kind.task.role is Role.DETECTOR)
        for each in (self.ignore_case, self.ignore_spaces):
            each.setVisible(self.kind.task.kind is Kind.TEXT)
        self.go.setEnabled(bool(self.models[0].name))

    def _compare(self) -> None:
        session, together = self._session, self.with_reader.isVisible() and self.with_reader.isChecked()
        arguments = {
            "project": session.project.folder,
            "models": list(dict.fromkeys(choice.name for choice in self.models)),
            "split": self.split.currentData(),
            "ignore_case": self.ignore_case.isVisible() and self.ignore_case.isChecked(),
            "ignore_spaces": self.ignore_spaces.isVisible() and self.ignore_spaces.isChecked(),
            "reader": catalog.chosen(session.project, Role.READER) if together else None,
        }
        if session.attempt(session.project.db.require_writable):  # the result is kept in the project
            session.start_job(tr("Comparing"), "inktune.evaluation.evaluate:evaluate", arguments, self._on_result)
        self.accept()
