"""A run's score, loss and rate, in training and in validation."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QWidget

from inktune.evaluation.scoring import Score
from inktune.events import Event, Stepped, Validated
from inktune.training.task import Task
from inktune.translation import tr, translated
from inktune_app.shell.plots import clear_plot, draw_curve, new_plot
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import STRETCH, column, frame, label, row

_LINE = Qt.PenStyle
# Each way of drawing a curve, after the sign that stands for it in the key.
_TERM_STYLES = {"──": _LINE.SolidLine, "– –": _LINE.DashLine, "–·–": _LINE.DashDotLine, "···": _LINE.DotLine}
_RUN_SYMBOLS = {"▼": "t", "■": "s", "◆": "d", "▲": "t1", "+": "+"}


class Curves(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._metric, self._score, self._unit, self._title = "", Score(""), "", label(role="heading")
        self.steps: dict[int, Stepped] = {}
        self.validations: dict[int, Validated] = {}
        self.earlier: dict[str, list[Validated]] = {}  # by run
        self._score_plot, self._loss_plot, self._rate_plot = new_plot(), new_plot(), new_plot()
        self.score_note, self._loss_note, self._rate_note = (label(role="quiet") for _ in range(3))
        self.score_note.setMinimumWidth(1)  # long run names must not widen the window
        score, loss, rate = (
            frame(column(row(title, STRETCH, note), plot, margin=10), "card")
            for title, note, plot in (
                (self._title, self.score_note, self._score_plot),
                (label(tr("Loss"), "heading"), self._loss_note, self._loss_plot),
                (label(tr("Learning rate"), "heading"), self._rate_note, self._rate_plot),
            )
        )
        self.setLayout(layout := column(score, below := row(loss, rate)))
        for each in (layout, below):
            each.setStretch(0, 3)
            each.setStretch(1, 2)
        self.draw()

    @property
    def scores(self) -> dict[int, float]:
        return {step: each.scores[self._metric] for step, each in self.validations.items()}

    def start(self, task: Task) -> None:
        self._metric, self._score, self._unit = task.scoring.metric, task.scoring.main, task.trains_on
        self._title.setText(
            tr("{score} in %, by step", score=self._score.title)
            if self._score.is_share
            else tr("{score}, by step", score=self._score.title)
        )
        self.steps, self.validations = {}, {}
        self.draw()

    def add(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Stepped):
                if event.step <= next(reversed(self.steps), 0):  # a resumed run takes these steps again
                    self.steps = {step: each for step, each in self.steps.items() if step < event.step}
                self.steps[event.step] = event
            elif isinstance(event, Validated):
                self.validations[event.step] = event
        if events:
            self.draw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and self.layout():
            self.draw()

    def draw(self) -> None:
        theme, steps, scores = colours(), self.steps, self.scores
        for plot in (self._score_plot, self._loss_plot, self._rate_plot):
            clear_plot(plot)
        notes, scale, shown = [], 100 if self._score.is_share else 1, self._score.shown
        for (name, points), (sign, symbol) in zip(self.earlier.items(), _RUN_SYMBOLS.items(), strict=False):
            values = {each.step: scale * each.scores[self._metric] for each in points}
            draw_curve(self._score_plot, values, theme.quiet, _LINE.DotLine, symbol)
            notes.append(f"{sign} {name}")
        draw_curve(self._score_plot, {step: scale * each.score for step, each in steps.items()}, theme.doubt)
        draw_curve(self._score_plot, {step: scale * each for step, each in scores.items()}, theme.accent, symbol="o")
        notes += [tr("── training"), tr("● validation, from {scores}", scores=shown(scores[0]))] if 0 in scores else []
        if best := max((step for step, each in self.validations.items() if each.best), default=0):
            self._score_plot.plot([best], [scale * scores[best]], symbol="star", symbolSize=18, symbolBrush=theme.good)
            notes.append(tr("★ best {scores}", scores=shown(scores[best])))
        self.score_note.setText("     ".join(notes))

        last, notes = next(reversed(steps.values()), None), []
        for term, (sign, style) in zip(last.losses if last else (), _TERM_STYLES.items(), strict=False):
            draw_curve(self._loss_plot, {step: each.losses[term] for step, each in steps.items()}, theme.doubt, style)
            notes.append(f"{sign} {translated(term)}")
        draw_curve(
            self._loss_plot, {step: each.loss for step, each in self.validations.items()}, theme.accent, symbol="o"
        )
        self._loss_note.setText("     ".join([*notes, tr("● validation")] if notes else []))
        draw_curve(self._rate_plot, {step: each.learning_rate for step, each in steps.items()}, theme.doubt)
        self._rate_note.setText(
            tr(
                "{samples_per_second:,.0f} {unit} a second",
                samples_per_second=last.samples_per_second,
                unit=translated(self._unit),
            )
            if last
            else ""
        )
