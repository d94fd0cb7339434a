"""Every setting of a run. What is left on "automatic" follows the recommendation."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from inktune.errors import InktuneError, explain
from inktune.tasks import get_task
from inktune.training.settings import ADVANCED, Option, Settings, load_settings, save_settings
from inktune.training.survey import Survey, advise
from inktune.translation import tr
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.questions import ask_file, ask_new_path
from inktune_app.shell.widgets import button, label, row

_FILES = tr("Training settings (*.json)")
_LENGTH = {"epochs": Option(tr("Epochs"), tr("in place of the time budget"), int), "seed": Option(tr("Seed"), "", int)}


class AdvancedDialog(Dialog):
    chosen = Signal(object)  # the Settings

    def __init__(self, parent: QWidget, settings: Settings, survey: Survey | None) -> None:
        """`survey` is of the base on show. Without one, every setting of the task is offered."""
        super().__init__(parent, tr("Advanced settings"))
        self._survey, self._preset_before = survey, settings.preset
        self.preset = QComboBox()
        self.preset.addItem(tr("none"), None)
        self._task = task = get_task(settings.task)
        for name in task.presets:
            self.preset.addItem(name, name)
        self.fields: dict[str, QComboBox | QLineEdit] = {}
        forms, options = (QFormLayout(), QFormLayout()), {name: ADVANCED[name] for name in task.options} | _LENGTH
        forms[0].addRow(tr("Preset"), self.preset)
        plain = Settings(task=task.name)
        recommended = _advised(survey, settings) or _advised(survey, plain)
        self._forms, self._applying = (
            forms,
            [
                name
                for name, option in options.items()
                if not survey or _advised(survey, plain.overridden({name: _some_value(option)}))
            ],
        )
        for name, option in options.items():
            self.fields[name] = field = _field(option, getattr(recommended, name, None))
            field.setToolTip(option.about)
            forms[name not in self._applying[: len(self._applying) // 2]].addRow(option.title, field)
        self.problem = label(wrap=True)
        files = (
            button(tr("Load…"), self._load),
            button(tr("Save…"), self._save),
            button(tr("Reset"), lambda: self._show(Settings(task=task.name))),
        )
        ending = self.closing_row(button(tr("Use these"), self._accept, "primary"), *files)
        self.lay_out(row(*forms), self.problem, ending)
        self.setMinimumWidth(760)
        self._show(settings)

    def _show(self, settings: Settings) -> None:
        if settings.task != self._task.name:
            raise InktuneError(
                tr("Those settings are for the {task} task. Choose that kind of model first.", task=settings.task)
            )
        self._settings = settings
        self.preset.setCurrentIndex(max(self.preset.findData(settings.preset), 0))
        for name, field in self.fields.items():
            value = getattr(settings, name)
            for form in (each for each in self._forms if each.indexOf(field) >= 0):
                form.setRowVisible(field, name in self._applying or value is not None)  # so that it can be cleared
            if isinstance(field, QComboBox):
                field.setCurrentIndex(max(field.findData(value), 0) if value is not None else 0)
            else:
                field.setText("" if value is None else str(value))

    def _read(self) -> Settings:
        values = {"preset": self.preset.currentData()}
        for name, field in self.fields.items():
            option = (ADVANCED | _LENGTH)[name]
            if isinstance(field, QComboBox):
                values[name] = field.currentData()
            elif text := field.text().strip():
                try:
                    values[name] = int(text) if option.kind is int else float(text.replace(",", "."))
                except ValueError as error:
                    problem = (
                        tr("The setting “{title}” must be a whole number, or empty.", title=option.title)
                        if option.kind is int
                        else tr("The setting “{title}” must be a number, or empty.", title=option.title)
                    )
                    raise InktuneError(problem) from error
        kept = {name: getattr(self._settings, name) for name in ("task", "base", "freeze_backbone", "minutes", "steps")}
        return Settings().overridden(kept).overridden(values)

    def _attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
            self.problem.clear()
        except (InktuneError, OSError) as error:
            self.problem.setText(f"⚠ {explain(error)}")

    def _load(self) -> None:
        if file := ask_file(self, tr("Load saved settings, or a run's run.json"), _FILES):
            self._attempt(lambda: self._show(load_settings(file)))

    def _save(self) -> None:
        if file := ask_new_path(self, tr("Save these settings"), "settings.json", _FILES):
            self._attempt(lambda: save_settings(self._read(), file))

    def _accept(self) -> None:
        def accept() -> None:
            settings = self._read()
            if settings.preset != self._preset_before and not settings.base:
                settings = settings.overridden({"base": self._task.presets.get(settings.preset or "", {}).get("base")})
            if self._survey and not settings.base:
                advise(self._survey, settings)
            self.chosen.emit(settings)
            self.accept()

        self._attempt(accept)


def _advised(survey: Survey | None, settings: Settings) -> Settings | None:
    """None if the task refuses them for this base."""
    try:
        return advise(survey, settings).settings if survey else None
    except InktuneError:
        return None


def _some_value(option: Option) -> object:
    return option.kind[0] if isinstance(option.kind, tuple) else option.kind(option.most)


def _field(option: Option, recommended: object) -> QComboBox | QLineEdit:
    words = {tr("yes"): True, tr("no"): False} if option.kind is bool else {}
    shown = next((word for word, value in words.items() if value is recommended), recommended)
    automatic = tr("automatic") if recommended is None else tr("automatic: {shown}", shown=shown)
    if option.kind in (int, float):
        return QLineEdit(placeholderText=automatic)
    field = QComboBox()
    field.addItem(automatic, None)
    for word, value in ({each: each for each in option.kind} if isinstance(option.kind, tuple) else words).items():
        field.addItem(word, value)
    return field
