"""New boxes that a person draws."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from inktune.imaging import geometry
from inktune.imaging.geometry import Outline, Point
from inktune.project.edits import Edit, add_boxes, by_hand
from inktune.project.records import Box, Kind, Page, only
from inktune.reading.order import main_direction, placed_among, reading_order
from inktune.translation import tr


def upright_rectangle(clicks: Sequence[Point], skew: float = 0.0) -> Outline:
    """As it stands in a view that is straightened by `skew` degrees."""
    return geometry.enclosing(clicks, skew)


def slanted_rectangle(clicks: Sequence[Point]) -> Outline:
    """The first two lie along one side, and the third on the opposite one."""
    start, end, across = clicks
    x, y = geometry.project(across, start, end)
    return start, end, *geometry.translate((end, start), across[0] - x, across[1] - y)


def four_corners(clicks: Sequence[Point]) -> Outline:
    """In whatever order they were clicked."""
    middle = sum(x for x, _ in clicks) / len(clicks), sum(y for _, y in clicks) / len(clicks)
    return tuple(sorted(clicks, key=lambda corner: geometry.heading(middle, corner)))


def draw(page: Page, boxes: Sequence[Box], outline: Outline, kind: Kind = Kind.TEXT) -> Edit:
    """It reads upright, or the way its neighbours do if it lies along them. A picture is always upright."""
    corners = geometry.reading_corners(outline, -90 * page.turn)
    written = _written(boxes)
    if written and kind is not Kind.PICTURE:
        like_the_others = geometry.reading_corners(outline, main_direction(written))
        length, height = geometry.quad_size(like_the_others)
        corners = like_the_others if length > height else corners
    points = corners if geometry.is_convex_quad(outline) else outline
    box = by_hand(Box(page_id=page.id, points=points, angle=round(geometry.quad_angle(corners), 2) % 360, kind=kind))
    if kind is Kind.PICTURE:
        return add_boxes(tr("Draw"), [replace(box, position=boxes[-1].position + 1 if boxes else 0)])
    return add_boxes(tr("Draw"), placed_among([box], written))


def whole_page(page: Page, kind: Kind = Kind.PICTURE) -> Box:
    """A box that fills the page, upright as the page is turned. It is not yet stored."""
    points = geometry.rectangle(0.0, 0.0, float(page.width), float(page.height))
    return Box(page_id=page.id, position=-1, points=points, angle=float(-90 * page.turn % 360), kind=kind)


def is_whole_page_picture(box: Box, page: Page) -> bool:
    return box.kind is Kind.PICTURE and set(box.points) == set(geometry.rectangle(0, 0, page.width, page.height))


def in_reading_order(boxes: Sequence[Box]) -> list[Box]:
    """Pictures come last. They lie over lines, and would join their columns."""
    return reading_order(_written(boxes)) + reading_order(only(Kind.PICTURE, boxes))


def _written(boxes: Sequence[Box]) -> list[Box]:
    return [box for box in boxes if box.kind is not Kind.PICTURE]


def is_one_line(page: Page, boxes: Iterable[Box]) -> bool:
    """Whether the page is the image of a single line or formula. A picture may fill a page that also holds text."""
    whole = set(geometry.rectangle(0, 0, page.width, page.height))
    return any(set(box.points) == whole and box.kind is not Kind.PICTURE for box in boxes)
