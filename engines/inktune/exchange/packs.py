"""A project, or some of its pages, as one file: a zip of its database, its scans and its runs."""

import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

import msgspec

from inktune.errors import InktuneError
from inktune.events import Finished, Job, LeftOut, Pace
from inktune.files import new_folder, replacing
from inktune.formats import archives
from inktune.formats.catalogue import PACK_SUFFIX
from inktune.formats.file_names import Names
from inktune.formats.finding import files_in
from inktune.formats.label_file import parse_json
from inktune.formats.labels import BadLabels
from inktune.project.database import Database
from inktune.project.edits import change_paths
from inktune.project.records import Page
from inktune.project.store import DATABASE_NAME, Project
from inktune.translation import tr
from inktune.wording import count

FORMAT_VERSION = 1
_MANIFEST = "inktune-pack.json"
_NOT_PACKED = ("backups", "window.owner")

Contents = Literal["project", "hand-out", "labels"]


class _Manifest(msgspec.Struct):
    format: int
    contents: str = ""


def pack(project: Path, out: Path, overwrite: bool = False) -> Job:
    """Put a project's labels, scans, runs and evaluations in the file `out`."""
    check_new(out, overwrite)
    with Project(project) as store, copy_of(store) as copy:
        files = _gather_scans(store, copy) | dict(_data_files(store))
        yield from write_pack(copy, files, out, "project")
        counts = copy.counts()
    yield Finished(
        tr("Packed {pages} into {out}.", pages=count(counts["pages"], "page"), out=out), counts | {"out": str(out)}
    )


def unpack(file: Path, project: Path) -> Job:
    """Make a pack or a hand-out a project, in the new or empty folder `project`."""
    with _opened(file) as (archive, manifest), new_folder(project) as folder:
        if manifest.contents == "labels":
            raise BadLabels(tr("It holds a colleague's labels and no scans. Merge it into their project."))
        members = [each for each in archive.infolist() if each.filename != _MANIFEST and archives.is_file(each)]
        yield from archives.extract(archive, members, folder)
        with _unpacked_project(folder) as store:
            # Such a page would show one of this computer's files, and the next pack would carry it off.
            if any(not store.locate(page.path).is_relative_to(store.folder) for page in store.pages()):
                raise BadLabels(tr("It refers to files outside itself, which no pack of Inktune's does."))
            counts = store.counts()
            store.set_setting("home", "")
    yield Finished(
        tr("Unpacked {pages} into {project}.", pages=count(counts["pages"], "page"), project=project),
        counts | {"project": str(project)},
    )


def check_new(out: Path, overwrite: bool) -> None:
    if out.exists() and not overwrite:
        raise InktuneError(tr("{out} already exists. Choose another name, or use --overwrite.", out=out))


@contextmanager
def copy_of(project: Project) -> Iterator[Project]:
    """A scratch copy of the database, to cut down and to pack."""
    with tempfile.TemporaryDirectory() as folder:
        project.db.copy_to(Path(folder, DATABASE_NAME))
        with closing(Database(Path(folder, DATABASE_NAME))) as database:
            database.execute("DELETE FROM setting WHERE key IN ('home', 'sources')")  # of this computer
        with Project(folder) as copy:
            yield copy


@contextmanager
def labels_in(file: Path) -> Iterator[Project]:
    """The database of a pack, without its scans."""
    with tempfile.TemporaryDirectory() as folder, _opened(file) as (archive, _):
        archive.extract(DATABASE_NAME, folder)
        with _unpacked_project(Path(folder)) as project:
            yield project


def _unpacked_project(folder: Path) -> Project:
    try:
        return Project(folder)
    except InktuneError as error:
        raise BadLabels(str(error).replace(str(folder.resolve() / DATABASE_NAME), tr("Its database"))) from error


def _gather_scans(project: Project, copy: Project) -> dict[str, Path]:
    """Give the scans from outside the project's folder a place inside the copy. Returns each by its place."""
    pages = copy.pages()
    scans = {page.path: project.locate(page.path) for page in pages}
    root, names, folders, places = unused_folder(pages), Names(), dict[Path, str](), {}
    for path, scan in scans.items():
        if not scan.is_relative_to(project.folder):
            if scan.parent not in folders:
                folders[scan.parent] = f"{root}/{names.new(scan.parent.name)}"
            places[path] = f"{folders[scan.parent]}/{scan.name}"
    copy.apply(change_paths(tr("Pack"), pages, places))
    return {places.get(path, path): scan for path, scan in scans.items()}


def unused_folder(pages: Iterable[Page]) -> str:
    return Names(page.path.partition("/")[0] for page in pages).new("scans")


def _data_files(project: Project) -> Iterator[tuple[str, Path]]:
    for file in files_in(project.data_folder):
        if isinstance(file, Path) and file.is_relative_to(project.data_folder) and file.suffix != ".lock":
            place = file.relative_to(project.folder)
            if place.parts[1] not in _NOT_PACKED:
                yield place.as_posix(), file


def write_pack(copy: Project, files: Mapping[str, Path], out: Path, contents: Contents) -> Job:
    copy.set_setting("home", "")
    copy.db.execute("VACUUM")  # deleted rows would still be readable
    pace = Pace(tr("Packing"), len(files))
    yield pace.start()
    with replacing(out) as partial, zipfile.ZipFile(partial, "w", strict_timestamps=False) as archive:
        archive.writestr(_MANIFEST, msgspec.json.encode(_Manifest(FORMAT_VERSION, contents)))
        archive.write(copy.db.file, DATABASE_NAME, zipfile.ZIP_DEFLATED, compresslevel=3)
        for place, file in files.items():
            if file.is_file():
                archive.write(file, place)  # scans and weights hardly compress
            else:
                yield LeftOut(str(file), tr("It is missing. Its labels are packed without it."))
            yield from pace.advance()


@contextmanager
def _opened(file: Path) -> Iterator[tuple[zipfile.ZipFile, _Manifest]]:
    try:
        with archives.opened(file) as archive:
            yield archive, _manifest(archive)
    except BadLabels as error:
        raise InktuneError(tr("{file}: {error}", file=file, error=error)) from error


def _manifest(archive: zipfile.ZipFile) -> _Manifest:
    names = archive.namelist()
    if _MANIFEST in names:
        with archive.open(_MANIFEST) as stream:
            manifest = parse_json(stream.read(100_000), msgspec.json.Decoder(_Manifest))
        if manifest.format > FORMAT_VERSION:
            raise BadLabels(
                tr("It was saved by a newer Inktune (format {format}). Update Inktune.", format=manifest.format)
            )
        if DATABASE_NAME in names:
            return manifest
    raise BadLabels(
        tr(
            "It is not an Inktune pack ({pack_suffix}). A zip of scans and labels can be imported.",
            pack_suffix=PACK_SUFFIX,
        )
    )
