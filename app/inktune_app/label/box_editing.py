"""Changing the selected boxes."""

from collections.abc import Callable, Hashable, Sequence

from inktune.imaging import geometry
from inktune.imaging.geometry import Outline, Point
from inktune.project import drawing, labelling, shaping
from inktune.project.edits import Edit, add_boxes, by_hand, change_boxes
from inktune.project.records import Box, Kind
from inktune.translation import tr
from inktune_app.label.live_reader import LiveReader
from inktune_app.label.place import Place


class BoxEditing:
    def __init__(self, place: Place, reader: LiveReader) -> None:
        self._place, self._reader, self._session = place, reader, place.session
        self._corner: tuple[int, int] | None = None  # a box's id, and its corner that the arrow keys move

    def change(self, make: Callable[[Sequence[Box]], Edit], key: Hashable = None) -> Edit | None:
        """Store what `make` does to the selection, and read again whatever now shows other ink."""
        if not (self._session.settle() and self._place.selected):
            return None
        return self._store(lambda: make(self._place.selected), key)

    def _store(self, make: Callable[[], Edit], key: Hashable = None, find_direction: bool = False) -> Edit | None:
        key = key or object()  # the reading that follows undoes with it
        edit = self._session.result_of(make)
        stored = None if edit is None else self._session.edit(edit, key)
        for before, after in stored.boxes if stored else ():
            if after and not after.deleted and not (before and before.cuts_like(after) and before.kind is after.kind):
                self._reader.suggest(after, key, find_direction)
        return stored

    def _select_new(self, edit: Edit | None) -> None:
        if edit:
            self._place.select([after.id for before, after in edit.boxes if after and not before])

    def draw(self, outline: Outline, kind: Kind) -> None:
        if page := self._place.page:
            boxes = self._place.boxes
            self._select_new(self._store(lambda: drawing.draw(page, boxes, outline, kind), find_direction=True))

    def box_whole_page(self) -> None:
        """As a picture. A page that is one already has it selected."""
        place = self._place
        if there := [box.id for box in place.boxes if place.is_whole_page(box)]:
            place.select(there[:1])
        elif (page := place.page) and self._session.settle():
            self._select_new(self._store(lambda: add_boxes(tr("Box the page"), [by_hand(drawing.whole_page(page))])))

    def change_kind(self, kind: Kind) -> None:
        self.change(lambda boxes: labelling.change_kind(boxes, kind))

    def reshape(self, edit: Edit) -> None:
        self._store(lambda: edit)

    def choose_corner(self, corner: int | None) -> None:
        self._corner = (self._place.box.id, corner) if self._place.box and corner is not None else None

    def nudge(self, dx: float, dy: float) -> None:
        def moved(boxes: Sequence[Box]) -> Edit:
            box = boxes[0]
            if self._corner is None or [self._corner[0]] != [each.id for each in boxes]:
                return shaping.move(boxes, dx, dy)
            x, y = geometry.reading_corners(box.points, box.angle)[self._corner[1]]
            index = min(range(len(box.points)), key=lambda i: abs(box.points[i][0] - x) + abs(box.points[i][1] - y))
            return shaping.move_corner(box, index, geometry.translate([box.points[index]], dx, dy)[0])

        self.change(moved, self._run_of("nudge"))

    def rotate(self, degrees: float) -> None:
        self.change(lambda boxes: shaping.rotate(boxes, degrees), self._run_of("rotate"))

    def _run_of(self, name: str) -> Hashable:
        return name, tuple(box.id for box in self._place.selected)

    def duplicate(self) -> None:
        self._select_new(self.change(shaping.duplicate))

    def delete(self) -> None:
        place, row = self._place, self._place.row
        if self.change(shaping.delete) and place.boxes:
            place.select([place.boxes[min(row, len(place.boxes) - 1)].id])

    def split(self, at: int | Point) -> None:
        """At a character of the label, or at a point of the page."""
        if isinstance(at, int):
            self.change(lambda boxes: shaping.split_at_character(boxes[0], at))
        else:
            self.change(lambda boxes: shaping.split_at_point(boxes[0], at))

    def merge(self) -> None:
        """The selected boxes, or else the one with the next."""
        place = self._place
        self.change(lambda boxes: shaping.merge(boxes if len(boxes) > 1 else place.boxes[place.row : place.row + 2]))

    def tag(self, tag: str) -> None:
        self.change(lambda boxes: change_boxes(tr("Tag"), boxes, tag=tag))

    def unconfirm(self) -> None:
        self.change(lambda boxes: change_boxes(tr("Take back the confirmation"), boxes, confirmed=False))

    def move_in_order(self, by: int) -> None:
        place = self._place
        self.change(lambda _: labelling.move_in_order(place.boxes, place.boxes[place.row], place.row + by))

    def sort(self) -> None:
        if self._session.settle():
            self._session.edit(labelling.reorder(drawing.in_reading_order(self._place.boxes)))
