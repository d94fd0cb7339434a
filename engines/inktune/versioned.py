"""Reading JSON files that carry a format version."""

from pathlib import Path
from typing import TypeVar

import msgspec

from inktune.errors import InktuneError

Record = TypeVar("Record")


class _Header(msgspec.Struct):
    format: int


def read_versioned(file: Path, record: type[Record], newest: int) -> Record:
    content = file.read_bytes()
    try:
        if (version := msgspec.json.decode(content, type=_Header).format) > newest:
            raise InktuneError(f"{file} was saved by a newer Inktune (format {version}). Update Inktune.")
        return msgspec.json.decode(content, type=record)
    except msgspec.DecodeError as error:
        raise InktuneError(f"{file} is damaged ({error}). Restore it from a copy, or delete it.") from error
