"""What the next run will do. It shows the recommendation, until the user chooses otherwise."""

import math

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from inktune.errors import InktuneError
from inktune.models.catalog import Role
from inktune.project.codes import Codes
from inktune.project.records import Split
from inktune.tasks import task_for
from inktune.training.runs import Run
from inktune.training.settings import Settings
from inktune.training.survey import Advice, Survey, advise, describe_time
from inktune.translation import tr, translated
from inktune.wording import count
from inktune_app.models.choice import ModelChoice, TaskChoice
from inktune_app.shell.questions import ask_file
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, button, column, frame, label, progress_bar, row, show_dialog, tooltip
from inktune_app.train.advanced_dialog import AdvancedDialog
from inktune_app.train.checking import Checking
from inktune_app.train.codes_dialog import CodesDialog
from inktune_app.train.findings import FindingsDialog

_WARNING_PIXELS = 1000  # about four lines
_ABOUT_SPLITS = tr("It learns from train, is checked on val as it goes, and is judged on test if there is any.")
_ABOUT_FREEZING = tr(
    "The backbone is the part that sees shapes. Frozen, it stays as it is: training is quicker and needs fewer "
    "labels, but adapts less to an unfamiliar script."
)
_TOGGLE = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked, None: Qt.CheckState.PartiallyChecked}


