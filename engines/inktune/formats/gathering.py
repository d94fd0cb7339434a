"""The first half of an import: its pages, each with the labels that win. It changes nothing in the store."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import msgspec

from inktune.events import Job, LeftOut, Note, Pace, Progress
from inktune.formats import naming
from inktune.formats.labels import BadLabels, Labels
from inktune.formats.matching import Found, Matching
from inktune.formats.placing import Incoming, place
from inktune.formats.sources import Sources
from inktune.imaging.frame import UnreadableScan
from inktune.project.records import Kind, Page
from inktune.project.scans import new_pages
from inktune.project.splits import group_of
from inktune.project.store import Project
from inktune.translation import tr, translated
from inktune.wording import count


class Gathering:
    def __init__(self, project: Project, kind: Kind, encoding: str | None) -> None:
        self.incoming: list[Incoming] = []
        self.formats: Counter[str] = Counter()  # pages, by the format of their labels
        self._project, self._kind = project, kind
        self._sources = Sources(project.data_folder, encoding)
        self._passed_over: Counter[tuple[str, str]] = Counter()

    def read(self, sources: Sequence[Path]) -> Job:
        yield Progress(tr("Looking for the scans"))
        for source in sources:
            yield from self._sources.add(source)
        scans = self._sources.scans()
        # Labels that come without any scans are for the pages that are here.
        among = scans or {self._project.locate(page.path) for page in self._project.pages()}
        matching = Matching(self._sources, self._kind, among)
        yield from self._sources.unused()
        yield from matching.read()
        yield from matching.find_scans()
        if self._kind is Kind.PICTURE:
            matching.read_class_folders()
        wanted = {scan for scan in scans if not matching.is_spare_crop(scan)} | matching.by_scan.keys()
        pace = Pace(tr("Checking scans"), len(wanted))
        yield pace.start()
        for scan in sorted(wanted, key=naming.natural_order):
            try:
                yield from self._add_scan(scan, matching.by_scan.get(scan, []))
            except UnreadableScan as error:
                yield LeftOut(str(scan), str(error))
            yield from pace.advance()
        for (loser, winner), number in self._passed_over.items():
            yield Note(
                tr(
                    "For {pages} in both, {winner} is used and {loser} is not.",
                    pages=count(number, "page"),
                    winner=winner,
                    loser=loser,
                )
            )
        if self._kind is Kind.PICTURE and (classless := sum(not each.boxes for each in self.incoming)):
            yield Note(
                tr(
                    "No class was found for {pictures}. Label them here, list them in a file, or import the folder "
                    "that holds a folder for each class.",
                    pictures=count(classless, "picture"),
                )
            )
        self._group_crops()

    def _add_scan(self, scan: Path, labelled: Sequence[Found]) -> Job:
        if scan.exists() and not scan.is_file():
            raise UnreadableScan(tr("It is no ordinary file."))
        pages = new_pages(self._project, scan)
        claims: dict[int, list[Found]] = {page.frame: [] for page in pages}
        for found in sorted(labelled, key=lambda found: _distance(found, scan)):
            frame = pages[0].frame if len(pages) == 1 else found.labels.frame
            if frame is not None and frame in claims:
                claims[frame].append(found)
            elif frame is None and found.labels.is_line and self._kind is Kind.PICTURE:
                # The class is the document's, and its pages are too alike to feed two splits.
                pages = [msgspec.structs.replace(page, group=page.path) for page in pages]
                for on_page in claims.values():
                    on_page.append(found)
            else:
                reason = tr(
                    "{scan} has {number} pages, and it names none of them. Give each its own file.",
                    scan=scan.name,
                    number=len(pages),
                )
                yield found.left_out(reason)
        for page in pages:
            yield from self._add_page(scan, page, claims[page.frame])

    def _add_page(self, scan: Path, page: Page, claims: Sequence[Found]) -> Job:
        incoming, winner, splits = Incoming(page), None, self._sources.splits
        for found in claims:
            if winner is None:
                try:
                    incoming, faults = place(found.labels, found.file, page, found.labels.kind or self._kind)
                except BadLabels as error:
                    yield found.left_out(error)
                    continue
                yield from faults
                winner = found
                self.formats[found.reader.TITLE] += 1
            elif found.file.path == winner.file.path or _contradicts(found.labels, winner.labels):
                yield found.left_out(
                    tr(
                        "{page} already has a label: {where}.",
                        page=page.name,
                        where=winner.file.where(winner.labels.line),
                    )
                )
            else:
                self._passed_over[_called(found), _called(winner)] += 1
            incoming.split = incoming.split or found.labels.split or splits.get(found.file.path)
        if winner:
            incoming.split = incoming.split or splits.get(scan)
        self.incoming.append(incoming)

    def _group_crops(self) -> None:
        """Crops join the group of the page they were cut from, even when a script has scattered them."""
        crops = [(each, source) for each in self.incoming if (source := naming.source_of_crop(each.page.path))]
        if not crops:
            return
        pages = (*self._project.pages(), *(each.page for each in self.incoming))
        groups = {page.path.rpartition(".")[0]: group_of(page) for page in pages}
        for each, source in crops:
            folder = self._project.locate(each.page.path).parent
            is_subfolder = folder.name == naming.CROP_FOLDER or naming.split_of_folder(folder.name)
            key = self._project.stored_path((folder.parent if is_subfolder else folder) / source)
            each.page = msgspec.structs.replace(each.page, group=groups.get(key, key))


def _contradicts(one: Labels, other: Labels) -> bool:
    """Whether two lists give one line image different texts or splits."""
    if not (one.is_line and other.is_line):
        return False
    return one.shapes[0].text != other.shapes[0].text or len({one.split, other.split} - {None}) > 1


def _distance(found: Found, scan: Path) -> tuple[bool, bool, bool]:
    """A file beside the scan is the original. An export of it no longer shows what a model wrote."""
    return bool(found.labels.transcript), found.labels.suggested, found.file.path.parent != scan.parent


def _called(found: Found) -> str:
    return found.file.path.name if found.labels.line else translated(found.reader.TITLE)
