"""A run's score, loss and rate, in training and in validation."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QWidget

from inktune.evaluation.scoring import Score
from inktune.events import Event, Stepped, Validated
from inktune.training.task import Task
from inktune.translation import tr, translated
from inktune_app.shell.elided import ElidedLabel
from inktune_app.shell.plots import clear_plot, draw_curve, new_plot, start_at_zero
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
        self._earlier_key, self._rate_note = ElidedLabel(), label(role="quiet")
        self._training_key, self._terms_key = label(role="training"), label(role="training")
        self._score_key, self._loss_key = label(role="validation"), label(role="validation")
        self._best_key, loss_title = label(role="best"), label(tr("Loss"), "heading")
        for caption in (loss_title, self._terms_key):
            caption.setToolTip(
                tr("The penalty for wrong answers that training shrinks, in its parts. Lower is better.")
            )
        score, loss, rate = (
            frame(column(row(title, STRETCH, *keys), plot, margin=10), "card")
            for title, keys, plot in (
                (
                    self._title,
                    (self._earlier_key, self._training_key, self._score_key, self._best_key),
                    self._score_plot,
                ),
                (loss_title, (self._terms_key, self._loss_key), self._loss_plot),
                (label(tr("Learning rate"), "heading"), (self._rate_note,), self._rate_plot),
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
        earlier = (each.step for points in self.earlier.values() for each in points)
        last = max([0, *self.steps, *self.validations])
        for plot in (self._score_plot, self._loss_plot, self._rate_plot):
            clear_plot(plot)
            start_at_zero(plot, max([last, *earlier]) if plot is self._score_plot else last)
        self._draw_scores()
        self._draw_losses()
        self._draw_rate()

    def _draw_scores(self) -> None:
        theme, plot, scores, shown = colours(), self._score_plot, self.scores, self._score.shown
        keys, scale = [], 100 if self._score.is_share else 1
        for (name, points), (sign, symbol) in zip(self.earlier.items(), _RUN_SYMBOLS.items(), strict=False):
            values = {each.step: scale * each.scores[self._metric] for each in points}
            draw_curve(plot, values, theme.quiet, _LINE.DotLine, symbol)
            keys.append(f"{sign} {name}")
        draw_curve(plot, {step: scale * each.score for step, each in self.steps.items()}, theme.doubt)
        draw_curve(plot, {step: scale * each for step, each in scores.items()}, theme.accent, symbol="o")
        if best := max((step for step, each in self.validations.items() if each.best), default=0):
            plot.plot([best], [scale * scores[best]], symbol="star", symbolSize=18, symbolBrush=theme.good)
        self._earlier_key.setText("   ".join(keys))
        self._training_key.setText(tr("── training") if self.steps else "")
        self._score_key.setText(tr("● validation, from {scores}", scores=shown(scores[0])) if 0 in scores else "")
        self._best_key.setText(tr("★ best {scores}", scores=shown(scores[best])) if best else "")

    def _draw_losses(self) -> None:
        theme, plot, keys = colours(), self._loss_plot, []
        last = next(reversed(self.steps.values()), None)
        for term, (sign, style) in zip(last.losses if last else (), _TERM_STYLES.items(), strict=False):
            draw_curve(plot, {step: each.losses[term] for step, each in self.steps.items()}, theme.doubt, style)
            keys.append(f"{sign} {translated(term)}")
        draw_curve(plot, {step: each.loss for step, each in self.validations.items()}, theme.accent, symbol="o")
        self._terms_key.setText("   ".join(keys))
        self._loss_key.setText(tr("● validation") if keys else "")

    def _draw_rate(self) -> None:
        draw_curve(self._rate_plot, {step: each.learning_rate for step, each in self.steps.items()}, colours().doubt)
        self._rate_note.clear()
        if last := next(reversed(self.steps.values()), None):
            speed, unit = last.samples_per_second, translated(self._unit)
            self._rate_note.setText(
                tr("{samples_per_second:,.0f} {unit} a second", samples_per_second=speed, unit=unit)
            )
