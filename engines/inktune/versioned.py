"""Reading JSON files that carry a format version."""

from pathlib import Path
from typing import TypeVar

import msgspec

from inktune.errors import InktuneError

Record = TypeVar("Record")


class _Header(msgspec.Struct):
    format: int


def read_versioned(file: Path, record: type[Record], newest: int) -> Record:
    return decode_versioned(file.read_bytes(), file, record, newest)


def damaged(file: Path, cause: Exception) -> InktuneError:
    return InktuneError(f"{file} is damaged ({cause}). Restore it from a copy, or delete it.")


def decode_versioned(content: bytes | str, file: Path, record: type[Record], newest: int) -> Record:
    try:
        if (version := msgspec.json.decode(content, type=_Header).format) > newest:
            raise InktuneError(f"{file} was saved by a newer Inktune (format {version}). Update Inktune.")
        return msgspec.json.decode(content, type=record)
    except msgspec.DecodeError as error:
        raise damaged(file, error) from error
