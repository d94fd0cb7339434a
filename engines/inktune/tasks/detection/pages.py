"""Complete pages as samples."""

from msgspec.structs import replace

from inktune.imaging import geometry
from inktune.project.drawing import is_one_line, is_whole_page_picture, whole_page
from inktune.project.records import UNREADABLE, Box, Kind, Origin, Page
from inktune.project.samples import Sample
from inktune.project.store import Project


def complete_pages(project: Project) -> list[Sample]:
    """Each sample's box is its whole page, upright. Pictures of a single line teach a detector nothing."""
    samples = []
    for page in (page for page in project.pages() if page.complete):
        boxes = project.boxes(page.id)
        if not is_one_line(page, boxes) and not (len(boxes) == 1 and is_whole_page_picture(boxes[0], page)):
            origin = Origin.BULK if any(box.origin is Origin.BULK for box in boxes) else Origin.TYPED
            frame = replace(whole_page(page, Kind.TEXT), confirmed=True, origin=origin)
            parts = (_part(page, box) for box in boxes if not is_whole_page_picture(box, page))
            samples.append(Sample(page, frame, tuple(parts)))
    return samples


def _part(page: Page, box: Box) -> Box:
    """What is unconfirmed or not text counts as unreadable: neither to be found nor to be avoided."""
    points = geometry.turned(box.points, page.turn, page.width, page.height)
    part = Box(id=box.id, points=points, angle=(box.angle + 90 * page.turn) % 360, text=box.text)
    return part if box.confirmed and box.kind is Kind.TEXT else replace(part, text=UNREADABLE)
