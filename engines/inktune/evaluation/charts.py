"""Excel's own charts, drawn from the cells beside them."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any

from inktune.evaluation.cells import Book, Sheet

CHART_ROWS, CHART_STEP = 17, 485  # the rows and the pixels from one chart to the next
_COLOURS = ("#8C96A5", "#2459C4", "#E08A00", "#14733F", "#B3261E", "#7A4FBF")

Series = dict[str, Any]


def series_of(sheet: Sheet, across: int, column: int) -> Series:
    """From the table whose last row was just written."""
    categories, values = ([sheet.name, 1, each, sheet.row - 1, each] for each in (across, column))
    return {"name": [sheet.name, 0, column], "categories": categories, "values": values}


def column_chart(book: Book, title: str, series: Sequence[Series], shares: bool) -> Any:
    chart = book.native.add_chart({"type": "column"})
    for each, colour in _coloured(series):
        chart.add_series(each | {"fill": {"color": colour}})
    return _styled(chart, title, shares, lowest=0, has_legend=len(series) > 1)


def line_chart(book: Book, title: str, across: str, series: Sequence[Series], shares: bool = False) -> Any:
    chart = book.native.add_chart({"type": "scatter", "subtype": "straight"})
    for each, colour in _coloured(series):
        chart.add_series(each | {"line": {"color": colour, "width": 1.75}})
    chart.set_x_axis({"name": across, "min": 0})
    return _styled(chart, title, shares, lowest=0 if shares else None, has_legend=True)  # a loss may be negative


def _coloured(series: Sequence[Series]) -> Iterable[tuple[Series, str]]:
    """Grey is for what the others are compared with."""
    return zip(series, cycle(_COLOURS if len(series) > 1 else _COLOURS[1:]))


def _styled(chart: Any, title: str, shares: bool, lowest: float | None, has_legend: bool) -> Any:
    chart.set_title({"name": title, "name_font": {"size": 12}})
    grid = {"visible": True, "line": {"color": "#E0E0E0"}}
    chart.set_y_axis({"min": lowest, "major_gridlines": grid, "num_format": "0.0%" if shares else "General"})
    chart.set_legend({"position": "bottom", "none": not has_legend})
    chart.set_size({"width": 470, "height": 310})
    chart.show_blanks_as("span")
    return chart
