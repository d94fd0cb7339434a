"""A project: a folder with one SQLite file, which refers to scans and never changes them."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec
from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.files import is_writable, make_folder
from inktune.limits import MAX_BOXES_PER_PAGE, MAX_PAGES
from inktune.project import database, first_boxes, rows
from inktune.project.edits import Edit, change_paths
from inktune.project.lock import EditLock
from inktune.project.records import NEW, Box, Kind, Page, Split
from inktune.translation import tr

DATABASE_NAME = "inktune.sqlite"
DATA_FOLDER_NAME = "inktune-data"
GENERATED_FOLDER = f"{DATA_FOLDER_NAME}/generated"
# An SQL condition for a sheet of generated lines. Its place marks it, which no edit of its boxes can change.
IS_GENERATED = f"(path GLOB '{GENERATED_FOLDER}/*' AND instr(path, '..') = 0)"
ON_OWN_PAGE = f"page_id NOT IN (SELECT id FROM page WHERE {IS_GENERATED})"  # for a box

Record = TypeVar("Record", Page, Box)


def is_project(folder: Path) -> bool:
    return (folder / DATABASE_NAME).is_file()


def is_generated(page: Page) -> bool:
    return page.path.startswith(f"{GENERATED_FOLDER}/") and ".." not in page.path


class Project:
    """Use one instance from one thread. `in_window` claims the project, so that other windows only read."""

    def __init__(self, folder: Path | str, *, create: bool = False, in_window: bool = False) -> None:
        self.folder = Path(folder).resolve()
        self.data_folder = self.folder / DATA_FOLDER_NAME  # runs, evaluations and backups
        if not is_project(self.folder):
            if not create:
                raise InktuneError(
                    tr("{folder} is not an Inktune project. Import some scans to make it one.", folder=folder)
                )
            make_folder(self.folder)
            database.create(self.folder / DATABASE_NAME)
        self.db = database.Database(self.folder / DATABASE_NAME)
        self._lock = EditLock(self.data_folder)
        try:
            self.db.read_only_because = self._claim(in_window)
            if not self.read_only and self.setting("home") != str(self.folder):
                self.follow_move()
        except BaseException:
            self.close()
            raise

    def _claim(self, in_window: bool) -> str:
        if not (is_writable(self.folder) and is_writable(self.db.file)):
            return tr(
                "{folder} is read-only. To make changes, copy it to a folder that you can write to.", folder=self.folder
            )
        self.data_folder.mkdir(exist_ok=True)
        if computer := self._lock.acquire() if in_window else self._lock.other_computer():
            return tr(
                "This project is open in another window, on {computer}, so it is read-only here. "
                "Close that window and open the project again to make changes.",
                computer=computer,
            )
        return ""

    def follow_move(self) -> None:
        """Keep hold of scans outside the project's folder that stayed behind when it moved."""
        with self.db.transaction():
            if (home := self.setting("home")) and (paths := self._left_behind(home)):
                self.apply(change_paths(tr("Relink"), self.pages(), paths))
            self.set_setting("home", str(self.folder))

    def _left_behind(self, home: str) -> dict[str, str]:
        """The way from here to each scan that is only found from `home`, unless it is a page already."""
        paths, taken = {}, {path for (path,) in self.db.execute("SELECT path FROM page")}
        for path in taken:
            if path.startswith("../") and not self.locate(path).exists():
                before = Path(os.path.normpath(Path(home, path)))
                if before.exists() and (new := self.stored_path(before)) not in taken:
                    paths[path] = new
        return paths

    def close(self) -> None:
        self.db.close()
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def read_only(self) -> bool:
        return bool(self.db.read_only_because)

    def stored_path(self, file: Path) -> str:
        """The form in which `Page.path` names a file."""
        file = file.parent.resolve() / file.name
        same_drive = file.drive.lower() == self.folder.drive.lower()
        return (Path(os.path.relpath(file, self.folder)) if same_drive else file).as_posix()

    def locate(self, stored_path: str) -> Path:
        return Path(os.path.normpath(self.folder / stored_path))

    def setting(self, key: str, default: Any = None) -> Any:
        stored = self.db.value("SELECT value FROM setting WHERE key = ?", (key,))
        return default if stored is None else msgspec.json.decode(stored)

    def set_setting(self, key: str, value: object) -> None:
        with self.db.transaction():
            self.db.execute("REPLACE INTO setting VALUES (?, ?)", (key, msgspec.json.encode(value).decode()))

    def pages(self, *, with_generated: bool = False) -> list[Page]:
        """In the order in which they were added. Sheets of generated lines concern little but training."""
        sql = f"SELECT {rows.PAGE_COLUMNS} FROM page WHERE ? OR NOT {IS_GENERATED} ORDER BY id"
        return [rows.to_page(row) for row in self.db.execute(sql, (with_generated,))]

    def page(self, page_id: int) -> Page | None:
        found = self.db.execute(f"SELECT {rows.PAGE_COLUMNS} FROM page WHERE id = ?", (page_id,))
        return rows.to_page(found[0]) if found else None

    def box(self, box_id: int) -> Box | None:
        found = self.db.execute(f"SELECT {rows.BOX_COLUMNS} FROM box WHERE id = ? AND NOT deleted", (box_id,))
        return rows.to_box(found[0]) if found else None

    def labels(self, box_ids: list[int]) -> list[str | None]:
        """None for a box that is gone. They come as one JSON value, which is far quicker than as rows."""
        label = "SELECT text FROM box WHERE box.id = ids.value AND NOT deleted"
        sql, ids = f"SELECT json_group_array(({label})) FROM json_each(?) AS ids", msgspec.json.encode(box_ids).decode()
        return msgspec.json.decode(self.db.value(sql, (ids,)), type=list[str | None])

    def boxes(self, page_id: int, *, with_deleted: bool = False) -> list[Box]:
        """In reading order."""
        sql = f"SELECT {rows.BOX_COLUMNS} FROM box WHERE page_id = ? AND deleted <= ? ORDER BY position, id"
        return [rows.to_box(row) for row in self.db.execute(sql, (page_id, with_deleted))]

    def transcript(self, page_id: int) -> str:
        return self.db.value("SELECT text FROM transcript WHERE page_id = ?", (page_id,)) or ""

    def set_transcript(self, page_id: int, text: str) -> None:
        """Keep a page's whole text, for the next reading to align with the page's lines."""
        with self.db.transaction():
            if text != self.transcript(page_id):
                self.db.execute("REPLACE INTO transcript VALUES (?, ?)", (page_id, text))
                self.db.execute("UPDATE page SET read_by = '' WHERE id = ?", (page_id,))

    def counts(self) -> dict[str, int]:
        """Of the user's own pages."""
        sql = "SELECT count(*), total(complete), total(confirmed_boxes), total(suggested_boxes) FROM page"
        pages, complete, confirmed, suggested = map(int, self.db.execute(f"{sql} WHERE NOT {IS_GENERATED}")[0])
        return {
            "pages": pages,
            "complete": complete,
            "boxes": confirmed + suggested,
            "confirmed": confirmed,
            "suggested": suggested,
        }

    def generated_lines(self) -> int:
        return int(self.db.value(f"SELECT total(confirmed_boxes) FROM page WHERE {IS_GENERATED}"))

    def confirmed_by_split(self, kind: Kind = Kind.TEXT) -> dict[Split, int]:
        if kind is Kind.TEXT:  # the pages keep count of all kinds together
            others = [self.confirmed_by_split(each) for each in Kind if each is not kind]
            together = self._by_split("confirmed_boxes")
            return {split: together[split] - sum(each[split] for each in others) for split in Split}
        boxes = f"box CROSS JOIN page ON page.id = page_id WHERE confirmed AND {first_boxes.of_kind(self, kind)}"
        found = dict(self.db.execute(f"SELECT split, count(*) FROM {boxes} AND NOT {IS_GENERATED} GROUP BY split"))
        return {split: found.get(split, 0) for split in Split}

    def complete_by_split(self) -> dict[Split, int]:
        return self._by_split("complete")

    def _by_split(self, column: str) -> dict[Split, int]:
        found = dict(self.db.execute(f"SELECT split, sum({column}) FROM page WHERE NOT {IS_GENERATED} GROUP BY split"))
        return {split: found.get(split, 0) for split in Split}

    def apply(self, edit: Edit) -> Edit:
        """Store an edit in one transaction, and return it with ids given to its new pages and boxes."""
        with self.db.transaction():
            edit = Edit(edit.name, tuple(self._numbered("box", edit.boxes)), tuple(self._numbered("page", edit.pages)))
            pages = {page.id: after for before, after in edit.pages if (page := after or before)}
            boxes = {box.id: after for before, after in edit.boxes if (box := after or before)}
            self.db.execute_many("DELETE FROM page WHERE id = ?", [(i,) for i in pages if not pages[i]])
            self.db.execute_many("DELETE FROM box WHERE id = ?", [(i,) for i in boxes if not boxes[i]])
            self.db.execute_many(rows.PUT_PAGE, (rows.page_row(page) for page in pages.values() if page))
            self.db.execute_many(rows.PUT_BOX, (rows.box_row(box) for box in boxes.values() if box))
            first_boxes.note(self, filter(None, boxes.values()))
            self._check_limits(edit)
        return edit

    def _numbered(
        self, table: str, pairs: Iterable[tuple[Record | None, Record | None]]
    ) -> Iterator[tuple[Record | None, Record | None]]:
        last_id = self.db.value("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,)) or 0
        for before, after in pairs:
            if after and after.id == NEW:
                last_id += 1
                after = replace(after, id=last_id)
            yield before, after

    def _check_limits(self, edit: Edit) -> None:
        if edit.pages and self.db.value("SELECT count(*) FROM page") > MAX_PAGES:
            raise InktuneError(
                tr("A project holds at most {max_pages:,} pages. Start another for the rest.", max_pages=MAX_PAGES)
            )
        crowded = "SELECT path FROM page WHERE id = ? AND confirmed_boxes + suggested_boxes > ?"
        for page_id in {after.page_id for before, after in edit.boxes if after and not before}:
            if path := self.db.value(crowded, (page_id, MAX_BOXES_PER_PAGE)):
                raise InktuneError(
                    tr(
                        "{path} would pass the limit of {max_boxes_per_page:,} boxes on a page.",
                        path=path,
                        max_boxes_per_page=MAX_BOXES_PER_PAGE,
                    )
                )
