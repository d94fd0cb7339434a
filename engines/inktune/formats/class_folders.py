"""A folder for each class of pictures, with or without folders for the splits above or below it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from inktune.formats.labels import Labels, picture_of
from inktune.formats.naming import CROP_FOLDER, folded, split_of_folder, split_of_folders
from inktune.translation import term

TITLE = term("a folder for each class")
_HOLDS_ANY_IMAGES = re.compile(f"images|imgs?|jpe?g|png|{CROP_FOLDER}", re.IGNORECASE)

_Folders = tuple[str, ...]  # the way down from what was chosen


def read_tree(root: Path, zip_name: str, scans: Sequence[Path]) -> Iterator[tuple[Path, Labels]]:
    """The scans that have a class. What was chosen is none itself, nor is a zip's folder of its own name."""
    ways = {folder: _way_down(root, folder) for folder in {scan.parent for scan in scans}}
    classes = _classes(set(ways.values()))
    for scan in scans:
        way = ways[scan.parent]
        if (named := classes.get(way)) and folded("/".join(named)) != folded(zip_name):
            split = split_of_folders((zip_name, *named[:-1], *way[len(named) :]))
            yield scan, picture_of(scan.name, unicodedata.normalize("NFC", named[-1]), 0, split)


def _way_down(root: Path, folder: Path) -> _Folders:
    return folder.relative_to(root).parts if folder.is_relative_to(root) else (folder.name,)  # a link led there


def _classes(holding_scans: set[_Folders]) -> dict[_Folders, _Folders]:
    """For each folder whose scans have a class, the folder that names it: itself, or one above it."""
    named = {way: _trimmed(way) for way in holding_scans}
    # A folder called `train` is a class if `bus` stands beside it.
    with_classes = {each[:-1] for each in named.values() if each and not split_of_folder(each[-1])}
    named = {way: each if each[:-1] in with_classes else _trimmed(each[:-1]) for way, each in named.items()}
    above = {each[:length] for each in named.values() for length in range(len(each))}
    return {way: each for way, each in named.items() if each and each not in above}


def _trimmed(way: _Folders) -> _Folders:
    while way and _HOLDS_ANY_IMAGES.fullmatch(way[-1]):
        way = way[:-1]
    return way
