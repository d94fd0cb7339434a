"""Line charts in the window's colours."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pyqtgraph
from PySide6.QtCore import Qt

from inktune_app.shell.theme import colours

_MOST_POINTS = 150  # of a curve without symbols; more are averaged, or their noise would hide the others


def draw_curve(
    plot: Any,
    values: Mapping[int, float],
    colour: str,
    style: Any = Qt.PenStyle.SolidLine,
    symbol: str = "",
) -> None:
    if values:
        pen = pyqtgraph.mkPen(colour, width=2 if symbol == "o" else 1, style=style)
        marks = {"symbol": symbol, "symbolSize": 6, "symbolBrush": colour, "symbolPen": colour} if symbol else {}
        points = np.array(list(values.items()), float)
        if not symbol and len(points) > _MOST_POINTS:
            points = np.array([part.mean(axis=0) for part in np.array_split(points, _MOST_POINTS)])
        plot.plot(*points.T, pen=pen, antialias=True, **marks)


def start_at_zero(plot: Any, last: float, least: float = 20) -> None:
    plot.setXRange(0, max(last, least))


def new_plot() -> pyqtgraph.PlotWidget:
    plot = pyqtgraph.PlotWidget(enableMenu=False)
    plot.setMouseEnabled(False, False)
    plot.hideButtons()
    plot.showGrid(y=True, alpha=0.6)
    plot.getAxis("left").setWidth(52)
    plot.getAxis("left").setStyle(maxTickLevel=0)
    for side in ("left", "bottom"):
        plot.getAxis(side).enableAutoSIPrefix(False)
    plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return plot


def clear_plot(plot: Any) -> None:
    theme = colours()
    plot.clear()
    plot.setBackground(theme.surface)
    for side in ("left", "bottom"):
        plot.getAxis(side).setPen(theme.line)
        plot.getAxis(side).setTextPen(theme.quiet)
