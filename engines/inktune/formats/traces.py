"""The pen strokes of an InkML file."""

import re

import numpy as np
from lxml import etree

from inktune.formats.labels import BadLabels
from inktune.imaging.strokes import Stroke
from inktune.translation import tr

_MAX_POINTS = 200_000
_FARTHEST = 1e12
_VALUE = re.compile(r"""([!'"]?)(-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[TF*?])""")
_ORDERS = {"!": 0, "'": 1, '"': 2}  # a value, its change, or the change in that


def strokes_of(ink: etree._Element) -> list[Stroke]:
    """In the order of writing, without the time, pressure and other channels, and without the pen's flights."""
    return list(strokes_by_trace(ink).values())


def strokes_by_trace(ink: etree._Element) -> dict[etree._Element, Stroke]:
    traces = {each: each.text or "" for each in ink.iter("{*}trace") if each.get("type") != "penUp"}
    if sum(trace.count(",") + 1 for trace in traces.values()) > _MAX_POINTS:
        raise BadLabels(tr("It is past the limit of {max_points:,} points. Split it.", max_points=_MAX_POINTS))
    names = [channel.get("name", "").upper() for channel in ink.iter("{*}channel")]
    channels = (names.index("X"), names.index("Y")) if {"X", "Y"} <= set(names) else (0, 1)
    return {each: _stroke(trace, channels) for each, trace in traces.items() if trace.strip(", \t\r\n")}


def _stroke(trace: str, channels: tuple[int, int]) -> Stroke:
    trace = re.sub(r"""(?<=[!'"])\s+""", "", trace)
    points = [_VALUE.findall(point) for point in trace.split(",") if point.strip()]
    try:
        stroke = np.array([_channel([point[index] for point in points]) for index in channels]).T
    except (IndexError, ValueError) as error:
        raise BadLabels(tr("A point of one of its traces lacks its X or its Y.")) from error
    if not (np.abs(stroke) < _FARTHEST).all():
        raise BadLabels(tr("A point of one of its traces is far outside any page."))
    return stroke


def _channel(written: list[tuple[str, str]]) -> list[float]:
    values, order, value, change = [], 0, 0.0, 0.0
    for sign, number in written:
        order = _ORDERS.get(sign, order)
        change = (float(number) - value, float(number), change + float(number))[order]
        value = value + change if order else float(number)
        values.append(value)
    return values
