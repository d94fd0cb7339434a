"""Reading an import's label files, and matching what they say with the scans."""

import importlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

import msgspec

from inktune.errors import explain
from inktune.events import Job, LeftOut, Note, Pace
from inktune.files import write_file
from inktune.formats import class_folders, naming, pairs, ppocrlabel
from inktune.formats.catalogue import READERS
from inktune.formats.finding import NoNamesake, ScanFinder
from inktune.formats.label_file import LabelFile, Setting
from inktune.formats.labels import BadLabels, Labels
from inktune.formats.sources import Sources
from inktune.project.records import Kind
from inktune.translation import tr
from inktune.wording import count

_READERS = [importlib.import_module(f"{__package__}.{name}") for name in READERS]
_UNKNOWN = tr("It is in no label format that Inktune knows, and no scan is named like it.")


class Found(msgspec.Struct):
    labels: Labels
    file: LabelFile
    reader: ModuleType

    @property
    def precedence(self) -> tuple[int, bool]:
        """The least wins, so PPOCRLabel's own list beats copies of it."""
        return _READERS.index(self.reader), self.file.name != ppocrlabel.LABELS.lower()

    def left_out(self, reason: object) -> LeftOut:
        return self.file.left_out(self.labels.line, reason)


class Matching:
    def __init__(self, sources: Sources, kind: Kind, scans: Iterable[Path]) -> None:
        self.by_scan: dict[Path, list[Found]] = {}
        self._sources = sources
        self._setting = Setting(sources.encoding, kind, sources.splits, ScanFinder(scans))
        self._found: list[Found] = []
        self._cropped: set[tuple[Path, str]] = set()  # Label.txt's folders, with the stems of its pages

    def read(self) -> Job:
        files = self._sources.label_files()
        pace = Pace(tr("Reading labels"), len(files))
        yield pace.start()
        for file in files:
            try:
                yield from self._read_file(file, pace)
            except (BadLabels, OSError) as error:
                yield LeftOut(str(file), explain(error))
            yield from pace.advance()

    def _read_file(self, path: Path, pace: Pace) -> Job:
        if not path.is_file():
            raise BadLabels(tr("It is a broken link, or no ordinary file."))
        file = LabelFile(path, self._setting)
        name_only = file.beside(path.name)  # the text need not stay in memory
        reader = next((reader for reader in _READERS if reader.recognises(file)), None)
        if reader is None:
            raise BadLabels(tr("It is in no label format that Inktune knows."))
        for item in reader.read(file):
            if isinstance(item, Labels):
                self._found.append(Found(item, name_only, reader))
            else:
                yield item
            yield from pace.advance(0)  # one file may list a whole data set

    def find_scans(self) -> Job:
        pace, spare = Pace(tr("Finding the scans"), len(self._found)), Counter[Path]()
        yield pace.start()
        for found in sorted(self._found, key=lambda found: found.precedence):
            yield from pace.advance()
            labels, path = found.labels, found.file.path
            source = naming.source_of_crop(labels.image)
            if source and (path.parent, source) in self._cropped:
                spare[path] += 1
                continue
            try:
                scan = self._scan_of(labels, path)
            except BadLabels as error:
                is_any_text = found.reader is pairs and isinstance(error, NoNamesake)
                yield found.left_out(_UNKNOWN if is_any_text and labels.transcript else error)
                continue
            self.by_scan.setdefault(scan, []).append(found)
            if found.reader is ppocrlabel and not labels.suggested and not source:
                self._cropped.add((path.parent, scan.stem))
        for path, number in spare.items():
            yield Note(
                tr(
                    "{path} lists {crops} of pages in Label.txt, which is used instead.",
                    path=path,
                    crops=count(number, "crop"),
                )
            )

    def read_class_folders(self) -> None:
        """Where files label any scan of a source, its folders are not taken for classes."""
        for tree in self._sources.trees:
            scans = [file for file in tree.files if naming.is_scan(file.name)]
            if not any(scan in self.by_scan for scan in scans):
                for scan, labels in class_folders.read_tree(tree.root, tree.zip_name, scans):
                    self.by_scan[scan] = [Found(labels, LabelFile(scan, self._setting), class_folders)]
                    self._sources.splits[scan] = labels.split  # a class may be called `test`

    def is_spare_crop(self, scan: Path) -> bool:
        source = naming.source_of_crop(scan.name)
        return source is not None and (scan.parent.parent, source) in self._cropped

    def _scan_of(self, labels: Labels, file: Path) -> Path:
        if labels.is_drawn:
            return self._unpacked(labels, file)
        finder = self._setting.finder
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
                    return self._unpacked(labels, file)
                if not labels.image and (numbered := finder.numbered_like(file)):
                    return numbered
            raise

    def _unpacked(self, labels: Labels, file: Path) -> Path:
        suffix = Path(labels.image).suffix if naming.is_scan(labels.image) else ".png"
        name = labels.image if labels.writer else f"{file.stem}{suffix}"
        scan = self._sources.folder_for(labels.embedded) / name
        write_file(scan, labels.embedded)
        return scan
