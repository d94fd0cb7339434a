"""Finding files: those in a folder, and the scan that a label file means."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import takewhile
from operator import eq
from pathlib import Path

from inktune.events import LeftOut
from inktune.formats.labels import BadLabels
from inktune.formats.naming import folded, is_scan, last_part, split_named
from inktune.project.store import DATA_FOLDER_NAME, DATABASE_NAME
from inktune.translation import tr

_CLUTTER = (
    DATA_FOLDER_NAME,
    DATABASE_NAME,
    f"{DATABASE_NAME}-journal",
    "__MACOSX",
    "Thumbs.db",
    "desktop.ini",
)
_IMAGE_FOLDER = re.compile("im(g|age)|scan|jpe?g|png|tif|photo|picture|图", re.IGNORECASE)
_LABEL_AFFIXES = re.compile(r"^gt_|[._](gt|alto|page)$")
_STAGE_SUFFIX = re.compile(r"\.(bin|nrm|raw)$")  # OCRopus pairs a.gt.txt with a.bin.png


class NoNamesake(BadLabels):
    """A label file names no scan, and none has its name."""


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _CLUTTER


def files_in(folder: Path) -> Iterator[Path | LeftOut]:
    """Every file under a folder. Links to folders are followed, once each."""
    seen: set[Path] = set()
    unreadable: list[OSError] = []
    for name, folders, files in os.walk(folder, onerror=unreadable.append, followlinks=True):
        parent = Path(name).resolve()
        folders[:] = [] if parent in seen else [each for each in folders if not is_clutter(each)]
        if parent not in seen:
            seen.add(parent)
            yield from (parent / each for each in files if not is_clutter(each))
    for error in unreadable:
        yield LeftOut(
            str(error.filename), tr("{strerror}. Check that you may open this folder.", strerror=error.strerror)
        )


class ScanFinder:
    """Label files outlive the paths in them: folders get renamed, and move between systems."""

    def __init__(self, scans: Iterable[Path]) -> None:
        self._by_stem = _by_stem(scans)
        self._listing = cache(_listing)
        self._folder = cache(self._find_folder)
        self._scans_in = cache(lambda folder: _by_stem(self._entries(folder)))
        self._numbered_in = cache(lambda folder: _by_numbers(self._entries(folder)))
        self._image_folders_in = cache(self._find_image_folders)

    def find(self, reference: str, label_file: Path) -> Path:
        """The scan that a label file names or, with no `reference`, the one that is named like it."""
        if reference:
            missing = BadLabels(
                tr(
                    "Its scan, {reference}, was not found. Put it beside {label_file}.",
                    reference=reference[:200],
                    label_file=label_file.name,
                )
            )
        else:
            missing = NoNamesake(
                tr("No scan is named like it. Put {label_file} beside its scan.", label_file=label_file.name)
            )
        return _only(self.candidates(reference, label_file), missing)

    def candidates(self, reference: str, label_file: Path) -> list[Path]:
        home = label_file.parent
        if not reference:
            stem = folded(label_file.stem)
            return self._named(stem, home) or self._named(_LABEL_AFFIXES.sub("", stem), home)
        folder_name, _, name = reference.strip().replace("\\", "/").rpartition("/")
        folder = self._folder(home, folder_name)
        if folder and (exact := self._entry(folder, name)) and is_scan(name):
            return [exact]
        stem = folded(name.rpartition(".")[0] if is_scan(name) else name)
        # If the folder is there and the file is not, its namesake in another folder is another image.
        found = self._scans_in(folder).get(stem, []) if folder else self._named(stem, home)
        found = [scan for scan in found if folded(scan.name) == folded(name)] or found
        return [scan for scan in found if folded(scan.parent.name) == folded(last_part(folder_name))] or found

    def numbered_like(self, label_file: Path) -> Path | None:
        """OCR-D gives the files of one page different names that share a number."""
        numbers = _numbers(label_file)
        folders = self._image_folders(label_file.parent) if numbers else []
        found = [scan for folder in folders for scan in self._numbered_in(folder).get(numbers, [])]
        return found[0] if len(found) == 1 else None

    def _entries(self, folder: Path) -> Iterator[Path]:
        return (folder / name for names in self._listing(folder).values() for name in names)

    def _entry(self, folder: Path, name: str) -> Path | None:
        names = self._listing(folder).get(folded(name))
        return folder / (name if name in names else names[0]) if names else None

    def _find_folder(self, home: Path, name: str) -> Path | None:
        """The folder of scans that a path means, trying ever less of its start."""
        parts = [part for part in name.split("/") if part not in ("", ".")][-30:]
        tails = [parts[start:] for start in range(len(parts))]
        below, beside = [(home, tail) for tail in tails], [(home.parent, tail) for tail in tails]
        # PPOCRLabel's rows start with the name that `home` once had, which a copy of it may have now.
        itself: list[tuple[Path, list[str]]] = [(home, [])]
        if parts:
            beside += [(folder, parts) for folder in self._image_folders(home)]  # as in `images/cat/1.jpg`
        tries = below + (itself + beside if len(parts) <= 1 else beside + itself)
        if Path(name).is_absolute() and not name.startswith("//"):  # a file may not send us to a server
            tries.insert(len(tries) - 1, (Path(Path(name).anchor), list(Path(name).parts[1:])))
        for start, steps in tries:
            folder: Path | None = start
            for step in steps:
                folder = folder and (folder.parent if step == ".." else self._entry(folder, step))
            if folder and self._scans_in(folder):
                return folder.resolve()
        return None

    def _image_folders(self, home: Path) -> list[Path]:
        return [home.parent, *self._image_folders_in(home), *self._image_folders_in(home.parent)]

    def _find_image_folders(self, folder: Path) -> list[Path]:
        return [each for each in self._entries(folder) if _IMAGE_FOLDER.search(each.name) and each.is_dir()]

    def _named(self, stem: str, home: Path) -> list[Path]:
        """The scans with this stem that are nearest to `home`."""
        if self._scans_in(home):
            return self._scans_in(home).get(stem, [])
        near = (scan for folder in self._image_folders(home) for scan in self._scans_in(folder).get(stem, []))
        found = {scan: _likeness(scan.parent.parts, home.parts) for scan in (*self._by_stem.get(stem, []), *near)}
        best = max(found.values(), default=None)
        return [scan for scan, likeness in found.items() if likeness == best]


def _listing(folder: Path) -> dict[str, list[str]]:
    names = defaultdict(list)
    for _, folders, files in os.walk(folder):  # unlike listdir, it takes an unreadable folder for empty
        for name in (*folders, *files):
            names[folded(name)].append(name)
        break
    return names


def _by_stem(files: Iterable[Path]) -> dict[str, list[Path]]:
    scans = defaultdict(list)
    for file in files:
        if is_scan(file.name):
            stem = folded(file.stem)
            for key in {stem, _STAGE_SUFFIX.sub("", stem), folded(file.name)}:
                scans[key].append(file)
    return scans


def _numbers(file: Path) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+", file.stem))


def _by_numbers(files: Iterable[Path]) -> dict[tuple[str, ...], list[Path]]:
    scans = defaultdict(list)
    for file in files:
        if is_scan(file.name):
            scans[_numbers(file)].append(file)
    return scans


def _likeness(one: Sequence[str], other: Sequence[str]) -> tuple[int, bool]:
    """gt/train is like img/train, and failing that, test_gt is like test_images."""
    shared = sum(len(list(takewhile(bool, map(eq, one[::way], other[::way])))) for way in (1, -1))
    return shared, (split := split_named(other[-1])) is not None and split is split_named(one[-1])


def _only(found: Sequence[Path], if_none: BadLabels) -> Path:
    if not found:
        raise if_none
    if len({(scan.parent, _STAGE_SUFFIX.sub("", scan.stem)) for scan in found}) == 1:
        stages = [scan for scan in found if _STAGE_SUFFIX.search(scan.stem)]
        found = [min(stages)] if len(stages) == len(found) else found
    if len(found) > 1:
        raise BadLabels(
            tr("It could mean {found} or {other}. Move or rename one of them.", found=found[0], other=found[1])
        )
    return found[0]
