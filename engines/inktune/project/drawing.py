"""New boxes that a person draws."""

from collections.abc import Sequence

from inktune.imaging import geometry
from inktune.imaging.geometry import Outline, Point
from inktune.project.edits import Edit, add_boxes, by_hand
from inktune.project.records import Box, Page
from inktune.reading.order import main_direction, placed_among


def upright_rectangle(clicks: Sequence[Point]) -> Outline:
    return geometry.rectangle(*geometry.bounds(clicks))


def slanted_rectangle(clicks: Sequence[Point]) -> Outline:
    """The first two lie along one side, and the third on the opposite one."""
    start, end, across = clicks
    x, y = geometry.project(across, start, end)
    return start, end, *geometry.translate((end, start), across[0] - x, across[1] - y)


def four_corners(clicks: Sequence[Point]) -> Outline:
    """In whatever order they were clicked."""
    middle = sum(x for x, _ in clicks) / len(clicks), sum(y for _, y in clicks) / len(clicks)
    return tuple(sorted(clicks, key=lambda corner: geometry.heading(middle, corner)))


def draw(page: Page, boxes: Sequence[Box], outline: Outline) -> Edit:
    """It reads upright, or the way its neighbours do if it lies along them."""
    corners = geometry.reading_corners(outline, -90 * page.turn)
    if boxes:
        like_the_others = geometry.reading_corners(outline, main_direction(boxes))
        length, height = geometry.quad_size(like_the_others)
        corners = like_the_others if length > height else corners
    points = corners if geometry.is_convex_quad(outline) else outline
    box = by_hand(Box(page_id=page.id, points=points, angle=round(geometry.quad_angle(corners), 2) % 360))
    return add_boxes("Draw", placed_among([box], boxes))
