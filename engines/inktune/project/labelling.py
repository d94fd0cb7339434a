"""What a person does to labels, as edits."""

from collections.abc import Collection, Iterable, Sequence

from inktune.project.edits import Edit, by_hand, change_boxes, change_pages
from inktune.project.records import DRAWN_KINDS, UNREADABLE, Box, Kind, Origin, Page, only
from inktune.project.store import Project
from inktune.translation import tr

_UNCHECKED = (Origin.MODEL, Origin.PASTED, Origin.BULK)


def retyped(box: Box, text: str) -> Box:
    return by_hand(box, text=text, origin=Origin.TYPED, score=None, doubts=())


def type_text(box: Box, text: str) -> Edit:
    return Edit(tr("Type"), ((box, retyped(box, text)),) if text != box.text else ())


def change_kind(boxes: Iterable[Box], kind: Kind) -> Edit:
    """A label that a person vouched for stays, to be confirmed again. What a model made of the old kind goes."""
    pairs = []
    for box in boxes:
        if box.kind is not kind and {box.kind, kind} <= {*DRAWN_KINDS}:
            kept = retyped(box, "" if box.origin in _UNCHECKED else box.text)
            pairs.append((box, by_hand(kept, kind=kind, confirmed=False, model="")))
    return Edit(tr("Change the kind"), tuple(pairs))


def mark_unreadable(boxes: Iterable[Box]) -> Edit:
    return change_boxes(
        tr("Mark unreadable"), boxes, text=UNREADABLE, confirmed=True, origin=Origin.TYPED, score=None, doubts=()
    )


def confirm(boxes: Iterable[Box], seen: Collection[int]) -> Edit:
    """Boxes with a label. Suggestions whose ids are not in `seen` will train, but never score a model."""
    pairs = []
    for box in boxes:
        origin = box.origin
        if origin in _UNCHECKED:
            origin = Origin.ACCEPTED if box.id in seen else Origin.BULK
        if box.text.strip() and not (box.confirmed and origin is box.origin):
            pairs.append((box, by_hand(box, confirmed=True, origin=origin, doubts=())))
    return Edit(tr("Confirm"), tuple(pairs))


def confirm_page(page: Page, boxes: Sequence[Box], seen: Collection[int]) -> Edit:
    """It also says that all of the page's text is boxed, if any is."""
    completed = [page] if only(Kind.TEXT, boxes) else []
    return change_pages(tr("Confirm the page"), completed, complete=True) + confirm(boxes, seen)


def confirm_pages_unseen(project: Project, page_ids: Iterable[int]) -> Edit:
    return confirm((box for page_id in page_ids for box in project.boxes(page_id)), seen=())


def remove_pages(project: Project, pages: Sequence[Page]) -> Edit:
    """From the project. Their scans stay where they are."""
    boxes = tuple((box, None) for page in pages for box in project.boxes(page.id, with_deleted=True))
    return Edit(tr("Remove pages"), boxes, tuple((page, None) for page in pages))


def reorder(boxes: Sequence[Box]) -> Edit:
    """Make this the reading order."""
    moved = ((box, by_hand(box, position=float(index))) for index, box in enumerate(boxes) if box.position != index)
    return Edit(tr("Change the reading order"), tuple(moved))


def move_in_order(boxes: Sequence[Box], box: Box, index: int) -> Edit:
    """Give one box another place among a page's boxes, leaving the others untouched."""
    others = [each for each in boxes if each.id != box.id]
    if not others or not 0 <= index <= len(others):
        return Edit("")
    before = others[index - 1].position if index else others[0].position - 2
    after = others[index].position if index < len(others) else before + 2
    if not before < (before + after) / 2 < after:
        return reorder([*others[:index], box, *others[index:]])
    return change_boxes(tr("Change the reading order"), [box], position=(before + after) / 2)
