"""The first half of an import: reading the sources into pages and boxes. It changes nothing in the store."""

import hashlib
import importlib
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from inktune.errors import InktuneError, explain
from inktune.events import Event, Job, LeftOut, Note, Pace, Progress
from inktune.files import write_file
from inktune.formats import archives, naming, pairs, ppocrlabel
from inktune.formats.catalogue import PACK_SUFFIX, READERS
from inktune.formats.finding import ScanFinder, files_in, is_clutter
from inktune.formats.label_file import LABEL_SUFFIXES, LabelFile
from inktune.formats.labels import BadLabels, Labels
from inktune.formats.placing import Incoming, place
from inktune.imaging.frame import UnreadableScan
from inktune.limits import MAX_PAGES
from inktune.project.records import Kind, Page, Split
from inktune.project.scans import new_pages
from inktune.project.splits import group_of
from inktune.project.store import Project
from inktune.wording import count

UNPACKED_FOLDER = "imported"  # in the data folder: scans that came inside a zip or a label file
_UNKNOWN = "It is in no label format that Inktune knows, and no scan is named like it."
_ADVICE = {
    **dict.fromkeys((".xls", ".ods"), "Save it as .xlsx."),
    PACK_SUFFIX: "Unpack it, or merge it into the project that it came from.",
}


class _Found(msgspec.Struct):
    labels: Labels
    file: LabelFile
    rank: int  # the format's place in READERS

    @property
    def precedence(self) -> tuple[int, bool]:
        """The least wins, so PPOCRLabel's own list beats copies of it."""
        return self.rank, self.file.name != ppocrlabel.LABELS.lower()

    def distance_from(self, scan: Path) -> tuple[bool, bool, bool]:
        """A file beside the scan is the original. An export of it no longer shows what a model wrote."""
        return bool(self.labels.transcript), self.labels.suggested, self.file.path.parent != scan.parent


