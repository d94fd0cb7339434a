"""Zip files, opened with care: they come from other people."""

import codecs
import shutil
import sys
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from inktune.events import Job, Pace
from inktune.files import make_folder
from inktune.formats.file_names import windows_forbids
from inktune.formats.label_file import WrongEncoding
from inktune.formats.labels import BadLabels
from inktune.formats.naming import folded
from inktune.limits import MAX_PAGES
from inktune.translation import tr

_MAX_MEMBERS = 5 * MAX_PAGES
_MAX_GROWTH = 200  # blank uncompressed scans come near this; a bomb grows 1,000 times
_HARMLESS_BYTES = 50_000_000
_ON_WINDOWS, _IGNORES_CASE = sys.platform == "win32", sys.platform in ("win32", "darwin")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError)
# Windows writes the names in a zip in the DOS counterpart of the encoding that it saves text in.
_OF_NAMES = {"cp1250": "cp852", "cp1251": "cp866", "cp1252": "cp850", "cp1256": "cp720"}


@contextmanager
def opened(file: Path, encoding: str | None = None) -> Iterator[zipfile.ZipFile]:
    """A zip whose members stay in their folder and have an honest size. `encoding` is for names not in UTF-8."""
    try:
        with _zip_file(file, encoding) as archive:
            _check(archive.infolist(), file.stat().st_size)
            yield archive
    except UnicodeError as error:
        raise WrongEncoding(encoding, of_names=True) from error
    except _DAMAGE as error:
        raise BadLabels(
            tr("It is damaged, or is not what its name says ({error}). Copy it again.", error=error)
        ) from error


def _zip_file(file: Path, encoding: str | None) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(file, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        if not encoding:
            raise
        return zipfile.ZipFile(file, metadata_encoding=_OF_NAMES.get(codecs.lookup(encoding).name, encoding))


def _check(members: Sequence[zipfile.ZipInfo], packed_size: int) -> None:
    if len(members) > _MAX_MEMBERS:
        raise BadLabels(
            tr("It holds more than the limit of {max_members:,} files. Split it.", max_members=_MAX_MEMBERS)
        )
    if (size := unpacked_size(members)) > max(_HARMLESS_BYTES, _MAX_GROWTH * packed_size):
        raise BadLabels(
            tr("It would swell to {size:,} MB, like a zip bomb. If you trust it, unzip it first.", size=size // 1000000)
        )
    for member in members:
        path = PureWindowsPath(member.filename)
        if path.anchor or ".." in path.parts or any(PureWindowsPath(part).drive for part in path.parts):
            raise BadLabels(
                tr("It holds {filename}, which leads out of its folder. Zip it again.", filename=member.filename[:200])
            )
        if member.header_offset < 0:
            raise zipfile.BadZipFile(tr("a file starts before the zip does"))
        if member.flag_bits & 1:
            raise BadLabels(tr("It has a password. Unzip it yourself and use the folder."))
        # Python puts no bound on what one read of the other methods unpacks.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadLabels(tr("It is packed in an unusual way. Unzip it yourself and use the folder."))


def unpacked_size(members: Sequence[zipfile.ZipInfo]) -> int:
    return sum(member.file_size for member in members)


def is_file(member: zipfile.ZipInfo) -> bool:
    return bool(parts_of(member)) and not member.filename.endswith(("/", "\\"))  # PowerShell ends folders with \


def parts_of(member: zipfile.ZipInfo) -> tuple[str, ...]:
    return PureWindowsPath(member.filename).parts


def _check_names(members: Sequence[zipfile.ZipInfo]) -> None:
    """A zip from Linux may hold files that this system would lose, or write over one another."""
    seen: dict[str, str] = {}
    for parts in map(parts_of, members):
        name = "/".join(parts)
        if _ON_WINDOWS and any(map(windows_forbids, parts)):
            raise BadLabels(tr("It holds {name}, a name that Windows forbids. Rename it and zip it again.", name=name))
        if _IGNORES_CASE and (other := seen.setdefault(folded(name), name)) != name:
            raise BadLabels(
                tr(
                    "It holds {other} and {name}, which are one name on this computer. Rename one and zip it again.",
                    other=other,
                    name=name,
                )
            )


def extract(archive: zipfile.ZipFile, members: Sequence[zipfile.ZipInfo], folder: Path) -> Job:
    _check_names(members)
    make_folder(folder)
    if (size := unpacked_size(members)) > shutil.disk_usage(folder).free:
        raise BadLabels(
            tr("It needs {size:,} MB in {folder}. Free some space on that disk.", size=size // 1000000, folder=folder)
        )
    pace = Pace(tr("Unpacking"), len(members))
    for member in members:
        target = folder.joinpath(*parts_of(member))
        target.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed, target.open("wb") as unpacked:
            shutil.copyfileobj(packed, unpacked)
        yield from pace.advance()
