"""Reading JSON files that carry a format version."""

from pathlib import Path
from typing import TypeVar

import msgspec

from inktune.errors import InktuneError
from inktune.translation import tr

Record = TypeVar("Record")


class _Header(msgspec.Struct):
    format: int


def read_versioned(file: Path, record: type[Record], newest: int) -> Record:
    return decode_versioned(file.read_bytes(), file, record, newest)


def damaged(file: Path, cause: Exception) -> InktuneError:
    return InktuneError(
        tr("{file} is damaged ({cause}). Restore it from a copy, or delete it.", file=file, cause=cause)
    )


def decode_versioned(content: bytes | str, file: Path, record: type[Record], newest: int) -> Record:
    try:
        if (version := msgspec.json.decode(content, type=_Header).format) > newest:
            raise InktuneError(
                tr(
                    "{file} was saved by a newer Inktune (format {version}). Update Inktune.",
                    file=file,
                    version=version,
                )
            )
        return msgspec.json.decode(content, type=record)
    except msgspec.DecodeError as error:
        raise damaged(file, error) from error