class Gathering:
    def __init__(self, project: Project, kind: Kind, encoding: str | None) -> None:
        self.incoming: list[Incoming] = []
        self.formats: Counter[str] = Counter()  # pages, by the format of their labels
        self._project, self._kind, self._encoding = project, kind, encoding
        self._readers = [importlib.import_module(f"{__package__}.{name}") for name in READERS]
        self._files: dict[Path, Split | None] = {}  # with the split that their folders name
        self._found: list[_Found] = []
        self._by_scan: dict[Path, list[_Found]] = {}
        self._cropped: set[tuple[Path, str]] = set()  # Label.txt's folders, with the stems of its pages

    def add_source(self, source: Path) -> Job:
        if source.is_dir():
            for file in files_in(source):
                if isinstance(file, LeftOut):
                    yield file
                else:
                    self._add_file(file, source)
        elif source.suffix.lower() == ".zip":
            try:
                yield from self._unzip(source)
            except BadLabels as error:
                yield LeftOut(str(source), str(error))
        else:
            self._files[source] = None

    def _add_file(self, file: Path, root: Path, root_name: str = "") -> None:
        folders = file.parts[len(root.parts) : -1] if file.parts[: len(root.parts)] == root.parts else ()
        splits = filter(None, map(naming.split_of_folder, (*reversed(folders), root_name)))
        self._files[file] = next(splits, None)

    def _unzip(self, file: Path) -> Job:
        with archives.opened(file, self._encoding) as archive:
            members = [
                member
                for member in archive.infolist()
                if not member.is_dir() and not any(map(is_clutter, archives.parts_of(member)))
            ]
            # Named after its scans, so that the same zip with corrected labels meets the same pages.
            scans = sorted((each.filename, each.CRC) for each in members if naming.is_scan(each.filename))
            folder = self._unpacked(msgspec.json.encode(scans))
            paths = [folder.joinpath(*archives.parts_of(member)) for member in members]
            there = {path for path in paths if naming.is_scan(path.name) and path.exists()}
            wanted = [
                member
                for member, path in zip(members, paths, strict=True)
                if path not in there or path.stat().st_size != member.file_size
            ]
            yield from archives.extract(archive, wanted, folder)
        for path in paths:
            self._add_file(path, folder, file.stem)

    def _unpacked(self, content: bytes) -> Path:
        return self._project.data_folder / UNPACKED_FOLDER / hashlib.sha256(content).hexdigest()[:12]

    def read(self) -> Job:
        scans = [file for file in self._files if naming.is_scan(file.name)]
        if len(scans) > MAX_PAGES:
            raise InktuneError(f"A project holds at most {MAX_PAGES:,} pages. Import part of these scans.")
        others = sorted((file for file in self._files if not naming.is_scan(file.name)), key=naming.natural_order)
        label_files = [file for file in others if file.suffix.lower() in LABEL_SUFFIXES]
        yield from _unused(file for file in others if file.suffix.lower() not in LABEL_SUFFIXES)
        pace = Pace("Reading labels", len(label_files))
        yield pace.start()
        for file in label_files:
            try:
                yield from self._read_file(file)
            except (BadLabels, OSError) as error:
                yield LeftOut(str(file), explain(error))
            yield from pace.advance()
        # Labels that come without any scans are for the pages that are here.
        known = scans or {self._project.locate(page.path) for page in self._project.pages()}
        yield from self._find_scans(ScanFinder(known))
        yield from self._make_pages({scan for scan in scans if not self._is_spare_crop(scan)})

    def _read_file(self, path: Path) -> Job:
        if not path.is_file():
            raise BadLabels("It is a broken link, or no ordinary file.")
        file, name_only = LabelFile(path, self._encoding), LabelFile(path)  # the text need not stay in memory
        rank = next((rank for rank, reader in enumerate(self._readers) if reader.recognises(file)), None)
        if rank is None:
            raise BadLabels("It is in no label format that Inktune knows.")
        for item in self._readers[rank].read(file):
            if isinstance(item, Labels):
                self._found.append(_Found(item, name_only, rank))
            else:
                yield item

    def _find_scans(self, finder: ScanFinder) -> Job:
        yield Progress("Finding the scans")
        spare: Counter[Path] = Counter()
        for found in sorted(self._found, key=lambda found: found.precedence):
            labels, path = found.labels, found.file.path
            source = naming.source_of_crop(labels.image)
            if source and (path.parent, source) in self._cropped:
                spare[path] += 1
                continue
            try:
                scan = self._scan_of(labels, path, finder)
            except BadLabels as error:
                is_any_text = self._readers[found.rank] is pairs and str(error).startswith("No scan")
                yield found.file.left_out(labels.line, _UNKNOWN if is_any_text and labels.transcript else error)
                continue
            self._by_scan.setdefault(scan, []).append(found)
            if self._readers[found.rank] is ppocrlabel and not labels.suggested and not source:
                self._cropped.add((path.parent, scan.stem))
        for path, number in spare.items():
            yield Note(f"{path} lists {count(number, 'crop')} of pages in Label.txt, which is used instead.")

    def _scan_of(self, labels: Labels, file: Path, finder: ScanFinder) -> Path:
        try:
            return finder.find(labels.image, file)
        except BadLabels:
            if labels.size is None and not labels.embedded:
                raise
            # A file that gives its page's size can be tried on a less certain scan.
            try:
                return finder.find("", file)
            except BadLabels:
                if labels.embedded:
                    suffix = Path(labels.image).suffix if naming.is_scan(labels.image) else ".png"
                    scan = self._unpacked(labels.embedded) / f"{file.stem}{suffix}"
                    write_file(scan, labels.embedded)
                    return scan
                if not labels.image and (numbered := finder.numbered_like(file)):
                    return numbered
            raise

    def _is_spare_crop(self, scan: Path) -> bool:
        source = naming.source_of_crop(scan.name)
        return source is not None and (scan.parent.parent, source) in self._cropped

    def _make_pages(self, scans: set[Path]) -> Job:
        ordered = sorted(scans | self._by_scan.keys(), key=naming.natural_order)
        passed_over: Counter[tuple[str, str]] = Counter()
        pace = Pace("Checking scans", len(ordered))
        yield pace.start()
        for scan in ordered:
            try:
                if scan.exists() and not scan.is_file():
                    raise UnreadableScan("It is no ordinary file.")
                pages = new_pages(self._project, scan)
            except UnreadableScan as error:
                yield LeftOut(str(scan), str(error))
            else:
                yield from self._label_pages(scan, pages, passed_over)
            yield from pace.advance()
        for (loser, winner), number in passed_over.items():
            yield Note(f"For {count(number, 'page')} in both, {winner} is used and {loser} is not.")
        self._group_crops()

    def _label_pages(self, scan: Path, pages: Sequence[Page], passed_over: Counter[tuple[str, str]]) -> Job:
        claims: dict[int, list[_Found]] = {page.frame: [] for page in pages}
        for found in sorted(self._by_scan.pop(scan, []), key=lambda found: found.distance_from(scan)):
            frame = pages[0].frame if len(pages) == 1 else found.labels.frame
            if frame is not None and frame in claims:
                claims[frame].append(found)
            else:
                reason = f"{scan.name} has {len(pages)} pages, and it names none of them. Give each its own file."
                yield found.file.left_out(found.labels.line, reason)
        for page in pages:
            incoming, winner = Incoming(page), None
            for found in claims[page.frame]:
                if winner is None:
                    try:
                        incoming, faults = place(found.labels, found.file, page, self._kind)
                    except BadLabels as error:
                        yield found.file.left_out(found.labels.line, error)
                        continue
                    yield from faults
                    winner = found
                    self.formats[self._readers[found.rank].TITLE] += 1
                elif found.file.path == winner.file.path or _contradicts(found.labels, winner.labels):
                    first = winner.file.where(winner.labels.line)
                    yield found.file.left_out(found.labels.line, f"{page.name} already has a label: {first}.")
                else:
                    passed_over[self._called(found), self._called(winner)] += 1
                incoming.split = incoming.split or found.labels.split or self._files.get(found.file.path)
            if winner:
                incoming.split = incoming.split or self._files.get(scan)
            self.incoming.append(incoming)

    def _called(self, found: _Found) -> str:
        return found.file.path.name if found.labels.line else self._readers[found.rank].TITLE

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


def _unused(files: Iterable[Path]) -> Iterable[Event]:
    by_suffix: dict[str, list[Path]] = {}
    for file in files:
        by_suffix.setdefault(file.suffix.lower(), []).append(file)
    for file in by_suffix.pop(".zip", []):
        yield LeftOut(str(file), "A zip file is opened only when you choose it itself. Import it next.")
    for suffix, alike in by_suffix.items():
        more = f" and {len(alike) - 1:,} more {suffix} files" if alike[1:] else ""
        advice = _ADVICE.get(suffix, "Scans are JPEG, PNG, TIFF, WebP, BMP or PDF.")
        yield LeftOut(f"{alike[0]}{more}", f"It is neither a scan nor a label file that Inktune reads. {advice}")
