"""The files of an import: those chosen, those in the chosen folders, and those unpacked from zip files."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from inktune.errors import InktuneError, explain
from inktune.events import Job, LeftOut
from inktune.formats import archives, naming
from inktune.formats.catalogue import PACK_SUFFIX
from inktune.formats.finding import files_in, is_clutter
from inktune.formats.label_file import LABEL_SUFFIXES
from inktune.formats.labels import BadLabels
from inktune.limits import MAX_PAGES
from inktune.project.records import Split
from inktune.translation import tr

UNPACKED_FOLDER = "imported"  # in the data folder: scans that came inside a zip or a label file
_ADVICE = {
    **dict.fromkeys((".xls", ".ods"), tr("Save it as .xlsx.")),
    PACK_SUFFIX: tr("Unpack it, or merge it into the project that it came from."),
}


def _may_hold_labels(file: Path) -> bool:
    return file.suffix.lower() in LABEL_SUFFIXES


class Tree(msgspec.Struct):
    """A chosen folder, or the one that a zip was unpacked into."""

    root: Path
    zip_name: str = ""
    files: list[Path] = []


class Sources:
    def __init__(self, data_folder: Path, encoding: str | None) -> None:
        self.encoding = encoding
        self.splits: dict[Path, Split | None] = {}  # every file, with the split that its folders name
        self.trees: list[Tree] = []
        self._data_folder = data_folder

    def add(self, source: Path) -> Job:
        if source.is_dir():
            self.trees.append(tree := Tree(source))
            for file in files_in(source):
                if isinstance(file, LeftOut):
                    yield file
                else:
                    self._add_file(file, tree)
        elif source.suffix.lower() == ".zip":
            try:
                yield from self._unzip(source)
            except (BadLabels, OSError) as error:
                yield LeftOut(str(source), explain(error))
        else:
            self.splits[source] = None

    def scans(self) -> list[Path]:
        scans = [file for file in self.splits if naming.is_scan(file.name)]
        if len(scans) > MAX_PAGES:
            raise InktuneError(
                tr("A project holds at most {max_pages:,} pages. Import part of these scans.", max_pages=MAX_PAGES)
            )
        return scans

    def label_files(self) -> list[Path]:
        return sorted(filter(_may_hold_labels, self.splits), key=naming.natural_order)

    def unused(self) -> Iterator[LeftOut]:
        by_suffix: dict[str, list[Path]] = {}
        others = (file for file in self.splits if not (naming.is_scan(file.name) or _may_hold_labels(file)))
        for file in sorted(others, key=naming.natural_order):
            by_suffix.setdefault(file.suffix.lower(), []).append(file)
        for file in by_suffix.pop(".zip", []):
            yield LeftOut(str(file), tr("A zip file is opened only when you choose it itself. Import it next."))
        for suffix, alike in by_suffix.items():
            more = tr(" and {number:,} more {suffix} files", number=len(alike) - 1, suffix=suffix) if alike[1:] else ""
            advice = _ADVICE.get(suffix, tr("Scans are JPEG, PNG, TIFF, WebP, BMP or PDF."))
            yield LeftOut(
                f"{alike[0]}{more}",
                tr("It is neither a scan nor a label file that Inktune reads. {advice}", advice=advice),
            )

    def folder_for(self, content: bytes) -> Path:
        """Where to unpack. The same content gets the same folder."""
        return self._data_folder / UNPACKED_FOLDER / hashlib.sha256(content).hexdigest()[:12]

    def _add_file(self, file: Path, tree: Tree) -> None:
        root = tree.root
        folders = file.parts[len(root.parts) : -1] if file.parts[: len(root.parts)] == root.parts else ()
        self.splits[file] = naming.split_of_folders((tree.zip_name, *folders))
        tree.files.append(file)

    def _unzip(self, file: Path) -> Job:
        with archives.opened(file, self.encoding) as archive:
            members = [
                member
                for member in archive.infolist()
                if archives.is_file(member) and not any(map(is_clutter, archives.parts_of(member)))
            ]
            # Named after its scans, so that the same zip with corrected labels meets the same pages.
            scans = sorted((each.filename, each.CRC) for each in members if naming.is_scan(each.filename))
            folder = self.folder_for(msgspec.json.encode(scans))
            paths = [folder.joinpath(*archives.parts_of(member)) for member in members]
            there = {path for path in paths if naming.is_scan(path.name) and path.exists()}
            wanted = [
                member
                for member, path in zip(members, paths, strict=True)
                if path not in there or path.stat().st_size != member.file_size
            ]
            yield from archives.extract(archive, wanted, folder)
        self.trees.append(tree := Tree(folder, file.stem))
        for path in paths:
            self._add_file(path, tree)
