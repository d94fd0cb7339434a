"""Where the user is: which page, which boxes. The parts of the workspace draw from this, and know no other."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from inktune.errors import explain
from inktune.events import Event, PageRead
from inktune.project.drawing import is_whole_page_picture
from inktune.project.edits import Edit
from inktune.project.records import Box, Kind, Page, only
from inktune_app.label.scans import Scan, Scans
from inktune_app.shell.session import Session


class Place(QObject):
    page_changed = Signal()  # to another page
    contents_changed = Signal()  # the page's record or its boxes
    selection_changed = Signal()
    scan_changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.session = session
        self.scans = Scans(self, session.project)
        self.page_ids: list[int] = []  # as the page list shows them
        self.page: Page | None = None
        self.boxes: list[Box] = []  # in reading order
        self.scan: Scan | None = None
        self.problem = ""  # why there is no scan
        self.seen: set[int] = set()  # the boxes whose crop and text have been on screen together
        self._rows: dict[int, int] = {}
        self._selected: list[int] = []
        session.changed.connect(self._follow)
        session.stepped.connect(self._show_step)
        self.scans.pages.ready.connect(self.fetch_scan)

    @property
    def box(self) -> Box | None:
        """The one that was selected last."""
        return self.boxes[self.row] if self._selected else None

    @property
    def row(self) -> int:
        return self._rows[self._selected[-1]] if self._selected else -1

    @property
    def selected(self) -> list[Box]:
        """In reading order."""
        return [self.boxes[row] for row in self.selected_rows]

    @property
    def selected_rows(self) -> list[int]:
        return sorted(self._rows[box_id] for box_id in self._selected)

    def find(self, box_id: int) -> Box | None:
        return self.boxes[self._rows[box_id]] if box_id in self._rows else None

    def is_whole_page(self, box: Box) -> bool:
        return bool(self.page and is_whole_page_picture(box, self.page))

    def number_of(self, row: int) -> int:
        """Each kind is numbered by itself."""
        if len(self.session.kinds) == 1:
            return row + 1
        return len(only(self.boxes[row].kind, self.boxes[: row + 1]))

    def select(self, box_ids: Sequence[int]) -> None:
        if list(box_ids) != self._selected and self.session.settle():
            self._selected = [box_id for box_id in box_ids if box_id in self._rows]
            self.selection_changed.emit()

    def toggle(self, box_id: int) -> None:
        others = [each for each in self._selected if each != box_id]
        self.select(others if box_id in self._selected else [*others, box_id])

    def show_page(self, page_id: int | None, box_id: int | None = None) -> bool:
        """With the given box selected, or else the first that waits to be checked, of the kind in hand."""
        if not self.session.settle():
            return False
        if not (self.page and self.page.id == page_id):
            kind = self.box.kind if self.box else Kind.TEXT
            self._selected, self.scan, self.problem = [], None, ""
            self._read(page_id)
            self._select_first(kind)
            self.page_changed.emit()
            self.fetch_scan()
        if box_id is not None:
            self.select([box_id])
        return True

    def neighbour(self, step: int) -> int | None:
        if not self.page or self.page.id not in self.page_ids:
            return self.page_ids[0] if self.page_ids else None
        index = self.page_ids.index(self.page.id) + step
        return self.page_ids[index] if 0 <= index < len(self.page_ids) else None

    def flip(self, step: int) -> bool:
        page_id = self.neighbour(step)
        return page_id is not None and self.show_page(page_id)

    def fetch_scan(self) -> None:
        found = self.scans.get(self.page) if self.page else None
        scan = found if isinstance(found, Scan) else None
        problem = explain(found) if isinstance(found, Exception) else ""
        if scan is not self.scan or problem != self.problem:
            self.scan, self.problem = scan, problem
            if found is not None and (ahead := self.session.project.page(self.neighbour(1) or 0)):
                self.scans.look_ahead(ahead)
            self.scan_changed.emit()

    def follow_reading(self, event: Event) -> None:
        """A job's boxes show as soon as it has stored those of this page."""
        if isinstance(event, PageRead) and self.page and event.page_id == self.page.id:
            self.session.look_for_changes()

    def _read(self, page_id: int | None) -> None:
        self.page = self.session.project.page(page_id or 0)
        self._set_boxes(self.session.project.boxes(self.page.id) if self.page else [])

    def _set_boxes(self, boxes: list[Box]) -> None:
        self.boxes = boxes
        self._rows = {box.id: row for row, box in enumerate(boxes)}
        self._selected = [box_id for box_id in self._selected if box_id in self._rows]

    def _select_first(self, kind: Kind = Kind.TEXT) -> None:
        boxes = only(kind, self.boxes) or self.boxes
        waiting = next((box for box in boxes if not box.confirmed), None)
        self._selected = [box.id for box in ([waiting] if waiting else boxes[:1])]

    def _follow(self, edit: Edit | None) -> None:
        if self.page is None or (edit and self.page.id not in edit.page_ids):
            return
        page, boxes = self.page, self.boxes
        if edit is None or edit.pages:
            self._read(page.id)
        else:
            by_id = {box.id: box for box in boxes}
            for before, after in edit.boxes:
                if after and after.page_id == page.id and not after.deleted:
                    by_id[after.id] = after
                elif gone := before or after:
                    by_id.pop(gone.id, None)
            self._set_boxes(sorted(by_id.values(), key=lambda box: (box.position, box.id)))
        if self.page is None:
            self.scan, self.problem = None, ""
            self.page_changed.emit()
        elif (self.page, self.boxes) != (page, boxes):
            if edit is None:  # what a model has rewritten has not been looked at
                self.seen -= {box.id for box in boxes if (now := self.find(box.id)) and now.text != box.text}
            if edit is None and not self._selected and not boxes:
                self._select_first()
            self.contents_changed.emit()
        if edit is None or edit.pages:
            self.fetch_scan()

    def _show_step(self, edit: Edit) -> None:
        """Undo and redo never change something out of sight."""
        if len(edit.page_ids) == 1 and self.session.project.page(page_id := min(edit.page_ids)):
            self.show_page(page_id)
            if touched := [after.id for _, after in edit.boxes if after and after.id in self._rows]:
                self.select([min(touched, key=self._rows.__getitem__)] if edit.pages else list(dict.fromkeys(touched)))
