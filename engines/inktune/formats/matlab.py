"""MATLAB 5 files of cells, structs, text and numbers.

SciPy puts no bound on what it unpacks, and crashes where an element is not of the type that it expects. So the
elements are looked over first.
"""

import io
import math
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from inktune.formats.labels import BadLabels
from inktune.translation import tr

_MAX_BYTES = 64_000_000  # unpacked; all of Stanford Cars takes a tenth of this
_HEADER = 128
_BYTE_ORDERS = {b"IM": "<", b"MI": ">"}
_MATRIX, _COMPRESSED, _PLAIN_TYPES = 14, 15, {1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16, 17, 18}  # of an element
_CELL, _STRUCT, _PLAIN_CLASSES = 1, 2, {4, *range(6, 16)}  # of a matrix
_IS_COMPLEX = 0x800


def load(path: Path) -> Any:
    from scipy.io import loadmat  # late, since few imports need it

    _check_size(path, path.stat().st_size)
    content = path.read_bytes()
    try:
        order, unpacked = _BYTE_ORDERS[content[_HEADER - 2 : _HEADER]], 0
        for kind, body in _elements(content[_HEADER:], order):
            if kind == _COMPRESSED:
                inner = zlib.decompressobj().decompress(body, _MAX_BYTES + 1)
                _check_size(path, unpacked := unpacked + len(inner))
                [(kind, body)] = _elements(inner, order)
            _check_matrix(kind, body, order)
        return loadmat(io.BytesIO(content), simplify_cells=True)
    except BadLabels:
        raise
    except Exception as error:  # SciPy reports damage in a dozen ways
        raise BadLabels(tr("{path} is damaged, or is not a MATLAB 5 file. Copy it again.", path=path.name)) from error


def _check_size(path: Path, size: int) -> None:
    if size > _MAX_BYTES:
        raise BadLabels(
            tr(
                "{path} unpacks past the limit of {max_bytes} MB for such a file.",
                path=path.name,
                max_bytes=_MAX_BYTES // 1000000,
            )
        )


def _elements(content: bytes, order: str) -> Iterator[tuple[int, bytes]]:
    """The type and the body of each."""
    start = 0
    while start < len(content):
        kind, size = struct.unpack_from(f"{order}II", content, start)
        if small_size := kind >> 16:  # its body lies within the eight bytes of its tag
            yield kind & 0xFFFF, content[start + 4 : start + 8][:small_size]
        else:
            _require(start + 8 + size <= len(content))
            yield kind, content[start + 8 : start + 8 + size]
            start += size if kind == _COMPRESSED else size + -size % 8
        start += 8


def _check_matrix(kind: int, body: bytes, order: str) -> None:
    _require(kind == _MATRIX)
    if not body:
        return
    (_, flags), (_, sides), _name, *parts = _elements(body, order)
    [flag_bits, _] = struct.unpack(f"{order}II", flags)
    size = math.prod(struct.unpack(f"{order}{len(sides) // 4}I", sides))
    _require(len(sides) >= 8 and not flag_bits & _IS_COMPLEX)
    if (matrix_class := flag_bits & 0xFF) in _PLAIN_CLASSES:
        [(kind, values)] = parts
        _require(kind in _PLAIN_TYPES and size <= len(values))
        return
    if matrix_class == _STRUCT:
        (_, name_length), (_, field_names), *parts = parts
        size *= len(field_names) // struct.unpack(f"{order}I", name_length)[0] or 1
    _require(matrix_class in (_CELL, _STRUCT) and len(parts) == size)
    for part in parts:
        _check_matrix(*part, order)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError
