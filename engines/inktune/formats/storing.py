"""The second half of an import: one transaction, which adds what is new and spares what people did here."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from inktune.events import Job, LeftOut, Note, Pace
from inktune.formats.inserting import insert_boxes
from inktune.formats.placing import Incoming
from inktune.imaging.overlap import SAME_INK, OutlineIndex
from inktune.project.drawing import is_one_line
from inktune.project.edits import Change, Edit
from inktune.project.records import Box, Kind, Origin, Page, Split, only
from inktune.project.splits import group_of
from inktune.project.store import Project
from inktune.translation import tr
from inktune.wording import count


class Storing:
    def __init__(self, project: Project, split: Split | None, complete: bool, overwrite: bool) -> None:
        self.tally: Counter[str] = Counter()
        self.incomplete: list[int] = []  # the ids of whole pages that got confirmed text and are not marked complete
        self.remarks: list[LeftOut | Note] = []
        self._project, self._split, self._complete, self._overwrite = project, split, complete, overwrite

    def store(self, incoming: Sequence[Incoming]) -> Job:
        """Call within a transaction."""
        project = self._project
        known = {(page.path, page.frame): page for page in project.pages(with_generated=True)}
        labelled = {row[0] for row in project.db.execute("SELECT id FROM page WHERE confirmed_boxes")}
        splits = self._splits(incoming, [page for page in known.values() if page.id in labelled])
        pairs = [(each, known.get((each.page.path, each.page.frame))) for each in incoming]
        pairs = [(each, old) for each, old in pairs if self._fits(each, old)]
        wanted = tuple((old, self._page(each, old, splits, labelled)) for each, old in pairs)
        stored = project.apply(Edit(tr("Import"), pages=wanted)).pages
        pace = Pace(tr("Saving"), len(pairs))
        for (each, old), (_, page) in zip(pairs, stored, strict=True):
            assert page
            self.tally["pages"] += old is None
            self.tally["unlabelled"] += old is None and not (each.boxes or each.transcript)
            self._label(page, each)
            yield from pace.advance()

    def _label(self, page: Page, each: Incoming) -> None:
        project, added = self._project, each.boxes
        if added and (present := project.boxes(page.id, with_deleted=True)):
            changes = self._merge(added, present, each.where)
            if changes:
                project.apply(Edit(tr("Import"), tuple(changes)))
            added = [new for _, new in changes if new]
            self.tally["replaced"] += sum(old.confirmed for old, _ in changes if old)
        else:
            insert_boxes(project, page.id, added)
        self.tally["boxes"] += len(added)
        self.tally["confirmed"] += sum(box.confirmed for box in added)
        if not page.complete and any(box.confirmed for box in only(Kind.TEXT, added)) and not is_one_line(page, added):
            self.incomplete.append(page.id)
        if each.transcript and each.transcript != project.transcript(page.id):
            project.set_transcript(page.id, each.transcript)
            self.tally["transcripts"] += 1

    def _fits(self, each: Incoming, old: Page | None) -> bool:
        if old is None or (old.width, old.height) == (each.page.width, each.page.height):
            return True
        reason = tr("It has changed size since it was added. Put the old scan back, or give this one a new name.")
        self.remarks.append(LeftOut(old.name, reason))
        return False

    def _splits(self, incoming: Sequence[Incoming], labelled: Sequence[Page]) -> dict[str, Split]:
        """One split a group: the one it has in the project, or else the one that most of it is listed in."""
        votes: dict[str, Counter[Split]] = defaultdict(Counter)
        for each in incoming:
            if each.split:
                votes[group_of(each.page)][each.split] += 1
        splits = {group: max(Split, key=tally.__getitem__) for group, tally in votes.items()}
        splits |= {group_of(page): page.split for page in labelled}
        moved = sum(each.split is not splits[group_of(each.page)] for each in incoming if each.split)
        if moved and not self._split:
            self.remarks.append(
                Note(
                    tr(
                        "The listed split was not used for {images}: the crops of one page share a split, and a "
                        "labelled page keeps the one that it has here.",
                        images=count(moved, "image"),
                    )
                )
            )
        return splits

    def _page(self, each: Incoming, old: Page | None, splits: dict[str, Split], labelled: set[int]) -> Page:
        page = old or each.page
        complete = page.complete or each.complete or (self._complete and bool(each.where))
        if old and not (self._overwrite or self._complete) and old.id in labelled and self._was_edited(old):
            complete = old.complete
        return replace(page, complete=complete, split=self._split or splits.get(group_of(page), page.split))

    def _was_edited(self, page: Page) -> bool:
        return bool(self._project.db.value("SELECT 1 FROM box WHERE page_id = ? AND edited", (page.id,)))

    def _merge(self, boxes: Sequence[Box], present: Sequence[Box], where: str) -> list[Change]:
        """A box that is here already is passed over. Any other takes the place of those on the same ink."""
        unmatched = defaultdict(list)
        for old in sorted(present, key=lambda box: not box.deleted):
            unmatched[_content(old)].append(old)
        fresh = []
        for box in boxes:
            same = unmatched[_content(box)]
            if same and not same[-1].deleted and (same[-1].confirmed or not box.confirmed):
                same.pop()
                self.tally["unchanged"] += 1
            else:
                fresh.append(box)
        if not fresh:
            return []
        rest = [old for alike in unmatched.values() for old in alike]
        moved = [old for old in rest if old.found_at]
        index = OutlineIndex([old.points for old in rest] + [old.found_at for old in moved])
        rest += moved
        last = max(old.position for old in present)
        changes: list[Change] = []
        gone: set[Box] = set()
        for box in fresh:
            rivals = [rest[i] for i, share in index.overlaps(box.points) if share >= SAME_INK]
            if kept := next((old for old in rivals if self._outranks(old, box)), None):
                self._keep(kept, box, where)
            else:
                gone.update(rivals)
                position = min((old.position for old in rivals), default=last + box.position)
                changes.append((None, replace(box, page_id=present[0].page_id, position=position)))
        return changes + [(old, None) for old in gone]

    def _outranks(self, old: Box, new: Box) -> bool:
        if not new.confirmed:
            return not (old.origin is Origin.MODEL and not (old.confirmed or old.edited or old.deleted))
        by_a_person = old.edited or old.deleted or (old.confirmed and old.origin is not Origin.IMPORTED)
        return bool(by_a_person) and not self._overwrite

    def _keep(self, old: Box, new: Box, where: str) -> None:
        if not new.confirmed:
            self.tally["unchanged"] += 1
            return
        self.tally["kept"] += 1
        text = new.text[:60]
        if old.deleted:
            reason = tr("“{text}” was deleted in this project, which is kept.", text=text)
        elif old.text == new.text:
            reason = tr("“{text}” was changed in this project, which is kept.", text=text)
        else:
            reason = tr("“{text}” was changed to “{now}” in this project, which is kept.", text=text, now=old.text[:60])
        self.remarks.append(LeftOut(where, reason))


def _content(box: Box) -> object:
    """What a round trip through another tool leaves the same."""
    corners = frozenset((round(x), round(y)) for x, y in box.points)
    return corners, round(box.angle / 90) % 4, box.text, box.tag, box.kind