class Choices(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._chosen = Settings()  # only what the user has set
        self.training = False  # a check would then slow the run down, and misjudge the computer's speed
        self.checking = Checking(self, session)
        self.kind = TaskChoice(session)
        self.base = ModelChoice(session.project, self.kind.task.role, as_base=True)
        self.freeze = QCheckBox(tr("Freeze the backbone"))
        self.minutes = QSpinBox(maximum=100_000, prefix=tr("at most "), suffix=tr(" min"))
        self.minutes.setSpecialValueText(tr("time as needed"))
        self._data, self.reason = label(wrap=True), label(role="quiet", wrap=True)
        self.estimate = label(role="quiet", wrap=True)
        self.findings = button("", self._show_findings)
        self.codes, self.advanced = (
            button(tr("Codes…"), self._ask_for_codes),
            button(tr("Advanced…"), self._ask_for_more),
        )
        self.warning, from_file = label(wrap=True), button(tr("From a file…"), self._ask_for_base)
        from_file.setToolTip(tr("A model from another project, or a backbone's weights as safetensors."))
        self.minutes.setAccessibleName(tr("Time budget"))
        self.freeze.setToolTip(tooltip(_ABOUT_FREEZING))
        self.codes.setToolTip(tr("For serial numbers and the like: which characters and patterns a label may have."))
        self._checking_bar = progress_bar(tr("Checking your labels…"))
        base = row(label(tr("Base model"), "heading"), STRETCH, from_file), self.base, self.freeze, self.minutes
        splits = label(_ABOUT_SPLITS, "quiet", wrap=True)
        self.setLayout(column(self.kind, self._data, splits, *base, row(self.codes, self.advanced)))
        # It stands below the Train button, so that nothing moves under the pointer when the check answers.
        self.advice = frame(column(self._checking_bar, self.estimate, self.reason, self.warning, self.findings))
        self.checking.changed.connect(self._show)
        self.freeze.clicked.connect(lambda frozen: self._choose(replace(self._chosen, freeze_backbone=frozen)))
        self.minutes.valueChanged.connect(self._choose_minutes)
        self.kind.changed.connect(self._change_task)
        self.base.activated.connect(self._change_base)
        session.models_changed.connect(self.refresh)
        session.changed.connect(self._forget_survey)
        self._change_task()

    @property
    def survey(self) -> Survey | None:
        return self.checking.survey

    def settings(self) -> Settings:
        """What is on show. Before the check has answered, the run itself fills the gaps."""
        advice = self._advice()
        shown = advice.settings if isinstance(advice, Advice) else self._chosen
        chosen = self._chosen.filled({"freeze_backbone": shown.freeze_backbone, "minutes": shown.minutes})
        return replace(chosen, base=self.base.name)

    def _advice(self) -> Advice | str:
        """Or why there is none, if that is known."""
        try:
            return advise(self.survey, self._chosen) if self.survey else self.checking.refusal
        except InktuneError as error:
            return str(error)

    def continue_from(self, run: Run) -> None:
        self.kind.choose(task_for(run.role))
        self.set_base(run.name)

    def set_base(self, name: str) -> None:
        self.base.refresh(name)
        self._change_base()

    def _change_task(self) -> None:
        self._chosen = Settings(task=self.kind.task.name)
        self.base.set_role(self.kind.task.role)
        self.codes.setVisible(self.kind.task.role is Role.READER)
        self._change_base()

    def refresh(self) -> None:
        self.base.refresh()
        project, task = self._session.project, self.kind.task
        of_pages = task.role is Role.DETECTOR
        lines = project.complete_by_split() if of_pages else project.confirmed_by_split(task.kind)
        counts = ",  ".join(tr("{number:,} {split}", number=lines[split], split=translated(split)) for split in Split)
        counts = (
            counts
            if any(lines.values())
            else tr("None yet. {how_to_get_samples}", how_to_get_samples=task.how_to_get_samples)
        )
        heading = tr("Complete pages:") if of_pages else tr("Confirmed {noun}s:", noun=translated(task.columns.noun))
        self._data.setText(f"{heading}\n{counts}")
        if not self.training:
            self.checking.want(Settings(task=task.name, base=self.base.name), (lines, self._session.codes))

    def _change_base(self) -> None:
        self.checking.clear()
        self.checking.expire()
        self.refresh()
        self._show()

    def _forget_survey(self) -> None:
        if self.isVisible():
            self.refresh()
        else:
            self.checking.expire()

    def _choose(self, settings: Settings) -> None:
        self._chosen = settings
        self._show()

    def _choose_minutes(self, minutes: int) -> None:
        self._chosen = replace(self._chosen, minutes=minutes or None, epochs=None, steps=None)
        self._show_advice()

    def _show(self) -> None:
        self.minutes.blockSignals(True)
        self.minutes.setValue(math.ceil(self.settings().minutes or 0))
        self.minutes.blockSignals(False)
        self._show_advice()

    def _show_advice(self) -> None:
        survey, advice = self.survey, self._advice()
        frozen = self.settings().freeze_backbone
        self.freeze.setCheckState(_TOGGLE[frozen])
        self.freeze.setTristate(frozen is None)
        self._checking_bar.setVisible(self.checking.job is not None)
        self.findings.setVisible(bool(survey and survey.findings))
        self.codes.setText(tr("Codes… (suggested)") if survey and survey.suggested_codes else tr("Codes…"))
        plain = replace(self._chosen, freeze_backbone=None, minutes=None) == Settings(task=self._chosen.task)
        self.advanced.setText(tr("Advanced…") if plain else tr("Advanced… (set)"))
        found = survey.findings if survey else ()
        self.findings.setText(f"{count(len(found), 'finding')}…")
        warning = next((each.text for each in found if each.boxes), "") if isinstance(advice, Advice) else advice
        self.warning.setText(
            f"⚠ {self.fontMetrics().elidedText(warning, Qt.TextElideMode.ElideRight, _WARNING_PIXELS)}"
        )
        self.warning.setToolTip(tooltip(warning))
        self.warning.setVisible(bool(warning))
        if survey and isinstance(advice, Advice):
            self.reason.setText(advice.reason)
            self.estimate.setText(describe_time(survey, advice))
        else:
            self.reason.setText(
                tr("Checking your labels…") if self.checking.job else tr("What you leave alone is chosen at the start.")
            )
            self.estimate.clear()
        self.estimate.setVisible(bool(self.estimate.text()))

    def _show_findings(self) -> None:
        if self.survey:
            show_dialog(FindingsDialog(self, self._session, self.survey.findings))

    def _ask_for_base(self) -> None:
        if file := ask_file(self, tr("Choose a base model"), tr("Models (*.onnx *.safetensors)")):
            self.set_base(str(file))

    def _ask_for_codes(self) -> None:
        show_dialog(CodesDialog(self, self._session, self.survey.suggested_codes if self.survey else Codes()))

    def _ask_for_more(self) -> None:
        dialog = AdvancedDialog(self, self._chosen, self.survey)
        dialog.chosen.connect(self._take_advanced)
        show_dialog(dialog)

    def _take_advanced(self, settings: Settings) -> None:
        self._choose(replace(settings, base=None))
        if settings.base:
            self.set_base(settings.base)
