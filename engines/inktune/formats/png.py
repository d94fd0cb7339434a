"""Writing PNG files. OpenCV's encoder would be most of an export's time; this takes a quarter of it."""

import struct

import cv2
import numpy as np
from isal import isal_zlib

from inktune.imaging.decode import Pixels

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_GREY, _RGB = 0, 2
_LESS_THE_ROW_ABOVE = 2  # the filter that PNG calls Up
_SMALL = 1 << 16  # bytes; below this, fitting a code to the image takes long and saves little


def encode_png(pixels: Pixels) -> bytes:
    (height, width), is_grey = pixels.shape[:2], pixels.ndim == 2
    rows = pixels if is_grey else cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB).reshape(height, -1)
    filtered = np.empty((height, 1 + rows.shape[1]), np.uint8)
    filtered[:, 0], filtered[0, 1:] = _LESS_THE_ROW_ABOVE, rows[0]
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    header = struct.pack(">IIBB3x", width, height, 8, _GREY if is_grey else _RGB)
    content = isal_zlib.compress(filtered.data, 0 if filtered.size < _SMALL else 1)
    return b"".join((_SIGNATURE, *_chunk(b"IHDR", header), *_chunk(b"IDAT", content), *_chunk(b"IEND", b"")))


def _chunk(name: bytes, content: bytes) -> tuple[bytes, ...]:
    checksum = isal_zlib.crc32(content, isal_zlib.crc32(name))
    return struct.pack(">I", len(content)), name, content, struct.pack(">I", checksum)
