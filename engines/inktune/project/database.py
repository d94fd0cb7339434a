"""The SQLite file: its version, its transactions, and its failures in plain words."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib import resources
from pathlib import Path
from typing import Any

from inktune.errors import InktuneError
from inktune.files import replacing
from inktune.translation import term, tr, translated

FORMAT_VERSION = 1
_APPLICATION_ID = 0x496E6B74  # "Inkt"
_BUSY_SECONDS = 10

_DAMAGED = term("{file} is damaged, or is not an Inktune project. Restore it from a backup.")
_CAUSES = {
    sqlite3.SQLITE_FULL: term("The disk that holds {file} is full, so the change was not saved. Free some space."),
    sqlite3.SQLITE_BUSY: term("Another program is using {file}. Try again when it has finished."),
    sqlite3.SQLITE_READONLY: term("{file} is read-only. Copy the project to a folder that you can write to."),
    sqlite3.SQLITE_CANTOPEN: term("{file} cannot be opened for this. Check that its folder is there and writable."),
    sqlite3.SQLITE_IOERR: term("{file} could not be read or written. Its disk may be full or disconnected."),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


def create(file: Path) -> None:
    schema = resources.files("inktune.project").joinpath("schema.sql").read_text("utf-8")
    stamp = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};"
    with replacing(file) as partial, _explained(file), closing(sqlite3.connect(partial)) as connection:
        connection.executescript(f"BEGIN; {schema} {stamp} COMMIT;")


@contextmanager
def _explained(file: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if cause is None:
            raise
        raise InktuneError(translated(cause).format(file=file)) from error


class Database:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.read_only_because = ""
        with _explained(file):
            # The journal stays in its default rollback mode, since WAL is unsafe on network shares.
            self._connection = sqlite3.connect(file, timeout=_BUSY_SECONDS, isolation_level=None)
        try:
            self._check_version()
        except InktuneError:
            self.close()
            raise
        self.execute("PRAGMA foreign_keys = ON")
        self.execute("PRAGMA recursive_triggers = ON")  # so that REPLACE counts the box it removes
        self.execute("PRAGMA cache_spill = OFF")  # so that a long import blocks readers only as it commits

    def _check_version(self) -> None:
        if self.value("PRAGMA application_id") != _APPLICATION_ID:
            raise InktuneError(translated(_DAMAGED).format(file=self.file))
        if (version := self.value("PRAGMA user_version")) > FORMAT_VERSION:
            raise InktuneError(
                tr(
                    "{file} was saved by a newer Inktune (format {version}; this one reads up to {format_version}). "
                    "Update Inktune to open it.",
                    file=self.file,
                    version=version,
                    format_version=FORMAT_VERSION,
                )
            )

    def close(self) -> None:
        self._connection.close()

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with _explained(self.file):
            return self._connection.execute(sql, parameters).fetchall()

    def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with _explained(self.file):
            self._connection.executemany(sql, rows)

    def value(self, sql: str, parameters: Sequence[object] = ()) -> Any:
        rows = self.execute(sql, parameters)
        return rows[0][0] if rows else None

    def version(self) -> int | None:
        """A number that changes when another connection commits; None, at once, while one is committing."""
        with self.only_if_free():
            return int(self.value("PRAGMA data_version"))
        return None

    @contextmanager
    def only_if_free(self) -> Iterator[None]:
        """For what is not worth a wait or a message: it is skipped if the file is busy, full or read-only."""
        self.execute("PRAGMA busy_timeout = 0")
        try:
            with suppress(InktuneError):
                yield
        finally:
            self.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")

    def copy_to(self, other: "Database | Path") -> None:
        """Replace all of `other` with a consistent copy of this."""
        if isinstance(other, Database):
            other.require_writable()
            with _explained(other.file):
                self._connection.backup(other._connection)
        else:
            with replacing(other) as partial, _explained(other), closing(sqlite3.connect(partial)) as copy:
                self._connection.backup(copy)

    def require_writable(self) -> None:
        if self.read_only_because:
            raise InktuneError(self.read_only_because)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. An inner transaction joins the outer one."""
        if self._connection.in_transaction:
            yield
            return
        self.require_writable()
        self.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.execute("COMMIT")
        finally:
            self._connection.rollback()  # does nothing after a commit
