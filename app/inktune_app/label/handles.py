"""The handles of a selected box, and the edit that dragging each one makes."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from inktune.imaging import geometry
from inktune.imaging.geometry import Point
from inktune.project import shaping
from inktune.project.edits import Edit
from inktune.project.records import Box

Drag = Callable[[Point], Edit]

_STALK, _ROOM_FOR_A_SIDE_HANDLE = 22, 24  # screen pixels


class Handle(NamedTuple):
    at: Point
    drag: Drag
    stalk_from: Point | None = None  # the rotation handle stands on one


def handles_of(box: Box, scale: float, free_corners: bool = False) -> list[Handle]:
    points = box.points
    handles = [Handle(at, partial(shaping.move_corner, box, i, alone=free_corners)) for i, at in enumerate(points)]
    if len(points) == 4:
        for index in range(4):
            if math.dist(points[index - 1], points[index]) * scale >= _ROOM_FOR_A_SIDE_HANDLE:
                middle = geometry.between(points[index - 1], points[index], 0.5)
                handles.append(Handle(middle, partial(shaping.move_side, box, index)))
    corners = geometry.reading_corners(points, box.angle)
    top = geometry.between(corners[0], corners[1], 0.5)
    [knob] = geometry.rotate([(top[0], top[1] - _STALK / scale)], box.angle, top)
    centre = geometry.centre(points)

    def rotate(to: Point) -> Edit:
        return shaping.rotate([box], round(geometry.heading(centre, to) - geometry.heading(centre, knob), 1))

    return [*handles, Handle(knob, rotate, top)]
