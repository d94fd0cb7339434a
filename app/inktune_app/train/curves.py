"""A run's loss and validation curves."""

from collections.abc import Sequence

import pyqtgraph
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QWidget

from inktune.events import Event, Stepped, Validated
from inktune.tasks.task import Task
from inktune.wording import percent
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import STRETCH, column, frame, label, row


class Curves(QWidget):
    def __init__(self, task: Task) -> None:
        super().__init__()
        self._metric = task.metric
        self.losses: dict[int, float] = {}  # by step
        self.scores: dict[int, float] = {}
        self._best = 0
        self._score_plot, self._loss_plot = _plot(), _plot()
        self._score_plot.setLabel("left", "%")
        self._base_line = self._score_plot.addLine(y=0)
        self._score_curve = self._score_plot.plot(symbol="o", symbolSize=6, antialias=True)
        self._best_mark = self._score_plot.plot(pen=None, symbol="star", symbolSize=18, antialias=True)
        self._loss_curve = self._loss_plot.plot(antialias=True)
        self._loss_curve.setDownsampling(auto=True, method="mean")
        self.score_note, self._loss_note = label(role="quiet"), label(role="quiet")
        cards = (
            frame(column(row(label(title, "heading"), STRETCH, note), plot, margin=12), "card")
            for title, note, plot in (
                (f"{task.score_titles[task.metric]} on the validation lines", self.score_note, self._score_plot),
                ("Training loss", self._loss_note, self._loss_plot),
            )
        )
        self.setLayout(column(*cards))
        self._colour()
        self.clear()

    def clear(self) -> None:
        self.losses, self.scores, self._best = {}, {}, 0
        self._loss_note.clear()
        self._draw()

    def add(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Stepped):
                if event.step <= next(reversed(self.losses), 0):  # a resumed run takes these steps again
                    self.losses = {step: loss for step, loss in self.losses.items() if step < event.step}
                self.losses[event.step] = event.loss
                self._loss_note.setText(f"step {event.step:,}  ·  {event.samples_per_second:,.0f} lines a second")
            elif isinstance(event, Validated):
                self.scores[event.step] = event.scores[self._metric]
                self._best = event.step if event.best else self._best
        self._draw()

    def _draw(self) -> None:
        self._loss_curve.setData(list(self.losses), list(self.losses.values()))
        self._score_curve.setData(list(self.scores), [100 * score for score in self.scores.values()])
        self._best_mark.setData(*(([self._best], [100 * self.scores[self._best]]) if self._best else ([], [])))
        self._base_line.setValue(100 * self.scores.get(0, 0))
        self._base_line.setVisible(0 in self.scores)
        notes = [f"┄ at the start {percent(self.scores[0])}"] if 0 in self.scores else []
        notes += [f"★ best {percent(self.scores[self._best])}"] if self._best else []
        self.score_note.setText("     ".join(notes))
        for plot, top in (
            (self._score_plot, 100 * max(self.scores.values(), default=0.1)),
            (self._loss_plot, max(self.losses.values(), default=10)),
        ):
            plot.setRange(xRange=(0, max(20, *self.losses, *self.scores, 0)), yRange=(0, top or 1), padding=0.05)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and self.layout():
            self._colour()

    def _colour(self) -> None:
        theme = colours()
        for plot in (self._score_plot, self._loss_plot):
            plot.setBackground(theme.surface)
            for side in ("left", "bottom"):
                plot.getAxis(side).setPen(theme.line)
                plot.getAxis(side).setTextPen(theme.quiet)
        self._base_line.setPen(pyqtgraph.mkPen(theme.quiet, style=Qt.PenStyle.DashLine))
        self._loss_curve.setPen(theme.accent, width=1.5)
        self._score_curve.setPen(theme.accent, width=2)
        for marks, colour in ((self._score_curve, theme.accent), (self._best_mark, theme.good)):
            marks.setSymbolBrush(colour)
            marks.setSymbolPen(colour)


def _plot() -> pyqtgraph.PlotWidget:
    plot = pyqtgraph.PlotWidget(enableMenu=False)
    plot.setMouseEnabled(False, False)
    plot.hideButtons()
    plot.showGrid(y=True, alpha=0.6)
    plot.setLabel("bottom", "step")
    plot.getAxis("left").setWidth(52)
    plot.getAxis("left").setStyle(maxTickLevel=0)
    for side in ("left", "bottom"):
        plot.getAxis(side).enableAutoSIPrefix(False)
    plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return plot
