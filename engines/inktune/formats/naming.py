"""What the names of files say: their order, their split, and the page that a crop was cut from."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from inktune.imaging.frame import SCAN_SUFFIXES
from inktune.project.records import Split

CROP_FOLDER = "crop_img"
SCAN_SUFFIX_PATTERN = "(?i:{})".format("|".join(map(re.escape, SCAN_SUFFIXES)))

_CROP = re.compile(r"(.+)_crop_\d+\.\w+")
_SPLITS = {
    **dict.fromkeys(("train", "training"), Split.TRAIN),
    **dict.fromkeys(("val", "valid", "validation", "eval", "dev"), Split.VAL),
    **dict.fromkeys(("test", "testing"), Split.TEST),
}


def folded(name: str) -> str:
    """Windows ignores case and macOS decomposes accents, so names from either are compared like this."""
    return unicodedata.normalize("NFC", name).casefold()


def natural_order(path: Path) -> list[list[str]]:
    """Sorts page2 before page10."""
    return list(map(_runs, path.parts))


@lru_cache(maxsize=64)  # for the folders that many paths share
def _runs(name: str) -> list[str]:
    return [run.zfill(20) if index % 2 else run for index, run in enumerate(re.split(r"(\d+)", folded(name)))]


def is_scan(name: str) -> bool:
    return name.lower().endswith(SCAN_SUFFIXES)


def is_whole_scan(file: Path) -> bool:
    """And not one of the crops that PPOCRLabel keeps beside its scans."""
    return is_scan(file.name) and file.parent.name != CROP_FOLDER


def last_part(reference: str) -> str:
    return reference.replace("\\", "/").rpartition("/")[2]


def source_of_crop(reference: str) -> str | None:
    """`a`, for `crop_img/a_crop_0.jpg`."""
    match = _CROP.fullmatch(last_part(reference))
    return match[1] if match else None


def is_ppocrlabels_crop(reference: str) -> bool:
    """Its numbers have no leading zero, which `crop_stem` gives ours."""
    return bool(re.search(r"_crop_(0|[1-9]\d*)\.jpg$", reference, re.IGNORECASE))


def crop_stem(source: str, number: int) -> str:
    return f"{source}_crop_0{number:02}"


def split_named(name: str) -> Split | None:
    """The split in a name such as `rec_gt_train`, `test2014` or `val`."""
    named = {_SPLITS[word] for word in re.findall("[a-z]+", name.lower()) if word in _SPLITS}
    return named.pop() if len(named) == 1 else None


def split_of_folder(name: str) -> Split | None:
    """Stricter, since `blood test results` is no test set. ICDAR's `ch4_test_images` is one."""
    return _SPLITS.get(re.sub(r"^ch\d+_|[ _-]?(data|set|images|\d+)$", "", name.lower()))


def split_of_folders(names: Sequence[str]) -> Split | None:
    """The innermost that names one."""
    return next(filter(None, map(split_of_folder, reversed(names))), None)
